//! The inner loop: the instructions on plain numbers and rolls that bodies spend their time in.
//! It allocates nothing and cannot fail; whatever it does not expect is left to the general step.

use super::Machine;
use super::content::Content::{self, Known, Roll};
use super::runs::ActiveExpansion;
use crate::anydice::compiler::code::{Counters, Instruction, Operands, Slot};
use crate::anydice::library::Builtin;
use crate::anydice::operators::element;
use crate::anydice::syntax::{Arithmetic, Prefix};
use crate::anydice::value::Value::{Number, Sequence};
use crate::anydice::value::{WORK_PER_BATCH, range_length};
use pascaline_dice::Comparison;

const WORK_PER_INSTRUCTION: u64 = 4;

/// Compares without a branch, since the outcome depends on dice and would often be mispredicted.
#[inline(always)]
fn holds(comparison: Comparison, left: i64, right: i64) -> bool {
    let [less, equal, greater] = [1_u8, 2, 4];
    let accepted = match comparison {
        Comparison::Equal => equal,
        Comparison::NotEqual => less | greater,
        Comparison::Less => less,
        Comparison::AtMost => less | equal,
        Comparison::Greater => greater,
        Comparison::AtLeast => greater | equal,
    };
    accepted >> (u8::from(left >= right) + u8::from(left > right)) & 1 == 1
}

/// Returns the comparison that says the same with its sides swapped.
fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::AtMost => Comparison::AtLeast,
        Comparison::Greater => Comparison::Less,
        Comparison::AtLeast => Comparison::AtMost,
        symmetric => symmetric,
    }
}

#[inline(always)]
fn number(slots: &[Content], slot: Slot) -> Option<i64> {
    if let Known(Number(number)) = slots[slot as usize] { Some(number) } else { None }
}

#[inline(always)]
fn compute(operator: Arithmetic, operands: Operands, slots: &[Content]) -> Option<(Slot, i64)> {
    let (left, right) = (number(slots, operands.left)?, number(slots, operands.right)?);
    let is_an_error = operator == Arithmetic::Power && right < 0;
    Some((operands.to, operator.on(left, right).filter(|_| !is_an_error)?))
}

#[inline(always)]
fn compare(
    comparison: Comparison,
    left: &Content,
    right: &Content,
    expansions: &mut [ActiveExpansion],
) -> Option<i64> {
    if let (&Known(Number(left)), &Known(Number(right))) = (left, right) {
        return Some(holds(comparison, left, right).into());
    }
    let (roll, comparison, number) = match (left, right) {
        (Roll(roll), &Known(Number(right))) => (roll, comparison, right),
        (&Known(Number(left)), Roll(roll)) => (roll, mirrored(comparison), left),
        _ => return None,
    };
    Some(roll.count(comparison, number, expansions))
}

#[inline(always)]
fn library(builtin: Builtin, arguments: &[Slot], slots: &[Content]) -> Option<i64> {
    match (builtin, arguments) {
        (Builtin::Higher, &[left, right]) => Some(number(slots, left)?.max(number(slots, right)?)),
        (Builtin::Lower, &[left, right]) => Some(number(slots, left)?.min(number(slots, right)?)),
        (Builtin::Absolute, &[only]) => number(slots, only)?.checked_abs(),
        _ => None,
    }
}

impl Machine<'_> {
    /// Stops at the first instruction that it cannot do, or at the end of a loop's body when there
    /// is enough work to charge.
    pub(super) fn run_fast_path(&mut self) {
        let (instructions, context) = (&self.code.instructions[..], &self.context);
        let (slots, expansions) = (&mut self.slots[..], &mut self.expansions[..]);
        let (mut at, mut uncharged) = (self.at, context.uncharged);
        macro_rules! or_leave {
            ($value:expr) => {
                match $value {
                    Some(value) => value,
                    None => break,
                }
            };
        }
        loop {
            uncharged += WORK_PER_INSTRUCTION;
            let (to, result) = match instructions[at] {
                Instruction::Copy { to, from } => (to, or_leave!(number(slots, from))),
                Instruction::Add(operands) => or_leave!(compute(Arithmetic::Add, operands, slots)),
                Instruction::Subtract(operands) => {
                    or_leave!(compute(Arithmetic::Subtract, operands, slots))
                }
                Instruction::Multiply(operands) => {
                    or_leave!(compute(Arithmetic::Multiply, operands, slots))
                }
                Instruction::And(operands) => or_leave!(compute(Arithmetic::And, operands, slots)),
                Instruction::Arithmetic(other, operands) => {
                    or_leave!(compute(other, operands, slots))
                }
                Instruction::Compare(comparison, Operands { to, left, right }) => {
                    let (left, right) = (&slots[left as usize], &slots[right as usize]);
                    (to, or_leave!(compare(comparison, left, right, expansions)))
                }
                Instruction::At(Operands { to, left, right }) => {
                    let position = or_leave!(number(slots, left));
                    let found = match &slots[right as usize] {
                        Roll(roll) => roll.at(position, expansions, context),
                        Known(Sequence(sequence)) => element(&sequence.numbers, position),
                        _ => break,
                    };
                    (to, found.unwrap_or(0))
                }
                Instruction::Prefix { prefix, to, from } => match (prefix, &slots[from as usize]) {
                    (Prefix::Length, Roll(roll)) => (to, roll.size(expansions) as i64),
                    (Prefix::Length, Known(Sequence(items))) => (to, items.numbers.len() as i64),
                    (Prefix::Not, Known(Number(number))) => (to, (*number == 0).into()),
                    (Prefix::Negate, Known(Number(number))) => {
                        (to, or_leave!(number.checked_neg()))
                    }
                    _ => break,
                },
                Instruction::Call(ref call) => {
                    let routine = &self.code.routines[or_leave!(self.defined[call.signature])];
                    (
                        call.to,
                        or_leave!(library(or_leave!(routine.builtin), &call.arguments, slots)),
                    )
                }
                Instruction::Jump(target) => {
                    at = target as usize;
                    continue;
                }
                Instruction::JumpUnless { test, target } => {
                    at = if or_leave!(number(slots, test)) == 0 { target as usize } else { at + 1 };
                    continue;
                }
                Instruction::JumpUnlessCompare { comparison, left, right, target } => {
                    let (left, right) = (&slots[left as usize], &slots[right as usize]);
                    let count = or_leave!(compare(comparison, left, right, expansions));
                    at = if count == 0 { target as usize } else { at + 1 };
                    continue;
                }
                Instruction::EnterRange { counters, first, last, next } => {
                    let (first, last) = or_leave!(number(slots, first).zip(number(slots, last)));
                    let length = or_leave!(range_length(first, last).ok());
                    slots[counters.cursor as usize].set(first);
                    slots[counters.items as usize].set(length as i64);
                    at = next as usize;
                    continue;
                }
                Instruction::NextNumber { .. } | Instruction::NextItem { .. }
                    if uncharged > WORK_PER_BATCH =>
                {
                    break;
                }
                Instruction::NextNumber {
                    counters: Counters { cursor, items },
                    variable,
                    body,
                } => {
                    let (next, left) = or_leave!(number(slots, cursor).zip(number(slots, items)));
                    at += 1;
                    if left > 0 {
                        slots[cursor as usize].set(next.wrapping_add(1));
                        slots[items as usize].set(left - 1);
                        slots[variable as usize].set(next);
                        at = body as usize;
                    }
                    continue;
                }
                Instruction::NextItem { counters: Counters { cursor, items }, variable, body } => {
                    let position = or_leave!(number(slots, cursor)) + 1;
                    let item = match &slots[items as usize] {
                        Roll(roll) => roll.at(position, expansions, context),
                        Known(Sequence(sequence)) => element(&sequence.numbers, position),
                        _ => None,
                    };
                    at += 1;
                    if let Some(item) = item {
                        slots[cursor as usize].set(position);
                        slots[variable as usize].set(item);
                        at = body as usize;
                    }
                    continue;
                }
                _ => break,
            };
            slots[to as usize].set(result);
            at += 1;
        }
        (self.at, self.context.uncharged) = (at, uncharged);
    }
}
