//! Gives an error its place, its chain of calls, and a suggestion.

use super::Machine;
use super::content::Content;
use crate::anydice::compiler::code::Instruction;
use crate::anydice::compiler::signature_of;
use crate::anydice::diagnostics::nearest;
use crate::anydice::library::LIBRARY;
use crate::anydice::syntax::Variable;
use crate::anydice::{Error, ErrorKind};

pub enum Failure {
    /// The current instruction failed.
    Here(ErrorKind),
    /// The last frame's expansion failed, so the error belongs to the call and not to the `result`
    /// that its body had reached.
    OfCall(pascaline_dice::Error),
    /// The error already has its place. If it comes from a helper thread, it also has the call of
    /// the last frame and those above it.
    Placed(Box<Error>),
}

impl From<ErrorKind> for Failure {
    fn from(kind: ErrorKind) -> Self {
        Self::Here(kind)
    }
}

impl Machine<'_> {
    #[cold]
    pub(super) fn explain(&self, failure: Failure) -> Error {
        let mut calls = self.frames.iter().rev().map(|frame| self.code.spans[frame.call].clone());
        let here = self.code.spans[self.at].clone();
        let mut error = match (failure, &self.code.instructions[self.at]) {
            (Failure::Placed(error), _) => {
                calls.next();
                *error
            }
            (Failure::OfCall(error), _) => ErrorKind::from(error).at(calls.next().unwrap_or(here)),
            (Failure::Here(kind), Instruction::Builtin(_)) => kind.at(calls.next().unwrap_or(here)),
            (Failure::Here(ErrorKind::UnknownFunction), Instruction::Call(call)) => {
                let (kind, suggestion) = self.missing_function(call.signature);
                Error { mend: suggestion, ..kind.at(here) }
            }
            (Failure::Here(kind @ ErrorKind::UnknownVariable), _) => {
                // Every variable named since the one at fault is in the same statement.
                let mut mentions = self.code.mentions.iter().rev();
                let unset =
                    mentions.find(|(at, variable)| *at <= self.at && !self.has(variable.index));
                unset.map_or(kind.at(here), |(_, variable)| self.unknown(variable))
            }
            (Failure::Here(kind), _) => kind.at(here),
        };
        error.calls.extend(calls);
        error
    }

    fn has(&self, variable: usize) -> bool {
        !matches!(self.slots[variable], Content::Unset)
    }

    pub(super) fn unknown(&self, variable: &Variable) -> Error {
        let names = &self.code.tree.variables;
        let known = names.iter().enumerate().filter(|(index, _)| self.has(*index));
        let suggestion = nearest(&names[variable.index], known.map(|(_, name)| (&**name, name)));
        Error { mend: suggestion.cloned(), ..ErrorKind::UnknownVariable.at(variable.span.clone()) }
    }

    fn missing_function(&self, signature: usize) -> (ErrorKind, Option<String>) {
        let tree = self.code.tree;
        if tree.functions.iter().any(|function| function.signature == signature) {
            return (ErrorKind::NotYetDefined, None);
        }
        let own = tree.functions.iter().map(|function| &*function.pattern.text);
        let patterns: Vec<_> = own
            .chain(LIBRARY.map(|(pattern, ..)| pattern))
            .map(|pattern| (signature_of(pattern), pattern))
            .collect();
        let candidates = patterns.iter().map(|(signature, pattern)| (&**signature, pattern));
        let suggestion = nearest(&tree.signatures[signature], candidates);
        (ErrorKind::UnknownFunction, suggestion.map(|pattern| format!("[{pattern}]")))
    }
}
