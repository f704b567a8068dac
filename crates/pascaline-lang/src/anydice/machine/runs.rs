//! Expansions: a body is run for each roll of its dice, and its results are mixed.

use super::calls::is_rolled;
use super::content::{Content, RollRef};
use super::failures::Failure;
use super::{Flow, Machine};
use crate::Span;
use crate::anydice::WarningKind;
use crate::anydice::compiler::code::{Routine, Slot};
use crate::anydice::diagnostics::Fallible;
use crate::anydice::precision::Precision;
use crate::anydice::syntax::Type;
use crate::anydice::value::Value;
use pascaline_dice::{Answer, Distribution, Expansion, short_index, to_usize};

/// Sharing between threads is considered once in this many runs.
const RUNS_BETWEEN_SHARING_CHECKS: u32 = 64;
const WORK_PER_RESTORED_SLOT: u64 = 15;

pub struct ActiveExpansion {
    pub expansion: Expansion,
    pub bindings: Bindings,
    /// The worst precision among the dice that the runs have returned.
    pub results: Precision,
    count: u32,
}

/// What is put in the slots before each run.
#[derive(Clone, Default)]
pub struct Bindings {
    parameters: Vec<Bound>,
    /// These slots are restored between runs, because the body may overwrite them and read them in
    /// its next run. Each comes with its first content and the place of the assignment.
    restored: Vec<(Slot, Content, Span)>,
    /// The combined precision of the pools that are rolled.
    precision: Precision,
    /// Whether this expansion or one around it has a parameter that is a whole roll.
    pub has_rolls: bool,
}

/// A parameter that takes the die of one rank of a pool, or else its whole roll.
#[derive(Clone, Copy)]
struct Bound {
    slot: Slot,
    pool: usize,
    rank: Option<usize>,
}

impl ActiveExpansion {
    pub fn new(expansion: Expansion, bindings: Bindings) -> Self {
        Self { expansion, bindings, results: Precision::default(), count: 0 }
    }
}

impl Machine<'_> {
    /// Starts the expansion of a call. The arguments are on the stack from `base` up, and the slots
    /// are still the caller's.
    pub(super) fn start_expansion(&mut self, routine: &Routine, base: usize) -> Fallible<()> {
        let has_rolls = self.expansions.last().is_some_and(|outer| outer.bindings.has_rolls);
        let mut bindings = Bindings { has_rolls, ..Bindings::default() };
        let mut pools: Vec<(u64, Distribution)> = Vec::new();
        // Like dice whose order cannot matter share a pool, which has far fewer rolls.
        let mut unordered = Vec::new();
        for (parameter, argument) in routine.parameters.iter().zip(&self.stack[base..]) {
            match (argument, &parameter.assigned) {
                (Content::Known(pool @ Value::Dice(dice)), _) if is_rolled(parameter.kind) => {
                    let (count, die) = match parameter.kind {
                        Type::Sequence => (dice.count, &dice.die),
                        _ => (1, dice.total(&mut self.context)?),
                    };
                    bindings.precision = bindings.precision.and(Precision::of(pool));
                    let is_alike =
                        |&index: &usize| parameter.is_unordered && pools[index].1 == *die;
                    let index = unordered.iter().copied().find(is_alike).unwrap_or(pools.len());
                    if index == pools.len() {
                        pools.push((0, die.clone()));
                        unordered.extend(parameter.is_unordered.then_some(index));
                    }
                    let rank = (parameter.kind == Type::Number).then_some(to_usize(pools[index].0));
                    pools[index].0 += count;
                    bindings.parameters.push(Bound { slot: parameter.slot, pool: index, rank });
                    bindings.has_rolls |= parameter.kind == Type::Sequence;
                }
                (_, Some(span)) => {
                    bindings.restored.push((parameter.slot, argument.clone(), span.clone()));
                }
                _ => {}
            }
        }
        for (slot, span) in &routine.shadowed {
            bindings.restored.push((*slot, self.slots[*slot as usize].clone(), span.clone()));
        }
        self.expansions
            .push(ActiveExpansion::new(Expansion::new(&pools, self.context.budget)?, bindings));
        Ok(())
    }

    #[inline]
    pub(super) fn bind_rolls(&mut self) {
        let index = self.expansions.len() - 1;
        let ActiveExpansion { expansion, bindings, .. } = &mut self.expansions[index];
        for &Bound { slot, pool, rank } in &bindings.parameters {
            let slot = &mut self.slots[slot as usize];
            if let Some(rank) = rank {
                slot.set(expansion.roll(pool)[rank]);
            } else {
                *slot = Content::Roll(RollRef {
                    expansion: short_index(index),
                    pool: short_index(pool),
                });
            }
        }
    }

    /// Undoes what the last run assigned, and warns if AnyDice would have kept some of it.
    #[inline]
    fn restore_slots(&mut self) -> Fallible<()> {
        let restored = &self.expansions[self.expansions.len() - 1].bindings.restored;
        for (slot, before, span) in restored {
            let after = std::mem::replace(&mut self.slots[*slot as usize], before.clone());
            if !matches!(before, Content::Unset) && !before.is_identical(&after) {
                self.warnings.insert((span.start, span.end, WarningKind::CarriedVariable));
            }
        }
        self.context.charge(WORK_PER_RESTORED_SLOT * restored.len() as u64)
    }

    #[inline]
    pub(super) fn end_run(&mut self, result: &Content) -> Result<Flow, Failure> {
        let index = self.expansions.len() - 1;
        let answer = match result {
            Content::Known(pool @ Value::Dice(dice)) => {
                let total = dice.total(&mut self.context)?;
                let results = &mut self.expansions[index].results;
                *results = results.or(Precision::of(pool));
                Answer::Die(total)
            }
            Content::Known(Value::Empty) => Answer::Dropped,
            _ => Answer::Number(result.summed(&mut self.expansions, &mut self.context)?),
        };
        let runs = &mut self.expansions[index];
        runs.count = runs.count.wrapping_add(1);
        let has_threads = cfg!(not(target_family = "wasm")) && self.threads > 1;
        let may_share = has_threads && runs.count.is_multiple_of(RUNS_BETWEEN_SHARING_CHECKS);
        let mut has_more = runs.expansion.answer(answer).map_err(Failure::OfCall)?;
        self.restore_slots()?;
        if has_more && may_share {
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
        let ActiveExpansion { expansion, bindings, results, .. } =
            self.expansions.remove(self.expansions.len() - 1);
        let mut precision = bindings.precision.and(results);
        if precision.error > 0.0 {
            // Dropping runs magnifies the errors of those that are left.
            let kept = expansion.kept();
            precision = precision.times(if kept < 1.0 { 2.0 / kept } else { 1.0 });
        }
        let mixed = expansion.finish().map_err(Failure::OfCall)?.map_or(Value::Empty, Value::from);
        // A warning about rounding belongs to the call, but an error stays at this instruction.
        let end = std::mem::replace(&mut self.at, self.frames[self.frames.len() - 1].call);
        let result = self.propagate_precision(mixed, precision).inspect_err(|_| self.at = end)?;
        Ok(self.leave(Content::Known(result))?)
    }
}
