//! What matters of a half-filled sheet, and where dice may go on it.

use super::{Joker, Sheet};
use crate::Dice;

/// All that bears on the rest of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// A bit for each filled box.
    pub(super) filled: usize,
    /// Whether a repeated five alike earns its bonus.
    pub(super) earns_repeats: bool,
    /// The subtotal of the upper boxes, capped at the threshold of the bonus.
    pub(super) upper: usize,
}

/// One way to score some dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The box.
    pub category: usize,
    /// What is written in it.
    pub points: u32,
    /// The bonus for the upper boxes, if this earns it; else 0.
    pub upper_bonus: u32,
    /// The bonus for a repeated five alike, if this earns it; else 0.
    pub repeat_bonus: u32,
    /// The card afterwards.
    pub next: Card,
}

impl Placement {
    /// Returns the points and the bonuses.
    pub fn gain(&self) -> u32 {
        self.points + self.upper_bonus + self.repeat_bonus
    }
}

impl Card {
    /// The card before the first turn.
    pub const EMPTY: Self = Self { filled: 0, earns_repeats: false, upper: 0 };

    /// Returns whether a box is still empty.
    pub fn is_open(self, category: usize) -> bool {
        self.filled.unbounded_shr(category as u32) & 1 == 0
    }
}

impl Sheet {
    /// Returns the card on which only the `open` boxes are empty. `five_alike_scored` says whether
    /// that box, if it is filled, holds points. The result is `None` if the filled upper boxes
    /// cannot add up to `upper`.
    pub fn card(&self, open: &[usize], upper: usize, five_alike_scored: bool) -> Option<Card> {
        let filled =
            || self.categories.iter().enumerate().filter(|(index, _)| !open.contains(index));
        let faces = filled().filter_map(|(_, category)| category.face());
        let subtotals = faces.fold(1_u128, |sums, face| {
            (0..=5).fold(0, |more, count| more | sums << (count * face))
        });
        let earns_repeats = five_alike_scored
            && self.repeat_pays()
            && self.repeat.is_some_and(|repeat| !open.contains(&repeat.category));
        // The threshold itself stands for any subtotal that has earned the bonus.
        let reachable = subtotals.unbounded_shr(upper.min(128) as u32);
        let is_possible = reachable & 1 == 1 || (upper == self.threshold && reachable != 0);
        is_possible.then(|| Card {
            filled: filled().map(|(index, _)| 1 << index).sum(),
            earns_repeats,
            upper: upper.min(self.threshold),
        })
    }

    pub(super) fn repeat_pays(&self) -> bool {
        self.repeat.is_some_and(|repeat| repeat.points > 0 && repeat.joker != Joker::None)
    }

    /// Returns every box that five dice may go in. There is none if the card is full.
    pub fn placements(&self, card: Card, dice: Dice) -> impl Iterator<Item = Placement> {
        let open = move || {
            self.categories.iter().enumerate().filter(move |&(index, _)| card.is_open(index))
        };
        let repeat =
            self.repeat.filter(|repeat| dice.0.contains(&5) && !card.is_open(repeat.category));
        let own_box = repeat
            .and_then(|_| open().find(|(_, category)| category.face() == dice.faces().next()))
            .map(|(index, _)| index);
        let joker = repeat.map_or(Joker::None, |repeat| repeat.joker);
        let is_joker = matches!(joker, Joker::Forced | Joker::Free) && own_box.is_none();
        let must_go_low =
            joker == Joker::Forced && open().any(|(_, category)| category.face().is_none());
        let allowed = open().filter(move |&(index, category)| match own_box {
            Some(own_box) if joker == Joker::Forced => index == own_box,
            _ => !must_go_low || category.face().is_none(),
        });
        allowed.map(move |(index, category)| {
            let points = category.score(dice, is_joker);
            let upper =
                (card.upper + category.face().map_or(0, |_| points as usize)).min(self.threshold);
            let earns_repeats = card.earns_repeats
                || (points > 0 && self.repeat_pays() && self.repeat_category() == Some(index));
            let upper_bonus =
                if card.upper < upper && upper == self.threshold { self.bonus } else { 0 };
            let repeat_bonus =
                repeat.filter(|_| card.earns_repeats).map_or(0, |repeat| repeat.points);
            Placement {
                category: index,
                points,
                upper_bonus,
                repeat_bonus,
                next: Card { filled: card.filled | 1 << index, earns_repeats, upper },
            }
        })
    }
}
