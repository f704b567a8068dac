//! The boxes in which the best play ends a turn.

use super::{Card, Sheet, Solver};
use crate::Dice;
use crate::lattice::FIVE_DICE;
use crate::turn::{Turn, Value};

/// A mean score, with the chance of each box under the play that gets it.
#[derive(Clone)]
struct Traced {
    mean: f64,
    boxes: [f64; Sheet::MOST_CATEGORIES],
}

impl Value for Traced {
    fn mean(six: [&Self; 6]) -> Self {
        Self {
            mean: Value::mean(six.map(|traced| &traced.mean)),
            boxes: Value::mean(six.map(|traced| &traced.boxes)),
        }
    }

    fn raise_to(&mut self, other: &Self) {
        if other.mean > self.mean {
            self.clone_from(other);
        }
    }
}

impl Solver {
    /// Returns the chance that each box is filled with more than a zero, after keeping these dice
    /// with one or two throws to come. The list is empty if that is no legal choice.
    #[doc(hidden)]
    pub fn endings(&self, card: Card, kept: Dice, throws: usize) -> Vec<f64> {
        let stop = |&dice: &Dice| {
            let (mean, placement) = self.best_placement(card, dice)?;
            let scores_in = |index| index == placement.category && placement.points > 0;
            let boxes = std::array::from_fn(|index| f64::from(scores_in(index)));
            Some(Traced { mean, boxes })
        };
        let stops: Option<Vec<_>> = FIVE_DICE.hands().iter().map(stop).collect();
        let Some(stops) = stops.filter(|_| kept.len() < 5 && (1..=2).contains(&throws)) else {
            return Vec::new();
        };
        let turn = Turn::solve(&FIVE_DICE, throws, |hand, _| stops[hand].clone());
        turn.value(kept, throws).boxes[..self.sheet.categories.len()].to_vec()
    }
}
