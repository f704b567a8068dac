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
    /// If some, the placing stands for every roll with at least so many dice on its face.
    at_least: Option<usize>,
    band_weight: UBig,
    /// The weight of this placing and of all those under it.
    weight: UBig,
}

#[derive(Clone)]
pub(super) struct Walk {
    pub hands: Vec<Hand>,
    /// Products made beyond the usual few for each step, for whoever pays to take.
    pub extra_products: u64,
    placings: Vec<Placing>,
}

/// For k from 0 up, C(dice, k) · face^k: the weight of exactly k dice on a face, before the others.
fn ways_with_exactly(dice: usize, face: &UBig) -> impl Iterator<Item = UBig> {
    (0..=dice).scan(UBig::ONE, move |ways, shown| {
        let next = &*ways * face * (dice - shown) / (shown + 1);
        Some(std::mem::replace(ways, next))
    })
}

/// The weight of the rolls with `least` dice or more on a face, and the others under it.
fn ways_with_at_least(least: usize, dice: usize, face: &UBig, under: &UBig) -> UBig {
    let fewer =
        ways_with_exactly(dice, face).take(least).fold(UBig::ZERO, |sum, ways| sum * under + ways);
    (face + under).pow(dice) - fewer * under.pow(dice + 1 - least)
}

impl Placing {
    /// The weight goes from C(n, k) · w^k to C(n, k − 1) · w^(k − 1).
    #[inline]
    fn give_up_a_die(&mut self) {
        let (had, left_out) = (self.count as u64, (self.rest.dice.len() - self.count + 1) as u64);
        self.count -= 1;
        if let ([weight], [band_weight]) = (self.weight.as_words(), self.band_weight.as_words())
            && let Some((above, below)) =
                weight.checked_mul(had).zip(band_weight.checked_mul(left_out))
        {
            self.weight = (above / below).into();
        } else {
            self.weight *= had;
            self.weight /= &self.band_weight * left_out;
        }
    }
}

impl Walk {
    /// No hand is without dice.
    pub(super) fn new(hands: Vec<Hand>) -> Self {
        let mut walk = Self { hands, extra_products: 0, placings: Vec::new() };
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

    #[inline(always)]
    fn place(&mut self, index: usize, rest: Rest) {
        let (hand, count) = (&mut self.hands[index], rest.dice.len());
        let (band, is_from_lowest) = hand.next_band(&rest);
        hand.dice[rest.dice.clone()].fill(hand.faces[band.start]);
        hand.shown[band.start] = count;
        let band_weight = hand.weight_of(&band);
        let at_least = hand.all_that_is_wanted(&rest);
        let weight = match at_least {
            Some(least) => {
                let under = hand.weight_of(&(band.end..rest.faces.end));
                self.extra_products += 4 + 3 * least as u64;
                self.weight() * ways_with_at_least(least, count, &band_weight, &under)
            }
            None if band_weight.is_one() => self.weight().clone(),
            None => self.weight() * band_weight.pow(count),
        };
        let placing = Placing {
            hand: index,
            rest,
            band,
            is_from_lowest,
            count,
            at_least,
            band_weight,
            weight,
        };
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
            let count =
                if is_last_band { 0 } else { placing.at_least.unwrap_or(placing.count) - 1 };
            self.hands[hand].shown[placing.band.start] = count;
            let rest = if placing.is_from_lowest {
                Rest { dice: dice.start..dice.end - count, faces: faces.start..placing.band.start }
            } else {
                Rest { dice: dice.start + count..dice.end, faces: placing.band.end..faces.end }
            };
            if count == 0 {
                self.placings.truncate(unchanged);
            } else if placing.at_least.take().is_some() {
                let ways = ways_with_exactly(dice.len(), &placing.band_weight).nth(count);
                let mut placing = self.placings.remove(unchanged);
                (placing.count, placing.weight) = (count, self.weight() * ways.unwrap_or_default());
                self.placings.push(placing);
            } else {
                placing.give_up_a_die();
            }
            if !is_last_band {
                self.place(hand, rest);
                self.place_from(hand + 1);
                return Some(unchanged);
            }
        }
    }
}
