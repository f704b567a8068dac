//! Each rounded method against the exact one, on rolls that are small enough for both.

use super::*;
use crate::{Approx, Comparison, Explosion, ExplosionKind, Keep, Measure, Pool, UBig};
use dashu_int::ops::Abs;
use dashu_ratio::RBig;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn random_die(random: &mut impl Rng, budget: &Budget) -> Distribution {
    if random.random() {
        return Distribution::die(random.random_range(2..7), budget).unwrap();
    }
    let faces =
        (0..3).map(|face| (2 * face - random.random_range(2..4), random.random_range(1..4_u8)));
    Distribution::weighted(faces, budget).unwrap()
}

/// Returns the most by which the chance of any set of values differs.
fn distance(left: &Distribution, right: &Distribution) -> f64 {
    let values = left.min().min(right.min())..=left.max().max(right.max());
    let gap = |value: i64| {
        let own = crate::IBig::from(left.weight_of(value..=value) * right.denominator());
        (own - right.weight_of(value..=value) * left.denominator()).abs()
    };
    let gaps: crate::IBig = values.map(gap).sum();
    let all: UBig = left.denominator() * right.denominator() * 2_u8;
    Approx::from(&RBig::from_parts(gaps, all)).to_f64()
}

fn assert_close(table: &Table, exact: &Distribution) {
    let distance = distance(&table.distribution, exact);
    assert!(distance <= table.error && table.error < 1e-10, "{distance} against {}", table.error);
}

#[test]
fn sums_of_fixed_and_rolled_counts_are_within_their_bounds() {
    let (mut random, budget) = (ChaCha8Rng::seed_from_u64(1), Budget::default());
    for round in 0..30 {
        let die = Estimate::from(random_die(&mut random, &budget));
        let count = match round % 2 {
            0 => Distribution::constant(random.random_range(0..400)),
            _ => Distribution::die(3, &budget)
                .unwrap()
                .sum_of(random.random_range(1..45), &budget)
                .unwrap(),
        };
        let exact = die.sum_of(&count.clone().into(), &budget).unwrap();
        let counts = Table::of(&count, BITS, &budget).unwrap();
        assert_close(
            &table::sum_of(die.distribution(), &counts, &budget).unwrap(),
            exact.distribution(),
        );
        let Moments { mean, variance } = Moments::of_sum(&die, &count.into());
        assert_eq!((mean, variance), (Some(exact.mean().value), Some(exact.variance().value)));
    }
}

#[test]
fn kept_dice_are_within_their_bounds_and_have_their_exact_mean() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut with_both_ends = 0;
    for round in 0..36 {
        let budget = Budget::default();
        let (die, count) = match round % 3 {
            2 => (Distribution::die(2, &budget).unwrap(), random.random_range(250..300)),
            _ => (random_die(&mut random, &budget), random.random_range(2..70)),
        };
        let ranks = match round % 3 {
            0 => random.random_range(0..count)..count,
            1 => 0..random.random_range(1..count),
            _ if random.random() => 2..random.random_range(count / 2..count),
            _ => random.random_range(1..count / 2)..count - 2,
        };
        let (measure, score): (_, fn(i64) -> i64) = match random.random() {
            true => (Measure::Sum, |face| face),
            false => (Measure::Count(vec![((2..=3).into(), -2)]), |face| {
                -2 * i64::from(matches!(face, 2..=3))
            }),
        };
        let pool = Pool::of(count as i64, die.clone());
        let pool = pool.keep(Keep::Lowest(ranks.end)).keep(Keep::DropLowest(ranks.start));
        let exact = pool.measure(&measure, &budget).unwrap();
        let dice = kept::Dice { count, die, score: &score };
        assert_close(&dice.total(ranks.clone(), &budget).unwrap().unwrap(), exact.distribution());
        with_both_ends += usize::from(ranks.start > 0 && ranks.end < count);
        assert_eq!(kept_mean::of(&dice, ranks, &budget).unwrap(), exact.mean().value);
    }
    assert_eq!(with_both_ends, 12);
}

#[test]
fn operations_have_the_moments_of_their_tables_and_a_product_is_compared_like_its_table() {
    use Comparison::*;
    let (mut random, budget) = (ChaCha8Rng::seed_from_u64(3), Budget::default());
    for _ in 0..100 {
        let [left, right] = [(); 2].map(|()| {
            let die = random_die(&mut random, &budget);
            Estimate::from(die.sum_of(random.random_range(0..5), &budget).unwrap())
        });
        for operation in [Operation::Add, Operation::Subtract, Operation::Multiply] {
            let exact = left.apply(operation, &right, &budget).unwrap();
            let Moments { mean, variance } = Moments::of_operation(&left, operation, &right);
            assert_eq!((mean, variance), (Some(exact.mean().value), Some(exact.variance().value)));
        }
        let product = left.apply(Operation::Multiply, &right, &budget).unwrap();
        let number = random.random_range(-8..20);
        for comparison in [Equal, NotEqual, Less, AtMost, Greater, AtLeast] {
            assert_eq!(
                left.product_compared(&right, comparison, number, &budget),
                product.apply(Operation::Compare(comparison), &number.into(), &budget)
            );
        }
    }
}

#[test]
fn a_pool_over_a_small_budget_is_rounded_and_close_to_its_exact_total() {
    let ample = Budget::default();
    let d3 = Distribution::die(3, &ample).unwrap();
    let exploded = |count, kind| {
        Pool::of(count, d3.clone()).explode(Explosion::limited(d3.clone(), (3..).into(), kind, 1))
    };
    let joined = Pool::joined([
        Pool::of(400, d3.clone()),
        Pool::of(3, Distribution::die(2, &ample).unwrap()),
    ]);
    let pools = [
        exploded(700, ExplosionKind::Extra),
        exploded(150, ExplosionKind::Compound).keep(Keep::Highest(100)),
        joined.keep(Keep::DropLowest(2)),
    ];
    for pool in pools {
        let budget = Budget::default();
        let exact = pool.sum(&budget).unwrap();
        // An exact step gets a small share of this, and a rounded one all of it.
        let budget = Budget::new(SHARES_FOR_AN_EXACT_STEP / 2 * budget.spent(), 1 << 30);
        let rounder = Rounder::new(Fallback::Rounded);
        let rounded = rounder.measure(&pool, &Measure::Sum, &budget).unwrap();
        assert!(!rounded.is_exact() && !rounded.chance(exact.distribution().median()..).is_exact);
        assert!(rounded.min() <= exact.min() && rounded.max() >= exact.max());
        assert!(!rounded.mean().is_exact || rounded.mean() == exact.mean());
        let table =
            Table { distribution: rounded.distribution().clone(), error: rounder.take_error() };
        assert_close(&table, exact.distribution());
    }
}
