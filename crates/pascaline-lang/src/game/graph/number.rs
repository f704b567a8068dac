//! The two kinds of number that a graph is solved in: floating point and exact fractions.

use crate::game::meter::Meter;
use crate::game::stop::Done;
use crate::game::table::{Table, reduction_work};
use pascaline_dice::{Error, Limbs, RBig, Reservation, numerator_limb_count};

/// In floating point, two means are tied if they differ by less than this share of their scale.
const SLACK: f64 = 1e-13;
/// Exact solving is given up early only once it has done this much work.
const WORK_BEFORE_JUDGING: u64 = 10_000_000;
/// It then expects the nodes to come to cost up to so many times those so far.
const MOST_GROWTH: usize = 6;

pub(crate) trait Number: Clone + Default {
    const IS_EXACT: bool;

    fn whole(number: i64) -> Self;
    fn from_fraction(fraction: &RBig) -> Self;
    fn chance(table: &Table, outcome: usize) -> Self;
    fn approx(&self) -> f64;
    fn is_zero(&self) -> bool;
    fn add(&mut self, other: &Self);
    fn times(&self, other: &Self) -> Self;
    fn over(&self, other: &Self) -> Self;
    fn negated(&self) -> Self;
    /// Returns whether it is higher, by more than rounding explains in numbers of that scale.
    fn is_above(&self, other: &Self, scale: f64) -> bool;
    /// Returns what a product and a sum of such numbers cost.
    fn work(&self) -> u64;
    /// Returns the bytes that it takes beside its own size.
    fn extra_bytes(&self) -> usize;
}

impl Number for f64 {
    const IS_EXACT: bool = false;

    fn whole(number: i64) -> Self {
        number as f64
    }

    fn from_fraction(fraction: &RBig) -> Self {
        fraction.to_f64().value()
    }

    #[inline]
    fn chance(table: &Table, outcome: usize) -> Self {
        table.chances()[outcome]
    }

    fn approx(&self) -> f64 {
        *self
    }

    fn is_zero(&self) -> bool {
        *self == 0.0
    }

    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn times(&self, other: &Self) -> Self {
        self * other
    }

    fn over(&self, other: &Self) -> Self {
        self / other
    }

    fn negated(&self) -> Self {
        -self
    }

    fn is_above(&self, other: &Self, scale: f64) -> bool {
        self - other > SLACK * scale.max(self.abs())
    }

    fn work(&self) -> u64 {
        6
    }

    fn extra_bytes(&self) -> usize {
        0
    }
}

impl Number for RBig {
    const IS_EXACT: bool = true;

    fn whole(number: i64) -> Self {
        number.into()
    }

    fn from_fraction(fraction: &RBig) -> Self {
        fraction.clone()
    }

    fn chance(table: &Table, outcome: usize) -> Self {
        Self::from_parts(table.outcomes[outcome].1.clone().into(), table.total.clone())
    }

    fn approx(&self) -> f64 {
        self.to_f64().value()
    }

    fn is_zero(&self) -> bool {
        self.numerator().is_zero()
    }

    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn times(&self, other: &Self) -> Self {
        self * other
    }

    fn over(&self, other: &Self) -> Self {
        self / other
    }

    fn negated(&self) -> Self {
        -self
    }

    fn is_above(&self, other: &Self, _: f64) -> bool {
        self > other
    }

    fn work(&self) -> u64 {
        150 + 2 * reduction_work(self.denominator().limb_count().max(numerator_limb_count(self)))
    }

    fn extra_bytes(&self) -> usize {
        48 + 8 * (self.denominator().limb_count() + numerator_limb_count(self))
    }
}

/// Watches a pass over a graph in fractions, which only grow as it goes on.
pub(super) struct Pace {
    start: u64,
    nodes: usize,
    bytes: u64,
    held: Option<Reservation>,
}

impl Pace {
    pub(super) fn new<N: Number>(nodes: usize, meter: &Meter) -> Done<Self> {
        let held = N::IS_EXACT.then(|| meter.hold(0, 0)).transpose()?;
        Ok(Self { start: meter.spent(), nodes, bytes: 0, held })
    }

    /// Counts the memory of some results, and gives up if the nodes that are left would not fit the
    /// budget at the pace that the work so far foretells.
    #[inline]
    pub(super) fn check<N: Number>(&mut self, done: usize, results: &[N], meter: &Meter) -> Done {
        let Some(held) = &mut self.held else { return Ok(()) };
        self.bytes += results.iter().map(|number| number.extra_bytes() as u64).sum::<u64>();
        held.raise_to(self.bytes)?;
        let spent = meter.spent() - self.start;
        let latest = results.iter().map(N::work).max().unwrap_or(0);
        let growth = (self.nodes / done.max(1)).clamp(1, MOST_GROWTH) as u64;
        let each = (growth * spent / done.max(1) as u64).max(latest);
        let to_come = each.saturating_mul((self.nodes - done) as u64);
        if spent > WORK_BEFORE_JUDGING && to_come > meter.budget.left() {
            return Err(Error::TooMuchWork.into());
        }
        Ok(())
    }
}
