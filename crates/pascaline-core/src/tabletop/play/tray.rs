//! The dice on the table, each in its place. The rules only know how many show each face.

use pascaline_tabletop::Dice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Die {
    pub face: u8,
    pub held: bool,
}

/// It is empty before the first throw of a game. The last throw of a turn stays on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tray(Vec<Die>);

pub(super) fn dice_of(faces: impl Iterator<Item = u8>) -> Dice {
    faces.map(|face| face.to_string()).collect::<String>().parse().unwrap_or_default()
}

/// Gives the faces of `hand` that are not among `kept`, the highest first.
pub(super) fn thrown_faces(kept: Dice, hand: Dice) -> Vec<u8> {
    let mut kept = kept.faces().peekable();
    hand.faces().filter(|face| kept.next_if_eq(face).is_none()).collect()
}

impl Tray {
    pub fn dice(&self) -> &[Die] {
        &self.0
    }

    pub fn held(&self) -> Dice {
        dice_of(self.0.iter().filter(|die| die.held).map(|die| die.face))
    }

    /// Holds the dice at these places, which count from 0, and no others.
    pub(super) fn hold(&mut self, places: &[usize]) {
        for (place, die) in self.0.iter_mut().enumerate() {
            die.held = places.contains(&place);
        }
    }

    /// Gives the places of these dice. Of two alike, one that is held already comes first.
    pub fn places_of(&self, kept: Dice) -> Vec<usize> {
        let mut free: Vec<_> = (0..self.0.len()).collect();
        free.sort_by_key(|&place| !self.0[place].held);
        let take = |face| {
            let found = free.iter().position(|&place| self.0[place].face == face)?;
            Some(free.remove(found))
        };
        kept.faces().filter_map(take).collect()
    }

    pub(super) fn throw(&mut self, kept: Dice, hand: Dice) {
        self.hold(&self.places_of(kept));
        self.0.resize(hand.len(), Die { face: 0, held: false });
        for (die, face) in self.0.iter_mut().filter(|die| !die.held).zip(thrown_faces(kept, hand)) {
            die.face = face;
        }
    }

    pub(super) fn has_the_faces_of(&self, other: &Self) -> bool {
        let sorted = |tray: &Self| {
            let mut faces: Vec<_> = tray.0.iter().map(|die| die.face).collect();
            faces.sort_unstable();
            faces
        };
        sorted(self) == sorted(other)
    }
}
