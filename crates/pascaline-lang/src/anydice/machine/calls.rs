//! Entering and leaving functions.

use super::content::Content;
use super::failures::Failure;
use super::{Flow, Machine};
use crate::anydice::compiler::code::{Call, Routine, Slot};
use crate::anydice::diagnostics::Fallible;
use crate::anydice::library::Builtin;
use crate::anydice::syntax::Type;
use crate::anydice::value::{BYTES_PER_SLOT, Sequence, Value};
use crate::anydice::{ErrorKind, Program, WarningKind};
use pascaline_dice::Distribution;

const WORK_PER_ARGUMENT: u64 = 10;
/// An argument costs this much more if it has to be made into a die, or into a sequence.
const WORK_PER_DIE_ARGUMENT: u64 = 100;
const WORK_PER_SEQUENCE_ARGUMENT: u64 = 40;
const WORK_PER_FRAME: u64 = 20;
const WORK_PER_SAVED_SLOT: u64 = 10;

#[derive(Clone, Copy)]
pub struct Frame {
    pub routine: usize,
    /// The address of the call.
    pub call: usize,
    pub to: Slot,
    /// Where its part of the stack starts.
    pub base: usize,
    /// The work that had been done before it.
    pub spent: u64,
    /// This is true if the call runs once for each roll. While the frame is the last, the innermost
    /// expansion is then its own.
    pub expands: bool,
}

/// Returns whether a parameter of this type takes dice one roll at a time.
pub fn is_rolled(kind: Type) -> bool {
    matches!(kind, Type::Number | Type::Sequence)
}

impl<'a> Machine<'a> {
    pub(super) fn depth(&self) -> usize {
        self.frames_below.unwrap_or(0) + self.frames.len()
    }

    /// Returns the last frame and its routine. It is only called from inside a function, so there
    /// is one.
    #[inline]
    pub(super) fn frame(&self) -> (Frame, &'a Routine) {
        let frame = self.frames[self.frames.len() - 1];
        (frame, &self.code.routines[frame.routine])
    }

    pub(super) fn call(&mut self, call: &Call) -> Fallible<Flow> {
        let index = self.defined[call.signature].ok_or(ErrorKind::UnknownFunction)?;
        let routine = &self.code.routines[index];
        let base = self.stack.len();
        let mut has_dice = false;
        let mut expands = false;
        let mut rolls_nothing = false;
        for (parameter, &slot) in routine.parameters.iter().zip(&call.arguments) {
            let argument = self.argument(slot, parameter.kind, routine)?;
            has_dice |= argument.is_dice();
            if argument.is_dice() && is_rolled(parameter.kind) {
                expands = true;
                rolls_nothing |= matches!(argument, Content::Known(Value::Empty));
            }
            self.stack.push(argument);
        }
        self.context.charge(WORK_PER_ARGUMENT * call.arguments.len() as u64)?;
        let limit = self.context.settings.function_depth;
        let result = match routine.builtin {
            Some(builtin) if !has_dice => self.builtin(builtin, base)?,
            None if self.depth() as u64 >= limit => self.give_up(WarningKind::DepthLimit(limit)),
            _ if rolls_nothing => self.give_up(WarningKind::EmptyDieRolled),
            _ => match self.cached_result(index, base)? {
                Some(result) => Content::Known(result),
                None => return self.enter(index, call.to, base, expands),
            },
        };
        self.stack.truncate(base);
        self.store(call.to, result);
        Ok(Flow::Go(self.at + 1))
    }

    fn give_up(&mut self, cause: WarningKind) -> Content {
        self.warn_here(cause);
        Content::Known(Value::Empty)
    }

    /// Returns the content of a slot, converted to the type of a parameter.
    #[inline]
    fn argument(&mut self, slot: Slot, kind: Type, routine: &Routine) -> Fallible<Content> {
        Ok(match (kind, self.content(slot)?) {
            (_, dice) if dice.is_dice() => dice.clone(),
            (Type::Number, _) => Content::number(self.summed(slot)?),
            (Type::Dice, _) => {
                self.context.charge(WORK_PER_DIE_ARGUMENT)?;
                Content::Known(Distribution::constant(self.summed(slot)?).into())
            }
            // The library accepts a number as a sequence of one, so it needs no conversion.
            (Type::Sequence, &Content::Known(Value::Number(number)))
                if routine.builtin.is_none() =>
            {
                self.context.charge(WORK_PER_SEQUENCE_ARGUMENT)?;
                Content::Known(Sequence::short(vec![number]).into())
            }
            (_, content) => content.clone(),
        })
    }

    fn enter(&mut self, index: usize, to: Slot, base: usize, expands: bool) -> Fallible<Flow> {
        let routine = &self.code.routines[index];
        if self.depth() >= Program::DEEPEST_CALLS {
            return Err(ErrorKind::CallsTooDeep);
        }
        let spent = self.context.spent();
        let saved = routine.shadowed.len() + routine.private.len();
        self.context.charge(WORK_PER_FRAME + WORK_PER_SAVED_SLOT * saved as u64)?;
        let slots = self.slots.len() + self.stack.len() + saved + self.frames.len();
        self.held.raise_to(BYTES_PER_SLOT * slots as u64)?;
        if expands {
            self.start_expansion(routine, base)?;
        }
        let slots = &mut self.slots;
        self.stack.extend(routine.shadowed.iter().map(|(slot, _)| slots[*slot as usize].clone()));
        self.stack
            .extend(routine.private.iter().map(|&slot| std::mem::take(&mut slots[slot as usize])));
        for (parameter, argument) in routine.parameters.iter().zip(&self.stack[base..]) {
            slots[parameter.slot as usize] = argument.clone();
        }
        self.frames.push(Frame { routine: index, call: self.at, to, base, spent, expands });
        if expands {
            self.bind_rolls();
        }
        Ok(Flow::Go(routine.entry))
    }

    pub(super) fn builtin_in_frame(&mut self, builtin: Builtin) -> Fallible<Content> {
        let base = self.stack.len();
        let parameters = &self.frame().1.parameters;
        self.stack.extend(parameters.iter().map(|one| self.slots[one.slot as usize].clone()));
        self.builtin(builtin, base)
    }

    /// Ends a run of the last frame's body.
    #[inline]
    pub(super) fn return_value(&mut self, result: Content) -> Result<Flow, Failure> {
        if self.frame().0.expands { self.end_run(&result) } else { Ok(self.leave(result)?) }
    }

    pub(super) fn leave(&mut self, result: Content) -> Fallible<Flow> {
        let (frame, routine) = self.frame();
        let saved = routine.shadowed.iter().map(|(slot, _)| slot).chain(&routine.private);
        for (&slot, content) in saved.zip(self.stack.drain(frame.base + routine.parameters.len()..))
        {
            self.slots[slot as usize] = content;
        }
        self.frames.pop();
        self.at = frame.call;
        self.cache_result(&frame, &result)?;
        self.stack.truncate(frame.base);
        self.store(frame.to, result);
        Ok(Flow::Go(frame.call + 1))
    }
}
