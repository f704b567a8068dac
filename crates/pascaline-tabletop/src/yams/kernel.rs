//! One turn for eight upper subtotals at once.
//!
//! It works in place on the 462 sets of up to five dice: averaging one die at a time, and finding
//! the best keep by removing one die at a time. The additions are made
//! in the same order everywhere, so every processor gets the same bits.

use crate::lattice::FIVE_DICE;
use multiversion::multiversion;

pub(super) const LANES: usize = 8;
pub(super) const HANDS: usize = 252;
const KEEPS: usize = 210;
/// A power of two, so that masking an index proves it in bounds.
const ROOM: usize = 512;

pub(super) type Lanes = [f64; LANES];

/// One open box: for each hand its points, and the values after it for each number of points.
pub(super) struct Opening<'a> {
    pub points: &'a [f64; HANDS],
    /// How far each hand moves the upper subtotal.
    pub advances: &'a [u8; HANDS],
    /// The next card's values, from this block's first subtotal on.
    pub next: &'a [f64],
}

impl Opening<'_> {
    /// Of putting each hand here.
    #[inline(always)]
    fn values(&self) -> impl Iterator<Item = Lanes> {
        let next: &[f64; 32 + LANES] = self.next.first_chunk().expect("rows are padded");
        let after = |(&points, &advance): (&f64, &u8)| {
            std::array::from_fn(|lane| next[usize::from(advance % 32) + lane] + points)
        };
        self.points.iter().zip(self.advances).map(after)
    }
}

/// A turn from eight cards that differ only by their subtotal.
pub(super) struct Block<'a> {
    pub openings: Vec<Opening<'a>>,
    /// Replaces the values of a few hands: five alike, where the rules differ for it.
    pub special: Vec<(usize, Lanes)>,
}

#[repr(align(64))]
pub(super) struct Scratch {
    values: [Lanes; ROOM],
    larger: [[u16; 6]; KEEPS],
    /// For each set, those with one die fewer.
    smaller: [[u16; 5]; KEEPS + HANDS],
}

#[inline(always)]
fn higher(a: Lanes, b: Lanes) -> Lanes {
    std::array::from_fn(|lane| if b[lane] > a[lane] { b[lane] } else { a[lane] })
}

#[inline(always)]
fn plus(a: Lanes, b: Lanes) -> Lanes {
    std::array::from_fn(|lane| a[lane] + b[lane])
}

impl Scratch {
    pub(super) fn new() -> Box<Self> {
        // Lists are padded with repeats: a branch on their length costs more than a load.
        let padded = |set: usize| {
            std::array::from_fn(|index| {
                FIVE_DICE.smaller[set].iter().cycle().nth(index).copied().unwrap_or(0)
            })
        };
        Box::new(Self {
            values: [[0.0; LANES]; ROOM],
            larger: std::array::from_fn(|keep| FIVE_DICE.larger[keep]),
            smaller: std::array::from_fn(padded),
        })
    }

    #[inline(always)]
    fn at(&self, set: u16) -> Lanes {
        self.values[usize::from(set) % ROOM]
    }

    #[inline(always)]
    fn stop(&mut self, block: &Block<'_>) {
        let hands = &mut self.values[KEEPS..KEEPS + HANDS];
        hands.fill([0.0; LANES]);
        for opening in &block.openings {
            for (best, after) in hands.iter_mut().zip(opening.values()) {
                *best = higher(*best, after);
            }
        }
        block.special.iter().for_each(|&(hand, values)| hands[hand] = values);
    }

    /// With chances in place of values: moves those of the keeps up to the hands.
    #[inline(always)]
    fn throw(&mut self) {
        for keep in 0..KEEPS {
            let share = std::mem::take(&mut self.values[keep]).map(|chance| chance * (1.0 / 6.0));
            for set in self.larger[keep] {
                self.values[usize::from(set) % ROOM] = plus(self.at(set), share);
            }
        }
    }

    /// Moves each hand's chance down, a die at a time, to the keep whose `own` value is its `best`.
    #[inline(always)]
    fn choose(&mut self, own: &[Lanes; ROOM], best: &[Lanes; ROOM]) {
        let split = |chances: Lanes, a: &Lanes, b: &Lanes| -> [Lanes; 2] {
            let equal: Lanes =
                std::array::from_fn(|lane| if a[lane] == b[lane] { chances[lane] } else { 0.0 });
            [equal, std::array::from_fn(|lane| chances[lane] - equal[lane])]
        };
        for set in (1..KEEPS + HANDS).rev() {
            let mut moving;
            [self.values[set], moving] = split(self.values[set], &own[set], &best[set]);
            for smaller in self.smaller[set].map(|smaller| usize::from(smaller) % ROOM) {
                let moved;
                [moved, moving] = split(moving, &best[smaller], &best[set]);
                self.values[smaller] = plus(self.values[smaller], moved);
            }
        }
    }

    #[inline(always)]
    fn average(&mut self) {
        for keep in (0..KEEPS).rev() {
            let [a, b, c, d, e, f] = self.larger[keep];
            let sum = plus(
                plus(plus(self.at(a), self.at(b)), plus(self.at(c), self.at(d))),
                plus(self.at(e), self.at(f)),
            );
            self.values[keep] = sum.map(|sum| sum * (1.0 / 6.0));
        }
    }

    #[inline(always)]
    fn keep_best(&mut self) {
        for set in 1..KEEPS + HANDS {
            let [a, b, c, d, e] = self.smaller[set];
            let best = higher(higher(self.at(a), self.at(b)), higher(self.at(c), self.at(d)));
            self.values[set] = higher(best, higher(self.values[set], self.at(e)));
        }
    }
}

/// Of equals, the first.
#[inline(always)]
fn best_openings(openings: &[Opening<'_>], stops: &[Lanes], chosen: &mut [Lanes; HANDS]) {
    for (index, opening) in openings.iter().enumerate().rev() {
        for ((chosen, stop), after) in chosen.iter_mut().zip(stops).zip(opening.values()) {
            *chosen = std::array::from_fn(|lane| {
                if after[lane] == stop[lane] { index as f64 } else { chosen[lane] }
            });
        }
    }
}

/// The value at the start of the turn.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
#[allow(clippy::needless_lifetimes, reason = "the macro needs it named")]
pub(super) fn turn<'a>(scratch: &mut Scratch, block: &Block<'a>) -> Lanes {
    scratch.stop(block);
    for _ in 0..2 {
        scratch.average();
        scratch.keep_best();
    }
    scratch.average();
    scratch.values[0]
}

/// For each hand: the chance that the best play ends on it, and the opening that it then takes.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
#[allow(clippy::needless_lifetimes, reason = "the macro needs it named")]
pub(super) fn endings<'a>(scratch: &mut Scratch, block: &Block<'a>) -> [[Lanes; HANDS]; 2] {
    let mut chosen = [[0.0; LANES]; HANDS];
    scratch.stop(block);
    best_openings(&block.openings, &scratch.values[KEEPS..], &mut chosen);
    let mut levels = [[[[0.0; LANES]; ROOM]; 2]; 2];
    for [own, best] in &mut levels {
        scratch.average();
        *own = scratch.values;
        scratch.keep_best();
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
