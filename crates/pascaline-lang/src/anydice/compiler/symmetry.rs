//! Finds the parameters that a function only reads together and in no order, as in `[sort {A, B, C}]`.

use crate::anydice::syntax::{Expression, Form, Function, Part, Statement, Tree, Type};
use std::collections::{BTreeSet, HashSet};

/// These functions of the library ignore the order of the argument at this position.
const SYMMETRIC: [(&str, usize); 3] = [("sort ?", 0), ("count ? in ?", 1), ("? contains ?", 0)];
/// Grouping like dice compares them in pairs, so it is left to functions of no more parameters.
const MOST_PARAMETERS: usize = 32;

/// Returns those of [`SYMMETRIC`] that the program names and does not define anew.
pub fn signatures(tree: &Tree) -> Vec<(usize, usize)> {
    let find = |&(text, position): &(&str, usize)| {
        let signature = tree.signatures.iter().position(|named| named == text)?;
        tree.functions.iter().all(|it| it.signature != signature).then_some((signature, position))
    };
    SYMMETRIC.iter().filter_map(find).collect()
}

struct Reads<'a> {
    symmetric: &'a [(usize, usize)],
    /// Each of these holds the variables that one sequence lists in no order.
    groups: Vec<BTreeSet<usize>>,
    /// These variables are named in any other way.
    others: HashSet<usize>,
}

/// Returns the variables of some number parameters that can be swapped at will.
pub fn unordered(
    function: &Function,
    symmetric: &[(usize, usize)],
    inherited: &HashSet<usize>,
) -> BTreeSet<usize> {
    let names = HashSet::<usize>::from_iter(function.parameters.iter().map(|it| it.0.index));
    if names.len() != function.parameters.len() || names.len() > MOST_PARAMETERS {
        return BTreeSet::new();
    }
    let mut reads = Reads { symmetric, groups: Vec::new(), others: HashSet::new() };
    reads.block(&function.body);
    let numbers = function.parameters.iter().filter(|(_, kind)| *kind == Type::Number);
    let is_unordered = |variable: &usize| {
        !reads.others.contains(variable)
            && !inherited.contains(variable)
            && reads.groups.iter().all(|group| group.contains(variable))
    };
    numbers.map(|(variable, _)| variable.index).filter(is_unordered).collect()
}

impl Reads<'_> {
    fn block(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Assign(variable, value) => {
                    self.others.insert(variable.index);
                    self.expression(value);
                }
                Statement::If(branches, otherwise) => {
                    for (condition, block) in branches {
                        self.expression(condition);
                        self.block(block);
                    }
                    self.block(otherwise);
                }
                Statement::Loop(variable, items, body) => {
                    self.others.insert(variable.index);
                    self.expression(items);
                    self.block(body);
                }
                Statement::Result(value) => self.expression(value),
                // None of the others can be in a function.
                _ => {}
            }
        }
    }

    fn expression(&mut self, expression: &Expression) {
        match &expression.form {
            Form::Number(_) => {}
            Form::Variable(variable) => self.others.extend([variable.index]),
            Form::Sequence(parts) => parts.iter().for_each(|part| self.part(part)),
            Form::Prefix(_, operand) => self.expression(operand),
            Form::Chain(first, rest) => {
                self.expression(first);
                rest.iter().for_each(|(_, operand)| self.expression(operand));
            }
            Form::Call(signature, arguments) => {
                for (position, argument) in arguments.iter().enumerate() {
                    match &argument.form {
                        Form::Sequence(parts)
                            if self.symmetric.contains(&(*signature, position)) =>
                        {
                            self.group(parts);
                        }
                        _ => self.expression(argument),
                    }
                }
            }
        }
    }

    fn part(&mut self, Part { first, last, repeats }: &Part<Expression>) {
        [first].into_iter().chain(last).chain(repeats).for_each(|inner| self.expression(inner));
    }

    fn group(&mut self, parts: &[Part<Expression>]) {
        let mut group = BTreeSet::new();
        for part in parts {
            match (&part.first.form, &part.last, &part.repeats) {
                (Form::Variable(variable), None, None) if group.insert(variable.index) => {}
                _ => self.part(part),
            }
        }
        self.groups.push(group);
    }
}
