//! One die, from random bits.

use super::Die;
use crate::evaluator::faces_of;
use crate::syntax::{Shaping, Sides};

/// A die with what is done to it, and its lowest and highest faces before each of those steps
/// and after the last.
pub(crate) struct ShapedDie<'a> {
    pub sides: &'a Sides,
    pub shapings: &'a [Shaping],
    pub ends: Vec<(i64, i64)>,
    /// Whether a die that a modifier adds escapes the modifiers before it.
    pub new_dice_are_plain: bool,
}

impl<'a> ShapedDie<'a> {
    /// Returns how many shapings a new die goes through if it is added after `stage` shapings.
    fn stages_of_a_new_die(&self, stage: usize) -> usize {
        if self.new_dice_are_plain { 0 } else { stage }
    }

    /// Returns what "lowest" and "highest" mean after `stage` shapings.
    pub(super) fn ends_at(&self, stage: usize) -> (i64, i64) {
        self.ends[self.stages_of_a_new_die(stage)]
    }

    pub(super) fn new_die(&self, stage: usize) -> ShapedDie<'a> {
        let stages = self.stages_of_a_new_die(stage);
        ShapedDie {
            shapings: &self.shapings[..stages],
            ends: self.ends[..=stages].to_vec(),
            ..*self
        }
    }
}

/// A source of faces. The tests replace the random one with a list of every possibility.
pub(crate) trait DieSource {
    /// Rolls one die, and counts each roll and reroll off `rolls_left`. Returns `None` if that runs
    /// out.
    fn die(&mut self, die: &ShapedDie<'_>, rolls_left: &mut u64) -> Option<Die>;
}

pub(crate) struct RandomBits<'a>(pub &'a mut dyn FnMut() -> u64);

impl RandomBits<'_> {
    /// Draws a uniform number from 0 to `most`. It takes just enough bits, and tries again if they
    /// are over.
    fn up_to(&mut self, most: u128) -> u128 {
        let mask = u128::MAX.checked_shr(most.leading_zeros()).unwrap_or(0);
        loop {
            let high = if most > u64::MAX.into() { u128::from(self.0()) << 64 } else { 0 };
            let drawn = (high | u128::from(self.0())) & mask;
            if drawn <= most {
                return drawn;
            }
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "an offset in a range has 64 bits")]
    fn plain_face(&mut self, die: &ShapedDie<'_>) -> i64 {
        let (lowest, highest) = die.ends[0];
        let Sides::Listed(ranges) = die.sides else {
            return lowest.wrapping_add(self.up_to(highest.abs_diff(lowest).into()) as i64);
        };
        let weight_of = |(range, weight): &(std::ops::RangeInclusive<i64>, u64)| {
            (u128::from(range.end().abs_diff(*range.start())) + 1) * u128::from(*weight)
        };
        let mut drawn = self.up_to(ranges.iter().map(weight_of).sum::<u128>() - 1);
        for listed in ranges {
            match drawn.checked_sub(weight_of(listed)) {
                Some(rest) => drawn = rest,
                None => {
                    return listed.0.start().wrapping_add((drawn / u128::from(listed.1)) as i64);
                }
            }
        }
        highest
    }

    /// Rolls a face of the die as its first `stages` shapings make it.
    fn face(
        &mut self,
        die: &ShapedDie<'_>,
        stages: usize,
        replaced: &mut Vec<i64>,
        rolls_left: &mut u64,
    ) -> Option<i64> {
        let Some(stage) = stages.checked_sub(1) else {
            *rolls_left = rolls_left.checked_sub(1)?;
            return Some(self.plain_face(die));
        };
        let mut face = self.face(die, stage, replaced, rolls_left)?;
        match &die.shapings[stage] {
            shaping @ (Shaping::Reroll(conditions) | Shaping::RerollOnce(conditions)) => {
                let faces = faces_of(conditions, die.ends_at(stage));
                while faces.contains(face) {
                    replaced.push(face);
                    face = self.face(die, die.stages_of_a_new_die(stage), replaced, rolls_left)?;
                    if matches!(shaping, Shaping::RerollOnce(_)) {
                        break;
                    }
                }
            }
            &Shaping::AtLeast(limit) if face < limit => {
                replaced.push(std::mem::replace(&mut face, limit))
            }
            &Shaping::AtMost(limit) if face > limit => {
                replaced.push(std::mem::replace(&mut face, limit))
            }
            Shaping::AtLeast(_) | Shaping::AtMost(_) => {}
        }
        Some(face)
    }
}

impl DieSource for RandomBits<'_> {
    fn die(&mut self, die: &ShapedDie<'_>, rolls_left: &mut u64) -> Option<Die> {
        let mut replaced = Vec::new();
        let value = self.face(die, die.shapings.len(), &mut replaced, rolls_left)?;
        Some(Die { value, replaced, ..Die::default() })
    }
}
