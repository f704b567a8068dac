//! Instructions for statements.

use super::Compiler;
use super::code::{Address, Counters, Instruction};
use crate::Span;
use crate::anydice::diagnostics::nearest;
use crate::anydice::syntax::{Expression, Form, Operator, Part, Statement, Text, Variable};
use crate::anydice::{Error, ErrorKind};
use pascaline_dice::short_index;

const ORDER: &str = "position order";
const EXPLODE_DEPTH: &str = "explode depth";
const FUNCTION_DEPTH: &str = "maximum function depth";

impl<'a> Compiler<'a> {
    pub(super) fn block(&mut self, statements: &'a [Statement]) {
        for statement in statements {
            let in_use = self.in_use;
            self.statement(statement);
            self.in_use = in_use;
        }
    }

    fn statement(&mut self, statement: &'a Statement) {
        let (instruction, span) = match statement {
            Statement::Assign(variable, value) => {
                return self.assign(short_index(variable.index), value);
            }
            Statement::If(branches, otherwise) => return self.branches(branches, otherwise),
            Statement::Loop(variable, items, body) => {
                return self.repetition(variable, items, body);
            }
            Statement::Define(function) => return self.function(*function),
            Statement::Result(value) => (Instruction::Return(self.operand(value)), &value.span),
            Statement::Output(value, name) => {
                let from = self.operand(value);
                (Instruction::Output { from, name: name.as_deref() }, &value.span)
            }
            Statement::SetText(option, value) => match (&*option.text, &*value.text) {
                (ORDER, order @ ("highest first" | "lowest first")) => {
                    let is_lowest_first = order == "lowest first";
                    (Instruction::SetOrder { is_lowest_first }, &value.span)
                }
                _ => bad_setting(option, &value.span),
            },
            Statement::SetNumber(option, value) => match &*option.text {
                EXPLODE_DEPTH => (Instruction::SetExplodeDepth(self.operand(value)), &value.span),
                FUNCTION_DEPTH => (Instruction::SetFunctionDepth(self.operand(value)), &value.span),
                _ => bad_setting(option, &value.span),
            },
        };
        self.emit(instruction, span);
    }

    fn branches(&mut self, branches: &'a [(Expression, Vec<Statement>)], last: &'a [Statement]) {
        let mut exits = Vec::new();
        for (index, (condition, block)) in branches.iter().enumerate() {
            let test = self.jump_unless(condition);
            self.block(block);
            if index + 1 < branches.len() || !last.is_empty() {
                exits.push(self.emit(Instruction::Jump(0), &condition.span));
            }
            self.patch_jump(test);
        }
        self.block(last);
        exits.into_iter().for_each(|exit| self.patch_jump(exit));
    }

    fn jump_unless(&mut self, condition: &'a Expression) -> Address {
        let in_use = self.in_use;
        let jump = if let Form::Chain(first, rest) = &condition.form
            && let [before @ .., (Operator::Compare(comparison), last)] = &rest[..]
        {
            let (left, right) = (self.chain(first, before, None), self.operand(last));
            Instruction::JumpUnlessCompare { comparison: *comparison, left, right, target: 0 }
        } else {
            Instruction::JumpUnless { test: self.operand(condition), target: 0 }
        };
        self.in_use = in_use;
        self.emit(jump, &condition.span)
    }

    fn repetition(&mut self, variable: &Variable, items: &'a Expression, block: &'a [Statement]) {
        let counters = Counters { cursor: self.temporary(), items: self.temporary() };
        let entry = if let Form::Sequence(parts) = &items.form
            && let [Part { first, last: Some(last), repeats: None }] = &parts[..]
        {
            let (first, last) = (self.operand(first), self.operand(last));
            Instruction::EnterRange { counters, first, last, next: 0 }
        } else {
            Instruction::EnterSequence { counters, from: self.operand(items), next: 0 }
        };
        let variable = short_index(variable.index);
        let body = self.here() + 1;
        let next = match entry {
            Instruction::EnterRange { .. } => Instruction::NextNumber { counters, variable, body },
            _ => Instruction::NextItem { counters, variable, body },
        };
        let entry = self.emit(entry, &items.span);
        self.block(block);
        self.patch_jump(entry);
        self.emit(next, &items.span);
    }
}

fn bad_setting<'a>(option: &Text, value: &'a Span) -> (Instruction<'a>, &'a Span) {
    let error = match &*option.text {
        ORDER => ErrorKind::BadOrder.at(value.clone()),
        EXPLODE_DEPTH | FUNCTION_DEPTH => ErrorKind::BadDepth.at(value.clone()),
        unknown => {
            let options = [ORDER, EXPLODE_DEPTH, FUNCTION_DEPTH];
            let suggestion = nearest(unknown, options.map(|known| (known, format!("\"{known}\""))));
            Error { mend: suggestion, ..ErrorKind::UnknownSetting.at(option.span.clone()) }
        }
    };
    (Instruction::Fail(error.into()), value)
}
