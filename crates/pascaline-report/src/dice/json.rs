//! The report for programs.

use crate::json::Number;
use crate::json::{self, Lazy, Quantity, keyed};
use crate::note::Note;
use pascaline_core::dice::{Report, View};
use pascaline_dice::Approx;
use pascaline_dice::Outcome;
use pascaline_lang::Odds;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(Serialize)]
struct Roll<Modes, Outcomes> {
    name: String,
    #[serde(flatten)]
    asked: Asked,
    min: Option<i64>,
    max: Option<i64>,
    mean: Quantity,
    variance: Quantity,
    std_dev: Number,
    median: i64,
    modes: Modes,
    error_bound: f64,
    denominator: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcomes: Option<Outcomes>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Entry<T> {
    Roll(T),
    Empty(serde_json::Value),
}

/// The keys that depend on how a roll was asked about.
#[derive(Default, Serialize)]
pub struct Asked {
    #[serde(rename = "for", skip_serializing_if = "BTreeMap::is_empty")]
    setting: BTreeMap<String, i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<Quantity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Target>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cut_by_depth: bool,
}

#[derive(Serialize)]
struct Target {
    value: i64,
    equal: Quantity,
    at_least: Quantity,
    at_most: Quantity,
}

#[derive(Serialize)]
struct Row {
    value: i64,
    weight: String,
    probability: Number,
}

pub fn roll(name: String, odds: &Odds, asked: Asked, with_outcomes: bool) -> impl Serialize {
    let estimate = &odds.estimate;
    let distribution = odds.estimate.distribution();
    let variance = odds.estimate.variance();
    let row = |outcome: Outcome<'_>| Row {
        value: outcome.value(),
        weight: outcome.weight().to_string(),
        probability: Number(outcome.probability()),
    };
    Roll {
        name,
        min: estimate.min(),
        max: estimate.max(),
        mean: (&estimate.mean()).into(),
        std_dev: Number(Approx::from(&variance.value).sqrt()),
        variance: (&variance).into(),
        median: distribution.median(),
        modes: Lazy(|| distribution.modes()),
        error_bound: odds.error_bound,
        denominator: distribution.denominator().to_string(),
        asked,
        outcomes: with_outcomes.then_some(Lazy(move || distribution.outcomes().map(row))),
    }
}

/// The keys of a roll, for AnyDice's empty die.
fn empty(name: String, report: &Report) -> serde_json::Value {
    let mut roll = serde_json::json!({
        "name": name, "min": null, "max": null, "mean": null, "variance": null, "std_dev": null,
        "median": null, "modes": [], "error_bound": 0.0, "denominator": "0",
    });
    if report.target.is_some() {
        roll["target"] = serde_json::Value::Null;
    }
    if report.is_cut {
        roll["cut_by_depth"] = true.into();
    }
    if report.view != View::Summary {
        roll["outcomes"] = serde_json::json!([]);
    }
    roll
}

pub fn write(out: &mut dyn Write, report: &Report, warnings: &[Note]) -> io::Result<()> {
    let rolls = Lazy(|| {
        report.entries().map(|(name, one)| {
            let Some(one) = one else { return Entry::Empty(empty(name, report)) };
            let target = report.target.map(|value| {
                let [equal, at_least, at_most] = one.against(value).each_ref().map(Quantity::from);
                Target { value, equal, at_least, at_most }
            });
            let chance = one.is_question().then(|| (&one.chance()).into());
            let setting = one.setting.iter().cloned().collect();
            let asked = Asked { setting, chance, target, cut_by_depth: report.is_cut };
            Entry::Roll(roll(name, &one.odds, asked, report.view != View::Summary))
        })
    });
    json::write(out, &keyed("rolls", rolls), warnings)
}
