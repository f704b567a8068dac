//! `let`: the body is worked out for each way that the named roll can turn out.
//!
//! For dice, "each way" is only what the body can tell apart: the facts that it reads from them.

use super::dice::{keep, measure};
use super::{Evaluated, Evaluator, pooling};
use crate::diagnostics::WithSpan;
use crate::syntax::{Expression, Kind, Name, Pool, Reading, Source};
use pascaline_dice::{Approx, Budget, Error, Estimate, Fact, Limbs, Rounder, UBig};
use std::rc::Rc;

/// What a case costs to hold, paid as work, which keeps the lists of a budget to a few hundred MB.
const WORK_PER_CASE: u64 = 3000;
const WORK_PER_CASE_WORD: u64 = 100;
/// Looking through the body for the facts that it reads costs this for each byte of its text.
const WORK_PER_BODY_BYTE: u64 = 100;

pub(super) enum Binding {
    Number(Estimate),
    Facts(Rc<[Fact]>, Vec<Estimate>),
    /// This holds every die, for a body that pools them with others.
    Dice(pascaline_dice::Pool),
}

impl Binding {
    pub(super) fn number(&self) -> Estimate {
        let Self::Number(number) = self else { unreachable!("the parser tells numbers from dice") };
        number.clone()
    }

    pub(super) fn dice(&self) -> pascaline_dice::Pool {
        let Self::Dice(dice) = self else {
            unreachable!("any use that is not a fact makes the binding hold the dice")
        };
        dice.clone()
    }
}

type Cases = Vec<(UBig, Binding)>;

pub(super) fn of_number(number: &Estimate, budget: &Budget) -> Result<Cases, Error> {
    let each = WORK_PER_CASE
        + WORK_PER_CASE_WORD * number.distribution().denominator().limb_count() as u64;
    budget.spend(each.saturating_mul(number.distribution().outcomes().count() as u64))?;
    Ok(number.cases().map(|(weight, value)| (weight, Binding::Number(value))).collect())
}

pub(super) fn of_pool(
    pool: &pascaline_dice::Pool,
    name: &Name,
    body: &Expression,
    rounder: &Rounder,
    budget: &Budget,
) -> Result<Cases, Error> {
    let mut facts = Vec::new();
    let are_facts = collect_facts(body, name.level, &mut facts);
    budget.spend(WORK_PER_BODY_BYTE * body.span.len() as u64)?;
    if !are_facts {
        let uses = pooling::Uses::of(name, body);
        if uses.is_single() {
            return Ok(vec![(UBig::ONE, Binding::Dice(pool.clone()))]);
        }
        let seen = uses.seen().into_iter().fold(pool.clone(), pascaline_dice::Pool::keep);
        let rolls = seen.rolls(budget)?.into_iter();
        return Ok(rolls.map(|(weight, dice)| (weight, Binding::Dice(dice))).collect());
    }
    let cases = match &facts[..] {
        [Fact { keeps, measure }] if rounder.may_round() => {
            let kept = keeps.iter().cloned().fold(pool.clone(), pascaline_dice::Pool::keep);
            let cases = of_number(&rounder.measure(&kept, measure, budget)?, budget)?.into_iter();
            cases.map(|(weight, answer)| (weight, vec![answer.number()])).collect()
        }
        _ => pool.facts(&facts, budget)?,
    };
    let facts: Rc<[Fact]> = facts.into();
    let bind = |(weight, answers)| (weight, Binding::Facts(facts.clone(), answers));
    Ok(cases.into_iter().map(bind).collect())
}

fn fact(pool: &Pool, reading: &Reading) -> Fact {
    Fact { keeps: pool.steps.iter().filter_map(keep).collect(), measure: measure(reading, (0, 0)) }
}

/// Lists what `expression` reads from the dice of one `let`. Returns false if it needs the dice
/// themselves.
fn collect_facts(expression: &Expression, level: usize, facts: &mut Vec<Fact>) -> bool {
    let is_named = |pool: &Pool| matches!(&pool.source, Source::Name(name) if name.level == level);
    if let Kind::Read(pool, reading) = &expression.kind
        && is_named(pool)
    {
        let fact = fact(pool, reading);
        if !facts.contains(&fact) {
            facts.push(fact);
        }
        return true;
    }
    let mut inner_are_facts = true;
    let mut pools_them = false;
    expression
        .visit(&mut |inner| inner_are_facts &= collect_facts(inner, level, facts), &mut |pool| {
            pools_them |= is_named(pool)
        });
    inner_are_facts && !pools_them
}

impl Evaluator<'_> {
    pub(super) fn named_fact(&self, pool: &Pool, reading: &Reading) -> Option<Estimate> {
        let Source::Name(name) = &pool.source else { return None };
        let Binding::Facts(facts, answers) = &self.bindings[name.level] else { return None };
        let wanted = fact(pool, reading);
        facts.iter().position(|fact| *fact == wanted).map(|index| answers[index].clone())
    }

    pub(super) fn for_each_case(&mut self, cases: Cases, body: &Expression) -> Evaluated {
        let total: UBig = cases.iter().map(|(weight, _)| weight).sum();
        let mut parts = Vec::with_capacity(cases.len());
        for (weight, binding) in cases {
            self.bindings.push(binding);
            let (result, cut_chance) =
                self.with_own_cut_chance(|evaluator| evaluator.number(body))?;
            self.bindings.pop();
            self.cut_chance += cut_chance * Approx::ratio(&weight, &total).to_f64();
            parts.push((weight, result));
        }
        Estimate::mixture(&parts, self.budget).at(&body.span)
    }
}
