//! Operators and sequences on the contents of slots, asking as little as they can of a roll.

use super::Machine;
use super::content::Content;
use crate::anydice::compiler::code::{Instruction, Slot};
use crate::anydice::diagnostics::Fallible;
use crate::anydice::dice::extent;
use crate::anydice::library::Builtin;
use crate::anydice::precision::Precision;
use crate::anydice::syntax::{Operator, Part, Prefix};
use crate::anydice::value::{SHORT, Sequence, Value, range_length};
use crate::anydice::{ErrorKind, WarningKind, operators};
use pascaline_dice::{Comparison, to_usize};
use std::sync::Arc;

/// Reading a roll costs this for each position that is picked, or each face that is counted.
const WORK_PER_POSITION: u64 = 3;
const WORK_PER_COUNTED_FACE: u64 = 10;
/// Listing the outcomes of dice in a sequence costs this for each.
const WORK_PER_LISTED_OUTCOME: u64 = 10;

impl Machine<'_> {
    #[inline]
    pub(super) fn store(&mut self, to: Slot, content: Content) {
        let old = std::mem::replace(&mut self.slots[to as usize], content);
        if let Content::Known(Value::Sequence(sequence)) = old
            && sequence.numbers.capacity() <= 2 * SHORT
        {
            self.spare = Some(sequence);
        }
    }

    pub(super) fn value(&mut self, slot: Slot) -> Fallible<Value> {
        self.slots[slot as usize].value(&mut self.expansions, &mut self.context)
    }

    pub(super) fn summed(&mut self, slot: Slot) -> Fallible<i64> {
        self.slots[slot as usize].summed(&mut self.expansions, &mut self.context)
    }

    pub(super) fn prefix(&mut self, prefix: Prefix, from: Slot) -> Fallible<Value> {
        let operand = self.value(from)?;
        let result = operators::prefix(prefix, &operand, &mut self.context)?;
        self.propagate_precision(result, Precision::of(&operand))
    }

    /// Gives a new value its precision, which may round it. Its operands must still be alive, so
    /// that dice shared with them are not taken for new ones.
    #[inline]
    pub(super) fn propagate_precision(
        &mut self,
        mut result: Value,
        precision: Precision,
    ) -> Fallible<Value> {
        if precision.pass_to(&mut result, self.context.budget)? {
            let is_in_library = matches!(self.code.instructions[self.at], Instruction::Builtin(_));
            let at = if is_in_library { self.frame().0.call } else { self.at };
            self.warn(WarningKind::Rounded, &self.code.spans[at]);
        }
        Ok(result)
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: Slot,
        right: Slot,
    ) -> Fallible<Value> {
        let has_dice = self.content(left)?.is_dice() | self.content(right)?.is_dice();
        let (left, right) =
            match (operator, &self.slots[left as usize], &self.slots[right as usize]) {
                (Operator::Arithmetic(_), ..) if !has_dice => {
                    (Value::Number(self.summed(left)?), Value::Number(self.summed(right)?))
                }
                (Operator::At, Content::Known(Value::Sequence(positions)), Content::Roll(roll)) => {
                    self.context.charge(WORK_PER_POSITION * positions.numbers.len() as u64)?;
                    let pick = |position| roll.at(position, &mut self.expansions, &self.context);
                    return operators::picked(&positions.numbers, pick).map(Value::Number);
                }
                _ => (self.value(left)?, self.value(right)?),
            };
        match (operator, &left, &right) {
            (Operator::Compare(Comparison::AtMost), Value::Dice(_), Value::Sequence(_)) => {
                self.warn_here(WarningKind::DiceAtMostSequence);
            }
            (Operator::Roll, Value::Empty, _) => self.warn_here(WarningKind::EmptyDieRolled),
            _ => {}
        }
        let result = operators::binary(operator, &left, &right, &mut self.context)?;
        let mut rolls = 1.0;
        if let (Operator::Roll, Value::Dice(counts)) = (operator, &left) {
            let ends = [counts.die.min(), counts.die.max()].map(i64::unsigned_abs);
            rolls = counts.count as f64 * ends[0].max(ends[1]) as f64;
            if matches!(result, Value::Empty) {
                self.warn_here(WarningKind::EmptyDieRolled);
            }
        }
        self.propagate_precision(
            result,
            Precision::of(&left).and(Precision::of(&right).times(rolls)),
        )
    }

    pub(super) fn collect(&mut self, to: Slot, parts: &[Part<Slot>]) -> Fallible<()> {
        let spare = self.spare.take().filter(|spare| Arc::strong_count(spare) == 1);
        let mut shared = spare.unwrap_or_default();
        let Some(sequence) = Arc::get_mut(&mut shared) else {
            unreachable!("nothing else holds this sequence")
        };
        sequence.numbers.clear();
        for part in parts {
            let start = sequence.numbers.len();
            match part.last {
                Some(last) => {
                    let (first, last) = (self.summed(part.first)?, self.summed(last)?);
                    sequence.make_room(range_length(first, last)?, &mut self.context)?;
                    sequence.numbers.extend(first..=last);
                }
                None => self.append(sequence, part.first)?,
            }
            let Some(repeats) = part.repeats else { continue };
            let repeats = to_usize(self.summed(repeats)?.max(0));
            let end = sequence.numbers.len();
            let more = (end - start).saturating_mul(repeats.saturating_sub(1));
            sequence.make_room(more, &mut self.context)?;
            (start..start + more).for_each(|at| sequence.numbers.push(sequence.numbers[at]));
            sequence.numbers.truncate(if repeats == 0 { start } else { end + more });
        }
        self.store(to, Content::Known(Value::Sequence(shared)));
        Ok(())
    }

    fn append(&mut self, sequence: &mut Sequence, from: Slot) -> Fallible<()> {
        let context = &mut self.context;
        match &self.slots[from as usize] {
            Content::Unset => return Err(ErrorKind::UnknownVariable),
            Content::Roll(roll) => roll.append_to(sequence, &mut self.expansions, context)?,
            Content::Known(value @ Value::Dice(dice)) => {
                let total = dice.total(context)?;
                value.check_outcomes(context)?;
                context.charge(WORK_PER_LISTED_OUTCOME * extent(total).0)?;
                sequence.make_room(total.outcomes().count(), context)?;
                sequence.numbers.extend(total.outcomes().map(|outcome| outcome.value()));
            }
            Content::Known(value) => {
                let numbers = value.numbers().unwrap_or_default();
                sequence.make_room(numbers.len(), context)?;
                sequence.numbers.extend_from_slice(numbers);
            }
        }
        Ok(())
    }

    /// Calls a function of the library, and takes its arguments off the stack from `base` up.
    pub(super) fn builtin(&mut self, builtin: Builtin, base: usize) -> Fallible<Content> {
        let expansions = &mut self.expansions;
        let context = &mut self.context;
        let result = match (builtin, &self.stack[base..]) {
            (Builtin::Sort, [Content::Roll(roll)]) => Content::Roll(*roll),
            (Builtin::Contains, &[Content::Roll(roll), Content::Known(Value::Number(face))]) => {
                Content::number(roll.between(face, face, expansions).min(1))
            }
            (Builtin::Count, [Content::Known(wanted), Content::Roll(roll)]) => {
                let wanted = wanted.numbers().unwrap_or_default();
                context.charge(WORK_PER_COUNTED_FACE * wanted.len() as u64)?;
                let ranges = wanted.chunk_by(|face, next| face.checked_add(1) == Some(*next));
                let count =
                    |faces: &[i64]| roll.between(faces[0], faces[faces.len() - 1], expansions);
                Content::number(ranges.map(count).sum())
            }
            (_, arguments) => {
                for argument in arguments {
                    self.arguments.push(argument.value(expansions, context)?);
                }
                let result = builtin.apply(&self.arguments, context)?;
                let again =
                    if builtin == Builtin::Explode { context.settings.explode_depth } else { 0 };
                let precision = self
                    .arguments
                    .iter()
                    .map(Precision::of)
                    .fold(Precision::default(), Precision::and);
                Content::Known(
                    self.propagate_precision(result, precision.times(1.0 + again as f64))?,
                )
            }
        };
        self.arguments.clear();
        self.stack.truncate(base);
        Ok(result)
    }
}
