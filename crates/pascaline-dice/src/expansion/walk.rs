//! Goes through the classes of rolls that the pools tell apart, each with its weight.
//!
//! A class is a stack of placements: a number of dice of a pool on one band of faces, where they
//! all show its highest face. A new placement takes every die that is left, so each step ends on a
//! full roll.

use super::observed_pool::{ObservedPool, Unplaced};
use crate::big::Limbs;
use dashu_int::UBig;
use std::ops::Range;

/// Weighing "at least `n` dice on a face" takes this many products, and some more for each of `n`.
const PRODUCTS_PER_AT_LEAST: u64 = 4;
const PRODUCTS_PER_DIE_WANTED: u64 = 3;

#[derive(Clone)]
struct Placement {
    pool: usize,
    /// The dice and faces that were left before this placement.
    rest: Unplaced,
    band: Range<usize>,
    is_from_lowest: bool,
    count: usize,
    /// If this is set, the placement stands for every roll with at least that many dice on its
    /// face.
    at_least: Option<usize>,
    band_weight: UBig,
    /// The weight of this placement and of all those under it in the stack.
    weight: UBig,
}

#[derive(Clone)]
pub(super) struct Walk {
    pub pools: Vec<ObservedPool>,
    /// This counts the products beyond the usual few of each step. The expansion charges for them
    /// and resets it.
    pub extra_products: u64,
    placements: Vec<Placement>,
}

/// Yields C(dice, k) · face^k for k from 0 up. That is the weight of exactly k dice on a face,
/// before the other dice are placed.
fn ways_with_exactly(dice: usize, face: &UBig) -> impl Iterator<Item = UBig> {
    (0..=dice).scan(UBig::ONE, move |ways, shown| {
        let next = &*ways * face * (dice - shown) / (shown + 1);
        Some(std::mem::replace(ways, next))
    })
}

/// Returns the weight of the rolls with `least` dice or more on a face, and the others under it.
fn ways_with_at_least(least: usize, dice: usize, face: &UBig, under: &UBig) -> UBig {
    let fewer =
        ways_with_exactly(dice, face).take(least).fold(UBig::ZERO, |sum, ways| sum * under + ways);
    (face + under).pow(dice) - fewer * under.pow(dice + 1 - least)
}

impl Placement {
    /// The weight goes from C(n, k) · w^k to C(n, k − 1) · w^(k − 1).
    #[inline]
    fn remove_one_die(&mut self) {
        let (had, left_out) = (self.count as u64, (self.rest.dice.len() - self.count + 1) as u64);
        self.count -= 1;
        if let (Some(weight), Some(band_weight)) =
            (self.weight.one_limb(), self.band_weight.one_limb())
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
    /// Every pool must have at least one die.
    pub(super) fn new(pools: Vec<ObservedPool>) -> Self {
        let mut walk = Self { pools, extra_products: 0, placements: Vec::new() };
        walk.place_from(0);
        walk
    }

    pub(super) fn rewind(&mut self) {
        self.placements.clear();
        self.pools.iter_mut().for_each(ObservedPool::rewind);
        self.place_from(0);
    }

    #[inline]
    pub(super) fn weight(&self) -> &UBig {
        self.placements.last().map_or(const { &UBig::ONE }, |placement| &placement.weight)
    }

    #[inline]
    fn place_from(&mut self, first: usize) {
        for pool in first..self.pools.len() {
            self.place(pool, self.pools[pool].all_unplaced());
        }
    }

    #[inline(always)]
    fn place(&mut self, index: usize, rest: Unplaced) {
        let (pool, count) = (&mut self.pools[index], rest.dice.len());
        let (band, is_from_lowest) = pool.next_band(&rest);
        pool.dice[rest.dice.clone()].fill(pool.faces[band.start]);
        pool.shown[band.start] = count;
        let band_weight = pool.weight_of(&band);
        let at_least = pool.highest_dice_wanted(&rest);
        let weight = match at_least {
            Some(least) => {
                let under = pool.weight_of(&(band.end..rest.faces.end));
                self.extra_products +=
                    PRODUCTS_PER_AT_LEAST + PRODUCTS_PER_DIE_WANTED * least as u64;
                self.weight() * ways_with_at_least(least, count, &band_weight, &under)
            }
            None if band_weight.is_one() => self.weight().clone(),
            None => self.weight() * band_weight.pow(count),
        };
        let placement = Placement {
            pool: index,
            rest,
            band,
            is_from_lowest,
            count,
            at_least,
            band_weight,
            weight,
        };
        self.placements.push(placement);
    }

    /// Makes the next step leave every class that shares the first `kept` placements of this one.
    pub(super) fn abandon(&mut self, kept: usize) {
        for placement in self.placements.drain(kept.min(self.placements.len())..) {
            self.pools[placement.pool].shown[placement.band.start] = 0;
        }
    }

    /// Moves to the next class, if there is one, and says how many placements are unchanged.
    #[inline]
    pub(super) fn step(&mut self) -> Option<usize> {
        loop {
            let unchanged = self.placements.len().checked_sub(1)?;
            let placement = &mut self.placements[unchanged];
            let (pool, Unplaced { dice, faces }) = (placement.pool, placement.rest.clone());
            let is_last_band = placement.band == faces;
            let count =
                if is_last_band { 0 } else { placement.at_least.unwrap_or(placement.count) - 1 };
            self.pools[pool].shown[placement.band.start] = count;
            let rest = if placement.is_from_lowest {
                Unplaced {
                    dice: dice.start..dice.end - count,
                    faces: faces.start..placement.band.start,
                }
            } else {
                Unplaced {
                    dice: dice.start + count..dice.end,
                    faces: placement.band.end..faces.end,
                }
            };
            if count == 0 {
                self.placements.truncate(unchanged);
            } else if placement.at_least.take().is_some() {
                let ways = ways_with_exactly(dice.len(), &placement.band_weight).nth(count);
                let mut placement = self.placements.remove(unchanged);
                (placement.count, placement.weight) =
                    (count, self.weight() * ways.unwrap_or_default());
                self.placements.push(placement);
            } else {
                placement.remove_one_die();
            }
            if !is_last_band {
                self.place(pool, rest);
                self.place_from(pool + 1);
                return Some(unchanged);
            }
        }
    }
}
