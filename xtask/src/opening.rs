//! A Connect Four position, with one way to reach it.

use pascaline_connect4::{Column, Position, workshop};
use rand::Rng;
use rand::seq::IteratorRandom;

#[derive(Clone, Default)]
pub struct Opening {
    pub moves: String,
    pub position: Position,
}

impl Opening {
    pub fn then(&self, (column, position): (Column, Position)) -> Self {
        Self { moves: format!("{}{column}", self.moves), position }
    }

    pub fn children(&self) -> impl Iterator<Item = Self> {
        self.position.moves().map(|step| self.then(step))
    }

    /// Random moves, none of which wins or loses at once. `None` if there comes to be none.
    pub fn random(length: usize, random: &mut impl Rng) -> Option<Self> {
        (0..length).try_fold(Self::default(), |opening, _| {
            opening
                .children()
                .filter(|child| workshop::features(child.position, 0).is_some())
                .choose(random)
        })
    }
}
