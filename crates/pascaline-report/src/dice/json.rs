//! The report for programs.

use super::advice;
use crate::json::Number;
use crate::json::{self, Lazy, Quantity, keyed};
use crate::note::Note;
use pascaline_core::dice::{Report, View};
use pascaline_dice::Approx;
use pascaline_dice::Outcome;
use pascaline_lang::{Odds, Value};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use std::io::{self, Write};

/// A roll that does not give numbers has no statistics.
#[derive(Serialize)]
struct Roll<'a, Modes, Outcomes, Advice> {
    name: String,
    #[serde(flatten)]
    asked: Asked,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<Quantity>,
    min: Option<i64>,
    max: Option<i64>,
    mean: Option<Quantity>,
    variance: Option<Quantity>,
    std_dev: Option<Number>,
    median: Option<i64>,
    modes: Option<Modes>,
    error_bound: f64,
    denominator: Option<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    parts: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    outcomes: Option<Outcomes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<Advice>,
}

/// A larger pool is written as text, with the count of each member.
const LARGEST_POOL: u64 = 1000;

/// A label is a string, and a tuple or a pool is a list.
pub struct ValueJson<'a>(pub &'a Value);

impl Serialize for ValueJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Number(number) => serializer.serialize_i64(*number),
            Value::Tuple(parts) => serializer.collect_seq(parts.iter().map(ValueJson)),
            Value::Pool(members)
                if members.iter().map(|member| member.1).sum::<u64>() <= LARGEST_POOL =>
            {
                serializer.collect_seq(
                    members
                        .iter()
                        .flat_map(|(member, count)| (0..*count).map(move |_| ValueJson(member))),
                )
            }
            other => serializer.collect_str(other),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum RowValue<'a> {
    Number(i64),
    Other(ValueJson<'a>),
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
    #[serde(skip)]
    has_advice: bool,
}

#[derive(Serialize)]
struct Target {
    value: i64,
    equal: Quantity,
    at_least: Quantity,
    at_most: Quantity,
}

#[derive(Serialize)]
struct Row<'a> {
    value: RowValue<'a>,
    weight: Option<String>,
    probability: Number,
}

pub fn roll(name: String, odds: &Odds, asked: Asked, with_outcomes: bool) -> impl Serialize {
    let distribution = odds.estimate.distribution();
    let numbers = odds.values.is_empty().then_some(&odds.estimate);
    let listed = numbers.filter(|_| odds.has_chances);
    let variance = numbers.map(|estimate| estimate.variance());
    let row = |(index, outcome): (usize, Outcome<'_>)| Row {
        value: odds
            .values
            .get(index)
            .map_or(RowValue::Number(outcome.value()), |it| RowValue::Other(ValueJson(it))),
        weight: (!odds.is_rounded).then(|| outcome.weight().to_string()),
        probability: Number(outcome.probability()),
    };
    Roll {
        name,
        given: odds.given.as_ref().map(Quantity::from),
        min: numbers.and_then(|estimate| estimate.min()),
        max: numbers.and_then(|estimate| estimate.max()),
        mean: numbers.map(|estimate| (&estimate.mean()).into()),
        std_dev: variance.as_ref().map(|variance| Number(Approx::from(&variance.value).sqrt())),
        variance: variance.as_ref().map(Quantity::from),
        median: listed.map(|_| distribution.median()),
        modes: listed.map(|_| Lazy(|| distribution.modes())),
        error_bound: odds.error_bound,
        denominator: (!odds.is_rounded).then(|| distribution.denominator().to_string()),
        parts: &odds.parts,
        outcomes: (with_outcomes || numbers.is_none())
            .then_some(Lazy(move || distribution.outcomes().enumerate().map(row))),
        advice: asked.has_advice.then_some(Lazy(|| odds.advice.iter().map(advice::json))),
        asked,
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
            let target = report.target.filter(|_| one.gives_numbers()).map(|value| {
                let [equal, at_least, at_most] = one.against(value).each_ref().map(Quantity::from);
                Target { value, equal, at_least, at_most }
            });
            let chance = one.is_question().then(|| (&one.chance()).into());
            let setting = one.setting.iter().cloned().collect();
            let asked = Asked {
                setting,
                chance,
                target,
                cut_by_depth: report.is_cut,
                has_advice: report.has_advice,
            };
            Entry::Roll(roll(name, &one.odds, asked, report.view != View::Summary))
        })
    });
    json::write(out, &keyed("rolls", rolls), warnings)
}
