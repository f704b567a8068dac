//! Runs compiled code. Calls and expansions are frames on the heap, and nothing here recurses.

mod call_cache;
mod calls;
mod content;
mod failures;
mod fast_path;
mod operations;
mod runs;
mod step;
mod threads;

use super::compiler::code::{Code, Slot};
use super::diagnostics::Fallible;
use super::value::{Context, Sequence, Value};
use super::{Error, ErrorKind, Output, Run, Warning, WarningKind};
use crate::Span;
use call_cache::CallCache;
use calls::Frame;
use content::Content;
use pascaline_dice::{Budget, Reservation, Rounder};
use runs::ActiveExpansion;
use std::collections::BTreeSet;
use std::sync::Arc;

struct Machine<'a> {
    code: &'a Code<'a>,
    context: Context<'a>,
    /// The address of the current instruction.
    at: usize,
    slots: Vec<Content>,
    /// For each frame, this holds its arguments and then the slots that it has saved.
    stack: Vec<Content>,
    frames: Vec<Frame>,
    /// The expansions under way, the innermost last.
    expansions: Vec<ActiveExpansion>,
    /// For each signature, the routine that it stands for now.
    defined: Vec<Option<usize>>,
    call_cache: CallCache<'a>,
    /// Only a helper thread has this. It starts with one frame, and this many more are under that
    /// one in the main thread.
    frames_below: Option<usize>,
    threads: usize,
    /// A sequence that was overwritten, whose allocation the next one may reuse.
    spare: Option<Arc<Sequence>>,
    arguments: Vec<Value>,
    outputs: Vec<(Output, Reservation)>,
    /// Each warning is stored as the start and end of its place, and its kind.
    warnings: BTreeSet<(usize, usize, WarningKind)>,
    held: Reservation,
}

/// What is to happen after an instruction.
enum Flow {
    Go(usize),
    Stop,
}

pub fn run(
    code: &Code<'_>,
    rounder: Option<&Rounder>,
    budget: &Budget,
    threads: usize,
) -> Result<Run, Error> {
    let mut machine = Machine::new(code, budget, threads).map_err(|kind| kind.at(0..0))?;
    machine.context.rounder = rounder;
    machine.slots = code
        .slots
        .iter()
        .map(|value| value.clone().map_or(Content::Unset, Content::Known))
        .collect();
    machine.run()?;
    budget.spend(machine.context.uncharged).map_err(|error| ErrorKind::from(error).at(0..0))?;
    let warning = |(start, end, kind)| Warning { kind, span: start..end };
    Ok(Run {
        outputs: machine.outputs.into_iter().map(|(output, _)| output).collect(),
        warnings: machine.warnings.into_iter().map(warning).collect(),
    })
}

impl<'a> Machine<'a> {
    fn new(code: &'a Code<'a>, budget: &'a Budget, threads: usize) -> Fallible<Self> {
        Ok(Self {
            code,
            context: Context::new(budget),
            at: code.start,
            slots: Vec::new(),
            stack: Vec::new(),
            frames: Vec::new(),
            expansions: Vec::new(),
            defined: code.library.clone(),
            call_cache: CallCache::new(code.routines.len(), budget),
            frames_below: None,
            threads,
            spare: None,
            arguments: Vec::new(),
            outputs: Vec::new(),
            warnings: BTreeSet::new(),
            held: budget.hold(0)?,
        })
    }

    fn run(&mut self) -> Result<(), Error> {
        loop {
            self.run_fast_path();
            match self.step() {
                Ok(Flow::Go(next)) => self.at = next,
                Ok(Flow::Stop) => return Ok(()),
                Err(failure) => return Err(self.explain(failure)),
            }
        }
    }

    fn warn(&mut self, kind: WarningKind, span: &Span) {
        self.warnings.insert((span.start, span.end, kind));
    }

    fn warn_here(&mut self, kind: WarningKind) {
        self.warn(kind, &self.code.spans[self.at]);
    }

    #[inline]
    fn content(&self, slot: Slot) -> Fallible<&Content> {
        match &self.slots[slot as usize] {
            Content::Unset => Err(ErrorKind::UnknownVariable),
            content => Ok(content),
        }
    }
}
