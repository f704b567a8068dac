//! The best mean score, and how the final score is spread.

use super::rules::title;
use crate::blocks::{Column, Document};
use crate::csv::Csv;
use crate::i18n::Locale;
use crate::json::{self, Quantity};
use crate::plot::{Chart, Marks, Series};
use crate::present::Present;
use crate::say;
use pascaline_core::tabletop::yams::Spread;
use pascaline_core::tabletop::yams::solve::Report;
use serde_json::json;
use std::io::{self, Write};

const MOST_ROWS: usize = 30;

fn chart(spread: &Spread, title: String, locale: Locale) -> Chart {
    let points = spread.usual_scores().map(|score| (score as f64, spread.0[score])).collect();
    Chart {
        series: vec![Series { name: title.clone(), points }],
        title,
        x_title: say!(locale, "yams-final-score"),
        y_title: say!(locale, "dice-chance"),
        marks: Marks::Bars(1.0),
        ..Chart::default()
    }
}

fn write_table(spread: &Spread, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let (low, high) = spread.usual_scores().into_inner();
    let step = [1, 2, 5, 10, 20, 50, 100]
        .into_iter()
        .find(|step| (high - low) / step < MOST_ROWS)
        .unwrap_or(500);
    let starts: Vec<_> = (low / step..=high / step).map(|row| row * step).collect();
    let chances: Vec<f64> = starts.iter().map(|&start| spread.chance_of(start, step)).collect();
    let percent = |chance: f64| locale.percent_within(chance.into(), spread.error_bound());
    let label = |&start: &usize| locale.span(start.to_string(), (start + step - 1).to_string());
    let columns = vec![
        Column::right(say!(locale, "yams-final-score"), starts.iter().map(label)),
        Column::right(say!(locale, "dice-chance"), chances.iter().copied().map(percent)),
        Column::right(
            say!(locale, "dice-at-least"),
            starts.iter().map(|&start| percent(spread.at_least(start))),
        ),
    ];

    doc.gap()?;
    doc.table_with_bars(columns, chances)
}

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let mean = doc.locale.fixed(self.mean, 4);
        doc.verdict(&say!(locale, "yams-mean", name = title(&self.name, locale), mean = mean))?;
        let mut notes = vec![say!(locale, "tabletop-floating")];
        if let Some(spread) = &self.spread {
            let [low, median, high] = [0.05, 0.5, 0.95].map(|share| spread.quantile(share));
            let deviation = locale.fixed(spread.deviation(self.mean), 2);
            let figures = say!(
                locale,
                "yams-spread",
                deviation = deviation,
                median = median,
                low = low,
                high = high
            );
            doc.body(&figures)?;
            if let Some(target) = self.target {
                let chance =
                    locale.percent_within(spread.at_least(target).into(), spread.error_bound());
                doc.verdict(&say!(locale, "yams-target", target = target, chance = chance))?;
            }
            let bound = locale.decimal(spread.error_bound().into());
            notes.push(say!(locale, "yams-spread-note", bound = bound));
        }
        if let Some((aim, chance)) = self.aim {
            let chance = locale.percent(chance.into());
            doc.verdict(&say!(locale, "yams-aim-chance", aim = aim, chance = chance))?;
        }
        if let Some(spread) = self.spread.as_ref().filter(|_| self.lists_scores) {
            write_table(spread, doc)?;
        }
        doc.gap()?;
        doc.note(&notes.join(" "))
    }

    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let mut body = json!({ "mean": Quantity::from(self.mean) });
        if let Some((aim, chance)) = self.aim {
            body["aim"] = aim.into();
            body["chance"] = json!(Quantity::from(chance));
        }
        if let Some(spread) = &self.spread {
            let outcome = |(value, chance)| json!({ "value": value, "probability": chance });
            body["outcomes"] = spread.outcomes().map(outcome).collect();
            body["std_dev"] = spread.deviation(self.mean).into();
            body["median"] = spread.quantile(0.5).into();
            body["error_bound"] = spread.error_bound().into();
            if let Some(value) = self.target {
                body["target"] =
                    json!({ "value": value, "at_least": Quantity::from(spread.at_least(value)) });
            }
        }
        json::write(out, &body, &[])
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("value probability at_least", [])?;
        let Some(spread) = &self.spread else { return Ok(()) };
        spread.outcomes().try_for_each(|(score, chance)| {
            csv.row([(score as i64).into(), chance.into(), spread.at_least(score).into()])
        })
    }

    fn chart(&self, locale: Locale) -> Option<Chart> {
        let chart = chart(self.spread.as_ref()?, title(&self.name, locale), locale);
        Some(Chart { targets: Vec::from_iter(self.target.map(|target| target as f64)), ..chart })
    }
}
