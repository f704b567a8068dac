//! Numbers that take several facts about one and the same roll of a pool.

use super::dice::{DiceTerm, faces_of};
use super::{Evaluated, Evaluator};
use crate::diagnostics::WithSpan;
use crate::syntax::{Condition, Pool, Scoring, Union, Worth};
use pascaline_dice::{Budget, Comparison, Error, Estimate, Faces, Fact, Keep, Measure, Operation};
use std::collections::BTreeMap;

const WORK_PER_FACE: u64 = 50;
/// Each run of consecutive faces that are worth the same costs this.
const WORK_PER_RUN: u64 = 100 * WORK_PER_FACE;
/// Counting sets tracks one fact for each face, which costs this.
const WORK_PER_TRACKED_FACE: u64 = 1000 * WORK_PER_FACE;

/// Returns the sum over `facts` of what `term` makes of each, given its index and its answer.
fn sum_of_facts(
    pool: &pascaline_dice::Pool,
    facts: &[Fact],
    term: impl Fn(usize, &Estimate) -> Result<Estimate, Error>,
    budget: &Budget,
) -> Result<Estimate, Error> {
    let mut parts = Vec::new();
    for (weight, answers) in pool.facts(facts, budget)? {
        let mut sum = Estimate::from(0);
        for (index, answer) in answers.iter().enumerate() {
            sum = sum.apply(Operation::Add, &term(index, answer)?, budget)?;
        }
        parts.push((weight, sum));
    }
    Estimate::mixture(&parts, budget)
}

impl Evaluator<'_> {
    /// Returns the range from the lowest face that any of the dice can show to the highest, and
    /// charges `work` for each.
    fn faces(&self, rolled: &DiceTerm, work: u64) -> Result<std::ops::RangeInclusive<i64>, Error> {
        let lowest = self.possible(&rolled.dice).map(|die| die.min()).min().unwrap_or(0);
        let highest = self.possible(&rolled.dice).map(|die| die.max()).max().unwrap_or(0);
        self.budget.spend(highest.abs_diff(lowest).saturating_mul(work))?;
        Ok(lowest..=highest)
    }

    pub(super) fn score(&mut self, term: &Pool, rules: &[Scoring]) -> Evaluated {
        let budget = self.budget;
        let rolled = self.dice(term)?;
        let ends = self.ends(&rolled.dice[0]);
        let faces = self.faces(&rolled, WORK_PER_FACE * (1 + rules.len() as u64)).at(&term.span)?;
        let worth = |face| Worth::of(face, rules, ends);
        if let ([[_, die]], []) = (&rolled.dice[..], &term.steps[..]) {
            let scored = die.map(budget, |face| Ok::<_, Error>(worth(face).for_face(face)));
            return scored
                .and_then(|die| self.rounder.sum_of(&die.into(), &rolled.count, budget))
                .at(&term.span);
        }
        let mut groups: BTreeMap<Worth, Faces> = BTreeMap::new();
        let mut first = *faces.start();
        for face in
            faces.clone().filter(|&face| face == *faces.end() || worth(face) != worth(face + 1))
        {
            budget.spend(WORK_PER_RUN).at(&term.span)?;
            let group = groups.entry(worth(face)).or_default();
            *group = std::mem::take(group).or(&(first..=face).into());
            first = face.saturating_add(1);
        }
        let mut points = Vec::new();
        let mut facts = Vec::new();
        let mut signs = Vec::new();
        for (worth, faces) in groups {
            match worth {
                Worth::Points(0) => {}
                Worth::Points(each) => {
                    points.push((
                        faces,
                        each.try_into().map_err(|_| Error::Overflow).at(&term.span)?,
                    ));
                }
                Worth::Face(sign) => {
                    facts.push(Fact { keeps: vec![Keep::Only(faces)], measure: Measure::Sum });
                    signs.push(sign);
                }
            }
        }
        if facts.is_empty() {
            return self
                .rounder
                .measure(&rolled.pool, &Measure::Count(points), budget)
                .at(&term.span);
        }
        facts.push(Fact { keeps: Vec::new(), measure: Measure::Count(points) });
        signs.push(1);
        let signed = |index: usize, answer: &Estimate| {
            answer.apply(Operation::Multiply, &signs[index].into(), budget)
        };
        sum_of_facts(&rolled.pool, &facts, signed, budget).at(&term.span)
    }

    /// Sums the highest dice, the lowest of the others, and those of the rest that meet a
    /// condition.
    pub(super) fn union(&mut self, pool: &Pool, union: &Union) -> Evaluated {
        let Union { highest, lowest, conditions } = union;
        let others = Keep::DropHighest(*highest);
        let keeps = [
            vec![Keep::Highest(*highest)],
            vec![others.clone(), Keep::Lowest(*lowest)],
            vec![others, Keep::DropLowest(*lowest), Keep::Only(faces_of(conditions, (0, 0)))],
        ];
        let facts = keeps.map(|keeps| Fact { keeps, measure: Measure::Sum });
        sum_of_facts(&self.pool(pool)?, &facts, |_, sum| Ok(sum.clone()), self.budget)
            .at(&pool.span)
    }

    pub(super) fn sets(
        &mut self,
        term: &Pool,
        size: u64,
        condition: Option<&Condition>,
    ) -> Evaluated {
        let budget = self.budget;
        let rolled = self.dice(term)?;
        let faces = self.faces(&rolled, WORK_PER_TRACKED_FACE).at(&term.span)?;
        let faces =
            faces.filter(|&face| condition.is_none_or(|it| it.test.faces((0, 0)).contains(face)));
        let count = |face| Fact {
            keeps: Vec::new(),
            measure: Measure::Count(vec![((face..=face).into(), 1)]),
        };
        let size = Estimate::from(i64::try_from(size).unwrap_or(i64::MAX));
        let is_a_set = |_, alike: &Estimate| {
            alike.apply(Operation::Compare(Comparison::AtLeast), &size, budget)
        };
        sum_of_facts(&rolled.pool, &faces.map(count).collect::<Vec<_>>(), is_a_set, budget)
            .at(&term.span)
    }
}
