//! The report for people.

use super::report::{Layout, Report, RollReport};
use super::{View, histogram};
use crate::i18n::Language;
use crate::say;
use crate::terminal::table::{Column, width_of};
use crate::terminal::{Console, DIM, printable, shortened};
use pascaline_dice::{Approx, Estimate, Figure, RBig};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

const LONGEST_READING: usize = 2000;

#[derive(Clone, Copy)]
pub struct Detail {
    pub every_row: bool,
    pub whole_fractions: bool,
}

pub fn view_title(view: View) -> &'static str {
    match view {
        View::AtLeast => "dice-at-least",
        View::AtMost => "dice-at-most",
        _ => "dice-result",
    }
}

/// The outputs of a program have nothing but their names to tell them apart, and often only the
/// ends of those, so they get more room and lose their middles.
fn short_labels(report: &Report, console: &Console) -> Vec<String> {
    let width = 24.max(console.width / 2);
    let backwards = |text: &str| text.chars().rev().collect::<String>();
    let short = |name: &String| match report.layout {
        Layout::SideBySide => shortened(name, 24),
        _ if name.width() <= width => printable(name),
        _ => {
            let end = backwards(&shortened(&backwards(name), width / 2));
            shortened(name, width / 2) + end.trim_start_matches('…')
        }
    };
    report.labels().iter().map(short).collect()
}

pub fn name_column(title: String, report: &Report, console: &Console) -> Column {
    Column::left(title, short_labels(report, console))
}

/// How far off the chances may be, unless they are exact.
pub fn error_note(report: &Report, language: Language) -> Option<String> {
    let bound = Some(report.error_bound()).filter(|bound| *bound > 0.0)?;
    Some(say!(language, report.error_key, bound = language.decimal(bound.into())))
}

pub fn write(
    out: &mut dyn Write,
    report: &Report,
    detail: Detail,
    console: &Console,
) -> io::Result<()> {
    let language = console.language;
    for (_, name) in &report.empty {
        writeln!(out, "{}", say!(language, "dice-empty", name = printable(name)))?;
    }
    if report.rolls.is_empty() {
        return Ok(());
    }
    if !report.empty.is_empty() {
        writeln!(out)?;
    }
    let has_headings = report.layout == Layout::SideBySide || report.rolls.len() == 1;
    if has_headings {
        headings(out, report, console)?;
        writeln!(out)?;
    }
    let (mut notes, mut chances) = (vec![say!(language, "dice-rounded")], Vec::new());
    let names = report.labels();
    let short_names = short_labels(report, console);
    let longest = short_names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let are_questions = report.rolls.iter().all(|roll| roll.is_question) && report.target.is_none();
    for ((roll, name), short) in report.rolls.iter().zip(&names).zip(&short_names) {
        let named = |what: String| {
            if names.len() == 1 { what } else { format!("{short:longest$}  {what}") }
        };
        if let Some(target) = report.target {
            let keys = ["dice-target-equal", "dice-target-at-least", "dice-target-at-most"];
            chances.extend(keys.into_iter().zip(roll.against(target)).map(|(key, chance)| {
                (named(say!(language, key, target = target.to_string())), chance, roll)
            }));
        } else if roll.is_question {
            let label =
                if names.len() == 1 { say!(language, "dice-chance") } else { shortened(name, 40) };
            chances.push((label, roll.odds.estimate.chance(1..), roll));
        }
    }
    if !chances.is_empty() {
        let columns = chance_columns(&chances, detail, language);
        notes.extend(
            columns[1]
                .cells
                .iter()
                .any(|cell| cell.contains('…'))
                .then(|| say!(language, "dice-shortened")),
        );
        console.fitted(out, columns.into())?;
        writeln!(out)?;
    }
    if !are_questions {
        statistics(out, report, detail, console)?;
        writeln!(out)?;
        if report.view != View::Summary {
            notes.extend(
                histogram::write(out, report, detail, console)?
                    .then(|| say!(language, "dice-grouped")),
            );
            writeln!(out)?;
        }
    }
    // The others name flags, for which the page has boxes to tick.
    notes.truncate(if console.is_page { 1 } else { notes.len() });
    notes.extend(error_note(report, language));
    console.paragraph(out, &notes.join(" "), DIM)
}

/// Each roll and its reading; under `--for`, that of its first value.
fn headings(out: &mut dyn Write, report: &Report, console: &Console) -> io::Result<()> {
    for same in report
        .rolls
        .chunk_by(|a, b| a.setting.is_some() && (&a.name, &a.notation) == (&b.name, &b.notation))
    {
        let RollReport { name, notation, setting, reading, .. } = &same[0];
        let title = notation.as_ref().map_or_else(
            || name.clone(),
            |notation| say!(console.language, "dice-named", name = name, notation = notation),
        );
        let reading = setting.as_ref().map_or_else(
            || reading.clone(),
            |setting| {
                say!(console.language, "dice-with-setting", setting = setting, reading = reading)
            },
        );
        console.heading(out, &printable(&title))?;
        if !reading.is_empty() {
            console.paragraph(out, &shortened(&reading, LONGEST_READING), DIM)?;
        }
    }
    Ok(())
}

fn chance_columns(
    rows: &[(String, Figure, &RollReport)],
    detail: Detail,
    language: Language,
) -> [Column; 4] {
    let column = |cell: &dyn Fn(&Figure, Approx, f64) -> String| -> Vec<String> {
        rows.iter()
            .map(|(_, chance, roll)| {
                cell(chance, Approx::from(&chance.value), roll.error(chance.is_exact))
            })
            .collect()
    };
    let fractions = column(&|chance, _, _| {
        if chance.is_exact {
            language.fraction(&chance.value, detail.whole_fractions)
        } else {
            say!(language, "dice-not-exact")
        }
    });
    let odds = column(&|chance, rounded, error| match language.odds(rounded) {
        _ if chance.is_exact && chance.value.is_zero() => say!(language, "dice-never"),
        _ if chance.is_exact && chance.value.is_one() => say!(language, "dice-always"),
        _ if rounded.to_f64() < 100.0 * error => String::new(),
        odds if odds == "1" => say!(language, "dice-nearly-always"),
        odds => say!(language, "dice-one-in", odds = odds),
    });
    [
        Column::left(String::new(), rows.iter().map(|row| row.0.clone())),
        Column::left(String::new(), fractions),
        Column::right(
            String::new(),
            column(&|_, rounded, error| language.percent_within(rounded, error)),
        ),
        Column::left(String::new(), odds),
    ]
}

pub fn range(estimate: &Estimate, language: Language) -> String {
    let end =
        |end: Option<i64>, infinite: &str| end.map_or(infinite.to_owned(), |end| end.to_string());
    let (low, high) = (end(estimate.min(), "-∞"), end(estimate.max(), "∞"));
    let range =
        if low == high { low } else { say!(language, "dice-range", low = low, high = high) };
    // An end that a cut explosion touches is only a bound.
    let are_reached = [estimate.min(), estimate.max()]
        .into_iter()
        .flatten()
        .all(|end| estimate.is_exact_for(end..=end));
    if are_reached { range } else { say!(language, "dice-within", range = range) }
}

/// The square root of a variance, marked unless it is exact.
fn deviation(variance: &Figure, language: Language) -> String {
    let root = Approx::from(&variance.value).sqrt();
    let value =
        RBig::try_from((100.0 * root.to_f64()).round()).unwrap_or_default() / RBig::from(100);
    let is_exact = variance.is_exact && value.sqr() == variance.value;
    if is_exact {
        language.rounded(&value.into())
    } else {
        format!("≈ {}", language.decimal(root))
    }
}

pub fn most_likely(estimate: &Estimate, language: Language) -> String {
    let modes = estimate.distribution().modes();
    let first: Vec<_> = modes.clone().take(4).map(|mode| mode.to_string()).collect();
    let (count, span) = (modes.clone().count(), modes.clone().max().zip(modes.min()));
    match span {
        Some((high, low)) if count > 2 && high.abs_diff(low) + 1 == count as u64 => {
            say!(language, "dice-range", low = low.to_string(), high = high.to_string())
        }
        _ if count > 3 => format!("{}…", first.join(", ")),
        _ => language.list(&first),
    }
}

fn statistics(
    out: &mut dyn Write,
    report: &Report,
    detail: Detail,
    console: &Console,
) -> io::Result<()> {
    let (language, is_alone) = (console.language, report.rolls.len() == 1);
    let figure = |figure: &Figure| {
        if is_alone || detail.whole_fractions {
            language.figure(figure, detail.whole_fractions)
        } else {
            language.rounded(figure)
        }
    };
    let keys = [
        "dice-mean",
        "dice-deviation",
        "dice-variance",
        "dice-median",
        "dice-modes",
        "dice-extent",
    ];
    let of_roll = |roll: &RollReport| {
        let (estimate, variance) = (&roll.odds.estimate, roll.odds.estimate.variance());
        [
            figure(&estimate.mean()),
            deviation(&variance, language),
            figure(&variance),
            roll.distribution().median().to_string(),
            most_likely(estimate, language),
            range(estimate, language),
        ]
    };
    let (rows, titles): (Vec<_>, _) =
        (report.rolls.iter().map(of_roll).collect(), keys.map(|key| say!(language, key)));
    if let [only] = &rows[..] {
        return console.table(
            out,
            &[Column::left(String::new(), titles), Column::left(String::new(), only.clone())],
        );
    }
    let names = name_column(String::new(), report, console);
    let mut columns: Vec<_> = titles
        .into_iter()
        .enumerate()
        .map(|(index, title)| Column::right(title, rows.iter().map(|row| row[index].clone())))
        .collect();
    // The variance says the same as the deviation, so it is the one to go for want of room.
    if names.width() + width_of(&columns) > console.width && !detail.whole_fractions {
        columns.remove(2);
    }
    columns.insert(0, names);
    console.fitted(out, columns)
}
