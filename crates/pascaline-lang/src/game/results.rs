//! From the solver's values and tables to what the library's users get.

use super::machine::nth_part;
use super::program::{Among, Site};
use super::solver::{Decision, Solver};
use super::stop::Done;
use super::store::{Store, Value};
use super::table::Table;
use crate::diagnostics::{ErrorKind, Warning, WarningKind};
use crate::syntax::{Expression, Form, Kind};
use crate::{Odds, Pick, Roll, Situation};
use pascaline_dice::{Approx, Distribution, Estimate, Figure, RBig, UBig};
use std::collections::{BTreeMap, BTreeSet};

/// The bound that is given for an answer in floating point, which holds about 15 digits.
const ROUNDING: f64 = 1e-12;
const HEAVY_SHARE: f64 = 1e-4;
const BYTES_PER_SITUATION: usize = 600;
const BYTES_PER_PART: usize = 80;

impl Store {
    /// Returns a value as users see it, unless it is lazy or cut.
    pub(super) fn shown(&self, value: Value, roll: &Roll) -> Option<crate::Value> {
        Some(match value {
            Value::Number(number) => crate::Value::Number(number),
            Value::Label(label) => crate::Value::Label(roll.labels[label].clone()),
            Value::Tuple(tuple) => crate::Value::Tuple(
                self.parts(tuple).iter().filter_map(|&it| self.shown(it, roll)).collect(),
            ),
            Value::Pool(pool) => shown_pool(self.members(pool), roll),
            _ => return None,
        })
    }
}

/// Numbers come from the highest, and symbols in the order in which the text names them.
pub(super) fn shown_pool(members: &[(Value, u64)], roll: &Roll) -> crate::Value {
    let (labels, numbers) =
        members.split_at(members.partition_point(|it| matches!(it.0, Value::Label(_))));
    let shown = |&(member, count): &(Value, u64)| match member {
        Value::Label(label) => Some((crate::Value::Label(roll.labels[label].clone()), count)),
        _ => Some((crate::Value::Number(member.number().ok()?), count)),
    };
    crate::Value::Pool(numbers.iter().chain(labels.iter().rev()).filter_map(shown).collect())
}

/// Returns the texts of the first tuple of this length that the roll can end with.
fn part_names(roll: &Roll, length: usize) -> Option<Vec<String>> {
    let mut is_seen = vec![false; roll.functions.len()];
    let mut endings: Vec<&Expression> = vec![&roll.expression];
    let mut plainest: Option<Vec<String>> = None;
    while let Some(ending) = endings.pop() {
        match &ending.kind {
            Kind::If(parts) => endings.extend([&parts[2], &parts[1]]),
            Kind::Let(.., body) => endings.push(body),
            Kind::Game(form) => match &**form {
                Form::Tuple(parts) if parts.len() == length => {
                    let texts = parts.iter().map(|part| part.1.clone()).collect();
                    // Several tuples that differ name nothing.
                    if *plainest.get_or_insert_with(|| Vec::clone(&texts)) != texts {
                        return None;
                    }
                }
                Form::Parts(.., body) | Form::Given(body, _) => endings.push(body),
                Form::Call(function, _) if !std::mem::replace(&mut is_seen[*function], true) => {
                    endings.push(&roll.functions[*function].body);
                }
                _ => {}
            },
            _ => {}
        }
    }
    plainest
}

/// The parts of each result, with its weight.
type Listed = BTreeMap<Vec<Value>, UBig>;

/// Results that are not all numbers, in order, with the names of their parts if they have any.
fn listing(outcomes: &[&(Value, UBig)], roll: &Roll, store: &Store) -> Done<(Listed, Vec<String>)> {
    let values = || outcomes.iter().map(|outcome| outcome.0);
    let members = |value: Value| match value {
        Value::Pool(pool) => store.members(pool).to_vec(),
        Value::Number(0) => Vec::new(),
        one => vec![(one, 1)],
    };
    let mut names = Vec::new();
    let mut symbols = BTreeSet::new();
    if let Some(Value::Tuple(first)) = values().find(|value| matches!(value, Value::Tuple(_))) {
        let length = store.parts(first).len();
        if !values()
            .all(|it| matches!(it, Value::Tuple(other) if store.parts(other).len() == length))
        {
            return Err(ErrorKind::UnlikeResults.into());
        }
        names = part_names(roll, length).unwrap_or_else(|| vec![String::new(); length]);
    } else if values().any(|value| matches!(value, Value::Pool(_))) {
        symbols.extend(values().flat_map(members).map(|member| member.0));
        names.extend(
            symbols.iter().filter_map(|&it| store.shown(it, roll)).map(|it| it.to_string()),
        );
    }
    store.meter.hold(outcomes.len(), BYTES_PER_PART * (names.len() + 1))?;
    let mut listed = Listed::new();
    for (value, weight) in outcomes {
        let parts = match *value {
            Value::Tuple(tuple) => store.parts(tuple).to_vec(),
            _ if symbols.is_empty() => vec![*value],
            _ => {
                let members = members(*value);
                let count =
                    |symbol: &Value| members.iter().find(|it| it.0 == *symbol).map_or(0, |it| it.1);
                symbols.iter().map(|symbol| Value::Number(count(symbol).cast_signed())).collect()
            }
        };
        *listed.entry(parts).or_default() += weight;
    }
    Ok((listed, names))
}

pub(super) fn odds(table: &Table, solver: &Solver<'_>, roll: &Roll) -> Done<Odds> {
    let store = &solver.machine.store;
    let budget = &store.meter.budget;
    let (rejected, outcomes): (Vec<_>, Vec<_>) =
        table.sure_outcomes().iter().partition(|it| it.0 == Value::Rejected);
    let accepted = &table.total - rejected.iter().map(|outcome| &outcome.1).sum::<UBig>();
    if outcomes.is_empty() {
        let kind = if table.cut().is_some() { ErrorKind::TooRare } else { ErrorKind::NeverHolds };
        return Err(super::stop::Stop::from(kind)
            .at(condition(&roll.expression).map_or(&roll.expression.span, |it| &it.span)));
    }
    let numbers =
        outcomes.iter().map(|(value, weight)| Some((value.number().ok()?, weight.clone())));
    let mut odds = match numbers.collect::<Option<Vec<_>>>() {
        Some(numbers) => Odds::of(Distribution::weighted(numbers, budget)?.into()),
        None => {
            let (listed, parts) = listing(&outcomes, roll, store)?;
            let shown = |values: &Vec<Value>| {
                let mut values: Vec<_> =
                    values.iter().filter_map(|&it| store.shown(it, roll)).collect();
                if parts.is_empty() { values.remove(0) } else { crate::Value::Tuple(values) }
            };
            let values = listed.keys().map(shown).collect();
            Odds {
                values,
                parts,
                ..Odds::of(Distribution::weighted((0..).zip(listed.into_values()), budget)?.into())
            }
        }
    };
    let mut is_condition_exact = !solver.is_rounded;
    if let Some((cut, weight)) = table.cut() {
        let known = odds.estimate.distribution().clone();
        odds.estimate = match store.estimate(*cut) {
            Ok(tail) if odds.values.is_empty() => Estimate::mixture(
                &[(&accepted - weight, known.into()), (weight.clone(), tail)],
                budget,
            )?,
            _ if roll.expression.is_question() => Estimate::cut(known, [Some(0), Some(1)], None),
            _ => Estimate::cut(known, [None, None], None),
        };
        is_condition_exact &= *cut != Value::Unknown;
        odds.error_bound = Approx::ratio(weight, &accepted).to_f64().max(f64::MIN_POSITIVE);
    }
    if solver.is_rounded {
        let ends = [odds.estimate.min(), odds.estimate.max()];
        odds.estimate =
            Estimate::cut(odds.estimate.distribution().clone(), ends, solver.exact_mean.clone());
        odds.is_rounded = !odds.estimate.is_exact();
        odds.error_bound = if odds.is_rounded { odds.error_bound.max(ROUNDING) } else { 0.0 };
    }
    odds.given = condition(&roll.expression).map(|_| Figure {
        value: RBig::from_parts(accepted.into(), table.total.clone()),
        is_exact: is_condition_exact,
    });
    odds.warnings.clone_from(&roll.warnings);
    if table.cut().is_some() && odds.values.is_empty() && has_a_heavy_tail(&odds.estimate) {
        odds.warnings.push(Warning {
            kind: WarningKind::HeavyTail,
            span: roll.expression.span.clone(),
            mend: None,
        });
    }
    Ok(odds)
}

/// Returns whether the rarest results weigh in the mean of the squares. What was cut then does too.
fn has_a_heavy_tail(estimate: &Estimate) -> bool {
    let (mut of_all, mut of_the_rarest) = (0.0, 0.0);
    for outcome in estimate.distribution().outcomes() {
        let chance = outcome.probability().to_f64();
        let share = chance * (outcome.value() as f64).powi(2);
        of_all += share;
        of_the_rarest += if chance < ROUNDING { share } else { 0.0 };
    }
    of_the_rarest > HEAVY_SHARE * of_all.max(1.0) && !estimate.is_exact()
}

/// Returns the condition that ends a roll, if one does.
fn condition(mut ending: &Expression) -> Option<&Expression> {
    loop {
        ending = match &ending.kind {
            Kind::Let(.., body) => body,
            Kind::Game(form) => match &**form {
                Form::Parts(.., body) => body,
                Form::Given(_, condition) => return Some(condition),
                _ => return None,
            },
            _ => return None,
        };
    }
}

/// Lists the situations that can arise, the likeliest first.
pub(super) fn advice(solver: &Solver<'_>, roll: &Roll) -> Done<Vec<Situation>> {
    let machine = &solver.machine;
    let (program, store) = (machine.program, &machine.store);
    store.meter.hold(solver.decisions.len(), BYTES_PER_SITUATION)?;
    store.meter.budget.spend((solver.decisions.len() * BYTES_PER_SITUATION) as u64)?;
    let mut decisions: Vec<_> = solver.decisions.iter().collect();
    // Situations that are as likely keep the order in which the game meets them.
    let rank =
        |decision: &Decision| decision.times.unwrap_or(0.0).to_bits().wrapping_add(1 << 11) >> 12;
    decisions.sort_by_key(|&(call, decision)| (std::cmp::Reverse(rank(decision)), call));
    let situation = |(&call, decision): (&u32, &Decision)| {
        let (captured, values) = (&machine.function_of(call).captured, machine.values_of(call));
        let captured = || captured.iter().copied().zip(values.iter().copied());
        let value_of = |wanted: usize| captured().find(|it| it.0 == wanted).map(|it| it.1);
        let Site { among, function, .. } = &program.choices[decision.site];
        let pick = |(option, mean): (usize, f64)| {
            let option = match among {
                Among::Listed(texts) => texts[option].clone(),
                Among::Range(_, [low, _]) => {
                    let low = value_of(*low).and_then(|low| low.number().ok()).unwrap_or(0);
                    (i128::from(low) + option as i128).to_string()
                }
                Among::Parts(_, pool) => {
                    let pool = if let Some(Value::Pool(pool)) = value_of(*pool) { pool } else { 0 };
                    shown_pool(&nth_part(store.members(pool), option), roll).to_string()
                }
            };
            Pick { option, mean }
        };
        let mut names: Vec<(String, crate::Value)> = Vec::new();
        for (name, value) in captured().map(|(name, value)| (&program.names[name], value)) {
            if !name.is_empty() && names.iter().all(|known| known.0 != *name) {
                names.extend(store.shown(value, roll).map(|value| (name.clone(), value)));
            }
        }
        Situation {
            choice: decision.site,
            function: function.clone(),
            names,
            times: decision.times,
            chosen: if let Among::Range(name, _) | Among::Parts(name, _) = among {
                Some(name.clone())
            } else {
                None
            },
            best: pick(decision.taken),
            next: decision.next.map(pick),
        }
    };
    Ok(decisions.into_iter().map(situation).collect())
}
