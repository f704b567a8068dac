//! Seeded random rolls from the whole grammar, held against slower ways to the same answer.

mod enumeration;
mod game_generator;
mod games;
mod generator;

use crate::{ErrorKind, Roll, Rules};
use generator::Generator;
use pascaline_dice::{Approx, Budget, RBig};
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;

/// `PASCALINE_TEST_SCALE=100` makes a long run of it.
fn scaled(cases: u64) -> u64 {
    cases * std::env::var("PASCALINE_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

fn small_budget() -> Budget {
    Budget::new(30_000_000, 1 << 28)
}

#[test]
fn computing_agrees_with_enumerating_every_throw() {
    let mut compared = 0;
    for seed in 0..scaled(1500) {
        let (text, rules) = Generator::new(seed).roll();
        let roll = Roll::parse(&text, &rules.explode_depth(1 + seed % 2))
            .unwrap_or_else(|error| panic!("{text}: {error}"));
        let Some(expected) = enumeration::chances(&roll, 1500) else { continue };
        match (roll.odds(&Budget::default()), expected) {
            (Ok(odds), Ok(expected)) => {
                let computed: BTreeMap<_, _> = odds
                    .estimate
                    .distribution()
                    .outcomes()
                    .map(|outcome| (outcome.value(), outcome.chance()))
                    .collect();
                assert_eq!(computed, expected, "{text}");
                assert!(odds.estimate.is_exact() && odds.error_bound == 0.0, "{text}");
                compared += 1;
            }
            (Err(_), Err(_)) => {}
            (Err(error), Ok(_)) => assert_eq!(error.kind, ErrorKind::NoFaceMeets, "{text}"),
            (Ok(_), Err(error)) => panic!("{text}: only a throw meets {error}"),
        }
    }
    assert!(compared > scaled(700), "{compared}");
}

#[test]
fn real_throws_follow_the_computed_chances() {
    const THROWS: usize = 1500;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut compared = 0;
    for seed in 0..scaled(150) {
        let (text, rules) = Generator::new(seed).roll();
        let roll = Roll::parse(&text, &rules).unwrap();
        let Ok(odds) = roll.odds(&small_budget()) else { continue };
        let budget = Budget::default();
        let totals: Vec<_> = (0..THROWS)
            .map(|_| roll.throw(&mut || random.next_u64(), &budget).unwrap().total)
            .collect();
        let rows: Vec<_> = odds.estimate.distribution().rows().collect();
        assert!(totals.iter().all(|total| rows.iter().any(|row| row.value == *total)), "{text}");
        // By the Dvoretzky–Kiefer–Wolfowitz inequality, a fair roll fails this once in ten million.
        for row in rows {
            let seen =
                totals.iter().filter(|&&total| total <= row.value).count() as f64 / THROWS as f64;
            assert!((seen - row.at_most.to_f64()).abs() < 0.075, "{text} at {}", row.value);
        }
        compared += 1;
    }
    assert!(compared > scaled(80), "{compared}");
}

/// A figure that is called exact cannot move when the explosions go deeper, and the others move
/// by less than the error bound.
#[test]
fn going_deeper_only_moves_the_figures_in_doubt() {
    let mut exact = 0;
    let mut doubted = 0;
    for seed in 0..scaled(500) {
        let (text, rules) = Generator::new(seed).roll();
        let Ok(odds) = Roll::parse(&text, &rules).unwrap().odds(&small_budget()) else { continue };
        let mut deeper = Roll::parse(&text, &rules).unwrap();
        if std::mem::replace(&mut deeper.endless_terms, 100_000) == 0 {
            continue;
        }
        let Ok(deeper) = deeper.odds(&small_budget()) else { continue };
        let (shallow, deep) = (&odds.estimate, deeper.estimate.distribution());
        assert!(
            odds.error_bound < 1e-12
                && shallow.min().is_none_or(|min| min <= deep.min())
                && shallow.max().is_none_or(|max| deep.max() <= max),
            "{text}"
        );
        let values: Vec<_> = deep.outcomes().map(|outcome| outcome.value()).collect();
        for &value in values.iter().step_by(values.len() / 40 + 1) {
            for range in [value..=value, value..=i64::MAX] {
                let (figure, truer) = (shallow.chance(range.clone()), deep.chance(range));
                let gap = Approx::from(&(&figure.value - truer));
                assert!(
                    if figure.is_exact {
                        gap.is_zero()
                    } else {
                        gap.to_f64().abs() <= odds.error_bound * 1.001
                    },
                    "{text} at {value}"
                );
                *if figure.is_exact { &mut exact } else { &mut doubted } += 1;
            }
        }
        if shallow.mean().is_exact {
            let gap: RBig = shallow.mean().value - deep.mean();
            assert!(
                deeper.estimate.mean() == shallow.mean()
                    && Approx::from(&gap).to_f64().abs() < 1e-12,
                "{text}"
            );
        }
    }
    assert!(exact > 500 && doubted > 500, "{exact} {doubted}");
}

#[test]
fn damaged_text_is_refused_at_a_place_within_it() {
    let mut refused = 0;
    for seed in 0..scaled(3000) {
        let mut generator = Generator::new(seed);
        let (text, rules) = generator.roll();
        let text = generator.damage(&text);
        let result = Roll::parse(&text, &rules).and_then(|roll| {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let budget = || Budget::new(1_000_000, 1 << 24);
            roll.odds(&budget()).map(drop).and(roll.throw(&mut || random.next_u64(), &budget()))
        });
        if let Err(error) = result {
            assert!(text.get(error.span).is_some(), "{text}");
            refused += 1;
        }
    }
    assert!(refused > scaled(1500), "{refused}");
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "it needs a thread")]
fn the_deepest_nesting_fits_a_small_stack() {
    let forms = [
        ("(", "+1)"),
        ("{", "}kh1"),
        ("{d2,", "}kh1"),
        ("let a = d1 in ", ""),
        ("-", ""),
        ("repeat(1,", ")"),
        ("{d1+", "}dl0"),
        ("0 or 1 and 1>0+1*(", ")"),
    ];
    let check = move || {
        for (open, close) in forms {
            let nested = |depth: usize| {
                Roll::parse(
                    &format!("{}d2{}", open.repeat(depth), close.repeat(depth)),
                    &Rules::default(),
                )
            };
            let roll = nested(Roll::DEEPEST).unwrap();
            assert!(
                roll.odds(&Budget::default()).is_ok()
                    && roll.throw(&mut || 0, &Budget::default()).is_ok(),
                "{open}"
            );
            assert_eq!(nested(Roll::DEEPEST + 1).unwrap_err().kind, ErrorKind::TooDeep, "{open}");
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}
