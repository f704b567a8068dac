//! Real throws: a block for each, and a legend of the signs that they used.

use super::json::ValueJson;
use crate::blocks::Document;
use crate::blocks::{Block, ThrownDie, ThrownTerm};
use crate::csv::{Cell, Csv};
use crate::i18n::Locale;
use crate::json;
use crate::notation::{faults, reading};
use crate::note::Note;
use crate::present::Present;
use crate::say;
use crate::text::{printable, shortened};
use pascaline_core::dice::throws::{Report, Thrown};
use pascaline_lang::{Die, Handful, Value};
use serde::ser::{Serialize, SerializeSeq, Serializer};
use serde_json::json;
use std::io::{self, Write};

const MARKS: [(char, &str); 3] =
    [('(', "dice-legend-dropped"), ('→', "dice-legend-replaced"), ('!', "dice-legend-exploded")];

fn die_text(die: &Die) -> String {
    let replaced: String = die.replaced.iter().map(|face| format!("{face}→")).collect();
    let shown = match &die.compounded[..] {
        [] => format!("{replaced}{}{}", die.value, if die.exploded { "!" } else { "" }),
        rolls => replaced + &rolls.iter().map(i64::to_string).collect::<Vec<_>>().join("!+"),
    };
    if die.dropped { format!("({shown})") } else { shown }
}

fn term(handful: &Handful, text: &str, locale: Locale) -> ThrownTerm {
    let plain =
        |value: &Value| ThrownDie { text: printable(&value.to_string()), is_dropped: false };
    let die = |die: &Die| ThrownDie { text: die_text(die), is_dropped: die.dropped };
    let dice = match &handful.shown {
        Some(Value::Pool(members)) => {
            members.iter().flat_map(|(it, count)| (0..*count).map(move |_| plain(it))).collect()
        }
        Some(other) => vec![plain(other)],
        None => handful.dice.iter().map(die).collect(),
    };
    let notation = if handful.is_a_choice {
        say!(locale, "dice-chosen")
    } else {
        shortened(&text[handful.span.clone()], 30)
    };
    ThrownTerm { notation, dice }
}

fn total_and_terms(thrown: &Thrown<'_>, locale: Locale) -> (String, Vec<ThrownTerm>) {
    let total = match (thrown.roll.expression().is_question(), &thrown.throw.value) {
        (true, Value::Number(0)) => say!(locale, "dice-no"),
        (true, _) => say!(locale, "dice-yes"),
        (false, total) => printable(&total.to_string()),
    };
    (
        total,
        thrown.throw.handfuls.iter().map(|handful| term(handful, thrown.text, locale)).collect(),
    )
}

struct Throws<'a>(&'a Report);

impl Serialize for Throws<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        self.0.each_throw(|thrown| list.serialize_element(&to_json(&thrown)))?;
        list.end()
    }
}

fn to_json(thrown: &Thrown<'_>) -> serde_json::Value {
    let Thrown { text, throw, .. } = thrown;
    let die = |die: &Die| {
        json!({
            "value": die.value, "dropped": die.dropped, "exploded": die.exploded,
            "replaced": die.replaced, "compounded": die.compounded,
        })
    };
    let term = |Handful { span, dice, result, shown, is_a_choice, .. }: &Handful| {
        let dice: Vec<_> = dice.iter().map(die).collect();
        let mut term = json!({ "notation": text[span.clone()], "result": result, "dice": dice });
        if let Some(shown) = shown {
            term["result"] = json!(ValueJson(shown));
        }
        if *is_a_choice {
            term["chosen"] = true.into();
        }
        term
    };
    let terms: Vec<_> = throw.handfuls.iter().map(term).collect();
    json!({ "name": thrown.name(), "total": ValueJson(&throw.value), "terms": terms })
}

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let mut are_used = [false; MARKS.len()];
        let mut numbers = 0..;
        self.each_throw(|thrown| {
            let number = numbers.next().unwrap_or_default();
            if number % self.times == 0 {
                if number > 0 {
                    doc.gap()?;
                }
                doc.heading(&printable(&thrown.title()))?;
                doc.note(&shortened(
                    &reading::of(thrown.roll, self.explode_depth, locale),
                    reading::LONGEST,
                ))?;
                doc.gap()?;
            }
            let (total, terms) = total_and_terms(&thrown, locale);
            for (is_used, (mark, _)) in are_used.iter_mut().zip(MARKS) {
                let of_dice =
                    terms.iter().zip(&thrown.throw.handfuls).filter(|it| it.1.shown.is_none());
                *is_used = *is_used
                    || of_dice.flat_map(|it| &it.0.dice).any(|die| die.text.contains(mark));
            }
            doc.push(Block::Throw { total, terms })
        })?;
        let used = MARKS.into_iter().zip(are_used).filter(|&(_, is_used)| is_used);
        let legend: Vec<_> = used.map(|((_, key), _)| say!(locale, key)).collect();
        if !legend.is_empty() {
            doc.gap()?;
            doc.note(&legend.join("   "))?;
        }
        Ok(())
    }

    fn write_json(&self, out: &mut dyn Write, locale: Locale) -> io::Result<()> {
        #[derive(serde::Serialize)]
        struct Body<T> {
            seed: u64,
            results: T,
        }
        json::write(out, &Body { seed: self.seed, results: Throws(self) }, &self.warnings(locale))
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("name total", [])?;
        self.each_throw(|thrown| {
            csv.row([Cell::Text(&thrown.name()), Cell::Value(&thrown.throw.value)])
        })
    }

    fn warnings(&self, locale: Locale) -> Vec<Note> {
        self.warnings.iter().map(|warning| faults::warning(warning, locale)).collect()
    }
}
