//! Random games, held against the plain interpreter and against plain iteration.

use super::game_generator::GameGenerator;
use super::{enumeration, scaled, small_budget};
use crate::{ErrorKind, Odds, Roll, Rules, Value};
use pascaline_dice::{Budget, RBig};
use rand::{Rng, RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::{BTreeMap, HashMap};

fn chances(odds: &Odds) -> HashMap<Value, RBig> {
    let outcomes = odds.estimate.distribution().outcomes().enumerate();
    let value =
        |index: usize, number| odds.values.get(index).cloned().unwrap_or(Value::Number(number));
    outcomes.map(|(index, outcome)| (value(index, outcome.value()), outcome.chance())).collect()
}

#[test]
fn solving_agrees_with_enumerating_every_throw() {
    let mut compared = 0;
    for seed in 0..scaled(1200) {
        let text = GameGenerator::new(seed).game();
        let roll = Roll::parse(&text, &Rules::default().explode_depth(1))
            .unwrap_or_else(|error| panic!("{text}: {error}"));
        let Some(expected) = enumeration::chances_of_a_game(&roll, 1500) else { continue };
        let expected = expected.unwrap_or_else(|error| panic!("{text}: {error}"));
        let accepted = expected.values().fold(RBig::ZERO, |sum, chance| sum + chance);
        for odds in [roll.odds(&Budget::default()), roll.odds_with_advice(&Budget::default())] {
            if accepted.is_zero() {
                assert_eq!(odds.unwrap_err().kind, ErrorKind::NeverHolds, "{text}");
                continue;
            }
            let odds = odds.unwrap_or_else(|error| panic!("{text}: {error}"));
            let expected =
                expected.iter().map(|(value, chance)| (value.clone(), chance / &accepted));
            assert_eq!(chances(&odds), expected.collect(), "{text}");
            assert!(
                odds.estimate.is_exact() && odds.given.is_none_or(|it| it.value == accepted),
                "{text}"
            );
        }
        compared += 1;
    }
    assert!(compared > scaled(600), "{compared}");
}

#[test]
fn a_damaged_game_is_answered_or_refused_at_a_place_within_it() {
    let mut refused = 0;
    for seed in 0..scaled(2000) {
        let text = super::generator::Generator::new(seed).damage(&GameGenerator::new(seed).game());
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let result = Roll::parse_list(&text, &Rules::default()).and_then(|rolls| {
            let budget = || Budget::new(1_000_000, 1 << 24);
            rolls[0]
                .odds(&budget())
                .map(drop)
                .and(rolls[0].throw(&mut || random.next_u64(), &budget()))
        });
        if let Err(error) = result {
            assert!(text.get(error.span).is_some(), "{text}");
            refused += 1;
        }
    }
    assert!(refused > scaled(1000), "{refused}");
}

/// A way to write a step of a game, and what it makes of the results of two calls.
type Step = (&'static str, fn(i64, i64) -> i64);

const STEPS: [Step; 8] = [
    ("A", |a, _| a),
    ("1 - A", |a, _| 1 - a),
    ("2 + A", |a, _| 2 + a),
    ("A - 1", |a, _| a - 1),
    ("min(3, A + 1)", |a, _| 3.min(a + 1)),
    ("(not A)", |a, _| (a == 0).into()),
    ("max(A, B)", i64::max),
    ("(A + B) % 3", |a, b| (a + b).rem_euclid(3)),
];

/// A die either ends the game with a number, or takes one of two steps, each with two next states.
struct Turn {
    end: i64,
    steps: [(Step, [usize; 2]); 2],
}

/// Each state has its options, and whether it wants the highest mean.
type Machine = Vec<(Vec<Turn>, bool)>;

fn written(machine: &Machine) -> String {
    let turn = |Turn { end, steps }: &Turn| {
        let [first, second] = steps.map(|((text, _), [a, b])| {
            text.replace('A', &format!("s{a}()")).replace('B', &format!("s{b}()"))
        });
        format!("let r = d5 in if r <= 3 then {end} else if r == 4 then {first} else {second}")
    };
    let state = |(index, (options, is_best)): (usize, &(Vec<Turn>, bool))| {
        let chooser = if options.len() == 1 {
            ""
        } else if *is_best {
            "best"
        } else {
            "worst"
        };
        format!(
            "s{index}() = {chooser}({})",
            options.iter().map(turn).collect::<Vec<_>>().join(", ")
        )
    };
    format!("let {} in s0()", machine.iter().enumerate().map(state).collect::<Vec<_>>().join(", "))
}

fn mean(chances: &BTreeMap<i64, f64>) -> f64 {
    chances.iter().map(|(&value, chance)| value as f64 * chance).sum()
}

/// Plays every state one turn longer, again and again.
fn iterated(machine: &Machine) -> BTreeMap<i64, f64> {
    let mut states = vec![BTreeMap::from([(0, 1.0)]); machine.len()];
    for _ in 0..150 {
        let turn = |Turn { end, steps }: &Turn| {
            let mut chances = BTreeMap::from([(*end, 0.6)]);
            for ((text, step), [a, b]) in steps {
                let second =
                    if text.contains('B') { states[*b].clone() } else { [(0, 1.0)].into() };
                for (&a, p) in states[*a].iter().filter(|outcome| *outcome.1 > 1e-18) {
                    second
                        .iter()
                        .for_each(|(&b, q)| *chances.entry(step(a, b)).or_default() += 0.2 * p * q);
                }
            }
            chances
        };
        let chosen = |(options, is_best): &(Vec<Turn>, bool)| {
            let sign = if *is_best { 1.0 } else { -1.0 };
            options
                .iter()
                .map(turn)
                .max_by(|a, b| (sign * mean(a)).total_cmp(&(sign * mean(b))))
                .unwrap()
        };
        states = machine.iter().map(chosen).collect();
    }
    states.swap_remove(0)
}

#[test]
fn cycles_and_choices_agree_with_playing_on_and_on() {
    let mut exact = 0;
    for seed in 0..scaled(150) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (states, steps, most_options) =
            [(4, 2, 3), (3, 4, 2), (3, 6, 1), (2, 8, 1)][(seed % 4) as usize];
        let turn = |random: &mut ChaCha8Rng| Turn {
            end: random.random_range(0..4),
            steps: [(); 2].map(|()| {
                (
                    STEPS[random.random_range(0..steps)],
                    [(); 2].map(|()| random.random_range(0..states)),
                )
            }),
        };
        let state = |_| {
            (
                (0..random.random_range(1..=most_options)).map(|_| turn(&mut random)).collect(),
                random.random(),
            )
        };
        let machine: Machine = (0..states).map(state).collect();
        let (text, expected) = (written(&machine), iterated(&machine));
        let odds =
            Roll::parse(&text, &Rules::default()).and_then(|roll| roll.odds(&Budget::default()));
        let estimate = odds.unwrap_or_else(|error| panic!("{text}: {error}")).estimate;
        let found = estimate.mean();
        assert!((found.value.to_f64().value() - mean(&expected)).abs() < 1e-9, "{text}");
        // Two plays with one mean may differ in their chances.
        for (&value, chance) in expected.iter().filter(|_| most_options == 1) {
            assert!(
                (estimate.chance(value..=value).value.to_f64().value() - chance).abs() < 1e-11,
                "{text}"
            );
        }
        assert!(found.is_exact || most_options == 1, "{text}");
        exact += u64::from(found.is_exact);
    }
    assert!(exact > scaled(80), "{exact}");
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "it needs a thread")]
fn no_depth_of_calls_or_brackets_overflows_a_small_stack() {
    let chain: String =
        (1..900).map(|n| format!(", f{n}(p) = size({{f{}({{p + d2}}) + p}})", n - 1)).collect();
    let nested =
        |open: &str, close: &str| format!("{}chance(1/2){}", open.repeat(97), close.repeat(97));
    let games = [
        ("let f(n) = if n == 0 then 0 else max(d2, f(n - 1)) in f(3000)".to_owned(), None),
        (format!("let f0(p) = p{chain} in f899(d2)"), Some(ErrorKind::TooDeep)),
        (nested("0 or 1 and 1>0+1*(", ")"), None),
        (
            nested("size({d1+unique(", ")})")
                .replacen(&"size({d1+unique(".repeat(65), "", 1)
                .replacen(&")})".repeat(65), "", 1),
            None,
        ),
        (nested("best(1,", ")"), None),
        (nested("each(x in d1,", ")"), None),
        (nested("let p = 2d2 in size(p) + ", ""), None),
    ];
    let check = move || {
        for (text, fault) in games {
            let roll = Roll::parse(&text, &Rules::default())
                .unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(
                roll.odds(&Budget::default()).err().map(|error| error.kind),
                fault,
                "{text:.40}"
            );
            assert!(roll.throw(&mut || 0, &small_budget()).is_ok(), "{text:.40}");
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}
