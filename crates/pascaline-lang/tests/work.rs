//! Pins the work that a fixed workload is charged, as the Connect Four search pins its node count.
//!
//! The charge decides which requests a budget admits. A refactoring leaves these figures as they
//! are; a change to an algorithm or to a cost declares its new figures here.

use pascaline_dice::Budget;
use pascaline_lang::anydice::Program;
use pascaline_lang::{Dialect, Roll, Rules};

/// Each roll is given with the work of computing its odds.
const ROLLS: &[(Dialect, &str, u64)] = &[
    // These sums use each kernel: the recurrences for one kind of fair dice, for several kinds and
    // for a loaded die, the sliding window, the schoolbook and Kronecker products, and plain pairs.
    (Dialect::Pascaline, "100d6", 12_978),
    (Dialect::Pascaline, "60d6 + 60d8", 61_705),
    (Dialect::Pascaline, "40d{1, 2:3, 5}", 11_872),
    (Dialect::Pascaline, "40d6ro1 + 2d20", 38_432),
    (Dialect::Pascaline, "10d6ro1 + d{1, 2:3}", 16_593),
    (Dialect::Pascaline, "80d20ro1 + 80d20ro2", 33_448_632),
    (Dialect::Pascaline, "3d{1, 1000, 1000000} + d6", 18_290),
    // These transform and compare whole distributions.
    (Dialect::Pascaline, "3d6 * 2d8 / d4", 34_951),
    (Dialect::Pascaline, "max(3d6, d20) >= 2d10", 39_622),
    (Dialect::Pascaline, "(d4)d(d6)", 64_803),
    // The first pool has a closed form, and the others are swept face by face.
    (Dialect::Pascaline, "20d10kh5", 20_479),
    (Dialect::Pascaline, "{3d6 + 2d8 + d12}kh3", 158_129),
    (Dialect::Pascaline, "12d10cs>=8f1", 8_451),
    (Dialect::Pascaline, "matching(8d6) + straight(6d8)", 293_686),
    (Dialect::Pascaline, "4d6! + d8!!", 665_935),
    (Dialect::Pascaline, "5d10!kh3", 44_882),
    (Dialect::Pascaline, "4d6kh2!", 272_040),
    (Dialect::Pascaline, "let x = d20 + 1 in if x > 10 then x + d6 else 0", 97_456),
    (Dialect::Pascaline, "let p = 5d6 in {p}kh2 - {p}kl1", 266_947),
    (Dialect::Pascaline, "let p = 3d6 in {p + d8}kh2", 91_196),
    // The dialects add fractions, sets, limited explosions, scores and unions.
    (Dialect::Roll20, "floor(3d6 / 2 + d4 / 3) % 4", 27_965),
    (Dialect::Roll20, "5d6mt", 3_428_699),
    (Dialect::Foundry, "6d6x2=6", 51_878),
    (Dialect::Foundry, "6d10kh4sf<3", 16_070_478),
    (Dialect::Avrae, "6d6kh1kl1", 60_376_630),
];

/// Each roll is given with the work of one throw.
const THROWS: &[(Dialect, &str, u64)] = &[
    (Dialect::Pascaline, "8d6r1!kh3 + 2 * d{1, 2:3}", 4_252),
    (Dialect::Foundry, "6d10sf<3", 720),
];

/// Each program is given with the work of running it on one thread.
const PROGRAMS: &[(&str, u64)] = &[
    ("X: 0 loop N over {1..20000} { X: X + N * N / 3 } output X", 321_184),
    ("output 20d6 - (d4)d8 output [explode d6] * d{1, 2, 2}", 34_121),
    ("output [highest 3 of 8d10] output {1, 3}@5d6 output [count {5, 6} in 9d6]", 200_049),
    ("S: [sort {1..40:3, 2d6}] output {1, 2}@[reverse S] + (S > 5)", 5_555),
    ("function: f R:s { result: (R >= 7) - (R = 1) + 1@R } output [f 12d10]", 163_869),
    ("function: f R:s { S: {R} result: S + [count {1} in R] } output [f 40d3]", 287_687),
    ("function: f A:n B:s { if A > 3 { result: A d 4 } result: 2@B } output [f d6 3d8]", 76_663),
    (
        "function: f N:n { if N < 2 { result: d4 } result: [f N - 1] + [f N - 2] } output [f 9]",
        40_872,
    ),
    ("X: d6 loop N over {1..14} { X: [highest of X and X] } output X", 448_395),
];

fn parse(dialect: Dialect, text: &str) -> Roll {
    Roll::parse(text, &Rules::default().dialect(dialect)).expect(text)
}

#[test]
fn a_fixed_workload_is_charged_the_same_work() {
    let mut changes = Vec::new();
    let mut check = |text: &str, pinned: u64, budget: Budget| {
        if budget.spent() != pinned {
            changes.push(format!("{text} is charged {}, not {pinned}", budget.spent()));
        }
    };
    for &(dialect, text, pinned) in ROLLS {
        let budget = Budget::default();
        parse(dialect, text).odds(&budget).expect(text);
        check(text, pinned, budget);
    }
    for &(dialect, text, pinned) in THROWS {
        let budget = Budget::default();
        let mut counter = 0..;
        parse(dialect, text).throw(&mut || counter.next().unwrap(), &budget).expect(text);
        check(text, pinned, budget);
    }
    for &(text, pinned) in PROGRAMS {
        let budget = Budget::default();
        Program::parse(text).and_then(|program| program.run(&budget, 1)).expect(text);
        check(text, pinned, budget);
    }
    assert!(changes.is_empty(), "\n{}", changes.join("\n"));
}
