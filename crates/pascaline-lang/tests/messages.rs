//! Errors display as a sentence, followed by their place.

use pascaline_dice::Budget;
use pascaline_lang::anydice::Program;
use pascaline_lang::{Roll, Rules};

#[test]
fn an_error_in_a_roll_is_a_sentence() {
    let cases = [
        ("", "there is no roll, at byte 0"),
        ("2d + 1", "the number of sides of the die is expected, at byte 2"),
        ("(2d6", "`)` is expected, at byte 4"),
        ("d6 + luck", "no `let` or constant gives this name a value, at bytes 5..9"),
        ("d1!", "every face is rerolled or explodes, so the roll never ends, at bytes 2..3"),
        ("d6 / 0", "the roll cannot be computed (a divisor can be zero), at bytes 5..6"),
    ];
    for (text, sentence) in cases {
        let roll = Roll::parse(text, &Rules::default());
        let error = roll.and_then(|roll| roll.odds(&Budget::default())).unwrap_err();
        assert_eq!(error.to_string(), sentence);
    }
}

#[test]
fn an_error_in_a_program_is_a_sentence() {
    let cases = [
        ("X: 1", "the program ends without any output, at byte 4"),
        ("output X", "this variable has no value, at bytes 7..8"),
        ("output (1 + 2", "this bracket is never closed, at bytes 7..8"),
        ("loop X in {1} {}", "`over` is expected, at bytes 7..9"),
        ("output {1..20000000}", "the sequence has more than 10000000 numbers, at bytes 7..20"),
        (
            "output 2 ^ 64",
            "the result cannot be computed (an outcome does not fit in 64 bits), at bytes 7..13",
        ),
    ];
    for (text, sentence) in cases {
        let program = Program::parse(text);
        let error = program.and_then(|program| program.run(&Budget::default(), 1)).unwrap_err();
        assert_eq!(error.to_string(), sentence);
    }
}
