//! Budgets, cancelling, and numbers at the edge of their range.

use pascaline_dice::{Approx, Budget, Distribution, Error, Keep, Measure, Operation, Pool, UBig};

#[test]
fn a_large_roll_is_refused_before_the_work_is_done() {
    let budget = Budget::default();
    let d100 = Distribution::die(100, &budget).unwrap();
    assert_eq!(d100.sum_of(1_000_000, &budget), Err(Error::TooMuchWork));
    assert_eq!(d100.sum_of(6000, &budget), Err(Error::TooMuchMemory));
    assert!(budget.spent() < Budget::DEFAULT_WORK / 100);
}

#[test]
fn memory_comes_back_when_a_distribution_is_dropped() {
    let budget = Budget::new(Budget::DEFAULT_WORK, 1 << 20);
    let sum = || Distribution::die(6, &budget)?.sum_of(1000, &budget);
    let first = sum().unwrap();
    assert_eq!(sum(), Err(Error::TooMuchMemory));
    drop(first);
    assert!(sum().is_ok());
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "it needs a thread")]
fn another_thread_can_cancel() {
    let budget = Budget::new(u64::MAX, 1 << 32);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while budget.spent() < 1_000_000 {
                std::thread::yield_now();
            }
            budget.cancel();
        });
        let pool = Pool::of(600, Distribution::die(100, &budget).unwrap());
        assert_eq!(pool.measure(&Measure::Matching, &budget).err(), Some(Error::Cancelled));
    });
}

#[test]
fn outcomes_reach_both_ends_of_64_bits_and_no_further() {
    let budget = Budget::default();
    let ends = Distribution::weighted([(i64::MIN, 1_u8), (i64::MAX, 1)], &budget).unwrap();
    assert_eq!((ends.mean().to_string(), ends.median()), ("-1/2".to_owned(), i64::MIN));
    assert_eq!(ends.sum_of(2, &budget), Err(Error::Overflow));
    assert_eq!(ends.plus(&Distribution::constant(1), &budget), Err(Error::Overflow));
    assert_eq!(
        Distribution::constant(0).apply(Operation::Subtract, &ends, &budget),
        Err(Error::Overflow)
    );
    assert_eq!(Distribution::constant(-1).apply(Operation::Subtract, &ends, &budget), Ok(ends));
}

#[test]
fn a_chance_beyond_floating_point_keeps_its_digits() {
    let all = UBig::from(6_u8).pow(1000);
    let digits = (UBig::from(10_u8).pow(779 + 12) / &all).to_string();
    let printed = Approx::ratio(&UBig::ONE, &all).to_string();
    assert!(
        printed.replace('.', "").starts_with(&digits) && printed.ends_with("e-779"),
        "{printed}"
    );
    assert!(Approx::ratio(&(&all - 1_u8), &all).to_f64() < 1.0);
}

#[test]
fn a_watcher_hears_of_the_work_now_and_then() {
    static REPORTS: std::sync::Mutex<Vec<u64>> = std::sync::Mutex::new(Vec::new());
    let budget = Budget::default().watched(|spent| REPORTS.lock().unwrap().push(spent));
    for _ in 0..40 {
        budget.half().spend(1_000_000).unwrap();
    }
    budget.spend(100_000_000).unwrap();
    budget.spend(u64::MAX).unwrap_err();
    assert_eq!(*REPORTS.lock().unwrap(), [17_000_000, 34_000_000, 140_000_000]);
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "it needs a thread")]
fn a_pool_of_many_kinds_of_dice_fits_a_small_stack() {
    let check = || {
        let budget = Budget::default();
        let kind =
            |face| Pool::of(1, Distribution::weighted([(0, 1_u8), (face, 1)], &budget).unwrap());
        let lowest = Pool::joined((1..=2000).map(kind)).keep(Keep::Lowest(1));
        let refusal = lowest.sum(&budget.share(50)).unwrap_err();
        assert_eq!(refusal, Error::TooMuchWork);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(check).unwrap().join().unwrap();
}
