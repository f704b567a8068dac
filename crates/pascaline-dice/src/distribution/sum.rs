//! The sum of two rolls: works out what each kernel would cost, and takes the cheapest.

use super::{Distribution, Layout, Values};
use crate::budget::Budget;
use crate::casts::{to_usize, whole_part};
use crate::error::Result;
use crate::kernels::recurrence::{self, DIVISION_IN_TERMS, FairDice, Recurrence, WORK_PER_TERM};
use crate::kernels::{convolution, limbs, window};
use crate::operation::Operation;
use crate::weights::{Weights, width_for};
use dashu_int::UBig;

/// The recurrence for mixed fair dice doubles its terms with each kind.
const MOST_FAIR_KINDS: usize = 8;
/// Adding pair by pair costs this for each pair, beside the product of its weights.
const WORK_PER_PAIR: f64 = 30.0;

#[derive(Clone, Copy, Debug)]
enum Method {
    /// Adds every pair of values, which suits values that are few and far apart.
    Pairwise,
    /// Adds a scaled copy of the left weights for each right weight.
    Schoolbook,
    /// The right side is fair dice, added one at a time.
    Window,
    /// Both sides are fair dice.
    Recurrence,
    Kronecker,
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Distribution {
    /// Returns the sum of this roll and another, independent one.
    pub fn plus(&self, other: &Self, budget: &Budget) -> Result<Self> {
        if let Some(offset) = other.as_constant() {
            return self.scaled(1, offset, budget);
        }
        if let Some(offset) = self.as_constant() {
            return other.scaled(1, offset, budget);
        }
        // Every sum fits in 64 bits if the lowest and the highest do.
        Operation::Add.on(self.min(), other.min())?;
        Operation::Add.on(self.max(), other.max())?;
        let step = gcd(self.step(), other.step());
        let plans = [(self, other), (other, self)].into_iter().flat_map(|(left, right)| {
            left.costs_of_adding(right, step).map(move |(cost, method)| (cost, method, left, right))
        });
        let (_, method, left, right) =
            plans.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are methods");
        left.plus_by(method, right, step, budget)
    }

    /// Returns the greatest spacing that all the values fit.
    pub(crate) fn step(&self) -> u64 {
        match &self.values {
            Values::Run { step, .. } => *step,
            Values::Listed(values) => {
                values.windows(2).fold(0, |step, pair| gcd(pair[1].abs_diff(pair[0]), step))
            }
        }
    }

    /// Returns how many multiples of `step` the values span.
    pub(super) fn spread(&self, step: u64) -> f64 {
        (self.max().abs_diff(self.min()) / step) as f64 + 1.0
    }

    /// Returns each weight with its number of steps from the lowest value.
    pub(super) fn placed(&self, step: u64) -> impl DoubleEndedIterator<Item = (usize, &[u64])> {
        let min = self.min();
        self.entries().map(move |(value, weight)| (to_usize(value.abs_diff(min) / step), weight))
    }

    fn laid_out(&self, step: u64, len: u64, width: usize, budget: &Budget) -> Result<Weights> {
        let mut weights = Weights::long_zeros(len, width, budget)?;
        self.placed(step).for_each(|(index, weight)| weights.set(index, weight));
        Ok(weights)
    }

    fn costs_of_adding(
        &self,
        other: &Self,
        step: u64,
    ) -> impl Iterator<Item = (f64, Method)> + use<> {
        let (own, others) = (self.width() as f64, other.width() as f64);
        let len = self.spread(step) + other.spread(step) - 1.0;
        let width = own + others;
        let fair = |roll: &Self| !roll.fair_dice.is_empty() && roll.step() == step;
        let dice = other.fair_dice.iter().map(|kind| kind.count as f64).sum();
        let kinds = merged(&self.fair_dice, &other.fair_dice).len();
        let pairs = self.len as f64 * other.len as f64;
        let by_recurrence =
            len / 2.0 * (width + WORK_PER_TERM) * ((2_u64 << kinds) as f64 + DIVISION_IN_TERMS);
        [
            Some((pairs * (WORK_PER_PAIR + own * others), Method::Pairwise)),
            Some((
                len * width + self.spread(step) * width * other.len as f64 * others,
                Method::Schoolbook,
            )),
            Some((convolution::kronecker_cost(len, width), Method::Kronecker)),
            fair(other).then(|| (window::cost(dice, len, width), Method::Window)),
            (fair(self) && fair(other) && kinds <= MOST_FAIR_KINDS)
                .then_some((by_recurrence, Method::Recurrence)),
        ]
        .into_iter()
        .flatten()
    }

    fn plus_by(&self, method: Method, other: &Self, step: u64, budget: &Budget) -> Result<Self> {
        let denominator = self.joint_denominator(other, budget)?;
        let first = i128::from(self.min()) + i128::from(other.min());
        let spread = self.spread(step) + other.spread(step) - 1.0;
        let [own_len, other_len, len] =
            [self.spread(step), other.spread(step), spread].map(whole_part);
        let width = width_for(&denominator);
        let mut sum;
        match method {
            Method::Pairwise => {
                return self.combine(other, budget, |left, right| Operation::Add.on(left, right));
            }
            Method::Recurrence => {
                return Self::of_fair_dice(
                    merged(&self.fair_dice, &other.fair_dice),
                    first,
                    step,
                    denominator,
                    budget,
                );
            }
            Method::Schoolbook => {
                budget.charge(
                    self.spread(step) * width as f64 * other.len as f64 * other.width() as f64,
                )?;
                let row = self.laid_out(step, own_len, width, budget)?;
                sum = Weights::long_zeros(len, width, budget)?;
                for (index, factor) in other.placed(step) {
                    budget.poll()?;
                    limbs::add_times(
                        &mut sum.limbs_mut()[index * width..][..row.limbs().len()],
                        row.limbs(),
                        factor,
                    );
                }
            }
            Method::Window => {
                let dice = other.fair_dice.iter().map(|kind| kind.count as f64).sum();
                budget.charge(window::cost(dice, spread, width as f64))?;
                sum = self.laid_out(step, len, width, budget)?;
                let kinds = other.fair_dice.iter();
                let faces = kinds.flat_map(|kind| (0..kind.count).map(|_| to_usize(kind.faces)));
                window::add_dice(&mut sum, to_usize(own_len), faces, budget)?;
            }
            Method::Kronecker => {
                budget.charge(convolution::kronecker_cost(spread, width as f64))?;
                let left = self.laid_out(step, own_len, width, budget)?;
                let right = other.laid_out(step, other_len, width, budget)?;
                sum = Weights::long_zeros(len, width, budget)?;
                convolution::kronecker(&left, &right, &mut sum, budget)?;
            }
        }
        let mut sum = Self::run(first, step, sum.len(), sum, Layout::Forwards, denominator)?;
        if [self, other].iter().all(|roll| !roll.fair_dice.is_empty() && roll.step() == step) {
            let dice = merged(&self.fair_dice, &other.fair_dice);
            if dice.len() <= MOST_FAIR_KINDS {
                sum.fair_dice = dice;
            }
        }
        Ok(sum)
    }

    pub(super) fn of_fair_dice(
        dice: Vec<FairDice>,
        first: i128,
        step: u64,
        denominator: UBig,
        budget: &Budget,
    ) -> Result<Self> {
        let len = dice.iter().map(|kind| kind.count * (kind.faces - 1)).sum::<u64>() + 1;
        let mut half = Weights::long_zeros(len.div_ceil(2), width_for(&denominator), budget)?;
        if let [kind] = dice[..] {
            recurrence::fair_half(kind, &mut half, budget)?;
        } else {
            half.set(0, &[1]);
            Recurrence::of_fair_dice(&dice).extend(&mut half, budget)?;
        }
        Ok(Self {
            fair_dice: dice,
            ..Self::run(first, step, to_usize(len), half, Layout::Palindrome, denominator)?
        })
    }
}

fn merged(left: &[FairDice], right: &[FairDice]) -> Vec<FairDice> {
    let mut dice = left.to_vec();
    for added in right {
        match dice.iter_mut().find(|kind| kind.faces == added.faces) {
            Some(kind) => kind.count += added.count,
            None => dice.push(*added),
        }
    }
    dice
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    fn random_roll(random: &mut impl Rng, budget: &Budget) -> Distribution {
        let die = if random.random() {
            Distribution::die(random.random_range(2..9), budget)
        } else {
            let faces = (0..4).map(|face| {
                (
                    3 * face + random.random_range(0..3),
                    random.random_range(1..u64::MAX) >> random.random_range(0..64) | 1,
                )
            });
            Distribution::weighted(faces, budget)
        };
        let factor = [1, 1, 1, -1, 2][random.random_range(0..5)];
        die.unwrap()
            .sum_of(random.random_range(1..14), budget)
            .unwrap()
            .scaled(factor, -3, budget)
            .unwrap()
    }

    #[test]
    fn every_method_that_applies_agrees_with_adding_pair_by_pair() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let budget = Budget::default();
        let mut tried = std::collections::BTreeSet::new();
        for _ in 0..120 {
            let (left, right) =
                (random_roll(&mut random, &budget), random_roll(&mut random, &budget));
            let pairs = left.outcomes().flat_map(|a| {
                right.outcomes().map(move |b| (a.value() + b.value(), a.weight() * b.weight()))
            });
            let expected = Distribution::weighted(pairs, &budget).unwrap();
            let step = gcd(left.step(), right.step());
            for (_, method) in left.costs_of_adding(&right, step) {
                assert!(
                    left.plus_by(method, &right, step, &budget).unwrap() == expected,
                    "{method:?}"
                );
                tried.insert(method as u8);
            }
        }
        assert_eq!(tried.len(), 5);
    }
}
