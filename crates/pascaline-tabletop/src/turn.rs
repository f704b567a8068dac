//! One turn of throwing, keeping and throwing again, played for the best value.

use crate::Dice;
use crate::lattice::Lattice;
use pascaline_dice::{RBig, UBig};

pub(crate) trait Value: Clone {
    fn mean(six: [&Self; 6]) -> Self;
    fn raise_to(&mut self, other: &Self);
}

impl Value for f64 {
    fn mean(six: [&Self; 6]) -> Self {
        six.into_iter().sum::<Self>() / 6.0
    }
    fn raise_to(&mut self, other: &Self) {
        *self = if *other > *self { *other } else { *self };
    }
}

/// An array solves several turns at once, one in each lane.
impl<const N: usize> Value for [f64; N] {
    fn mean(six: [&Self; 6]) -> Self {
        std::array::from_fn(|lane| f64::mean(six.map(|values| &values[lane])))
    }
    fn raise_to(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(own, other)| own.raise_to(other));
    }
}

/// An exact value is a numerator, over a denominator with a factor 6 for every die that may be
/// thrown.
impl Value for UBig {
    fn mean(six: [&Self; 6]) -> Self {
        six.into_iter().sum::<Self>() / 6_u8
    }
    fn raise_to(&mut self, other: &Self) {
        if *other > *self {
            self.clone_from(other);
        }
    }
}

pub(crate) struct Turn<V> {
    lattice: &'static Lattice,
    /// The values are indexed by the rerolls left after the next throw, and then by set. A keep has
    /// the value of making that throw from it, and a hand has the value of getting it.
    values: Vec<Vec<V>>,
}

impl<V: Value> Turn<V> {
    /// Solves a turn. `stop` gives the value of stopping, from the index of a hand and the number
    /// of rerolls left.
    pub(crate) fn solve(
        lattice: &'static Lattice,
        throws: usize,
        stop: impl Fn(usize, usize) -> V,
    ) -> Self {
        let mut turn = Self { lattice, values: Vec::new() };
        for rerolls in 0..throws {
            turn.values.push(turn.earlier_throw(|hand| stop(hand, rerolls)));
        }
        turn
    }

    /// Solves a turn in which it matters whether all the dice were thrown last. `stop` gives the
    /// value of stopping, from the index of a hand and from whether they were.
    pub(crate) fn solve_dry(
        lattice: &'static Lattice,
        throws: usize,
        stop: impl Fn(usize, bool) -> V,
    ) -> Self {
        let mut turn = Self { lattice, values: Vec::new() };
        for _ in 0..throws {
            let mut level = turn.earlier_throw(|hand| stop(hand, false));
            level[0] = turn.earlier_throw(|hand| stop(hand, true)).swap_remove(0);
            turn.values.push(level);
        }
        turn
    }

    /// Returns the values for the throw that comes before those that are solved.
    fn earlier_throw(&self, stop: impl Fn(usize) -> V) -> Vec<V> {
        let lattice = self.lattice;
        let keeps = lattice.keeps();
        let later = self.values.last();
        let mut level = later.cloned().unwrap_or_else(|| vec![stop(0); lattice.sets.len()]);
        for set in 1..level.len() {
            let (below, rest) = level.split_at_mut(set);
            if set >= keeps {
                rest[0] = stop(set - keeps);
            }
            lattice.smaller[set]
                .iter()
                .filter(|_| later.is_some())
                .for_each(|&keep| rest[0].raise_to(&below[usize::from(keep)]));
        }
        for keep in (0..keeps).rev() {
            level[keep] = V::mean(lattice.larger[keep].map(|set| &level[usize::from(set)]));
        }
        level
    }

    /// Returns the value of holding `keep` with `throws` throws to come, which must be at least
    /// one.
    pub(crate) fn value(&self, keep: Dice, throws: usize) -> &V {
        &self.values[throws - 1][self.lattice.index(keep)]
    }

    /// Returns every way to throw some of `hand` again, keeping the most dice first.
    pub(crate) fn keeps(&self, hand: Dice, rerolls: usize) -> impl Iterator<Item = (Dice, &V)> {
        let all = self.lattice.sets[..self.lattice.keeps()].iter().rev();
        all.filter(move |&&keep| rerolls > 0 && hand.contains(keep))
            .map(move |&keep| (keep, self.value(keep, rerolls)))
    }
}

/// A turn played only to end on a hand that passes a test, exactly.
pub(crate) struct GoalTurn {
    pub turn: Turn<UBig>,
    whole: UBig,
}

impl GoalTurn {
    pub(crate) fn new(
        lattice: &'static Lattice,
        throws: usize,
        test: impl Fn(Dice) -> bool,
    ) -> Self {
        let whole = UBig::from(6_u8).pow(lattice.dice * throws);
        let turn = Turn::solve(lattice, throws, |hand, _| {
            if test(lattice.hands()[hand]) { whole.clone() } else { UBig::ZERO }
        });
        Self { turn, whole }
    }

    pub(crate) fn chance(&self, value: &UBig) -> RBig {
        RBig::from_parts(value.clone().into(), self.whole.clone())
    }
}

/// Sorts the options with the best first. Values within a rounding error of each other keep their
/// order.
pub(crate) fn ranked<T>(mut options: Vec<(T, f64)>) -> Vec<(T, f64)> {
    options.sort_by_key(|(_, value)| std::cmp::Reverse((value * 1e10).round() as i64));
    options
}
