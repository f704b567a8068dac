//! Results that are labels or tuples: a table of labels, a two-way table, or a column for each part.

use super::histogram::FRIENDLY_DENOMINATOR;
use super::labels::{self, fraction_title};
use crate::blocks::{Column, Document, TableRole};
use crate::i18n::Locale;
use crate::plot::{Chart, Marks, Series, height, svg};
use crate::say;
use crate::text::{distinct_within, printable, shortened};
use pascaline_core::dice::{Report, RollReport};
use pascaline_dice::{Approx, UBig};
use pascaline_lang::Value;
use std::collections::HashMap;
use std::io;

/// Unless every row is asked for, only so many of the likeliest results are listed.
const MOST_ROWS: usize = 45;
/// A pair whose second part has more values than this gets a column for each part.
const MOST_COLUMNS: usize = 16;
/// With more tuples than this, a chart shows each part on its own.
const MOST_BARS: usize = 8;
const LONGEST_TITLE: usize = 24;

/// The distinct results of some rolls, and for each roll the weight of each.
struct Results<'a> {
    rolls: Vec<&'a RollReport>,
    values: Vec<&'a Value>,
    weights: Vec<HashMap<&'a Value, UBig>>,
}

impl<'a> Results<'a> {
    /// Numbers come in order before labels, which come as they are first met.
    fn of(rolls: impl IntoIterator<Item = &'a RollReport>) -> Self {
        let rolls: Vec<_> = rolls.into_iter().collect();
        let weights =
            |roll: &&'a RollReport| roll.listed().map(|(value, it)| (value, it.weight())).collect();
        let values = distinct(rolls.iter().flat_map(|roll| &roll.odds.values));
        Self { weights: rolls.iter().map(weights).collect(), rolls, values }
    }

    fn weight(&self, roll: usize, value: &Value) -> UBig {
        self.weights[roll].get(value).cloned().unwrap_or_default()
    }

    fn chance(&self, roll: usize, value: &Value) -> f64 {
        height(chance(&self.weight(roll, value), self.rolls[roll]))
    }

    /// Keeps the likeliest results in their order, and returns how many others there were.
    fn keep_the_likeliest(&mut self) -> usize {
        let likeliest =
            |value| (0..self.rolls.len()).map(|roll| self.chance(roll, value)).fold(0.0, f64::max);
        let mut ranked: Vec<_> =
            self.values.iter().enumerate().map(|(at, &it)| (likeliest(it), at, it)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let others = ranked.split_off(ranked.len().min(MOST_ROWS)).len();
        ranked.sort_by_key(|kept| kept.1);
        self.values = ranked.into_iter().map(|kept| kept.2).collect();
        others
    }

    /// Returns the values of each part, if the results are one roll's pairs and fit a two-way table.
    fn two_ways(&self) -> Option<[Vec<&'a Value>; 2]> {
        let [roll] = self.rolls[..] else { return None };
        let part = |index: usize| distinct(self.values.iter().map(|&value| &parts(value)[index]));
        let sides = (roll.odds.parts.len() == 2).then(|| [part(0), part(1)])?;
        // If one part settles the other, most cells would be empty.
        let is_full = self.values.len() > sides[0].len().max(sides[1].len());
        (is_full && sides[0].len() <= MOST_ROWS && sides[1].len() <= MOST_COLUMNS).then_some(sides)
    }
}

fn distinct<'a>(values: impl Iterator<Item = &'a Value>) -> Vec<&'a Value> {
    let mut seen = std::collections::HashSet::new();
    let mut values: Vec<_> = values.filter(|&value| seen.insert(value)).collect();
    let number =
        |part: &Value| if let Value::Number(number) = part { Ok(*number) } else { Err(()) };
    values.sort_by_key(|value| number(&parts(value)[0]));
    values
}

fn parts(value: &Value) -> &[Value] {
    if let Value::Tuple(parts) = value { parts } else { std::slice::from_ref(value) }
}

fn shown(value: &Value) -> String {
    shortened(&value.to_string(), 40)
}

fn chance(weight: &UBig, roll: &RollReport) -> Approx {
    Approx::ratio(weight, roll.distribution().denominator())
}

fn percent(weight: &UBig, roll: &RollReport, locale: Locale) -> String {
    if weight.is_zero() {
        String::new()
    } else {
        locale.percent_within(chance(weight, roll), roll.odds.error_bound)
    }
}

fn fraction(weight: &UBig, roll: &RollReport, report: &Report, doc: &Document<'_>) -> String {
    match roll.odds.estimate.is_exact() {
        _ if weight.is_zero() => String::new(),
        true => labels::fraction(weight, roll, report, doc),
        false => say!(doc.locale, "dice-not-exact"),
    }
}

/// The name of each part of a roll's results.
fn titles(roll: &RollReport, locale: Locale) -> Vec<String> {
    let title = |(index, name): (usize, &String)| match &name[..] {
        "" => say!(locale, "dice-part", number = index + 1),
        _ => shortened(name, LONGEST_TITLE),
    };
    match &roll.odds.parts[..] {
        [] => vec![say!(locale, "dice-result")],
        names => names.iter().enumerate().map(title).collect(),
    }
}

/// Rolls whose results have the same parts share a table, unless they are pairs.
fn groups(report: &Report) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (index, roll) in report.rolls.iter().enumerate().filter(|(_, roll)| !roll.gives_numbers()) {
        let parts = &roll.odds.parts;
        match groups.iter_mut().find(|group| report.rolls[group[0]].odds.parts == *parts) {
            Some(group) if parts.len() != 2 => group.push(index),
            _ => groups.push(vec![index]),
        }
    }
    groups
}

/// Writes the rolls that do not give numbers, and says whether any results were left out.
pub fn write(report: &Report, doc: &mut Document<'_>) -> io::Result<bool> {
    let labels = report.labels();
    let mut is_cut = false;
    for group in groups(report) {
        if let ([only], 2..) = (&group[..], labels.len()) {
            doc.heading(&printable(&labels[*only]))?;
        }
        let mut results = Results::of(group.iter().map(|&index| &report.rolls[index]));
        if let Some(sides) = results.two_ways() {
            two_way_table(&results, &sides, report, doc)?;
        } else {
            let others = if doc.detail.every_row { 0 } else { results.keep_the_likeliest() };
            let names: Vec<_> = group.iter().map(|&index| labels[index].clone()).collect();
            table(&results, &names, others, report, doc)?;
            is_cut |= others > 0;
        }
        doc.gap()?;
    }
    Ok(is_cut)
}

fn table(
    results: &Results<'_>,
    names: &[String],
    others: usize,
    report: &Report,
    doc: &mut Document<'_>,
) -> io::Result<()> {
    let locale = doc.locale;
    let mut labels =
        titles(results.rolls[0], locale).into_iter().enumerate().map(|(part, title)| {
            let rest = if part == 0 {
                say!(locale, "dice-others", count = locale.count(others as u64))
            } else {
                String::new()
            };
            let cells = results.values.iter().map(|value| shown(&parts(value)[part]));
            Column::left(title, cells.chain((others > 0).then_some(rest)))
        });
    let first = labels.next().unwrap_or_else(|| Column::left(String::new(), []));
    let mut groups: Vec<Vec<Column>> = labels.map(|column| vec![column]).collect();
    let weights = |(index, roll): (usize, &&RollReport)| {
        let mut weights: Vec<_> =
            results.values.iter().map(|value| results.weight(index, value)).collect();
        weights.extend(
            (others > 0).then(|| roll.distribution().denominator() - weights.iter().sum::<UBig>()),
        );
        weights
    };
    let weights: Vec<Vec<UBig>> = results.rolls.iter().enumerate().map(weights).collect();
    let lengths =
        |roll: usize| weights[roll].iter().map(move |it| chance(it, results.rolls[roll]).to_f64());
    let full = (0..names.len()).flat_map(lengths).fold(0.0, f64::max);
    for (index, name) in distinct_within(names, doc.room_for_a_name(20)).into_iter().enumerate() {
        let (roll, is_alone) = (results.rolls[index], names.len() == 1);
        let title = if is_alone { say!(locale, "dice-chance") } else { name };
        let mut group =
            vec![Column::right(title, weights[index].iter().map(|it| percent(it, roll, locale)))];
        let fractions: Vec<_> =
            weights[index].iter().map(|it| fraction(it, roll, report, doc)).collect();
        let is_friendly = |text: &String| {
            text.rsplit('/')
                .next()
                .and_then(|it| it.parse::<u32>().ok())
                .is_some_and(|it| it <= FRIENDLY_DENOMINATOR)
        };
        let are_asked = doc.detail.whole_fractions || report.has_counts;
        if are_asked || (is_alone && fractions.iter().all(is_friendly)) {
            group.push(Column::left(fraction_title(report, locale), fractions));
        }
        group.push(Column::bars(lengths(index), full));
        groups.push(group);
    }
    doc.grouped(TableRole::Distribution, first, groups)
}

fn pair(first: &Value, second: &Value) -> Value {
    Value::Tuple(vec![first.clone(), second.clone()])
}

fn two_way_table(
    results: &Results<'_>,
    [rows, columns]: &[Vec<&Value>; 2],
    report: &Report,
    doc: &mut Document<'_>,
) -> io::Result<()> {
    let (locale, roll) = (doc.locale, results.rolls[0]);
    let written = |weight: &UBig| match doc.detail.whole_fractions || report.has_counts {
        true => fraction(weight, roll, report, doc),
        false => percent(weight, roll, locale),
    };
    let column = |title: String, seconds: &[&Value]| {
        let cell = |first: &&Value| {
            seconds.iter().map(|second| results.weight(0, &pair(first, second))).sum()
        };
        let mut weights: Vec<UBig> = rows.iter().map(cell).collect();
        weights.push(weights.iter().sum());
        Column::right(title, weights.iter().map(written))
    };
    let (titles, total) = (titles(roll, locale), say!(locale, "dice-total"));
    let mut table = vec![Column::right(
        String::new(),
        rows.iter().map(|row| shown(row)).chain([total.clone()]),
    )];
    table.extend(columns.iter().map(|&second| column(shown(second), &[second])));
    table.push(column(total, columns));
    doc.line(&say!(locale, "dice-two-ways", rows = &titles[0], columns = &titles[1]))?;
    doc.table(TableRole::Figures, table)
}

/// Draws the first table: a bar for each result, side by side for several rolls or columns.
pub fn chart(report: &Report, title: String, locale: Locale) -> Option<Chart> {
    let (labels, group) = (report.labels(), groups(report).into_iter().next()?);
    let mut results = Results::of(group.iter().map(|&index| &report.rolls[index]));
    let titles = titles(results.rolls[0], locale);
    let series = |name: String, chances: &mut dyn Iterator<Item = f64>| Series {
        name,
        points: (0..).map(f64::from).zip(chances).collect(),
    };
    let chart = Chart { title, y_title: say!(locale, "dice-chance"), ..Chart::default() };
    if let Some([rows, columns]) =
        results.two_ways().filter(|sides| sides[1].len() <= svg::MOST_SERIES)
    {
        let column = |second: &&Value| {
            let name = format!("{} = {}", titles[1], shown(second));
            series(name, &mut rows.iter().map(|first| results.chance(0, &pair(first, second))))
        };
        return Some(Chart {
            x_title: titles[0].clone(),
            marks: Marks::side_by_side(columns.len()),
            categories: rows.iter().map(|row| shown(row)).collect(),
            series: columns.iter().map(column).collect(),
            ..chart
        });
    }
    if let ([roll], 2..) = (&results.rolls[..], titles.len()) {
        let all = distinct(results.values.iter().flat_map(|&value| parts(value)));
        if titles.len() <= svg::MOST_SERIES
            && all.len() <= MOST_ROWS
            && results.values.len() > MOST_BARS
        {
            let part = |(part, name): (usize, &String)| {
                let chance = |value: &&Value| {
                    roll.listed()
                        .filter(|it| parts(it.0)[part] == **value)
                        .map(|it| it.1.probability().to_f64())
                        .sum()
                };
                series(name.clone(), &mut all.iter().map(chance))
            };
            return Some(Chart {
                x_title: say!(locale, "dice-each-part"),
                marks: Marks::side_by_side(titles.len()),
                categories: all.iter().map(|value| shown(value)).collect(),
                series: titles.iter().enumerate().map(part).collect(),
                ..chart
            });
        }
    }
    results.keep_the_likeliest();
    let roll = |(index, &label): (usize, &usize)| {
        series(
            labels[label].clone(),
            &mut results.values.iter().map(|value| results.chance(index, value)),
        )
    };
    Some(Chart {
        x_title: if titles.len() == 1 {
            titles[0].clone()
        } else {
            format!("({})", titles.join(", "))
        },
        marks: Marks::side_by_side(group.len()),
        categories: results.values.iter().map(|value| shown(value)).collect(),
        series: group.iter().enumerate().map(roll).collect(),
        ..chart
    })
}
