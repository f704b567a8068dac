//! Turns the tree into instructions.

pub mod code;
mod expressions;
mod scope;
mod statements;
mod symmetry;

use super::Error;
use super::library::LIBRARY;
use super::syntax::{Tree, Variable};
use super::value::Value;
use crate::Span;
use code::{Address, Code, Instruction, Parameter, Routine, Slot};
use pascaline_dice::{Budget, short_index};
use scope::Usage;
use std::collections::{HashMap, HashSet};

struct Compiler<'a> {
    code: Code<'a>,
    usages: Vec<Usage>,
    /// The signatures that the program defines somewhere.
    defined: HashSet<usize>,
    /// The variables that any function may inherit.
    inherited: HashSet<usize>,
    /// The signatures of the library that ignore the order of a sequence, each with its position.
    symmetric: Vec<(usize, usize)>,
    numbers: HashMap<i64, Slot>,
    /// A stack of slots for partial results, which all functions share.
    temporaries: Vec<Slot>,
    in_use: usize,
    /// The most temporaries that have been in use at once in this function.
    most_in_use: usize,
}

/// Returns the pattern with `?` in place of each parameter.
pub fn signature_of(pattern: &str) -> String {
    let is_word = |piece: &str| piece.starts_with(|first: char| first.is_ascii_lowercase());
    let pieces = pattern.split_whitespace().map(|piece| if is_word(piece) { piece } else { "?" });
    pieces.collect::<Vec<_>>().join(" ")
}

pub fn compile<'a>(tree: &'a Tree, budget: &Budget) -> Result<Code<'a>, Error> {
    let usages = scope::usages(tree, budget).map_err(|kind| kind.at(0..0))?;
    let mut compiler = Compiler {
        code: Code {
            tree,
            instructions: Vec::new(),
            spans: Vec::new(),
            start: 0,
            slots: vec![None; tree.variables.len()],
            routines: tree.functions.iter().map(|_| Routine::default()).collect(),
            library: vec![None; tree.signatures.len()],
            mentions: Vec::new(),
        },
        inherited: usages.iter().flat_map(|usage| &usage.inherited).copied().collect(),
        usages,
        symmetric: symmetry::signatures(tree),
        defined: tree.functions.iter().map(|function| function.signature).collect(),
        numbers: HashMap::new(),
        temporaries: Vec::new(),
        in_use: 0,
        most_in_use: 0,
    };
    compiler.library();
    compiler.code.start = compiler.code.instructions.len();
    compiler.block(&tree.statements);
    compiler.emit(Instruction::Stop, &(tree.end..tree.end));
    Ok(compiler.code)
}

impl<'a> Compiler<'a> {
    fn here(&self) -> Address {
        short_index(self.code.instructions.len())
    }

    fn emit(&mut self, instruction: Instruction<'a>, span: &Span) -> Address {
        self.code.instructions.push(instruction);
        self.code.spans.push(span.clone());
        self.here() - 1
    }

    /// Makes an earlier jump lead to the next instruction.
    fn patch_jump(&mut self, jump: Address) {
        let here = self.here();
        if let Instruction::Jump(target)
        | Instruction::JumpUnless { target, .. }
        | Instruction::JumpUnlessCompare { target, .. }
        | Instruction::EnterRange { next: target, .. }
        | Instruction::EnterSequence { next: target, .. }
        | Instruction::Define { after: target, .. } = &mut self.code.instructions[jump as usize]
        {
            *target = here;
        }
    }

    fn new_slot(&mut self, value: Option<Value>) -> Slot {
        self.code.slots.push(value);
        short_index(self.code.slots.len()) - 1
    }

    fn temporary(&mut self) -> Slot {
        if self.in_use == self.temporaries.len() {
            let slot = self.new_slot(None);
            self.temporaries.push(slot);
        }
        self.in_use += 1;
        self.most_in_use = self.most_in_use.max(self.in_use);
        self.temporaries[self.in_use - 1]
    }

    /// Adds a routine for each function of the library that the program names.
    fn library(&mut self) {
        for (pattern, types, builtin) in LIBRARY {
            let signature = signature_of(pattern);
            let signatures = &self.code.tree.signatures;
            let Some(index) = signatures.iter().position(|named| *named == signature) else {
                continue;
            };
            let parameter = |&kind| Parameter {
                slot: self.new_slot(None),
                kind,
                assigned: None,
                is_unordered: false,
            };
            let parameters: Vec<_> = types.iter().map(parameter).collect();
            let routine = Routine {
                entry: self.emit(Instruction::Builtin(builtin), &(0..0)) as usize,
                builtin: Some(builtin),
                private: parameters.iter().map(|parameter| parameter.slot).collect(),
                parameters,
                ..Routine::default()
            };
            self.code.library[index] = Some(self.code.routines.len());
            self.code.routines.push(routine);
        }
    }

    fn function(&mut self, index: usize) {
        let function = &self.code.tree.functions[index];
        let Usage { inherited, mut assigned } = std::mem::take(&mut self.usages[index]);
        let mut routine = Routine::default();
        let mut named = HashSet::new();
        let unordered = symmetry::unordered(function, &self.symmetric, &self.inherited);
        for (Variable { index, .. }, kind) in &function.parameters {
            // Of two parameters with one name, the second cannot be seen.
            let slot = if named.insert(index) { short_index(*index) } else { self.new_slot(None) };
            routine.parameters.push(Parameter {
                slot,
                kind: *kind,
                assigned: assigned.remove(index),
                is_unordered: unordered.contains(index),
            });
            routine.private.push(slot);
        }
        for (variable, span) in assigned {
            if inherited.contains(&variable) {
                routine.shadowed.push((short_index(variable), span));
            } else {
                routine.private.push(short_index(variable));
            }
        }
        routine.inherited = inherited.into_iter().map(short_index).collect();

        let span = &function.pattern.span;
        let definition = self.emit(Instruction::Define { function: index, after: 0 }, span);
        let in_use = std::mem::take(&mut self.in_use);
        routine.entry = self.here() as usize;
        self.most_in_use = 0;
        self.block(&function.body);
        self.emit(Instruction::FallOff, span);
        self.patch_jump(definition);
        routine.private.extend(&self.temporaries[..self.most_in_use]);
        self.code.routines[index] = routine;
        self.in_use = in_use;
    }
}
