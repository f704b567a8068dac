//! Expansions: a body is run for each roll of its dice, and its results are mixed.

use super::calls::is_rolled;
use super::content::{Content, Roll};
use super::failures::Failure;
use super::{Flow, Machine};
use crate::Span;
use crate::anydice::WarningKind;
use crate::anydice::compiler::code::{Routine, Slot};
use crate::anydice::diagnostics::Fallible;
use crate::anydice::precision::Lineage;
use crate::anydice::syntax::Type;
use crate::anydice::value::Value;
use pascaline_dice::{Answer, Expansion};

/// Sharing between threads is considered once in so many runs.
const RUNS_BETWEEN_LOOKS: u32 = 64;

pub struct Runs {
    pub expansion: Expansion,
    pub bindings: Bindings,
    /// That of the dice that it has been given as results.
    pub results: Lineage,
    count: u32,
}

/// What is put in the slots before each run.
#[derive(Clone, Default)]
pub struct Bindings {
    /// The parameter of each pool.
    pools: Vec<(Slot, Type)>,
    /// What the body may overwrite and then read in its next run, and where it does.
    fresh: Vec<(Slot, Content, Span)>,
    /// That of the pools.
    lineage: Lineage,
    /// Whether this expansion or one around it has a parameter that is a whole roll.
    pub has_rolls: bool,
}

impl Runs {
    pub fn new(expansion: Expansion, bindings: Bindings) -> Self {
        Self { expansion, bindings, results: Lineage::default(), count: 0 }
    }
}

impl Machine<'_> {
    /// The arguments are on the stack from `base` up, and the slots are still the caller's.
    pub(super) fn start_expansion(&mut self, routine: &Routine, base: usize) -> Fallible<()> {
        let has_rolls = self.expansions.last().is_some_and(|outer| outer.bindings.has_rolls);
        let (mut bindings, mut pools) = (Bindings { has_rolls, ..Bindings::default() }, Vec::new());
        for (parameter, argument) in routine.parameters.iter().zip(&self.stack[base..]) {
            match (argument, &parameter.assigned) {
                (Content::Known(pool @ Value::Dice(dice)), _) if is_rolled(parameter.kind) => {
                    bindings.lineage = bindings.lineage.and(Lineage::of(pool));
                    pools.push(match parameter.kind {
                        Type::Sequence => (dice.count, dice.die.clone()),
                        _ => (1, dice.total(&mut self.context)?.clone()),
                    });
                    bindings.pools.push((parameter.slot, parameter.kind));
                    bindings.has_rolls |= parameter.kind == Type::Sequence;
                }
                (_, Some(span)) => {
                    bindings.fresh.push((parameter.slot, argument.clone(), span.clone()));
                }
                _ => {}
            }
        }
        for (slot, span) in &routine.shadowed {
            bindings.fresh.push((*slot, self.slots[*slot as usize].clone(), span.clone()));
        }
        self.expansions.push(Runs::new(Expansion::new(&pools, self.context.budget)?, bindings));
        Ok(())
    }

    #[inline]
    pub(super) fn bind_rolls(&mut self) {
        let index = self.expansions.len() - 1;
        let Runs { expansion, bindings, .. } = &mut self.expansions[index];
        for (pool, &(slot, kind)) in bindings.pools.iter().enumerate() {
            let slot = &mut self.slots[slot as usize];
            if kind == Type::Number {
                slot.set(expansion.roll(pool)[0]);
            } else {
                *slot = Content::Roll(Roll { expansion: index as u32, pool: pool as u32 });
            }
        }
    }

    /// Undoes what the last run assigned, and warns if AnyDice would have kept some of it.
    #[inline]
    fn refresh(&mut self) -> Fallible<()> {
        let fresh = &self.expansions[self.expansions.len() - 1].bindings.fresh;
        for (slot, before, span) in fresh {
            let after = std::mem::replace(&mut self.slots[*slot as usize], before.clone());
            if !matches!(before, Content::Unset) && !before.is_plainly(&after) {
                self.warnings.insert((span.start, span.end, WarningKind::CarriedVariable));
            }
        }
        self.context.charge(15 * fresh.len())
    }

    #[inline]
    pub(super) fn end_run(&mut self, result: &Content) -> Result<Flow, Failure> {
        let index = self.expansions.len() - 1;
        let answer = match result {
            Content::Known(pool @ Value::Dice(dice)) => {
                let results = &mut self.expansions[index].results;
                *results = results.or(Lineage::of(pool));
                Answer::Die(dice.total(&mut self.context)?)
            }
            Content::Known(Value::Empty) => Answer::Dropped,
            _ => Answer::Number(result.summed(&mut self.expansions, &mut self.context)?),
        };
        let runs = &mut self.expansions[index];
        runs.count = runs.count.wrapping_add(1);
        let is_time_to_look = self.threads > 1 && runs.count.is_multiple_of(RUNS_BETWEEN_LOOKS);
        let mut has_more = runs.expansion.answer(answer).map_err(Failure::OfCall)?;
        self.refresh()?;
        if has_more && is_time_to_look {
            has_more = self.share()?;
        }
        if has_more {
            self.bind_rolls();
            return Ok(Flow::Go(self.frame().1.entry));
        }
        if self.frames_below.is_some() && index == 0 {
            return Ok(Flow::Stop);
        }
        self.end_expansion()
    }

    #[inline(never)]
    fn end_expansion(&mut self) -> Result<Flow, Failure> {
        let Runs { expansion, bindings, results, .. } =
            self.expansions.remove(self.expansions.len() - 1);
        let mut lineage = bindings.lineage.and(results);
        if lineage.error > 0.0 {
            // Dropping runs magnifies the errors of those that are left.
            let kept = expansion.kept();
            lineage = lineage.times(if kept < 1.0 { 2.0 / kept } else { 1.0 });
        }
        let mixed = expansion.finish().map_err(Failure::OfCall)?.map_or(Value::Empty, Value::from);
        let end = std::mem::replace(&mut self.at, self.frames[self.frames.len() - 1].call);
        let result = self.inherit(mixed, lineage).inspect_err(|_| self.at = end)?;
        Ok(self.leave(Content::Known(result))?)
    }
}
