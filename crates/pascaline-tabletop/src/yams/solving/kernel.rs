//! One turn for eight lanes at once.

use super::passes::{KEEPS, LANES, Lanes, SETS, average, higher, keep_best, plus, raised};
use super::positions::{Exit, FIVE_ALIKE, Kind};
use crate::lattice::FIVE_DICE;
use multiversion::multiversion;

pub(super) const HANDS: usize = SETS - KEEPS;

type ByHand = [Lanes; HANDS];

/// An exit, with the values that it leads to.
pub(super) struct Way<'a> {
    pub exit: Exit<'a>,
    /// This is the row of the next position, with its margins.
    pub next: &'a [f64],
    /// A lane of this turn leads to the value that is so much further in that row.
    pub shift: isize,
    pub gain: f64,
}

impl Way<'_> {
    /// A margin is as long as a block, so a block that is outside the row is read from its margin.
    #[inline(always)]
    fn value(&self, first_lane: usize) -> Lanes {
        let start = (first_lane.saturating_add_signed(self.shift)).min(self.next.len() - LANES);
        let next: &Lanes = self.next[start..].first_chunk().expect("rows have margins");
        plus(*next, [self.gain; LANES])
    }
}

/// A turn from one position, for eight lanes.
#[derive(Default)]
pub(super) struct Block<'a> {
    /// The second list is for a throw of all five dice. It is empty if such a throw is no different.
    pub ways: [Vec<Way<'a>>; 2],
    pub first_lane: usize,
}

/// Gives each hand the value of scoring it now.
#[inline(always)]
fn stop(ways: &[Way<'_>], first_lane: usize, hands: &mut [Lanes]) {
    let mut floor = [0.0; LANES];
    let mut has_repeats = false;
    for way in ways {
        if way.exit.kind == Kind::Floor {
            floor = higher(floor, way.value(first_lane));
        }
        has_repeats |= way.exit.kind == Kind::Repeat;
    }
    hands.fill(floor);
    raise(ways, Kind::Ordinary, first_lane, hands);
    if has_repeats {
        FIVE_ALIKE.iter().for_each(|&hand| hands[usize::from(hand)] = [0.0; LANES]);
        raise(ways, Kind::Repeat, first_lane, hands);
    }
}

#[inline(always)]
fn raise(ways: &[Way<'_>], kind: Kind, first_lane: usize, hands: &mut [Lanes]) {
    for way in ways.iter().filter(|way| way.exit.kind == kind) {
        let value = way.value(first_lane);
        for &hand in way.exit.hands {
            hands[usize::from(hand)] = raised(hands[usize::from(hand)], value);
        }
    }
}

/// Parts the chances into those of the lanes where two values are equal, and the others.
#[inline(always)]
fn split(chances: Lanes, a: &Lanes, b: &Lanes) -> [Lanes; 2] {
    let equal: Lanes =
        std::array::from_fn(|lane| if a[lane] == b[lane] { chances[lane] } else { 0.0 });
    [equal, std::array::from_fn(|lane| chances[lane] - equal[lane])]
}

#[repr(align(64))]
pub(super) struct Scratch {
    values: [Lanes; SETS],
    /// The value of scoring each hand, after a throw of fewer dice and after a throw of all five.
    stops: [ByHand; 2],
    /// The chance of each hand in one throw of five dice.
    chances: [f64; HANDS],
}

impl Scratch {
    pub(super) fn new() -> Box<Self> {
        let mut scratch = Box::new(Self {
            values: [[0.0; LANES]; SETS],
            stops: [[[0.0; LANES]; HANDS]; 2],
            chances: [0.0; HANDS],
        });
        scratch.values[0] = [1.0; LANES];
        scratch.throw();
        scratch.chances = std::array::from_fn(|hand| scratch.values[KEEPS + hand][0]);
        scratch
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

    /// Returns the mean value of throwing five dice, from the value of each hand. It keeps four
    /// sums, so that no addition waits for the one before.
    #[inline(always)]
    fn throw_five(&self, value: impl Fn(usize) -> Lanes) -> Lanes {
        let mut sums = [[0.0; LANES]; 4];
        for first in (0..HANDS).step_by(4) {
            for (hand, sum) in (first..).zip(&mut sums) {
                let value = value(hand);
                *sum = plus(*sum, std::array::from_fn(|lane| value[lane] * self.chances[hand]));
            }
        }
        plus(plus(sums[0], sums[1]), plus(sums[2], sums[3]))
    }

    /// Returns the value of throwing five dice, when each hand has the value of its best keep.
    #[inline(always)]
    fn throw_dry(&self) -> Lanes {
        self.throw_five(|hand| higher(self.values[KEEPS + hand], self.stops[1][hand]))
    }

    /// Adds a throw before the others, when each hand has the value of its best keep. Each keep
    /// gets the value of throwing from it, and each hand none.
    #[inline(always)]
    fn add_throw(&mut self) {
        let all_five = self.throw_dry();
        for (value, &stop) in self.values[KEEPS..].iter_mut().zip(&self.stops[0]) {
            *value = higher(*value, stop);
        }
        average(&mut self.values);
        self.values[0] = all_five;
        self.values[KEEPS..].fill([0.0; LANES]);
    }

    /// Sets the values of scoring, and of a last throw after which nothing can be kept.
    #[inline(always)]
    fn start_at_last_throw(&mut self, block: &Block<'_>) {
        stop(&block.ways[0], block.first_lane, &mut self.stops[0]);
        if block.ways[1].is_empty() {
            self.stops[1] = self.stops[0];
        } else {
            stop(&block.ways[1], block.first_lane, &mut self.stops[1]);
        }
        self.values[KEEPS..].fill([0.0; LANES]);
    }
}

/// Returns the value at the start of the turn.
#[cfg_attr(target_family = "wasm", inline(never))]
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
#[allow(clippy::needless_lifetimes, reason = "the macro needs it named")]
pub(super) fn turn<'a>(scratch: &mut Scratch, block: &Block<'a>) -> Lanes {
    if block.ways[1].is_empty() {
        stop(&block.ways[0], block.first_lane, &mut scratch.values[KEEPS..]);
        for _ in 0..2 {
            average(&mut scratch.values);
            keep_best(&mut scratch.values);
        }
        return scratch.throw_five(|hand| scratch.values[KEEPS + hand]);
    }
    scratch.start_at_last_throw(block);
    for _ in 0..2 {
        scratch.add_throw();
        keep_best(&mut scratch.values);
    }
    scratch.throw_dry()
}

/// Adds the chance of each hand to the way that it takes, which is the first of the best.
#[inline(always)]
fn take_ways(
    ways: &[Way<'_>],
    first_lane: usize,
    stops: &ByHand,
    ended: &mut ByHand,
    taken: &mut Vec<Lanes>,
) {
    let start = taken.len();
    taken.resize(start + ways.len(), [0.0; LANES]);
    for takes_repeats in [true, false] {
        let ways = ways.iter().zip(&mut taken[start..]);
        for (way, taken) in ways.filter(|it| (it.0.exit.kind == Kind::Repeat) == takes_repeats) {
            let value = way.value(first_lane);
            for hand in way.exit.hands.iter().map(|&hand| usize::from(hand)) {
                let moved;
                [moved, ended[hand]] = split(ended[hand], &value, &stops[hand]);
                *taken = plus(*taken, moved);
            }
        }
    }
}

/// Finds the chance that the best play ends the turn by each way, through both lists.
#[cfg_attr(target_family = "wasm", inline(never))]
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
#[allow(clippy::needless_lifetimes, reason = "the macro needs it named")]
pub(super) fn endings<'a>(scratch: &mut Scratch, block: &Block<'a>, taken: &mut Vec<Lanes>) {
    scratch.start_at_last_throw(block);
    // They are indexed by the rerolls left. With none, no keep is worth anything.
    let mut levels = [[[[0.0; LANES]; SETS]; 2]; 3];
    for [own, best] in &mut levels[1..] {
        scratch.add_throw();
        *own = scratch.values;
        keep_best(&mut scratch.values);
        *best = scratch.values;
    }
    let mut ended = [[[0.0; LANES]; HANDS]; 2];
    let has_dry_ways = !block.ways[1].is_empty();
    scratch.values.fill([0.0; LANES]);
    scratch.values[0] = [1.0; LANES];
    for (rerolls, [own, best]) in levels.iter().enumerate().rev() {
        let all_five = std::mem::take(&mut scratch.values[0]);
        scratch.throw();
        for hand in 0..HANDS {
            let dry = all_five.map(|chance| chance * scratch.chances[hand]);
            let kept = std::mem::take(&mut scratch.values[KEEPS + hand]);
            for (kind, chance) in [(0, kept), (usize::from(has_dry_ways), dry)] {
                let stop = scratch.stops[kind][hand];
                let [stays, goes_on] = split(chance, &stop, &higher(stop, best[KEEPS + hand]));
                ended[kind][hand] = plus(ended[kind][hand], stays);
                scratch.values[KEEPS + hand] = plus(scratch.values[KEEPS + hand], goes_on);
            }
        }
        if rerolls > 0 {
            scratch.choose(own, best);
        }
    }
    taken.clear();
    for ((ways, stops), ended) in block.ways.iter().zip(&scratch.stops).zip(&mut ended) {
        take_ways(ways, block.first_lane, stops, ended, taken);
    }
}
