//! One turn for eight upper subtotals at once.

use super::passes::{KEEPS, LANES, Lanes, SETS, average, higher, keep_best, plus};
use crate::lattice::FIVE_DICE;
use multiversion::multiversion;

pub(super) const HANDS: usize = SETS - KEEPS;

/// The hands for which a box pays the same.
pub(super) struct Payout {
    pub points: u32,
    /// How far that moves the upper subtotal.
    pub advance: usize,
    pub hands: Vec<u8>,
}

/// One open box.
pub(super) struct OpenBox<'a> {
    /// The payouts go from the fewest points up.
    pub payouts: &'a [Payout],
    /// The next card's values, from this block's first subtotal on.
    pub next: &'a [f64],
}

impl OpenBox<'_> {
    #[inline(always)]
    fn value(&self, points: u32, advance: usize) -> Lanes {
        let next: &Lanes = self.next[advance..].first_chunk().expect("rows are padded");
        plus(*next, [points.into(); LANES])
    }
}

/// A turn from eight cards that differ only by their subtotal.
pub(super) struct Block<'a> {
    pub open_boxes: Vec<OpenBox<'a>>,
    /// Replaces the values of a few hands: five alike, where the rules differ for it.
    pub special: Vec<(usize, Lanes)>,
}

#[repr(align(64))]
pub(super) struct Scratch {
    values: [Lanes; SETS],
    /// The chance of each hand in one throw of five dice.
    chances: [f64; HANDS],
}

impl Scratch {
    pub(super) fn new() -> Box<Self> {
        let mut scratch = Box::new(Self { values: [[0.0; LANES]; SETS], chances: [0.0; HANDS] });
        scratch.values[0] = [1.0; LANES];
        scratch.throw();
        scratch.chances = std::array::from_fn(|hand| scratch.values[KEEPS + hand][0]);
        scratch
    }

    /// Gives each hand the value of scoring it now. Points never hurt, so every hand is worth at
    /// least the best zero, and zeros need no visit.
    #[inline(always)]
    fn stop(&mut self, block: &Block<'_>) {
        let mut floor = [0.0; LANES];
        for open_box in &block.open_boxes {
            floor = higher(floor, open_box.value(0, 0));
        }
        let hands = &mut self.values[KEEPS..];
        hands.fill(floor);
        for open_box in &block.open_boxes {
            for payout in open_box.payouts.iter().filter(|payout| payout.points > 0) {
                let value = open_box.value(payout.points, payout.advance);
                for &hand in &payout.hands {
                    hands[usize::from(hand)] = higher(value, hands[usize::from(hand)]);
                }
            }
        }
        block.special.iter().for_each(|&(hand, values)| hands[hand] = values);
    }

    /// Throws the missing dice, when `values` holds chances: it moves the chance of each keep up to
    /// the hands.
    #[inline(always)]
    fn throw(&mut self) {
        for keep in 0..KEEPS {
            let share = std::mem::take(&mut self.values[keep]).map(|chance| chance * (1.0 / 6.0));
            for set in FIVE_DICE.larger[keep] {
                self.values[usize::from(set)] = plus(self.values[usize::from(set)], share);
            }
        }
    }

    /// Moves each hand's chance down, a die at a time, to the keep whose `own` value is its `best`.
    #[inline(always)]
    fn choose(&mut self, own: &[Lanes; SETS], best: &[Lanes; SETS]) {
        let split = |chances: Lanes, a: &Lanes, b: &Lanes| -> [Lanes; 2] {
            let equal: Lanes =
                std::array::from_fn(|lane| if a[lane] == b[lane] { chances[lane] } else { 0.0 });
            [equal, std::array::from_fn(|lane| chances[lane] - equal[lane])]
        };
        for (set, smaller) in FIVE_DICE.smaller.iter().enumerate().skip(1).rev() {
            let mut moving;
            [self.values[set], moving] = split(self.values[set], &own[set], &best[set]);
            for smaller in smaller.iter().map(|&smaller| usize::from(smaller)) {
                let moved;
                [moved, moving] = split(moving, &best[smaller], &best[set]);
                self.values[smaller] = plus(self.values[smaller], moved);
            }
        }
    }

    /// Returns the mean value of the first throw. It keeps four sums, so that no addition waits for
    /// the one before.
    #[inline(always)]
    fn first_throw(&self) -> Lanes {
        let mut sums = [[0.0; LANES]; 4];
        for (values, chances) in
            self.values[KEEPS..].as_chunks::<4>().0.iter().zip(self.chances.as_chunks::<4>().0)
        {
            for part in 0..4 {
                sums[part] = plus(
                    sums[part],
                    std::array::from_fn(|lane| values[part][lane] * chances[part]),
                );
            }
        }
        plus(plus(sums[0], sums[1]), plus(sums[2], sums[3]))
    }
}

/// Finds the best payout for each hand, and the first of those that are equal. Payouts are numbered
/// through all the open boxes.
#[inline(always)]
fn best_payouts(open_boxes: &[OpenBox<'_>], stops: &[Lanes], chosen: &mut [Lanes; HANDS]) {
    let mut number = open_boxes.iter().map(|open_box| open_box.payouts.len()).sum::<usize>() as f64;
    for open_box in open_boxes.iter().rev() {
        for payout in open_box.payouts.iter().rev() {
            let value = open_box.value(payout.points, payout.advance);
            number -= 1.0;
            for hand in payout.hands.iter().map(|&hand| usize::from(hand)) {
                let (stop, before) = (stops[hand], chosen[hand]);
                chosen[hand] = std::array::from_fn(|lane| {
                    if value[lane] == stop[lane] { number } else { before[lane] }
                });
            }
        }
    }
}

/// Returns the value at the start of the turn.
#[cfg_attr(target_family = "wasm", inline(never))]
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
#[allow(clippy::needless_lifetimes, reason = "the macro needs it named")]
pub(super) fn turn<'a>(scratch: &mut Scratch, block: &Block<'a>) -> Lanes {
    scratch.stop(block);
    for _ in 0..2 {
        average(&mut scratch.values);
        keep_best(&mut scratch.values);
    }
    scratch.first_throw()
}

/// Returns, for each hand, the chance that the best play ends on it and the payout that it then
/// takes.
#[cfg_attr(target_family = "wasm", inline(never))]
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
#[allow(clippy::needless_lifetimes, reason = "the macro needs it named")]
pub(super) fn endings<'a>(scratch: &mut Scratch, block: &Block<'a>) -> [[Lanes; HANDS]; 2] {
    let mut chosen = [[0.0; LANES]; HANDS];
    scratch.stop(block);
    best_payouts(&block.open_boxes, &scratch.values[KEEPS..], &mut chosen);
    let mut levels = [[[[0.0; LANES]; SETS]; 2]; 2];
    for [own, best] in &mut levels {
        average(&mut scratch.values);
        *own = scratch.values;
        keep_best(&mut scratch.values);
        *best = scratch.values;
    }
    scratch.values.fill([0.0; LANES]);
    scratch.values[0] = [1.0; LANES];
    for [own, best] in levels.iter().rev() {
        scratch.throw();
        scratch.choose(own, best);
    }
    scratch.throw();
    [std::array::from_fn(|hand| scratch.values[KEEPS + hand]), chosen]
}
