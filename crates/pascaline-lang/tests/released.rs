//! A program written against the first release of this library.
//!
//! This file must never be edited to suit a change: if it no longer compiles or passes, the change
//! breaks the programs of those who depend on the library, and it is the change that must be fixed.
//! Test a later addition in another file. Expected values are worked out from the rules, or known.

use pascaline_dice::{Budget, Distribution, Estimate};
use pascaline_lang::anydice::{self, Output, Program, Run};
use pascaline_lang::{
    Dialect, Die, Error, ErrorKind, Expected, Handful, Odds, Roll, Rules, Span, Throw, Warning,
    WarningKind,
};
use std::fmt::Debug;

type Checked = Result<(), Box<dyn std::error::Error>>;

fn odds(text: &str, rules: &Rules) -> Result<Odds, Error> {
    Roll::parse(text, rules)?.odds(&Budget::default())
}

fn mean(text: &str, rules: &Rules) -> Result<String, Error> {
    Ok(odds(text, rules)?.estimate.mean().value.to_string())
}

fn run(text: &str) -> Result<Run, anydice::Error> {
    Program::parse(text)?.run(&Budget::default(), 1)
}

#[test]
fn types_keep_their_traits() {
    fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
    fn compared<T: Clone + Debug + PartialEq>() {}
    fn kind<T: Copy + Debug + Eq>() {}
    fn error<T: std::error::Error + Clone + Eq + Send + Sync + 'static>() {}
    shared::<(Roll, Rules, Odds, Throw, Handful, Die, Program, Run)>();
    compared::<(Warning, anydice::Warning, Output)>();
    kind::<(Dialect, ErrorKind, Expected, WarningKind)>();
    kind::<(anydice::ErrorKind, anydice::Expected, anydice::WarningKind)>();
    error::<Error>();
    error::<anydice::Error>();
    assert_eq!((Dialect::default(), Die::default().value), (Dialect::Pascaline, 0));
}

#[test]
fn limits_keep_their_values() {
    assert_eq!([Roll::LONGEST, Roll::DEEPEST], [100_000_usize, 100]);
    assert_eq!(Throw::MOST_DICE, 1_000_000_u64);
    assert_eq!([Program::LONGEST, Program::DEEPEST], [1_000_000_usize, 100]);
    assert_eq!([Program::DEEPEST_CALLS, Program::MOST_OUTPUTS], [100_000_usize, 10_000]);
    assert_eq!(Program::LONGEST_SEQUENCE, 10_000_000_usize);
}

#[test]
fn rolls_have_their_textbook_means() -> Checked {
    let means = [
        ("2d6+3", "10"),
        ("4d6kh3", "15869/1296"),
        // Advantage is 13.825.
        ("2d20kh1", "553/40"),
        // The mean m is 3.5 + m/6.
        ("d6!", "21/5"),
        // Each die succeeds 3 times in 10.
        ("6d10cs>=8", "9/5"),
        ("4dF", "0"),
        // The squares from 1 to 36 add up to 91.
        ("let x = d6 in x * x", "91/6"),
        ("if d20 >= 11 then 2d6 else 0", "7/2"),
    ];
    for (text, expected) in means {
        assert_eq!(mean(text, &Rules::default())?, expected, "{text}");
    }
    let Odds { estimate, error_bound, warnings, .. } = odds("d6!", &Rules::default())?;
    let (estimate, warnings): (Estimate, Vec<Warning>) = (estimate, warnings);
    assert!(!estimate.is_exact() && error_bound > 0.0 && error_bound < 1e-12_f64);
    assert_eq!(warnings, []);
    Ok(())
}

#[test]
fn rules_change_the_reading() -> Checked {
    let rules = Rules::default;
    assert_eq!(mean("(n)d6", &rules().constant("N", 4))?, "14");
    // One more d6 is rolled one time in six.
    assert_eq!(mean("d6!", &rules().explode_depth(1))?, "49/12");
    assert_eq!(mean("/r 6d10>8", &rules().dialect(Dialect::Roll20))?, "9/5");
    assert_eq!(mean("1d6x", &rules().dialect(Dialect::Foundry))?, "21/5");
    assert_eq!(mean("4d6pl1", &rules().dialect(Dialect::Avrae))?, "15869/1296");

    let sword = Roll::parse("Greatsword: 2d6+3", &rules())?;
    assert_eq!(sword.name(), Some("Greatsword"));
    let critical = sword.doubled().unwrap().odds(&Budget::default())?;
    assert_eq!(critical.estimate.mean().value.to_string(), "17");
    Ok(())
}

#[test]
fn the_same_bits_give_the_same_throw() -> Checked {
    // A d6 is its low three bits plus 1, and is drawn again if they read 6 or 7.
    let mut bits = [5, 7, 0, 2, 8 + 3].into_iter();
    let roll = Roll::parse("4d6kh3", &Rules::default())?;
    let throw = roll.throw(&mut || bits.next().unwrap(), &Budget::default())?;
    let Handful { span, dice, result, .. } = &throw.handfuls[0];
    assert_eq!((throw.total, *result, span), (13_i64, 13_i64, &(0..6)));
    let shown: Vec<(i64, bool)> = dice.iter().map(|die| (die.value, die.dropped)).collect();
    assert_eq!(shown, [(6, false), (1, true), (3, false), (4, false)]);

    let mut bits = [0, 5, 2].into_iter();
    let roll = Roll::parse("d6r1!!", &Rules::default())?;
    let throw = roll.throw(&mut || bits.next().unwrap(), &Budget::default())?;
    let Die { value, replaced, compounded, exploded, .. } = throw.handfuls[0].dice[0].clone();
    assert_eq!((value, replaced, compounded, exploded), (9, vec![1_i64], vec![6_i64, 3], true));
    Ok(())
}

#[test]
fn mistakes_in_a_roll_have_a_kind_and_a_place() -> Checked {
    let Error { kind, span, mends, .. } = odds("2d + 1", &Rules::default()).unwrap_err();
    let (span, mends): (Span, Vec<String>) = (span, mends);
    assert_eq!((kind, span, &*mends[0]), (ErrorKind::Expected(Expected::Sides), 2..2, "6"));
    let kinds = [
        ("", ErrorKind::Empty),
        ("(d6", ErrorKind::Expected(Expected::Text(")"))),
        ("1.5", ErrorKind::NotWhole),
        ("luck", ErrorKind::UnknownName),
        ("1 < 2 < 3", ErrorKind::ChainedComparison),
        ("d{6..1}", ErrorKind::BackwardsRange),
        ("d1!", ErrorKind::NeverEnds),
        ("d6 / 0", ErrorKind::Engine(pascaline_dice::Error::DivisionByZero)),
    ];
    for (text, kind) in kinds {
        assert_eq!(odds(text, &Rules::default()).unwrap_err().kind, kind, "{text}");
    }
    let Warning { kind, span, mend, .. } = odds("6d10>=8", &Rules::default())?.warnings.remove(0);
    assert_eq!((kind, span, mend), (WarningKind::ComparesTotal, 4..7, Some("cs>=8".to_owned())));
    Ok(())
}

#[test]
fn programs_give_their_outputs() -> Checked {
    let Run { outputs, warnings, .. } = run(r#"
        function: pair in ROLL:s { result: 1@ROLL = 2@ROLL }
        output [pair in 2d6] named "double"
        output [highest 3 of 4d6]
        loop N over {2} { output Nd6 named "[N] dice" }
        output {}
    "#)?;
    assert_eq!(warnings, []);
    let expected = [
        ("double", Some("1/6")),
        ("output 2", Some("15869/1296")),
        ("2 dice", Some("7")),
        ("output 4", None),
    ];
    assert_eq!(outputs.len(), expected.len());
    for (Output { name, distribution, error_bound, .. }, expected) in outputs.iter().zip(expected) {
        let mean = distribution.as_ref().map(|die: &Distribution| die.mean().to_string());
        assert_eq!(((name.as_str(), mean.as_deref()), *error_bound), (expected, 0.0_f64));
    }
    Ok(())
}

#[test]
fn mistakes_in_a_program_have_a_kind_and_a_place() -> Checked {
    let text = "function: f { result: LUCJ } LUCK: 1 output [f]";
    let anydice::Error { kind, span, mend, calls, .. } = run(text).unwrap_err();
    assert_eq!((kind, &text[span]), (anydice::ErrorKind::UnknownVariable, "LUCJ"));
    assert_eq!((mend, &text[calls[0].clone()]), (Some("LUCK".to_owned()), "[f]"));
    assert_eq!(run("X: 1").unwrap_err().kind, anydice::ErrorKind::NoOutput);
    let no_value = anydice::ErrorKind::Expected(anydice::Expected::Value);
    assert_eq!(run("output 1 +").unwrap_err().kind, no_value);

    // AnyDice stops at a depth of 10 calls by default.
    let text = "function: f { result: 1 + [f] } output [f]";
    let anydice::Warning { kind, span, .. } = run(text)?.warnings.remove(0);
    assert_eq!((kind, &text[span]), (anydice::WarningKind::DepthLimit(10), "[f]"));
    Ok(())
}
