//! The tuned kernels against slow, obvious ways to the same weights, on seeded random dice.

use pascaline_dice::{
    Approx, Budget, Comparison, Distribution, Explosion, ExplosionKind, Keep, Measure, Operation,
    Pool, RBig, Rounding, UBig, race,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;

type Weights = BTreeMap<i64, UBig>;

fn plain(distribution: &Distribution) -> Weights {
    distribution.outcomes().map(|outcome| (outcome.value(), outcome.weight())).collect()
}

fn pairwise(left: &Weights, right: &Weights, function: impl Fn(i64, i64) -> i64) -> Weights {
    let mut result = Weights::new();
    for ((&a, p), (&b, q)) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
        *result.entry(function(a, b)).or_default() += p * q;
    }
    result
}

fn die_by_die(die: &Weights, count: u64) -> Weights {
    (0..count).fold(Weights::from([(0, UBig::ONE)]), |sum, _| pairwise(&sum, die, |a, b| a + b))
}

fn assert_same(computed: &Distribution, expected: &Weights, what: &str) {
    let total: UBig = expected.values().sum();
    let scaled = |weights: &Weights, factor: &UBig| {
        weights.iter().map(|(&value, weight)| (value, weight * factor)).collect::<Vec<_>>()
    };
    assert!(scaled(&plain(computed), &total) == scaled(expected, computed.denominator()), "{what}");
}

fn random_die(random: &mut ChaCha8Rng, budget: &Budget) -> Distribution {
    let (faces, lowest): (i64, i64) = (random.random_range(1..7), random.random_range(-3..4));
    let (spacing, heaviest) = (
        [1, 1, 3, 5000][random.random_range(0..4)],
        [1, 4, 1 << 40, u128::MAX][random.random_range(0..4)],
    );
    let face = |index| {
        (
            lowest + index * spacing + random.random_range(0..=spacing / 2),
            random.random_range(1..=heaviest),
        )
    };
    Distribution::weighted((0..faces).map(face), budget).unwrap()
}

#[test]
fn sums_of_fair_dice_agree_with_convolution_across_limb_boundaries() {
    let budget = Budget::default();
    for (faces, most) in [(2, 200), (3, 90), (4, 70), (6, 80), (16, 34), (100, 12)] {
        let die = Distribution::die(faces, &budget).unwrap();
        let mut expected = die_by_die(&plain(&die), 0);
        for count in 0..=most {
            assert_same(
                &die.sum_of(count, &budget).unwrap(),
                &expected,
                &format!("{count}d{faces}"),
            );
            expected = pairwise(&expected, &plain(&die), |a, b| a + b);
        }
    }
}

#[test]
fn sums_of_any_dice_agree_with_convolution() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let budget = Budget::default();
    for case in 0..300 {
        let die = random_die(&mut random, &budget);
        let count = random.random_range(0..if die.max() > 1000 { 7 } else { 30 });
        assert_same(
            &die.sum_of(count, &budget).unwrap(),
            &die_by_die(&plain(&die), count),
            &format!("case {case}"),
        );
    }
}

#[test]
fn operations_agree_with_trying_every_pair() {
    use {Comparison::*, Operation::*};
    let quotient = |a: i64, b: i64| a as f64 / b as f64;
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let budget = Budget::default();
    for _ in 0..200 {
        let [left, right] =
            [(); 2].map(|()| random_die(&mut random, &budget).sum_of(2, &budget).unwrap());
        let check = |operation, function: &dyn Fn(i64, i64) -> i64| match left
            .apply(operation, &right, &budget)
        {
            Ok(result) => assert_same(
                &result,
                &pairwise(&plain(&left), &plain(&right), function),
                &format!("{operation:?}"),
            ),
            Err(_) => assert!(matches!(operation, Divide(_)) && plain(&right).contains_key(&0)),
        };
        check(Add, &|a, b| a + b);
        check(Subtract, &|a, b| a - b);
        check(Multiply, &|a, b| a * b);
        check(Min, &i64::min);
        check(Max, &i64::max);
        check(Compare(AtLeast), &|a, b| (a >= b).into());
        check(Compare(NotEqual), &|a, b| (a != b).into());
        check(Divide(Rounding::Down), &|a, b| quotient(a, b).floor() as i64);
        check(Divide(Rounding::Up), &|a, b| quotient(a, b).ceil() as i64);
        check(Divide(Rounding::Nearest), &|a, b| (quotient(a, b) + 0.5).floor() as i64);
    }
}

/// Adds one die at a time to every sorted roll.
fn by_sorted_rolls(dice: &[Distribution], skipped: usize, kept: usize) -> Weights {
    let mut rolls = BTreeMap::from([(Vec::new(), UBig::ONE)]);
    for die in dice {
        for (roll, weight) in std::mem::take(&mut rolls) {
            for face in die.outcomes() {
                let mut longer = [&roll[..], &[face.value()]].concat();
                longer.sort_unstable();
                *rolls.entry(longer).or_default() += &weight * face.weight();
            }
        }
    }
    let mut sums = Weights::new();
    rolls.into_iter().for_each(|(roll, weight)| {
        *sums.entry(roll.iter().skip(skipped).take(kept).sum()).or_default() += weight
    });
    sums
}

#[test]
fn keeps_agree_with_listing_sorted_rolls() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let budget = Budget::default();
    for case in 0..150 {
        let groups: Vec<(i64, Distribution)> = match case % 3 {
            0 => vec![(
                random.random_range(1..46),
                Distribution::die(random.random_range(2..4), &budget).unwrap(),
            )],
            1 => (0..3)
                .map(|_| {
                    (
                        random.random_range(0..4),
                        Distribution::die(random.random_range(1..7), &budget).unwrap(),
                    )
                })
                .collect(),
            _ => (0..2)
                .map(|_| (random.random_range(1..4), random_die(&mut random, &budget)))
                .collect(),
        };
        let dice: Vec<_> =
            groups.iter().flat_map(|(count, die)| vec![die.clone(); *count as usize]).collect();
        let pool = Pool::joined(groups.into_iter().map(|(count, die)| Pool::of(count, die)));
        let (some, others) =
            (random.random_range(0..=dice.len()), random.random_range(0..=dice.len()));
        for (skipped, kept) in [(0, some), (some, dice.len()), (some, others)] {
            let sum = pool
                .clone()
                .keep(Keep::DropLowest(skipped as u64))
                .keep(Keep::Lowest(kept as u64))
                .sum(&budget)
                .unwrap();
            assert_same(
                sum.distribution(),
                &by_sorted_rolls(&dice, skipped, kept),
                &format!("case {case}"),
            );
        }
    }
}

#[test]
fn statistics_agree_with_their_definitions() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let budget = Budget::default();
    for _ in 0..200 {
        let roll =
            random_die(&mut random, &budget).sum_of(random.random_range(1..5), &budget).unwrap();
        let expect = |function: &dyn Fn(RBig) -> RBig| {
            roll.outcomes()
                .fold(RBig::ZERO, |sum, one| sum + one.chance() * function(one.value().into()))
        };
        let mean = expect(&|value| value);
        assert_eq!(
            (roll.mean(), roll.variance()),
            (mean.clone(), expect(&|value| (value - &mean).sqr()))
        );
        let share = RBig::from_parts(random.random_range(1..=8).into(), 8_u8.into());
        assert!(
            roll.chance(..=roll.quantile(&share)) >= share
                && roll.chance(..roll.quantile(&share)) < share
        );
        let heaviest = plain(&roll).into_values().max();
        assert!(roll.modes().eq(
            roll.outcomes().filter(|one| Some(one.weight()) == heaviest).map(|one| one.value())
        ));
        for row in roll.rows() {
            let is_near = |rounded: Approx, exact: RBig| {
                (rounded.to_f64() / exact.to_f64().value() - 1.0).abs() <= f64::EPSILON
            };
            assert!(
                is_near(row.equal, roll.chance(row.value..=row.value))
                    && is_near(row.at_least, roll.chance(row.value..))
                    && is_near(row.at_most, roll.chance(..=row.value))
            );
        }
    }
}

#[test]
fn races_agree_with_pascals_recursion() {
    fn share(needs: [u32; 3], player: usize) -> RBig {
        let after = |winner: usize| {
            share(std::array::from_fn(|other| needs[other] - u32::from(other == winner)), player)
        };
        if needs.contains(&0) {
            u8::from(needs[player] == 0).into()
        } else {
            (after(0) + after(1) + after(2)) / RBig::from(3)
        }
    }
    for needs in [[1, 2, 2], [1, 1, 1], [4, 2, 3], [3, 3, 1]] {
        let shares =
            race(&needs.map(|need: u32| need.try_into().unwrap()), &Budget::default()).unwrap();
        assert_eq!(shares, [0, 1, 2].map(|player| share(needs, player)));
    }
}

/// A chain that is stopped after `kept` extra rolls already fills all the places that are kept.
#[test]
fn the_highest_of_endless_explosions_are_those_of_explosions_that_go_just_deep_enough() {
    let (mut random, budget) = (ChaCha8Rng::seed_from_u64(11), Budget::default());
    for _ in 0..150 {
        let kept = random.random_range(0..4);
        let (mut endless, mut limited) = (Vec::new(), Vec::new());
        for _ in 0..random.random_range(1..3) {
            let heaviest = random.random_range(1..3_u8);
            let faces =
                (-1..random.random_range(1..5)).map(|it| (it, random.random_range(1..=heaviest)));
            let die = Distribution::weighted(faces, &budget).unwrap();
            let count = Distribution::uniform(random.random_range(0..3)..=2, &budget).unwrap();
            let (top, kind) = (|| (die.max()..).into(), ExplosionKind::Extra);
            let pool = Pool::of(count, die.clone());
            endless.push(
                pool.clone().explode(Explosion::endless(die.clone(), top(), kind, 1e-12).unwrap()),
            );
            limited.push(pool.explode(Explosion::limited(die.clone(), top(), kind, kept)));
        }
        let [endless, limited] =
            [endless, limited].map(|pools| Pool::joined(pools).keep(Keep::Highest(kept)));
        // A count is read by the sweep, where a sum may have a closed form.
        let by_face =
            Measure::Count((-1..4).map(|face| ((face..=face).into(), face as i32)).collect());
        for (measure, twin) in [(Measure::Sum, by_face), (Measure::Matching, Measure::Matching)] {
            let found = endless.measure(&measure, &budget).unwrap();
            assert!(found.is_exact(), "{endless:?}");
            assert_eq!(
                found.distribution(),
                limited.measure(&twin, &budget).unwrap().distribution()
            );
        }
    }
}
