//! Builds a die from weighted results, each of which may be another die.

use crate::convert::{self, Object};
use crate::errors::{self, locale};
use crate::law::Law;
use crate::work;
use pascaline_dice::{Budget, Distribution, Error, Estimate, UBig};
use pascaline_lang::{Odds, Value};
use pascaline_report::say;
use pyo3::prelude::*;
use std::collections::HashMap;

enum Part<'a> {
    Result(Value),
    Die(&'a Odds),
}

impl Part<'_> {
    fn gives_numbers(&self) -> bool {
        match self {
            Self::Result(value) => matches!(value, Value::Number(_)),
            Self::Die(odds) => odds.values.is_empty(),
        }
    }

    fn odds(&self) -> Option<&Odds> {
        if let Self::Die(odds) = self { Some(odds) } else { None }
    }
}

/// Numbers the results of dice that do not all give numbers, as they are first met.
#[derive(Default)]
struct Results {
    values: Vec<Value>,
    indexes: HashMap<Value, i64>,
}

impl Results {
    fn index(&mut self, value: &Value) -> i64 {
        let next = self.values.len() as i64;
        let index = *self.indexes.entry(value.clone()).or_insert(next);
        self.values.extend((index == next).then(|| value.clone()));
        index
    }

    fn numbered(&mut self, part: &Part<'_>, budget: &Budget) -> Result<Estimate, Error> {
        let odds = match part {
            Part::Result(value) => return Ok(self.index(value).into()),
            Part::Die(odds) => odds,
        };
        let faces = odds.estimate.distribution().outcomes().enumerate().map(|(at, outcome)| {
            let number = Value::Number(outcome.value());
            (self.index(odds.values.get(at).unwrap_or(&number)), outcome.weight())
        });
        Ok(in_doubt_unless(odds.estimate.is_exact(), Distribution::weighted(faces, budget)?.into()))
    }
}

/// Nothing is known of what an inexact die gives when it is cut short, and so of what follows.
fn in_doubt_unless(is_exact: bool, estimate: Estimate) -> Estimate {
    if is_exact {
        estimate
    } else {
        Estimate::cut(estimate.distribution().clone(), [None; 2], None)
    }
}

fn mixed(parts: &[(UBig, Part<'_>)], budget: &Budget) -> Result<(Estimate, Vec<Value>), Error> {
    let gives_numbers = parts.iter().all(|(_, part)| part.gives_numbers());
    let mut results = Results::default();
    let mut estimates = Vec::new();
    for (weight, part) in parts {
        let estimate = match part {
            Part::Result(Value::Number(number)) if gives_numbers => (*number).into(),
            Part::Die(odds) if gives_numbers => odds.estimate.clone(),
            _ => results.numbered(part, budget)?,
        };
        estimates.push((weight.clone(), estimate));
    }
    if estimates.is_empty() {
        return Err(Error::NoFaces);
    }
    Ok((Estimate::mixture(&estimates, budget)?, results.values))
}

/// The weights are exact unless they come from a `source` that is not.
fn law(
    py: Python<'_>,
    weights: Vec<UBig>,
    results: &[Object<'_>],
    source: Option<&Odds>,
) -> PyResult<Law> {
    let mut parts = Vec::new();
    for (weight, result) in weights.into_iter().zip(results).filter(|(it, _)| !it.is_zero()) {
        let part = match result.cast::<Law>() {
            Ok(law) => Part::Die(law.get().odds()?),
            Err(_) => Part::Result(convert::read_value(result)?),
        };
        parts.push((weight, part));
    }
    let (estimate, values) = work::run_small(py, |budget| Ok(mixed(&parts, budget)?), |_| true)?;
    let length = |value: &Value| if let Value::Tuple(parts) = value { parts.len() } else { 0 };
    let first_length = values.first().map_or(0, length);
    if values.iter().any(|value| length(value) != first_length) {
        return Err(errors::of_message(say!(locale(), "fault-unlike-results")));
    }

    let dice = || parts.iter().filter_map(|(_, part)| part.odds());
    let error_bound = dice().map(|odds| odds.error_bound).fold(0.0, f64::max)
        + source.map_or(0.0, |odds| odds.error_bound);
    let is_rounded = dice().chain(source).any(|odds| odds.is_rounded);
    let estimate = in_doubt_unless(source.is_none_or(|odds| odds.estimate.is_exact()), estimate);
    let mut odds = Law::odds_of(estimate, error_bound, is_rounded);
    (odds.values, odds.parts) = (values, vec![String::new(); first_length]);
    Ok(Law::of(String::new(), odds))
}

#[pyfunction]
pub fn mixture(
    py: Python<'_>,
    weights: Vec<Object<'_>>,
    results: Vec<Object<'_>>,
) -> PyResult<Law> {
    let weight = |weight: &Object<'_>| {
        convert::read_natural(weight)
            .map_err(|_| errors::of_message(say!(locale(), "python-not-a-weight")))
    };
    law(py, weights.iter().map(weight).collect::<PyResult<_>>()?, &results, None)
}

/// `results` has what each result of the source becomes.
#[pyfunction]
pub fn mapped(py: Python<'_>, source: &Law, results: Vec<Object<'_>>) -> PyResult<Law> {
    let odds = source.odds()?;
    let weights = odds.estimate.distribution().outcomes().map(|outcome| outcome.weight());
    law(py, weights.collect(), &results, Some(odds))
}
