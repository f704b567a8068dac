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
const BYTES_PER_VARIABLE: u64 = 50;

#[derive(Default)]
pub struct Usage {
    /// May be read before the function has given them a value.
    pub inherited: BTreeSet<usize>,
    /// With the first place where each is assigned.
    pub assigned: BTreeMap<usize, Span>,
}

struct Walk<'a> {
    /// What any function of each signature may inherit.
    by_signature: &'a [BTreeSet<usize>],
    /// Whether each variable is sure to have been assigned by now.
    is_set: &'a mut [bool],
    /// Those that are, in order.
    set: Vec<usize>,
    usage: Usage,
    steps: u64,
    budget: &'a Budget,
}

/// For each function of the tree. Functions may call each other, so it goes on until nothing grows.
pub fn usages(tree: &Tree, budget: &Budget) -> Fallible<Vec<Usage>> {
    let mut by_signature = vec![BTreeSet::new(); tree.signatures.len()];
    let (mut is_set, mut held) = (vec![false; tree.variables.len()], budget.hold(0)?);
    loop {
        let (mut usages, mut has_grown, mut size) = (Vec::new(), false, 0);
        for function in &tree.functions {
            let mut walk = Walk {
                by_signature: &by_signature,
                is_set: &mut is_set,
                set: Vec::new(),
                usage: Usage::default(),
                steps: 5,
                budget,
            };
            function.parameters.iter().for_each(|(variable, _)| walk.set(variable.index));
            walk.block(&function.body)?;
            walk.unset_since(0);
            let Walk { usage, steps, .. } = walk;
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

impl Walk<'_> {
    fn set(&mut self, variable: usize) {
        if !std::mem::replace(&mut self.is_set[variable], true) {
            self.set.push(variable);
        }
    }

    fn unset_since(&mut self, mark: usize) -> BTreeSet<usize> {
        self.set.drain(mark..).inspect(|&variable| self.is_set[variable] = false).collect()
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
