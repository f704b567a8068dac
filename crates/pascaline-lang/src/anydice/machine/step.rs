//! The general step, and the statements that only the top of a program has.

use super::content::Content;
use super::failures::Failure;
use super::{Flow, Machine};
use crate::anydice::compiler::code::{Instruction, Operands, Slot};
use crate::anydice::diagnostics::Fallible;
use crate::anydice::dice::extent;
use crate::anydice::precision::Precision;
use crate::anydice::syntax::Arithmetic::{Add, And, Multiply, Subtract};
use crate::anydice::syntax::{NamePart, Operator};
use crate::anydice::value::{Settings, Value, range_length};
use crate::anydice::{ErrorKind, Output, Program, WarningKind};
use pascaline_dice::short_index;

const WORK_PER_STEP: u64 = 35;

// An output is charged for its outcomes and their words, for reducing fractions, and for its name.
const WORK_PER_OUTCOME: u64 = 50;
const WORK_PER_OUTCOME_WORD: u64 = 2;
const WORK_PER_SQUARED_WORD: u64 = 8;
const WORK_PER_NAME_BYTE: u64 = 100;
const BYTES_HELD_PER_NAME_BYTE: u64 = 4;

impl Machine<'_> {
    /// Does any instruction, whatever its operands are.
    pub(super) fn step(&mut self) -> Result<Flow, Failure> {
        self.context.charge(WORK_PER_STEP)?;
        let settings = self.context.settings;
        let jump_unless = |holds: bool, target: u32, at: usize| {
            Ok(Flow::Go(if holds { at + 1 } else { target as usize }))
        };
        match self.code.instructions[self.at] {
            Instruction::Copy { to, from } => self.store(to, self.content(from)?.clone()),
            Instruction::Prefix { prefix, to, from } => {
                let value = self.prefix(prefix, from)?;
                self.store(to, Content::Known(value));
            }
            Instruction::Add(slots) => self.apply(Operator::Arithmetic(Add), slots)?,
            Instruction::Subtract(slots) => self.apply(Operator::Arithmetic(Subtract), slots)?,
            Instruction::Multiply(slots) => self.apply(Operator::Arithmetic(Multiply), slots)?,
            Instruction::And(slots) => self.apply(Operator::Arithmetic(And), slots)?,
            Instruction::Arithmetic(operator, slots) => {
                self.apply(Operator::Arithmetic(operator), slots)?;
            }
            Instruction::Compare(test, slots) => self.apply(Operator::Compare(test), slots)?,
            Instruction::At(slots) => self.apply(Operator::At, slots)?,
            Instruction::Roll(slots) => self.apply(Operator::Roll, slots)?,
            Instruction::Collect { to, ref parts } => self.collect(to, parts)?,
            Instruction::Jump(target) => return Ok(Flow::Go(target as usize)),
            Instruction::JumpUnless { test, target } => {
                return jump_unless(is_true(&self.value(test)?)?, target, self.at);
            }
            Instruction::JumpUnlessCompare { comparison, left, right, target } => {
                let test = self.binary(Operator::Compare(comparison), left, right)?;
                return jump_unless(is_true(&test)?, target, self.at);
            }
            Instruction::EnterRange { counters, first, last, next } => {
                let (first, last) = (self.summed(first)?, self.summed(last)?);
                self.store(counters.items, Content::number(range_length(first, last)? as i64));
                self.store(counters.cursor, Content::number(first));
                return Ok(Flow::Go(next as usize));
            }
            Instruction::EnterSequence { counters, from, next } => {
                let items = self.content(from)?.clone();
                if !matches!(items, Content::Roll(_) | Content::Known(Value::Sequence(_))) {
                    return Err(ErrorKind::NotASequence.into());
                }
                self.store(counters.items, items);
                self.store(counters.cursor, Content::number(0));
                return Ok(Flow::Go(next as usize));
            }
            // The fast path only stops at these so that its work can be charged.
            Instruction::NextNumber { .. } | Instruction::NextItem { .. } => {
                return Ok(Flow::Go(self.at));
            }
            Instruction::Call(ref call) => return Ok(self.call(call)?),
            Instruction::Return(slot) => {
                return match *self.content(slot)? {
                    Content::Known(Value::Number(number)) => {
                        self.return_value(Content::number(number))
                    }
                    ref other => self.return_value(other.clone()),
                };
            }
            Instruction::FallOff => {
                let expands = self.frames.last().is_some_and(|frame| frame.expands);
                self.warn_here(if expands {
                    WarningKind::DroppedRuns
                } else {
                    WarningKind::NoResult
                });
                return self.return_value(Content::Known(Value::Empty));
            }
            Instruction::Builtin(builtin) => {
                let result = self.builtin_in_frame(builtin)?;
                return self.return_value(result);
            }
            Instruction::Define { function, after } => {
                let signature = self.code.tree.functions[function].signature;
                if self.defined[signature].replace(function).is_some_and(|old| old != function) {
                    self.call_cache.clear();
                }
                return Ok(Flow::Go(after as usize));
            }
            Instruction::Output { from, name } => self.output(from, name)?,
            Instruction::SetOrder { is_lowest_first } => {
                self.change(Settings { is_lowest_first, ..settings });
            }
            Instruction::SetExplodeDepth(slot) => {
                let explode_depth = self.depth_in(slot)?;
                self.change(Settings { explode_depth, ..settings });
            }
            Instruction::SetFunctionDepth(slot) => {
                let function_depth = self.depth_in(slot)?;
                self.change(Settings { function_depth, ..settings });
            }
            Instruction::Fail(ref error) => return Err(Failure::Placed(error.clone())),
            Instruction::Stop if self.outputs.is_empty() => return Err(ErrorKind::NoOutput.into()),
            Instruction::Stop => return Ok(Flow::Stop),
        }
        Ok(Flow::Go(self.at + 1))
    }

    fn apply(
        &mut self,
        operator: Operator,
        Operands { to, left, right }: Operands,
    ) -> Fallible<()> {
        let value = self.binary(operator, left, right)?;
        self.store(to, Content::Known(value));
        Ok(())
    }

    fn depth_in(&mut self, slot: Slot) -> Fallible<u64> {
        if self.content(slot)?.is_dice() {
            return Err(ErrorKind::BadDepth);
        }
        self.summed(slot)?.try_into().ok().filter(|depth| *depth > 0).ok_or(ErrorKind::BadDepth)
    }

    fn change(&mut self, settings: Settings) {
        if self.context.settings != settings {
            self.context.settings = settings;
            self.call_cache.clear();
        }
    }

    fn output(&mut self, from: Slot, parts: Option<&[NamePart]>) -> Result<(), Failure> {
        if self.outputs.len() == Program::MOST_OUTPUTS {
            return Err(ErrorKind::TooManyOutputs.into());
        }
        let value = self.value(from)?;
        let distribution = value.faces(&mut self.context)?;
        let mut error_bound = Precision::of(&value).error;
        let mut rounded = None;
        if self.context.rounder.is_some() && error_bound > 0.0 {
            rounded = value.estimate(&mut self.context)?;
            error_bound += f64::EPSILON;
        }
        let mut name = match parts {
            Some(_) => String::new(),
            None => format!("output {}", self.outputs.len() + 1),
        };
        for part in parts.unwrap_or_default() {
            match part {
                NamePart::Text(text) => name += text,
                NamePart::Variable(variable) => match self.value(short_index(variable.index)) {
                    Ok(value) => name += &value.describe(),
                    Err(_) => return Err(Failure::Placed(self.unknown(variable).into())),
                },
            }
        }
        // Whoever asked for an output will walk through it and reduce fractions, even if it shares
        // all its memory with another.
        let (len, width) = distribution.as_ref().map_or((0, 0), extent);
        let reading = len
            .saturating_mul(WORK_PER_OUTCOME + WORK_PER_OUTCOME_WORD * width)
            .saturating_add(WORK_PER_SQUARED_WORD * width * width);
        self.context.charge(reading.saturating_add(WORK_PER_NAME_BYTE * name.len() as u64))?;
        let name_bytes = BYTES_HELD_PER_NAME_BYTE * name.len() as u64;
        let held = self.context.budget.hold(name_bytes).map_err(ErrorKind::from)?;
        self.outputs.push((Output { name, distribution, error_bound, rounded }, held));
        Ok(())
    }
}

fn is_true(condition: &Value) -> Fallible<bool> {
    match condition {
        Value::Number(number) => Ok(*number != 0),
        Value::Sequence(_) => Err(ErrorKind::SequenceAsCondition),
        Value::Dice(_) | Value::Empty => Err(ErrorKind::DiceAsCondition),
    }
}
