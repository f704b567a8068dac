//! Works out which of its callers' variables each function may read.
//!
//! They are all that a call depends on beside its arguments, and all that one run of an expansion
//! could hand to the next.

use crate::Span;
use crate::anydice::diagnostics::Fallible;
use crate::anydice::syntax::{Expression, Form, Statement, Tree, Variable};
use pascaline_dice::Budget;
use std::collections::{BTreeMap, BTreeSet};

const WORK_PER_STEP: u64 = 40;
/// Starting on a function counts as this many steps.
const STEPS_PER_FUNCTION: u64 = 5;
const BYTES_PER_VARIABLE: u64 = 50;

#[derive(Default)]
pub struct Usage {
    /// These variables may be read before the function has given them a value.
    pub inherited: BTreeSet<usize>,
    /// These variables are assigned, each first at the given place.
    pub assigned: BTreeMap<usize, Span>,
}

struct UsageVisitor<'a> {
    /// What any function of each signature may inherit.
    by_signature: &'a [BTreeSet<usize>],
    /// Whether each variable is sure to have been assigned by now.
    is_set: &'a mut [bool],
    /// The variables that `is_set` marks, in the order in which they were marked.
    set: Vec<usize>,
    usage: Usage,
    steps: u64,
    budget: &'a Budget,
}

/// Returns the usage of each function of the tree. Functions may call each other, so it repeats
/// until no set grows.
pub fn usages(tree: &Tree, budget: &Budget) -> Fallible<Vec<Usage>> {
    let mut by_signature = vec![BTreeSet::new(); tree.signatures.len()];
    let mut is_set = vec![false; tree.variables.len()];
    let mut held = budget.hold(0)?;
    loop {
        let mut usages = Vec::new();
        let mut has_grown = false;
        let mut size = 0;
        for function in &tree.functions {
            let mut visitor = UsageVisitor {
                by_signature: &by_signature,
                is_set: &mut is_set,
                set: Vec::new(),
                usage: Usage::default(),
                steps: STEPS_PER_FUNCTION,
                budget,
            };
            function.parameters.iter().for_each(|(variable, _)| visitor.set(variable.index));
            visitor.block(&function.body)?;
            visitor.unset_since(0);
            let UsageVisitor { usage, steps, .. } = visitor;
            budget.spend(WORK_PER_STEP * steps)?;
            size += usage.inherited.len() as u64;
            held.raise_to(BYTES_PER_VARIABLE * size)?;
            for &variable in &usage.inherited {
                has_grown |= by_signature[function.signature].insert(variable);
            }
            usages.push(usage);
        }
        if !has_grown {
            return Ok(usages);
        }
    }
}

impl UsageVisitor<'_> {
    fn set(&mut self, variable: usize) {
        if !self.is_set[variable] {
            self.is_set[variable] = true;
            self.set.push(variable);
        }
    }

    fn unset_since(&mut self, mark: usize) -> BTreeSet<usize> {
        for &variable in &self.set[mark..] {
            self.is_set[variable] = false;
        }
        self.set.drain(mark..).collect()
    }

    fn assign(&mut self, variable: &Variable) {
        self.usage.assigned.entry(variable.index).or_insert_with(|| variable.span.clone());
        self.set(variable.index);
    }

    fn read(&mut self, variable: usize) {
        if !self.is_set[variable] {
            self.usage.inherited.insert(variable);
        }
    }

    fn block(&mut self, statements: &[Statement]) -> Fallible<()> {
        statements.iter().try_for_each(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &Statement) -> Fallible<()> {
        let mark = self.set.len();
        match statement {
            Statement::Assign(variable, value) => {
                self.expression(value)?;
                self.assign(variable);
            }
            Statement::If(branches, otherwise) => {
                branches.iter().try_for_each(|(condition, _)| self.expression(condition))?;
                let mut in_all: Option<BTreeSet<usize>> = None;
                for block in branches.iter().map(|(_, block)| block).chain([otherwise]) {
                    self.block(block)?;
                    let set = self.unset_since(mark);
                    if !matches!(block.last(), Some(Statement::Result(_))) {
                        in_all = Some(in_all.map(|others| &others & &set).unwrap_or(set));
                    }
                }
                in_all.into_iter().flatten().for_each(|variable| self.set(variable));
            }
            Statement::Loop(variable, items, body) => {
                self.expression(items)?;
                self.assign(variable);
                self.block(body)?;
                self.unset_since(mark);
            }
            Statement::Result(value) => self.expression(value)?,
            // None of the others can be in a function.
            _ => {}
        }
        Ok(())
    }

    fn expression(&mut self, expression: &Expression) -> Fallible<()> {
        self.steps += 1;
        match &expression.form {
            Form::Number(_) => {}
            Form::Variable(variable) => self.read(variable.index),
            Form::Sequence(parts) => {
                for part in parts {
                    self.expression(&part.first)?;
                    part.last.iter().chain(&part.repeats).try_for_each(|e| self.expression(e))?;
                }
            }
            Form::Prefix(_, operand) => self.expression(operand)?,
            Form::Chain(first, rest) => {
                self.expression(first)?;
                rest.iter().try_for_each(|(_, operand)| self.expression(operand))?;
            }
            Form::Call(signature, arguments) => {
                arguments.iter().try_for_each(|argument| self.expression(argument))?;
                let inherited = &self.by_signature[*signature];
                self.budget.spend(WORK_PER_STEP * inherited.len() as u64)?;
                inherited.iter().for_each(|&variable| self.read(variable));
            }
        }
        Ok(())
    }
}
