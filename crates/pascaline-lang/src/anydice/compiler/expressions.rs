//! Instructions for expressions. Only the last one writes the slot that is to hold the result, so
//! that may be a variable which the expression reads.

use super::Compiler;
use super::code::{Call, Instruction, Operands, Slot};
use crate::anydice::syntax::{Arithmetic, Expression, Form, Operator, Part};
use crate::anydice::value::{SHORT, Sequence, Value};
use pascaline_dice::short_index;

/// Returns the numbers of a short sequence that is written with literal numbers only.
fn constant(parts: &[Part<Expression>]) -> Option<Vec<i64>> {
    let mut numbers = Vec::new();
    for part in parts {
        let last = part.last.as_ref().unwrap_or(&part.first);
        let (&Form::Number(first), &Form::Number(last), None) =
            (&part.first.form, &last.form, &part.repeats)
        else {
            return None;
        };
        numbers.extend((first..=last).take(SHORT + 1));
        if numbers.len() > SHORT {
            return None;
        }
    }
    Some(numbers)
}

impl<'a> Compiler<'a> {
    /// Compiles an expression, and returns the slot where its value will be.
    pub(super) fn operand(&mut self, expression: &'a Expression) -> Slot {
        self.expression(expression, None)
    }

    pub(super) fn assign(&mut self, to: Slot, value: &'a Expression) {
        let from = self.expression(value, Some(to));
        if matches!(value.form, Form::Variable(_)) || from != to {
            self.emit(Instruction::Copy { to, from }, &value.span);
        }
    }

    /// Frees the temporaries of the operands, and gives the slot for their result.
    fn destination(&mut self, in_use: usize, wanted: Option<Slot>) -> Slot {
        self.in_use = in_use;
        wanted.unwrap_or_else(|| self.temporary())
    }

    fn expression(&mut self, expression: &'a Expression, wanted: Option<Slot>) -> Slot {
        let in_use = self.in_use;
        let to;
        let instruction = match &expression.form {
            Form::Number(number) => return self.number(*number),
            Form::Variable(variable) => {
                self.code.mentions.push((self.here() as usize, variable));
                return short_index(variable.index);
            }
            Form::Chain(first, rest) => return self.chain(first, rest, wanted),
            Form::Sequence(parts) => {
                if let Some(numbers) = constant(parts) {
                    return self.new_slot(Some(Sequence::short(numbers).into()));
                }
                let parts = parts.iter().map(|part| self.part(part)).collect();
                to = self.destination(in_use, wanted);
                Instruction::Collect { to, parts }
            }
            Form::Prefix(prefix, operand) => {
                let from = self.operand(operand);
                to = self.destination(in_use, wanted);
                Instruction::Prefix { prefix: *prefix, to, from }
            }
            Form::Call(signature, arguments) => {
                // A call that no function fits fails before its arguments are worked out.
                let fits =
                    self.defined.contains(signature) || self.code.library[*signature].is_some();
                let arguments = if fits {
                    arguments.iter().map(|argument| self.operand(argument)).collect()
                } else {
                    Vec::new()
                };
                to = self.destination(in_use, wanted);
                Instruction::Call(Box::new(Call { to, signature: *signature, arguments }))
            }
        };
        self.emit(instruction, &expression.span);
        to
    }

    fn number(&mut self, number: i64) -> Slot {
        if let Some(&slot) = self.numbers.get(&number) {
            return slot;
        }
        let slot = self.new_slot(Some(Value::Number(number)));
        self.numbers.insert(number, slot);
        slot
    }

    fn part(&mut self, part: &'a Part<Expression>) -> Part<Slot> {
        Part {
            first: self.operand(&part.first),
            last: part.last.as_ref().map(|last| self.operand(last)),
            repeats: part.repeats.as_ref().map(|repeats| self.operand(repeats)),
        }
    }

    pub(super) fn chain(
        &mut self,
        first: &'a Expression,
        rest: &'a [(Operator, Expression)],
        wanted: Option<Slot>,
    ) -> Slot {
        let in_use = self.in_use;
        let mut left = self.operand(first);
        for (index, (operator, operand)) in rest.iter().enumerate() {
            let right = self.operand(operand);
            let to = self.destination(in_use, wanted.filter(|_| index + 1 == rest.len()));
            let operands = Operands { to, left, right };
            let instruction = match *operator {
                Operator::Roll => Instruction::Roll(operands),
                Operator::At => Instruction::At(operands),
                Operator::Arithmetic(Arithmetic::Add) => Instruction::Add(operands),
                Operator::Arithmetic(Arithmetic::Subtract) => Instruction::Subtract(operands),
                Operator::Arithmetic(Arithmetic::Multiply) => Instruction::Multiply(operands),
                Operator::Arithmetic(Arithmetic::And) => Instruction::And(operands),
                Operator::Arithmetic(operator) => Instruction::Arithmetic(operator, operands),
                Operator::Compare(comparison) => Instruction::Compare(comparison, operands),
            };
            self.emit(instruction, &(first.span.start..operand.span.end));
            left = to;
        }
        left
    }
}
