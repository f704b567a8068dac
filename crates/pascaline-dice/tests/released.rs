//! A program written against the first release of this library.
//!
//! This file must never be edited to suit a change: if it no longer compiles or passes, the change
//! breaks the programs of those who depend on the library, and it is the change that must be fixed.
//! Test a later addition in another file. Expected values are worked out from the rules, or known.

use pascaline_dice::{
    Approx, Budget, Comparison, Countdown, Distribution, Error, Estimate, Explosion, ExplosionKind,
    Faces, Figure, IBig, Keep, Measure, Operation, Outcome, Pool, RBig, Rounding, UBig, race,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;

type Checked = Result<(), Box<dyn std::error::Error>>;

fn ratio(numerator: i64, denominator: u64) -> RBig {
    RBig::from_parts(IBig::from(numerator), UBig::from(denominator))
}

fn exactly(numerator: i64, denominator: u64) -> Figure {
    Figure { value: ratio(numerator, denominator), is_exact: true }
}

#[test]
fn types_keep_their_traits() {
    fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
    fn compared<T: Clone + Debug + Eq>() {}
    fn key<T: Clone + Debug + Eq + Hash>() {}
    fn small_key<T: Copy + Debug + Eq + Hash>() {}
    fn number<T: Copy + Debug + Display + PartialEq>() {}
    fn error<T: std::error::Error + Copy + Eq + Send + Sync + 'static>() {}
    shared::<(Budget, Countdown, Distribution, Estimate, Explosion, Pool)>();
    compared::<(Distribution, Figure)>();
    key::<(Faces, Keep, Measure)>();
    small_key::<(Comparison, ExplosionKind, Operation, Rounding)>();
    number::<Approx>();
    error::<Error>();
}

#[test]
fn two_dice_have_the_triangular_distribution() -> Checked {
    // A total t comes up in 6 - |t - 7| ways out of 36.
    let budget = Budget::default();
    let d6 = Distribution::die(6, &budget)?;
    let two = d6.sum_of(2, &budget)?;
    assert_eq!(two, d6.plus(&d6, &budget)?);
    assert_eq!((two.min(), two.max(), two.median(), two.as_constant()), (2, 12, 7, None));
    assert_eq!((two.mean(), two.variance()), (ratio(7, 1), ratio(35, 6)));
    assert_eq!((two.chance(10..), two.quantile(&ratio(1, 4))), (ratio(1, 6), 5));
    assert_eq!(two.weight_of(7..=7) * 6_u8, *two.denominator());
    assert_eq!(two.modes().collect::<Vec<i64>>(), [7]);
    assert!((two.standard_deviation().to_f64() - (35.0_f64 / 6.0).sqrt()).abs() < 1e-14);
    let outcomes: Vec<Outcome<'_>> = two.outcomes().rev().collect();
    assert_eq!(outcomes.len(), 11);
    for outcome in outcomes {
        let ways = 6 - (outcome.value() - 7).abs();
        assert_eq!(outcome.chance(), ratio(ways, 36));
        assert_eq!(outcome.weight() * 36_u8, two.denominator() * ways as u64);
        assert!((outcome.probability().to_f64() - ways as f64 / 36.0).abs() < 1e-16);
    }
    Ok(())
}

#[test]
fn distributions_combine() -> Checked {
    // Each value is counted over the 6 faces, or the 36 pairs of faces.
    let budget = Budget::default();
    let d6 = Distribution::uniform(1..=6, &budget)?;
    let two = Distribution::constant(2);
    let means = [
        (Operation::Add, &d6, ratio(7, 1)),
        (Operation::Subtract, &d6, ratio(0, 1)),
        (Operation::Multiply, &d6, ratio(49, 4)),
        (Operation::Max, &d6, ratio(161, 36)),
        (Operation::Min, &d6, ratio(91, 36)),
        (Operation::Divide(Rounding::Down), &two, ratio(3, 2)),
        (Operation::Divide(Rounding::Up), &two, ratio(2, 1)),
        (Operation::Divide(Rounding::Nearest), &two, ratio(2, 1)),
    ];
    for (operation, other, mean) in means {
        assert_eq!(d6.apply(operation, other, &budget)?.mean(), mean);
    }
    for comparison in [Comparison::Equal, Comparison::Less, Comparison::AtLeast] {
        // The match has no wildcard, because the enum is exhaustive.
        let pairs = match comparison {
            Comparison::Equal => 6,
            Comparison::NotEqual => 30,
            Comparison::Less | Comparison::Greater => 15,
            Comparison::AtMost | Comparison::AtLeast => 21,
        };
        assert_eq!(
            d6.apply(Operation::Compare(comparison), &d6, &budget)?.mean(),
            ratio(pairs, 36)
        );
    }
    assert_eq!(d6.map(&budget, |face| Ok(face * face))?.mean(), ratio(91, 6));
    assert_eq!(d6.combine(&d6, &budget, |a, b| Ok((a - b).abs()))?.mean(), ratio(35, 18));
    assert_eq!(d6.given(&budget, |face| face > 2)?, Distribution::uniform(3..=6, &budget)?);
    let parts = [(UBig::from(3_u8), two), (UBig::ONE, Distribution::constant(6))];
    let loaded = Distribution::weighted([(2, 3_u8), (6, 1)], &budget)?;
    assert_eq!(Distribution::mixture(&parts, &budget)?, loaded);
    Ok(())
}

#[test]
fn pools_keep_and_count() -> Checked {
    let budget = Budget::default();
    let d6 = Distribution::die(6, &budget)?;
    let dice = |count: i64| Pool::of(count, d6.clone());
    // The best three of 4d6 have the well-known mean 15869/1296; the worst three mirror them.
    for keep in [Keep::Highest(3), Keep::DropLowest(1)] {
        assert_eq!(dice(4).keep(keep).sum(&budget)?.mean(), exactly(15869, 1296));
    }
    for keep in [Keep::Lowest(3), Keep::DropHighest(1)] {
        assert_eq!(dice(4).keep(keep).sum(&budget)?.mean(), exactly(21 * 1296 - 15869, 1296));
    }
    let ends = Faces::from(1..=1).or(&Faces::from(6..));
    assert!(ends.contains(6) && !ends.contains(3) && !Faces::default().contains(1));
    assert_eq!(dice(6).keep(Keep::Only(ends.clone())).sum(&budget)?.mean(), exactly(7, 1));
    // Of the 7776 rolls of five dice, 6 are five alike and 2 × 5! are a run of five.
    let five = Pool::joined([dice(2), dice(3)]);
    assert_eq!(five.measure(&Measure::Matching, &budget)?.chance(5..), exactly(6, 7776));
    assert_eq!(five.measure(&Measure::Straight, &budget)?.chance(5..), exactly(240, 7776));
    assert_eq!(five.measure(&Measure::Count(vec![(ends, 1)]), &budget)?.mean(), exactly(5, 3));
    assert_eq!(five.measure(&Measure::Sum, &budget)?.variance(), exactly(175, 12));
    Ok(())
}

#[test]
fn explosions_say_what_is_exact() -> Checked {
    // The mean m of an exploding d6 is 3.5 + m/6. Penetration takes 1 from each extra roll.
    let budget = Budget::default();
    let d6 = Distribution::die(6, &budget)?;
    let means = [
        (ExplosionKind::Extra, exactly(21, 5)),
        (ExplosionKind::Compound, exactly(21, 5)),
        (ExplosionKind::Penetrating, exactly(4, 1)),
    ];
    for (kind, mean) in means {
        let sixes = Explosion::endless(d6.clone(), (6..).into(), kind, 1e-12)?;
        assert!(sixes.cut_chance() > 0.0 && sixes.cut_chance() < 1e-12);
        let total = Pool::of(1, d6.clone()).explode(sixes).sum(&budget)?;
        assert_eq!((total.mean(), total.min(), total.max()), (mean, Some(1), None));
        assert!(!total.is_exact() && total.is_exact_for(..=5));
    }
    let once = Explosion::limited(d6.clone(), (6..).into(), ExplosionKind::Extra, 1);
    let total = Pool::of(1, d6).explode(once).sum(&budget)?;
    assert_eq!((total.is_exact(), total.distribution().mean()), (true, ratio(49, 12)));
    Ok(())
}

#[test]
fn estimates_combine() -> Checked {
    // Means add, multiply by an independent count, and mix in proportion.
    let budget = Budget::default();
    let d6 = Estimate::from(Distribution::die(6, &budget)?);
    assert_eq!(d6.apply(Operation::Add, &Estimate::from(1), &budget)?.mean(), exactly(9, 2));
    assert_eq!(d6.sum_of(&d6, &budget)?.mean(), Figure::from(ratio(49, 4)));
    let parts = [(UBig::ONE, d6), (UBig::ONE, Estimate::from(0))];
    assert_eq!(Estimate::mixture(&parts, &budget)?.mean(), exactly(7, 4));
    Ok(())
}

#[test]
fn countdowns_and_races_reach_their_goals() -> Checked {
    let budget = Budget::default();
    // A d6 takes (7/6)^(n - 1) rolls on average to add up to n, for n up to 6.
    let to_six = Countdown::new(&Distribution::die(6, &budget)?.into(), 6.try_into()?, &budget)?;
    assert_eq!(to_six.mean_rolls(&budget)?, Some(exactly(16807, 7776)));
    assert_eq!(to_six.chances_by_roll(2, &budget)?, [exactly(1, 6), exactly(26, 36)]);
    // Of two who toss a coin in turn, the first gets heads first two times in three.
    let coin = Estimate::from(Distribution::uniform(0..=1, &budget)?);
    let heads = Countdown::new(&coin, 1.try_into()?, &budget)?;
    assert_eq!(heads.against(&heads, &budget)?, [exactly(2, 3), exactly(1, 3)]);
    // Pascal and Fermat share the stakes 11 to 5.
    assert_eq!(race(&[2.try_into()?, 3.try_into()?], &budget)?, [ratio(11, 16), ratio(5, 16)]);
    Ok(())
}

#[test]
fn rounded_numbers_convert_and_print() {
    assert_eq!(Approx::from(&ratio(1, 4)), Approx::from(0.25));
    assert_eq!(Approx::from(0.25).to_string(), "0.25");
    assert!(Approx::from(0.0).is_zero());
}

#[test]
fn refusals_have_their_kinds() -> Checked {
    assert_eq!((Budget::DEFAULT_WORK, Budget::DEFAULT_MEMORY), (5_000_000_000_u64, 1_u64 << 30));
    let budget = Budget::default();
    let d6 = Distribution::die(6, &budget)?;
    assert!(budget.spent() > 0);
    assert_eq!(Distribution::die(0, &budget), Err(Error::NoFaces));
    assert_eq!(d6.plus(&Distribution::constant(i64::MAX), &budget), Err(Error::Overflow));
    let by_zero = d6.apply(Operation::Divide(Rounding::Down), &Distribution::constant(0), &budget);
    assert_eq!(by_zero, Err(Error::DivisionByZero));
    assert_eq!(Pool::of(-1, d6.clone()).sum(&budget).err(), Some(Error::NegativeCount));
    assert_eq!(d6.sum_of(1000, &Budget::new(10, u64::MAX)), Err(Error::TooMuchWork));
    assert_eq!(d6.sum_of(1000, &Budget::new(u64::MAX, 10)), Err(Error::TooMuchMemory));
    budget.clone().cancel();
    assert_eq!(d6.sum_of(2, &budget), Err(Error::Cancelled));
    Ok(())
}
