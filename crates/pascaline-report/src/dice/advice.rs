//! The best play of a game, for people, for spreadsheets and for programs.

use super::json::ValueJson;
use crate::blocks::{Column, Document, TableRole, width_of};
use crate::csv::{Cell, Csv};
use crate::i18n::Locale;
use crate::say;
use crate::text::{printable, shortened};
use pascaline_core::dice::{Report, RollReport};
use pascaline_lang::{Situation, Value};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io;

/// Unless every row is asked for, each choice shows so many of its likeliest situations.
const MOST_ROWS: usize = 20;
/// A play that depends on one number is put into a sentence, if it has at most so many ranges.
const MOST_RANGES: usize = 4;
const LONGEST_CELL: usize = 36;

/// What the next best option gives up.
fn loss(situation: &Situation) -> Option<f64> {
    situation.next.as_ref().map(|next| (situation.best.mean - next.mean).abs())
}

/// Writes a table for each choice, and says whether any situations were left out.
pub fn write(report: &Report, doc: &mut Document<'_>) -> io::Result<bool> {
    let mut is_cut = false;
    for (roll, label) in report.rolls.iter().zip(report.labels()) {
        let mut choices: Vec<Vec<&Situation>> = Vec::new();
        for situation in roll.odds.advice.iter().filter(|situation| situation.next.is_some()) {
            match choices.iter_mut().find(|choice| choice[0].choice == situation.choice) {
                Some(choice) => choice.push(situation),
                None => choices.push(vec![situation]),
            }
        }
        for situations in &choices {
            let mut title = match &situations[0].function {
                Some(function) => say!(doc.locale, "dice-advice-in", function = function),
                None => say!(doc.locale, "dice-advice"),
            };
            if report.rolls.len() > 1 {
                title = say!(doc.locale, "dice-named", name = &label, notation = title);
            }
            doc.heading(&printable(&title))?;
            if let Some(rule) = in_a_sentence(situations, doc.locale) {
                doc.verdict(&printable(&rule))?;
            }
            let count = if doc.detail.every_row {
                situations.len()
            } else {
                situations.len().min(MOST_ROWS)
            };
            table(roll, &situations[..count], doc)?;
            if count < situations.len() {
                let all = doc.locale.count(situations.len() as u64);
                doc.note(&say!(doc.locale, "dice-advice-likeliest", count = count, all = all))?;
                is_cut = true;
            }
            doc.gap()?;
        }
    }
    Ok(is_cut)
}

/// Says the whole play, if it depends on nothing, or on a few ranges of one number.
fn in_a_sentence(situations: &[&Situation], locale: Locale) -> Option<String> {
    let first = situations[0];
    let taken = |option: &String| {
        first.chosen.as_ref().map_or(option.clone(), |name| format!("{name} = {option}"))
    };
    if situations.iter().all(|other| other.best.option == first.best.option) {
        return Some(say!(locale, "dice-advice-always", option = taken(&first.best.option)));
    }
    let numbered = situations.iter().map(|situation| match &situation.names[..] {
        [(_, Value::Number(number))] => Some((*number, &situation.best.option)),
        _ => None,
    });
    let numbered: Vec<_> = numbered.collect::<Option<BTreeMap<_, _>>>()?.into_iter().collect();
    let clause = |run: &[(i64, &String)]| {
        let [low, high] = [run[0].0, run[run.len() - 1].0].map(|end| end.to_string());
        let values =
            if low == high { low } else { say!(locale, "dice-range", low = low, high = high) };
        say!(
            locale,
            "dice-advice-when",
            name = &first.names[0].0,
            values = values,
            option = taken(run[0].1)
        )
    };
    let clauses: Vec<_> =
        numbered.chunk_by(|a, b| a.1 == b.1).take(MOST_RANGES + 1).map(clause).collect();
    (clauses.len() <= MOST_RANGES).then(|| clauses.join(" "))
}

fn table(roll: &RollReport, situations: &[&Situation], doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let cells = |cell: &dyn Fn(&Situation) -> Option<String>| -> Vec<String> {
        situations
            .iter()
            .map(|situation| shortened(&cell(situation).unwrap_or_default(), LONGEST_CELL))
            .collect()
    };
    let figure = |number: f64| {
        if roll.is_question() {
            locale.percent(number.into())
        } else {
            locale.decimal(number.into())
        }
    };
    let mut columns = Vec::new();
    for (index, (name, _)) in situations[0].names.iter().enumerate() {
        let values = cells(&|situation| Some(situation.names.get(index)?.1.to_string()));
        columns.push(Column::left(shortened(name, LONGEST_CELL), values));
    }
    let most_times = situations[0].times.filter(|_| !columns.is_empty());
    columns.extend(most_times.map(|most| match most > 1.0 + 1e-9 {
        true => Column::right(
            say!(locale, "dice-advice-times"),
            cells(&|it| Some(locale.decimal(it.times?.into()))),
        ),
        false => Column::right(
            say!(locale, "dice-advice-arises"),
            cells(&|it| Some(locale.percent(it.times?.min(1.0).into()))),
        ),
    }));
    let lost = |situation: &Situation| match loss(situation)? {
        0.0 => Some(say!(locale, "dice-advice-tie")),
        loss => Some(figure(loss)),
    };
    let mean = say!(locale, if roll.is_question() { "dice-chance" } else { "dice-mean" });
    // The name that is chosen is said once, in the title.
    let chosen = situations[0].chosen.as_ref();
    let title = chosen.map_or_else(
        || say!(locale, "dice-advice-best"),
        |name| say!(locale, "dice-advice-best-of", name = shortened(name, LONGEST_CELL)),
    );
    columns.extend([
        Column::left(title, cells(&|it| Some(it.best.option.clone()))),
        Column {
            joins_previous: true,
            ..Column::right(mean, cells(&|it| Some(figure(it.best.mean))))
        },
        Column::left(
            say!(locale, "dice-advice-next"),
            cells(&|it| Some(it.next.as_ref()?.option.clone())),
        ),
        Column {
            joins_previous: true,
            ..Column::right(say!(locale, "dice-advice-loss"), cells(&lost))
        },
    ]);
    // If the table must be split, each piece repeats its first column, which then holds every name.
    let names = situations[0].names.len();
    if width_of(&columns) > doc.width && names > 1 {
        let title =
            columns[..names].iter().map(|column| &*column.title).collect::<Vec<_>>().join(", ");
        let row = |row: usize| {
            columns[..names].iter().map(|column| &*column.cells[row]).collect::<Vec<_>>().join(", ")
        };
        let merged = Column::left(title, (0..situations.len()).map(row));
        columns.splice(..names, [merged]);
    }
    let mean = columns.len() - 3;
    if (doc.width + 1..=doc.width + width_of(&columns[mean..=mean])).contains(&width_of(&columns)) {
        columns.remove(mean);
    }
    doc.table(TableRole::Figures, columns)
}

/// Each name that a choice depends on has a column, after the fixed ones.
pub fn write_csv(csv: &mut Csv<'_>, report: &Report) -> io::Result<()> {
    let mut names: Vec<&String> = Vec::new();
    for (name, _) in report.rolls.iter().flat_map(|roll| &roll.odds.advice).flat_map(|it| &it.names)
    {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let titles = names.iter().map(|name| format!("when_{name}"));
    csv.header("name choice function times best mean next_best gives_up", titles)?;
    let decimal = |number: Option<f64>| number.map_or(Cell::Empty, Cell::from);
    for roll in &report.rolls {
        let name = roll.full_name();
        for situation in &roll.odds.advice {
            let value =
                |name: &&String| situation.names.iter().find(|it| it.0 == **name).map(|it| &it.1);
            let cells = [
                Cell::Text(&name),
                Cell::Whole(situation.choice as i64 + 1),
                Cell::Text(situation.function.as_deref().unwrap_or_default()),
                decimal(situation.times),
                Cell::Text(&situation.best.option),
                situation.best.mean.into(),
                Cell::Text(situation.next.as_ref().map_or("", |next| &next.option)),
                decimal(loss(situation)),
            ];
            csv.row(
                cells
                    .into_iter()
                    .chain(names.iter().map(|name| value(name).map_or(Cell::Empty, Cell::Value))),
            )?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
pub struct SituationJson<'a> {
    choice: usize,
    function: Option<&'a str>,
    when: BTreeMap<&'a str, ValueJson<'a>>,
    times: Option<f64>,
    chosen: Option<&'a str>,
    best: &'a str,
    mean: f64,
    next_best: Option<&'a str>,
    gives_up: Option<f64>,
}

pub fn json(situation: &Situation) -> SituationJson<'_> {
    SituationJson {
        choice: situation.choice + 1,
        function: situation.function.as_deref(),
        when: situation.names.iter().map(|(name, value)| (&**name, ValueJson(value))).collect(),
        times: situation.times,
        chosen: situation.chosen.as_deref(),
        best: &situation.best.option,
        mean: situation.best.mean,
        next_best: situation.next.as_ref().map(|next| &*next.option),
        gives_up: loss(situation),
    }
}
