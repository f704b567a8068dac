//! The ways for the groups that have a face to put dice on it.
//!
//! A pool can have thousands of groups, so their choices are in a list and not on the call stack.

use super::{Placer, Remainder};
use crate::casts::to_usize;
use crate::error::Result;
use dashu_int::UBig;
use smallvec::SmallVec;

/// How many dice of one group show the face.
struct Choice {
    /// The place of the group among those that have the face.
    at: usize,
    held: u64,
    shown: u64,
    /// The weight of this choice and of those before it.
    weight: UBig,
}

impl Choice {
    fn show_one_more(&mut self, showing: &[(usize, UBig)]) {
        if self.shown < self.held {
            self.weight *= &showing[self.at].1;
            self.weight *= self.held - self.shown;
            self.weight /= self.shown + 1;
        }
        self.shown += 1;
    }
}

impl Placer<'_> {
    /// Visits each way for the `showing` groups to put dice on the face, except those that place
    /// the last kept die while others may remain. Returns whether there are any of those.
    pub(super) fn choose(
        &self,
        showing: &[(usize, UBig)],
        mut remainder: Remainder,
        mut visit: impl FnMut(&Remainder, &UBig) -> Result<()>,
    ) -> Result<bool> {
        let mut choices = SmallVec::<[Choice; 4]>::new();
        let mut fills_up = false;
        loop {
            let (first, weight) = choices
                .last()
                .map_or((0, const { &UBig::ONE }), |last| (last.at + 1, &last.weight));
            if let Some(at) = (first..showing.len()).find(|&at| remainder[showing[at].0] > 0) {
                let (group, face_weight) = &showing[at];
                let mut choice =
                    Choice { at, held: remainder[*group], shown: 0, weight: weight.clone() };
                // A group's last face takes all of its dice.
                if self.groups[*group].faces.is_empty() {
                    choice.shown = choice.held;
                    if !face_weight.is_one() {
                        choice.weight *= face_weight.pow(to_usize(choice.held));
                    }
                }
                choices.push(choice);
            } else {
                visit(&remainder, weight)?;
                if let Some(last) = choices.last_mut() {
                    last.show_one_more(showing);
                }
            }
            // Go back to the last group whose choice can stand.
            loop {
                let Some(&Choice { at, held, shown, .. }) = choices.last() else {
                    return Ok(fills_up);
                };
                let group = showing[at].0;
                if shown <= held {
                    remainder[group] = held - shown;
                    if !self.drops_dice || self.root.placed(&remainder) != self.root.kept {
                        break;
                    }
                    fills_up = true;
                }
                remainder[group] = held;
                choices.pop();
                if let Some(last) = choices.last_mut() {
                    last.show_one_more(showing);
                }
            }
        }
    }
}
