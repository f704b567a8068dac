//! What matters of a half-filled sheet, and where dice may go on it.

use super::sheet::{Bound, MOST_BOUNDS};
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
    /// For each bound of the sheet that has one box filled and one empty, the points in the first.
    /// It is 0 for the others, and a 0 bounds nothing.
    pub(super) bounds: [u16; MOST_BOUNDS],
}

/// One way to score some dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The box.
    pub category: usize,
    /// What is written in it.
    pub points: u32,
    /// What this earns of the bonus for the upper boxes, which is often 0.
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
    pub const EMPTY: Self = Self { filled: 0, earns_repeats: false, upper: 0, bounds: [0; _] };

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
            ..Card::EMPTY
        })
    }

    pub(super) fn repeat_pays(&self) -> bool {
        self.repeat.is_some_and(|repeat| repeat.points > 0 && repeat.joker != Joker::None)
    }

    /// Returns whether the points in a filled box bound an empty one.
    #[doc(hidden)]
    pub fn sets_bound(&self, card: Card, category: usize) -> bool {
        self.bounds.iter().any(|bound| bound.setter(card.filled) == Some(category))
    }

    /// Returns the card, now known to hold these points in a filled box that bounds an empty one.
    #[doc(hidden)]
    pub fn with_bound(&self, mut card: Card, category: usize, points: u32) -> Card {
        for (bound, first) in self.bounds.iter().zip(&mut card.bounds) {
            if bound.setter(card.filled) == Some(category) {
                *first = points as u16;
            }
        }
        card
    }

    /// Returns a bit for each empty box.
    pub(super) fn open_boxes(&self, card: Card) -> usize {
        !card.filled & ((1 << self.categories.len()) - 1)
    }

    /// Returns what the bonus pays when `added` points join a subtotal that is capped.
    pub(super) fn upper_bonus(&self, upper: usize, added: usize) -> u32 {
        let Some(excess) = (upper + added).checked_sub(self.threshold) else { return 0 };
        let first = if upper < self.threshold { self.bonus } else { 0 };
        first + if self.pays_excess { excess as u32 } else { 0 }
    }

    /// Writes points in a box, or a 0 if they break a bound.
    #[inline]
    pub(super) fn write(&self, card: Card, category: usize, points: u32) -> Placement {
        let breaks = |(bound, first): (&Bound, u16)| bound.forbids(first.into(), category, points);
        let points = if self.bounds.iter().zip(card.bounds).any(breaks) { 0 } else { points };
        let added = self.categories[category].face().map_or(0, |_| points as usize);
        let mut next = Card {
            filled: card.filled | 1 << category,
            earns_repeats: card.earns_repeats
                || (points > 0 && self.repeat_category() == Some(category) && self.repeat_pays()),
            upper: (card.upper + added).min(self.threshold),
            bounds: card.bounds,
        };
        for (bound, first) in self.bounds.iter().zip(&mut next.bounds) {
            match bound.setter(next.filled) {
                Some(setter) if setter == category => *first = points as u16,
                Some(_) => {}
                None => *first = 0,
            }
        }
        let upper_bonus = self.upper_bonus(card.upper, added);
        Placement { category, points, upper_bonus, repeat_bonus: 0, next }
    }

    /// Returns every box that five dice may go in. There is none if the card is full.
    pub fn placements(&self, card: Card, dice: Dice) -> impl Iterator<Item = Placement> {
        self.placements_among(self.open_boxes(card), card, Some(dice))
    }

    /// `allowed` has a bit for each box that the order of the column leaves. With no dice, every
    /// box takes a 0.
    pub(super) fn placements_among(
        &self,
        allowed: usize,
        card: Card,
        dice: Option<Dice>,
    ) -> impl Iterator<Item = Placement> {
        let is_five_alike = dice.is_some_and(|dice| dice.0.contains(&5));
        let repeat = self.repeat.filter(|repeat| is_five_alike && !card.is_open(repeat.category));
        let joker = repeat.map_or(Joker::None, |repeat| repeat.joker);
        let face = dice.and_then(|dice| dice.faces().next());
        let boxes_of = |face| {
            let indices = boxes_in(self.open_boxes(card));
            indices.filter(|&index| self.categories[index].face() == face).map(|it| 1 << it).sum()
        };
        let own_box: usize = repeat.map_or(0, |_| boxes_of(face));
        let is_joker = matches!(joker, Joker::Forced | Joker::Free) && own_box == 0;
        let allowed = if joker == Joker::Forced {
            let preferred = [own_box, boxes_of(None)].map(|boxes| boxes & allowed);
            preferred.into_iter().find(|&boxes| boxes != 0).unwrap_or(allowed)
        } else {
            allowed
        };
        let repeat_bonus = repeat.filter(|_| card.earns_repeats).map_or(0, |repeat| repeat.points);
        boxes_in(allowed).map(move |index| {
            let points = dice.map_or(0, |dice| self.categories[index].score(dice, is_joker));
            Placement { repeat_bonus, ..self.write(card, index, points) }
        })
    }
}

/// Returns the index of each bit that is set, from the first box on.
pub(super) fn boxes_in(mut bits: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(first)
    })
}
