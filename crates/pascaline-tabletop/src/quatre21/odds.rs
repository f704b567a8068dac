//! Exact chances for one player.

use super::{Hand, Rules};
use crate::Dice;
use crate::lattice::THREE_DICE;
use crate::turn::GoalTurn;
use pascaline_dice::RBig;
use std::collections::HashMap;

/// What a player throws for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Goal {
    /// This very hand.
    Make(Hand),
    /// Any hand that is stronger under these rules.
    Beat(Hand, Rules),
}

impl Goal {
    fn is_met(self, dice: Dice) -> bool {
        match self {
            Self::Make(hand) => dice == hand.0,
            Self::Beat(hand, rules) => rules.strength(Hand(dice)) > rules.strength(hand),
        }
    }

    /// Returns the chance of reaching the goal within `throws` throws, with the best keeps.
    pub fn chance_within(self, throws: u8) -> RBig {
        self.chances_by_throw(throws).pop().unwrap_or_default()
    }

    /// Returns [`chance_within`](Self::chance_within) for 1, 2, … up to `throws` throws.
    pub fn chances_by_throw(self, throws: u8) -> Vec<RBig> {
        let goal_turn = GoalTurn::new(&THREE_DICE, throws.into(), |dice| self.is_met(dice));
        (1..=throws.into())
            .map(|throws| goal_turn.chance(goal_turn.turn.value(Dice::NONE, throws)))
            .collect()
    }

    /// Returns every choice with its chance of reaching the goal, best first.
    pub fn options(self, hand: Hand, rerolls: u8) -> Vec<(Option<Dice>, RBig)> {
        let goal_turn = GoalTurn::new(&THREE_DICE, rerolls.into(), |dice| self.is_met(dice));
        let keeps = goal_turn
            .turn
            .keeps(hand.0, rerolls.into())
            .map(|(keep, value)| (Some(keep), goal_turn.chance(value)));
        let mut options: Vec<_> =
            [(None, u8::from(self.is_met(hand.0)).into())].into_iter().chain(keeps).collect();
        options.sort_by(|a, b| b.1.cmp(&a.1));
        options
    }
}

/// The number of throws that it takes to make a hand, setting aside each wanted die as it comes.
///
/// For a hand such as 611, a player with only a few throws can do a little better than that, by
/// letting a lone 6 go: [`Goal`] finds such keeps.
#[derive(Clone, Debug)]
pub struct Law {
    /// The mean number of throws.
    pub mean: RBig,
    /// The variance of the number of throws.
    pub variance: RBig,
    target: Dice,
}

impl Law {
    /// Works out the law for a hand, with no limit on throws.
    pub fn of(Hand(target): Hand) -> Self {
        let (mean, square) = moments(Dice::NONE, target);
        Self { variance: square - mean.sqr(), mean, target }
    }

    /// Returns the chance that it takes exactly 1, 2, … up to `throws` throws.
    pub fn on_each_throw(&self, throws: u8) -> Vec<RBig> {
        let mut chances = HashMap::from([(Dice::NONE, RBig::ONE)]);
        let throw = |_| {
            for (held, before) in std::mem::take(&mut chances) {
                for (next, chance) in after_a_throw(held, self.target) {
                    *chances.entry(next).or_default() += &before * chance;
                }
            }
            chances.remove(&self.target).unwrap_or_default()
        };
        (0..throws).map(throw).collect()
    }
}

/// Returns what can be held after one more throw, with its chance.
fn after_a_throw(held: Dice, target: Dice) -> impl Iterator<Item = (Dice, RBig)> {
    let throws = (held.len()..3).fold(vec![held], |hands, _| {
        hands.iter().flat_map(|hand| (1..=6).map(|face| hand.with(face))).collect()
    });
    THREE_DICE.sets.iter().filter(move |&&set| set.contains(held) && target.contains(set)).map(
        move |&next| {
            let ways = throws.iter().filter(|hand| hand.shared_with(target) == next).count();
            (next, RBig::from_parts(ways.into(), throws.len().into()))
        },
    )
}

/// Returns the means of the throws still needed, and of their square. One throw is made, and then
/// either more is held or all starts again: solving that for the second case gives the two
/// quotients.
fn moments(held: Dice, target: Dice) -> (RBig, RBig) {
    if held == target {
        return (RBig::ZERO, RBig::ZERO);
    }
    let mut moving = RBig::ZERO;
    let mut means = RBig::ZERO;
    let mut squares = RBig::ZERO;
    for (better, chance) in after_a_throw(held, target).filter(|&(next, _)| next != held) {
        let (mean, square) = moments(better, target);
        means += &chance * mean;
        squares += &chance * square;
        moving += chance;
    }
    let mean = (RBig::ONE + means) / &moving;
    (mean.clone(), (&mean + &mean - RBig::ONE + squares) / moving)
}
