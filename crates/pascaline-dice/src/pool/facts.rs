//! Reads facts from a pool, case by case, and works out what a cut may have done to each.

use super::cases::{self, Case, Cut, WORDS_PER_ITEM};
use super::measure::{Fact, Reading};
use super::shape::{Shape, favours_high_dice};
use super::sweep::{self, Fold, State, SweepResult, Total};
use super::{Keep, Pool};
use crate::big::Limbs;
use crate::budget::Budget;
use crate::distribution::{Accumulator, Distribution};
use crate::error::{Error, Result};
use crate::estimate::{Bounds, Estimate, doubt_of_sum};
use crate::kernels::limbs;
use dashu_int::UBig;
use std::collections::BTreeMap;
use std::ops::Range;

pub(super) struct Question<'a> {
    /// Every one of these keeps goes by rank, not by face.
    pub keeps: &'a [Keep],
    pub reading: Reading,
}

/// The result of one sweep that answers all the questions about a case.
struct CaseSweep<'a> {
    /// For each question, this holds the ranks that it sees and where its numbers are in the state.
    /// One question may have `None`, and use the sweep's own total, which is quicker.
    slots: Vec<(Range<u64>, Option<usize>)>,
    questions: &'a [Question<'a>],
    swept: SweepResult,
}

fn overlap(a: &Range<u64>, b: &Range<u64>) -> i64 {
    a.end.min(b.end).saturating_sub(a.start.max(b.start)) as i64
}

/// Updates a reading's numbers with `count` dice that show `face`. Faces come in order, up or down.
fn fold(reading: &Reading, numbers: &mut [i64], face: i64, count: i64) -> Result<()> {
    match (reading, numbers) {
        (Reading::Total(scoring), [total, ..]) => {
            *total = scoring
                .of(face)
                .checked_mul(count)
                .and_then(|score| total.checked_add(score))
                .ok_or(Error::Overflow)?;
        }
        (Reading::Matching, [most, ..]) => *most = count.max(*most),
        (Reading::Straight, [_, run, last, ..]) if count == 0 => (*run, *last) = (0, 0),
        (Reading::Straight, [longest, run, last, ..]) => {
            (*run, *last) = (if face.abs_diff(*last) == 1 { *run + 1 } else { 1 }, face);
            *longest = (*run).max(*longest);
        }
        _ => unreachable!("each reading is given its numbers"),
    }
    Ok(())
}

impl<'a> CaseSweep<'a> {
    fn of(case: &Case, questions: &'a [Question<'a>], budget: &Budget) -> Result<Self> {
        let all = 0..case.dice.size();
        let mut slots = Vec::new();
        let mut start = State::new();
        let mut total = None;
        for question in questions {
            let ranks = question.keeps.iter().fold(all.clone(), |ranks, keep| keep.ranks(ranks));
            if let (None, Reading::Total(scoring)) = (&total, &question.reading) {
                total = Total::if_dense(&case.dice, scoring, ranks.clone(), budget)?;
                if total.is_some() {
                    slots.push((ranks, None));
                    continue;
                }
            }
            slots.push((ranks, Some(start.len())));
            start.resize(
                start.len() + if matches!(question.reading, Reading::Straight) { 3 } else { 1 },
                0,
            );
        }
        let step = |state: &mut State, face: i64, placed: Range<u64>| {
            let in_state = slots
                .iter()
                .zip(questions)
                .filter_map(|((ranks, at), question)| Some((ranks, (*at)?, question)));
            in_state.into_iter().try_for_each(|(ranks, at, question)| {
                fold(&question.reading, &mut state[at..], face, overlap(ranks, &placed))
            })
        };
        let needs_ranks = slots.iter().any(|(ranks, at)| at.is_some() && *ranks != all);
        let step = (!start.is_empty()).then_some(&step as &sweep::Step<'_>);
        let swept = sweep::sweep(&case.dice, &Fold { start, step, needs_ranks, total }, budget)?;
        Ok(Self { slots, questions, swept })
    }

    fn answer(&self, question: usize, state: &[i64], total: i128) -> Result<i64> {
        self.slots[question]
            .1
            .map_or(total.try_into().map_err(|_| Error::Overflow), |at| Ok(state[at]))
    }

    /// Returns the answers to the first question.
    fn distribution(&self, budget: &Budget) -> Result<Distribution> {
        let answers = || {
            self.swept
                .outcomes()
                .map(|(state, total, weight)| Ok((self.answer(0, state, total)?, weight)))
        };
        let mut sums = Accumulator::new(
            self.swept.slots() as f64,
            self.swept.denominator.clone(),
            budget,
            |note| answers().try_for_each(|answer: Result<_>| answer.map(|(value, _)| note(value))),
        )?;
        answers().try_for_each(|answer: Result<_>| {
            answer.map(|(value, weight)| limbs::add(sums.at(value), weight))
        })?;
        sums.finish(budget)
    }

    fn rows(&self, budget: &Budget) -> Result<BTreeMap<Vec<i64>, UBig>> {
        let words = WORDS_PER_ITEM * (self.questions.len() + 1) as f64
            + self.swept.denominator.limb_count() as f64;
        cases::charge_for_list(self.swept.outcomes().count() as f64, words, budget)?;
        let mut rows = BTreeMap::<_, UBig>::new();
        for (state, total, weight) in self.swept.outcomes() {
            let answers =
                (0..self.questions.len()).map(|question| self.answer(question, state, total));
            *rows.entry(answers.collect::<Result<Vec<_>>>()?).or_default() +=
                UBig::from_limbs(weight);
        }
        Ok(rows)
    }
}

/// What is known of the whole pool, which bounds the doubt of each of its cases.
struct PoolBounds {
    shape: Shape,
    only_gains: bool,
}

impl PoolBounds {
    fn of(pool: &Pool) -> Self {
        Self { shape: pool.shape(), only_gains: pool.only_gains_from_more_dice() }
    }

    /// Returns the doubt of a case's answer. `least` is the lowest answer that was computed for it.
    fn doubt(&self, case: &Case, question: &Question<'_>, least: i64) -> Option<Bounds> {
        let die_doubt = case.dice.doubt();
        if case.cut == Cut::No && die_doubt.is_none() {
            return None;
        }
        let Shape { size, faces } =
            question.keeps.iter().fold(self.shape, |shape, keep| shape.keep(keep));
        let scoring = match &question.reading {
            Reading::Total(scoring) => scoring,
            Reading::Matching => return Some(Bounds::new(size.low.min(1), size.high)),
            Reading::Straight => {
                return Some(Bounds::new(
                    size.low.min(1),
                    size.high.min(faces.high.saturating_sub(faces.low).saturating_add(1)),
                ));
            }
        };
        let score = scoring.bounds(faces);
        let only_gains = self.only_gains && question.keeps.iter().all(favours_high_dice);
        match (case.cut, die_doubt) {
            (Cut::No, Some(doubt)) => {
                let kept = question
                    .keeps
                    .iter()
                    .fold(0..case.dice.size(), |ranks, keep| keep.ranks(ranks));
                doubt_of_sum(scoring.bounds(doubt), score, Bounds::point(kept.end - kept.start))
            }
            (Cut::MoreDice, None)
                if only_gains && scoring.rewards_high_faces() && score.low >= 0 =>
            {
                Some(Bounds::new(least, (size * score).high))
            }
            _ => Some(size * score),
        }
    }
}

pub(super) fn one(pool: &Pool, reading: &Reading, budget: &Budget) -> Result<Estimate> {
    let pool_bounds = PoolBounds::of(pool);
    let question = [Question { keeps: &[], reading: reading.clone() }];
    let mut parts = Vec::new();
    for case in cases::of(pool, budget)?.into_iter().rev() {
        let closed = if let Reading::Total(scoring) = reading {
            case.dice.closed_total(scoring, budget)?
        } else {
            None
        };
        let answers = closed
            .map_or_else(|| CaseSweep::of(&case, &question, budget)?.distribution(budget), Ok)?;
        let doubt = pool_bounds.doubt(&case, &question[0], answers.min());
        parts.push((case.weight, Estimate::doubting(answers, doubt, || None)));
    }
    Estimate::mixture(&parts, budget)
}

pub(super) fn several(
    pool: &Pool,
    questions: &[Question<'_>],
    budget: &Budget,
) -> Result<Vec<(UBig, Vec<Estimate>)>> {
    let pool_bounds = PoolBounds::of(pool);
    let mut lists = Vec::new();
    for case in cases::of(pool, budget)? {
        let rows = CaseSweep::of(&case, questions, budget)?.rows(budget)?;
        let least = |index: usize| rows.keys().map(|answers| answers[index]).min().unwrap_or(0);
        let doubts: Vec<_> = questions
            .iter()
            .enumerate()
            .map(|(index, question)| pool_bounds.doubt(&case, question, least(index)))
            .collect();
        let doubted = |answers: Vec<i64>| {
            answers
                .into_iter()
                .zip(&doubts)
                .map(|(value, doubt)| (value, doubt.filter(|doubt| doubt.contains(value))))
                .collect()
        };
        lists.push((
            case.weight,
            rows.into_iter().map(|(answers, weight)| (weight, doubted(answers))).collect(),
        ));
    }
    let mut merged = BTreeMap::<Vec<_>, UBig>::new();
    for (weight, answers) in cases::flatten(lists, |row| &mut row.0, budget)? {
        *merged.entry(answers).or_default() += weight;
    }
    let estimates = |answers: Vec<_>| {
        answers.into_iter().map(|(value, doubt)| Estimate::value_within(value, doubt)).collect()
    };
    Ok(merged.into_iter().map(|(answers, weight)| (weight, estimates(answers))).collect())
}

/// Works like [`several`], but on the caller's facts, whose keeps may also go by face.
pub(super) fn jointly(
    pool: &Pool,
    facts: &[Fact],
    budget: &Budget,
) -> Result<Vec<(UBig, Vec<Estimate>)>> {
    let read = |pool: &Pool, fact: &Fact| {
        fact.keeps.iter().cloned().fold(pool.clone(), Pool::keep).measure(&fact.measure, budget)
    };
    if let [fact] = facts {
        let answers = read(pool, fact)?;
        cases::charge_for_list(
            answers.distribution().slots() as f64,
            WORDS_PER_ITEM + answers.distribution().width() as f64,
            budget,
        )?;
        return Ok(answers.cases().map(|(weight, answer)| (weight, vec![answer])).collect());
    }
    if facts.iter().flat_map(|fact| &fact.keeps).any(|keep| matches!(keep, Keep::Only(_))) {
        let answers = |(weight, roll)| {
            Ok((weight, facts.iter().map(|fact| read(&roll, fact)).collect::<Result<_>>()?))
        };
        return pool.rolls(budget)?.into_iter().map(answers).collect();
    }
    let questions: Vec<_> = facts
        .iter()
        .map(|fact| Question { keeps: &fact.keeps, reading: fact.measure.reading() })
        .collect();
    several(pool, &questions, budget)
}
