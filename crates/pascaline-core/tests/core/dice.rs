use crate::{answer, exact, refusal};
use pascaline_core::dice::{self, ProgramAdvice, Warning};
use pascaline_core::notation::{Dialect, Elsewhere, Misreading, RollError};
use pascaline_core::{Command, Fault, Refusal, Report};
use serde_json::json;

fn roll_error(text: &str, dialect: &str) -> RollError {
    match refusal(Command::Dice, json!({ "rolls": text, "dialect": dialect })) {
        Refusal::Fault(Fault::Dice(dice::Fault::Roll(error, _))) => *error,
        other => panic!("{other:?}"),
    }
}

fn program_error(source: &str) -> dice::ProgramError {
    match refusal(Command::Run, json!({ "program": source })) {
        Refusal::Fault(Fault::Dice(dice::Fault::Program(error))) => *error,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_sweep_gives_its_values_and_a_question_its_chance() {
    let keys = json!({ "rolls": "d6 >= n", "for": ["n=5,6", "m=1"] });
    let Report::Dice(report) = answer(Command::Dice, keys) else { panic!() };
    let rolls: Vec<_> =
        report.rolls.iter().map(|roll| (roll.full_name(), exact(&roll.chance()))).collect();
    let expected = [("d6 >= n (n=5, m=1)", "1/3"), ("d6 >= n (n=6, m=1)", "1/6")];
    assert_eq!(rolls, expected.map(|(name, chance)| (name.to_owned(), chance.to_owned())));
    assert!(matches!(&report.warnings[..], [Warning::UnusedName(name)] if name == "m"));
}

#[test]
fn the_spaces_around_a_roll_are_no_part_of_its_name() {
    let Report::Dice(report) = answer(Command::Dice, json!({ "rolls": " 2d6 - 1 " })) else {
        panic!()
    };
    assert_eq!(report.rolls[0].full_name(), "2d6 - 1");
}

#[test]
fn an_error_says_which_values_caused_it() {
    let error = refusal(Command::Dice, json!({ "rolls": "d6/(2-n)", "for": "n=1..3" }));
    let Refusal::Fault(Fault::Dice(dice::Fault::Roll(_, setting))) = error else { panic!() };
    assert_eq!(setting, [("n".to_owned(), 2)]);
}

#[test]
fn a_faulty_roll_gets_what_was_meant() {
    for (dialect, text, meant) in [
        ("pascaline", "10d6cs3+", "10d6cs>=3"),
        ("pascaline", "1d[0,0,4]", "1d{0,0,4}"),
        ("pascaline", "3d8 e8", "3d8!"),
        ("pascaline", "1d20adv", "2d20kh1"),
        ("pascaline", "2 dés 6", "2d6"),
        ("pascaline", "let p=5d6 in p cs6", "let p=5d6 in {p}cs6"),
        ("pascaline", "4d6 kh3 + (2d6", "4d6kh3 + (2d6)"),
        ("roll20", "6d10 > 8", "6d10 >8"),
        ("roll20", "1d20+1d4>15", "(1d20+1d4)>15"),
        ("foundry", "4d6kh3r1", "4d6r1kh3"),
        ("foundry", "3d6!", "3d6x"),
        ("avrae", "4d6dl1", "4d6pl1"),
    ] {
        assert_eq!(roll_error(text, dialect).suggestions[0], meant);
        answer(Command::Dice, json!({ "rolls": meant, "dialect": dialect }));
    }
}

#[test]
fn a_faulty_program_gets_what_was_meant() {
    for (source, meant) in [
        ("output min(2d20)", "output [lowest 1 of 2d20]"),
        ("output lowest 1 of d6", "output [lowest 1 of d6]"),
        ("loop N in {3..5} { output Nd6 }", "loop N over {3..5} { output Nd6 }"),
        ("4d8+7d6+8", "output 4d8+7d6+8"),
    ] {
        let advice = program_error(source).advice;
        let Some(ProgramAdvice::Respelled(line) | ProgramAdvice::Suggestion(line)) = advice else {
            panic!("{source}")
        };
        assert_eq!(line, meant);
        answer(Command::Run, json!({ "program": meant }));
    }
}

#[test]
fn a_text_that_belongs_elsewhere_is_sent_there() {
    let in_avrae = Some(Elsewhere::Dialects("4d6ra1".to_owned(), vec![Dialect::Avrae]));
    assert_eq!(roll_error("4d6ra1", "pascaline").elsewhere, in_avrae);
    assert_eq!(program_error("output 4d6ra1").elsewhere, in_avrae);
    assert_eq!(
        program_error("output 2d4dl1").elsewhere,
        Some(Elsewhere::Roll("2d4dl1".to_owned()))
    );
    let program = Elsewhere::Program("output [highest 3 of 4d6]".to_owned());
    assert_eq!(roll_error("[highest 3 of 4d6]", "pascaline").elsewhere, Some(program));
    let rolls = Misreading::TwoRolls(["2D6", "1D12+1"].map(str::to_owned));
    assert_eq!(roll_error("2D6 vs 1D12+1", "pascaline").misreading, Some(rolls));
}

#[test]
fn throws_are_the_same_each_time_that_they_are_listed() {
    let totals = |seed: u64| {
        let keys = json!({ "rolls": ["d1000", "3"], "times": 4, "seed": seed });
        let Report::Roll(report) = answer(Command::Roll, keys) else { panic!() };
        let list = || {
            let mut totals = Vec::new();
            report
                .each_throw(|thrown| {
                    totals.push(thrown.throw.total);
                    Ok::<_, ()>(())
                })
                .unwrap();
            totals
        };
        assert_eq!(list(), list());
        list()
    };
    assert_eq!(totals(1)[4..], [3; 4]);
    assert_ne!(totals(1), totals(2));
}

/// Pascal and Fermat found both answers in 1654.
#[test]
fn the_classics_have_their_known_answers() {
    let Report::Mere(bets) = answer(Command::Mere, json!({})) else { panic!() };
    assert_eq!((bets.one_six[3].to_string(), bets.double_six.len()), ("671/1296".to_owned(), 25));
    let Report::Points(report) = answer(Command::Points, json!({ "needs": [2, 3] })) else {
        panic!()
    };
    assert_eq!(report.shares[0].to_string(), "11/16");
    assert_eq!((report.longest_game(), report.futures()), (Some(4), Some(16)));
}
