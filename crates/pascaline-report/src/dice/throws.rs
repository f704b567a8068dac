//! Real throws: a block for each, and a legend of the signs that they used.

use crate::blocks::Document;
use crate::blocks::{Block, ThrownDie, ThrownTerm};
use crate::csv::{Cell, Csv};
use crate::i18n::Locale;
use crate::json::{self, Lazy};
use crate::notation::{faults, reading};
use crate::note::Note;
use crate::present::Present;
use crate::say;
use crate::text::{printable, shortened};
use pascaline_core::dice::throws::{Report, Thrown};
use pascaline_lang::{Die, Handful};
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

fn total_and_terms(thrown: &Thrown<'_>, locale: Locale) -> (String, Vec<ThrownTerm>) {
    let total = match (thrown.roll.expression().is_question(), thrown.throw.total) {
        (true, 0) => say!(locale, "dice-no"),
        (true, _) => say!(locale, "dice-yes"),
        (false, total) => total.to_string(),
    };
    let term = |handful: &Handful| ThrownTerm {
        notation: shortened(&thrown.text[handful.span.clone()], 30),
        dice: handful
            .dice
            .iter()
            .map(|die| ThrownDie { text: die_text(die), is_dropped: die.dropped })
            .collect(),
    };
    (total, thrown.throw.handfuls.iter().map(term).collect())
}

fn to_json(thrown: &Thrown<'_>) -> serde_json::Value {
    let Thrown { text, throw, .. } = thrown;
    let die = |die: &Die| {
        json!({
            "value": die.value, "dropped": die.dropped, "exploded": die.exploded,
            "replaced": die.replaced, "compounded": die.compounded,
        })
    };
    let term = |Handful { span, dice, result, .. }: &Handful| {
        let dice: Vec<_> = dice.iter().map(die).collect();
        json!({ "notation": text[span.clone()], "result": result, "dice": dice })
    };
    let terms: Vec<_> = throw.handfuls.iter().map(term).collect();
    json!({ "name": thrown.name(), "total": throw.total, "terms": terms })
}

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let mut are_used = [false; MARKS.len()];
        for (number, thrown) in self.throws().enumerate() {
            if number % self.times == 0 {
                if number > 0 {
                    doc.gap()?;
                }
                doc.heading(&printable(thrown.text))?;
                doc.note(&shortened(
                    &reading::of(thrown.roll, self.explode_depth, locale),
                    reading::LONGEST,
                ))?;
                doc.gap()?;
            }
            let (total, terms) = total_and_terms(&thrown, locale);
            for (is_used, (mark, _)) in are_used.iter_mut().zip(MARKS) {
                *is_used = *is_used
                    || terms.iter().flat_map(|term| &term.dice).any(|die| die.text.contains(mark));
            }
            doc.push(Block::Throw { total, terms })?;
        }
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
        let results = Lazy(|| self.throws().map(|thrown| to_json(&thrown)));
        json::write(out, &Body { seed: self.seed, results }, &self.warnings(locale))
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("name total", [])?;
        self.throws()
            .try_for_each(|thrown| csv.row([Cell::Text(thrown.name()), thrown.throw.total.into()]))
    }

    fn warnings(&self, locale: Locale) -> Vec<Note> {
        self.warnings.iter().map(|warning| faults::warning(warning, locale)).collect()
    }
}
