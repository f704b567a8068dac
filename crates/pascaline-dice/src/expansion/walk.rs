//! Goes through the classes of rolls that the hands tell apart, each with its weight.
//!
//! A class is a stack of placings: so many dice of a hand on one band of faces, where they all show
//! its highest face. A new placing takes every die that is left, so each step ends on a full roll.

use super::hand::{Hand, Rest};
use dashu_int::UBig;
use std::ops::Range;

#[derive(Clone)]
struct Placing {
    hand: usize,
    /// What there was to place before this.
    rest: Rest,
    band: Range<usize>,
    is_from_lowest: bool,
    count: usize,
    band_weight: UBig,
    /// The weight of this placing and of all those under it.
    weight: UBig,
}

#[derive(Clone)]
pub(super) struct Walk {
    pub hands: Vec<Hand>,
    placings: Vec<Placing>,
}

impl Walk {
    /// No hand is without dice.
    pub(super) fn new(hands: Vec<Hand>) -> Self {
        let mut walk = Self { hands, placings: Vec::new() };
        walk.place_from(0);
        walk
    }

    pub(super) fn rewind(&mut self) {
        self.placings.clear();
        self.hands.iter_mut().for_each(Hand::rewind);
        self.place_from(0);
    }

    #[inline]
    pub(super) fn weight(&self) -> &UBig {
        self.placings.last().map_or(const { &UBig::ONE }, |placing| &placing.weight)
    }

    #[inline]
    fn place_from(&mut self, first: usize) {
        for hand in first..self.hands.len() {
            self.place(hand, self.hands[hand].everything());
        }
    }

    #[inline]
    fn place(&mut self, index: usize, rest: Rest) {
        let (hand, count) = (&mut self.hands[index], rest.dice.len());
        let (band, is_from_lowest) = hand.next_band(&rest);
        hand.dice[rest.dice.clone()].fill(hand.faces[band.start]);
        hand.shown[band.start] = count;
        let band_weight = hand.weight_of(&band);
        let weight = match band_weight.is_one() {
            true => self.weight().clone(),
            false => self.weight() * band_weight.pow(count),
        };
        let placing =
            Placing { hand: index, rest, band, is_from_lowest, count, band_weight, weight };
        self.placings.push(placing);
    }

    /// Makes the next step leave every class that shares the first `kept` placings of this one.
    pub(super) fn abandon(&mut self, kept: usize) {
        for placing in self.placings.drain(kept.min(self.placings.len())..) {
            self.hands[placing.hand].shown[placing.band.start] = 0;
        }
    }

    /// Moves to the next class, if there is one, and says how many placings are unchanged.
    #[inline]
    pub(super) fn step(&mut self) -> Option<usize> {
        loop {
            let unchanged = self.placings.len().checked_sub(1)?;
            let placing = &mut self.placings[unchanged];
            let (hand, Rest { dice, faces }) = (placing.hand, placing.rest.clone());
            let is_last_band = placing.band == faces;
            let count = if is_last_band { 0 } else { placing.count - 1 };
            self.hands[hand].shown[placing.band.start] = count;
            let rest = if placing.is_from_lowest {
                Rest { dice: dice.start..dice.end - count, faces: faces.start..placing.band.start }
            } else {
                Rest { dice: dice.start + count..dice.end, faces: placing.band.end..faces.end }
            };
            if count == 0 {
                self.placings.truncate(unchanged);
            } else {
                // From C(n, k + 1) · w^(k + 1) to C(n, k) · w^k.
                placing.count = count;
                placing.weight *= count + 1;
                placing.weight /= &placing.band_weight * rest.dice.len();
            }
            if !is_last_band {
                self.place(hand, rest);
                self.place_from(hand + 1);
                return Some(unchanged);
            }
        }
    }
}
