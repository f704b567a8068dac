//! What a simulation saw, beside what was expected.

use super::tally::Course;
use crate::dice::{RollReport, grouping};
use crate::notation::RollWarning;
use pascaline_dice::{Approx, Figure, RBig};
use pascaline_lang::{Roll, Value};
use std::collections::HashMap;

pub struct Report {
    pub name: String,
    pub roll: Roll,
    pub explode_depth: Option<u64>,
    /// It is `None` if it is too large for the budget.
    pub law: Option<RollReport>,
    pub times: u64,
    pub seed: u64,
    /// These are the results that are possible or came up. Numbers come first, in order.
    pub outcomes: Vec<Tallied>,
    pub course: Course,
    pub shows_running: bool,
    pub warnings: Vec<RollWarning>,
}

pub struct Tallied {
    pub value: Value,
    pub count: u64,
    /// It is `None` if there is no law.
    pub probability: Option<Approx>,
}

/// The results that share a row of a table.
pub enum Results<'a> {
    One(&'a Value),
    /// The lowest and the highest number, of which an endless tail has none.
    Between(Option<i64>, Option<i64>),
    /// So many rarer labels or tuples.
    Others(usize),
}

pub struct Group<'a> {
    pub results: Results<'a>,
    /// For numbers, this is where the group stands on an axis.
    pub middle: f64,
    pub count: u64,
    pub probability: Option<Approx>,
}

fn number(value: &Value) -> Option<i64> {
    if let Value::Number(number) = value { Some(*number) } else { None }
}

/// Sets the counts beside the law. A result past the cut of an endless law has the probability 0.
pub(super) fn beside(counts: Vec<(Value, u64)>, law: Option<&RollReport>) -> Vec<Tallied> {
    let mut unlisted: HashMap<_, _> = counts.iter().map(|(value, count)| (value, *count)).collect();
    let mut outcomes = Vec::new();
    if let Some(law) = law {
        for (index, outcome) in law.distribution().outcomes().enumerate() {
            let value = law.odds.values.get(index).cloned();
            let value = value.unwrap_or(Value::Number(outcome.value()));
            let count = unlisted.remove(&value).unwrap_or(0);
            outcomes.push(Tallied { value, count, probability: Some(outcome.probability()) });
        }
    }
    let probability = law.map(|_| Approx::from(0.0));
    for (value, count) in counts.iter().filter(|(value, _)| unlisted.contains_key(value)) {
        outcomes.push(Tallied { value: value.clone(), count: *count, probability });
    }
    outcomes.sort_by_key(|outcome| number(&outcome.value).ok_or(()));
    outcomes
}

fn group<'a>(results: Results<'a>, middle: f64, members: &[&Tallied]) -> Group<'a> {
    let probability = match members {
        [only] => only.probability,
        _ => {
            let each = members.iter().map(|member| member.probability.map(|it| it.to_f64()));
            each.sum::<Option<f64>>().map(|sum| sum.min(1.0).into())
        }
    };
    Group { results, middle, count: members.iter().map(|member| member.count).sum(), probability }
}

impl Report {
    pub fn frequency(&self, count: u64) -> f64 {
        count as f64 / self.times as f64
    }

    /// A question gives 0 and 1, but they stand for no and yes.
    pub fn gives_numbers(&self) -> bool {
        !self.roll.expression().is_question()
            && self.outcomes.iter().all(|outcome| number(&outcome.value).is_some())
    }

    /// The mean of the results that came up.
    pub fn mean(&self) -> Option<Figure> {
        let term = |it: &Tallied| Some(i128::from(number(&it.value)?) * i128::from(it.count));
        let sum: i128 = self.outcomes.iter().map(term).sum::<Option<_>>()?;
        Some(RBig::from_parts(sum.into(), self.times.into()).into())
    }

    /// How often the followed result came up, and its probability.
    pub fn followed(&self) -> (u64, Option<Approx>) {
        let outcome = self.outcomes.iter().find(|outcome| outcome.value == self.course.followed);
        let never = (0, self.law.as_ref().map(|_| Approx::from(0.0)));
        outcome.map_or(never, |outcome| (outcome.count, outcome.probability))
    }

    /// No probability is off by more than this.
    pub fn error_bound(&self) -> f64 {
        self.law.as_ref().map_or(0.0, |law| law.odds.error_bound)
    }

    /// Puts every result in one of about `most` groups, and gives how many numbers each one spans.
    pub fn groups(&self, most: usize) -> (Vec<Group<'_>>, i128) {
        if self.gives_numbers() { self.groups_of_numbers(most) } else { (self.likeliest(most), 1) }
    }

    fn likeliest(&self, most: usize) -> Vec<Group<'_>> {
        let weight = |it: &Tallied| it.probability.map_or(it.count as f64, |it| it.to_f64());
        let mut ranked: Vec<_> = self.outcomes.iter().enumerate().collect();
        ranked.sort_by(|a, b| weight(b.1).total_cmp(&weight(a.1)));
        let others = ranked.split_off(ranked.len().min(most));
        let others: Vec<_> = others.into_iter().map(|(_, outcome)| outcome).collect();
        ranked.sort_by_key(|(index, _)| *index);
        let kept = ranked.into_iter().map(|(_, it)| group(Results::One(&it.value), 0.0, &[it]));
        let rest = (!others.is_empty()).then(|| group(Results::Others(others.len()), 0.0, &others));
        kept.chain(rest).collect()
    }

    /// The thin tails of a long law, where nothing came up, join the first and the last group.
    fn groups_of_numbers(&self, most: usize) -> (Vec<Group<'_>>, i128) {
        let value = |outcome: &Tallied| number(&outcome.value).unwrap_or(0);
        let estimate = self.law.as_ref().map(|law| &law.odds.estimate);
        let [has_a_start, has_an_end] = estimate
            .map_or([true; 2], |estimate| [estimate.min().is_some(), estimate.max().is_some()]);
        let is_short = self.outcomes.len() <= most && has_a_start && has_an_end;
        let core = estimate.map(|estimate| grouping::core(&[estimate.distribution()]));
        let is_shown = |outcome: &&Tallied| {
            let is_likely = core.as_ref().is_some_and(|core| core.contains(&value(outcome)));
            is_short || outcome.count > 0 || is_likely
        };
        let shown: Vec<_> = self.outcomes.iter().filter(is_shown).map(value).collect();
        let (low, high) = (shown[0], shown[shown.len() - 1]);
        let step = match shown.len() <= most {
            true => 1,
            false => grouping::round_step(high.abs_diff(low), most as u64 * 2 / 3),
        };
        // Groups such as 1–5 and 6–10 suit dice, which start at 1.
        let index = |it: &Tallied| (i128::from(value(it).clamp(low, high)) - 1).div_euclid(step);
        let groups = self.outcomes.chunk_by(|a, b| index(a) == index(b)).map(|members| {
            let (first, last) = (&members[0], &members[members.len() - 1]);
            let start = Some(value(first)).filter(|&start| has_a_start || start > low);
            let end = Some(value(last)).filter(|&end| has_an_end || end < high);
            let is_one = start.is_some() && start == end;
            let results =
                if is_one { Results::One(&first.value) } else { Results::Between(start, end) };
            let middle = (index(first) * step) as f64 + (step + 1) as f64 / 2.0;
            group(results, middle, &Vec::from_iter(members))
        });
        (groups.collect(), step)
    }
}
