//! The choices within one turn, from the value of each way to end it.

use super::{Card, Entry, Pad, Slot, Throw};
use crate::Dice;
use crate::lattice::FIVE_DICE;
use crate::turn::{self, Turn, Value};

/// What to do with the dice on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// Keep these and throw the others.
    Keep(Dice),
    /// End the turn.
    Score(Entry),
}

/// Solves the throws to come. It returns `None` if the pad is full.
fn solved_turn<V: Value>(
    pad: &Pad,
    cards: &[Card],
    throws: usize,
    value: impl Fn(&Entry) -> V,
) -> Option<Turn<V>> {
    let stops = |is_dry| -> Option<Vec<V>> {
        let best = |&dice: &Dice| {
            let mut values = pad.entries(cards, Throw { dice, is_dry }).map(|entry| value(&entry));
            let mut best = values.next()?;
            values.for_each(|other| best.raise_to(&other));
            Some(best)
        };
        FIVE_DICE.hands().iter().map(best).collect()
    };
    let usual = stops(false)?;
    Some(if pad.has_dry_column() {
        let stops = [usual, stops(true)?];
        Turn::solve_dry(&FIVE_DICE, throws, |hand, is_dry| stops[usize::from(is_dry)][hand].clone())
    } else {
        Turn::solve(&FIVE_DICE, throws, |hand, _| usual[hand].clone())
    })
}

/// Returns every choice with its value, best first. The list is empty unless there are five dice,
/// two rerolls at most, and an open box.
pub(super) fn ranked(
    pad: &Pad,
    cards: &[Card],
    throw: Throw,
    rerolls: usize,
    value: impl Fn(&Entry) -> f64,
) -> Vec<(Play, f64)> {
    if throw.dice.len() != 5 || rerolls > 2 {
        return Vec::new();
    }
    let scores = pad.entries(cards, throw).map(|entry| (Play::Score(entry), value(&entry)));
    let turn = (rerolls > 0).then(|| solved_turn(pad, cards, rerolls, &value)).flatten();
    let keeps = turn.iter().flat_map(|turn| turn.keeps(throw.dice, rerolls));
    turn::ranked(scores.chain(keeps.map(|(kept, &value)| (Play::Keep(kept), value))).collect())
}

/// A value, with the chance of each box under the play that gets it.
#[derive(Clone)]
struct Traced {
    value: f64,
    boxes: Vec<f64>,
}

impl Value for Traced {
    fn mean(six: [&Self; 6]) -> Self {
        let chance = |index: usize| Value::mean(six.map(|traced| &traced.boxes[index]));
        Self {
            value: Value::mean(six.map(|traced| &traced.value)),
            boxes: (0..six[0].boxes.len()).map(chance).collect(),
        }
    }

    fn raise_to(&mut self, other: &Self) {
        if other.value > self.value {
            self.clone_from(other);
        }
    }
}

/// Returns the chance that each box is filled with more than a zero, after keeping these dice with
/// one or two throws to come. The list is empty if that is no legal choice.
pub(super) fn endings(
    pad: &Pad,
    cards: &[Card],
    kept: Dice,
    throws: usize,
    value: impl Fn(&Entry) -> f64,
) -> Vec<(Slot, f64)> {
    let slots: Vec<_> = pad.slots().filter(|&slot| pad.can_fill(cards, slot)).collect();
    let traced = |entry: &Entry| {
        let scores_in =
            |&slot: &Slot| f64::from(slot == entry.slot() && entry.placement.points > 0);
        Traced { value: value(entry), boxes: slots.iter().map(scores_in).collect() }
    };
    let is_legal = kept.len() < 5 && (1..=2).contains(&throws);
    let turn = is_legal.then(|| solved_turn(pad, cards, throws, traced)).flatten();
    let chances = turn.map(|turn| turn.value(kept, throws).boxes.clone()).unwrap_or_default();
    slots.into_iter().zip(chances).collect()
}
