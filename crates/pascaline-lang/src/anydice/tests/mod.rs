//! The compiled machine against a plain interpreter.

mod generator;
mod plain;
mod values;

use super::Program;
use pascaline_dice::Budget;
use rand::SeedableRng;
use values::{Chances, Stop};

/// Compares the two on one program, and returns whether the twin got an answer, an error, or
/// neither.
fn compare(source: &str, patience: usize) -> Result<(), Stop> {
    let program = Program::parse(source).unwrap_or_else(|error| panic!("{error}\n{source}"));
    let expected = plain::run(&program.0, patience);
    if expected == Err(Stop::TooLarge) {
        return Err(Stop::TooLarge);
    }
    let [alone, shared] = [1, 3].map(|threads| program.run(&Budget::default(), threads));
    for run in [&alone, &shared] {
        let got = run.as_ref().map(|run| {
            let outputs = run.outputs.iter().map(|output| {
                let outcomes = output.distribution.iter().flat_map(|exact| exact.outcomes());
                outcomes.map(|outcome| (outcome.value(), outcome.chance())).collect()
            });
            outputs.collect::<Vec<Chances>>()
        });
        assert_eq!(got.as_ref().ok(), expected.as_ref().ok(), "{got:?}\n{source}");
    }
    expected.map(drop)
}

#[test]
fn random_programs_agree_with_the_plain_interpreter() {
    let scale = std::env::var("PASCALINE_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(9);
    let programs = 1500 * scale;
    let verdicts: Vec<_> =
        (0..programs).map(|_| compare(&generator::program(&mut random), 30_000)).collect();
    let count = |verdict| verdicts.iter().filter(|&other| *other == verdict).count();
    assert!(count(Ok(())) > programs * 3 / 4, "{} answers", count(Ok(())));
    assert!(count(Err(Stop::Wrong)) > 0);
}

#[test]
fn a_question_that_only_a_late_roll_asks_is_answered_on_any_thread() {
    for late in ["2@B", "B = 3", "B + 0", "[help d3]", "d{}", "UNKNOWN"] {
        let source = format!(
            "function: help N:n {{ result: N * (B >= N) + 3@A }}
             function: A:s and B:s {{ if A + 0 = 5 & 1@B = 4 {{ result: {late} }} result: 1@B }}
             output [4d5 and 4d5]"
        );
        let expected = if late == "UNKNOWN" { Err(Stop::Wrong) } else { Ok(()) };
        assert_eq!(compare(&source, 1_000_000), expected);
    }
}

#[test]
fn an_outer_roll_sees_what_a_long_inner_expansion_asks_of_it() {
    let source = "function: inner A:n B:n { if A + B = 2 { result: 2@R } result: 0 }
        function: outer R:s { result: [inner d20 (d20)] }  output [outer 2d3]";
    assert_eq!(compare(source, 1_000_000), Ok(()));
}
