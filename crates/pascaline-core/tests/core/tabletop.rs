use crate::{answer, read, refusal};
use pascaline_core::input::{Field, Language};
use pascaline_core::tabletop::quatre21::simulate;
use pascaline_core::tabletop::{self, DiceProblem, Move};
use pascaline_core::{Command, Engine, Fault, Refusal, Report};
use pascaline_dice::Budget;
use serde_json::{Value, json};

fn fault(command: Command, keys: Value) -> tabletop::Fault {
    match refusal(command, keys) {
        Refusal::Fault(Fault::Tabletop(fault)) => fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn advice_ranks_the_options() {
    // Beside two aces, only a third ace or a six beats 666.
    let keys = json!({ "dice": "1,1,4", "rerolls": 1, "beat": 666 });
    let Report::Advise421(report) = answer(Command::Advise421, keys) else { panic!() };
    assert_eq!(report.advice.options[0].0.to_string(), "keep 11");
    assert_eq!(report.advice.exact[0].to_string(), "1/3");
    // With one box left and no throw, the value is what is written.
    let keys = json!({ "dice": 66655, "rerolls": 0, "open": "Brelan", "upper": 63 });
    let Report::YamsAdvise(report) = answer(Command::YamsAdvise, keys) else { panic!() };
    assert_eq!(report.advice.options, [(Move::Score("three_of_a_kind".to_owned()), 18.0)]);
}

#[test]
fn a_fault_names_its_field_and_its_place() {
    let tabletop::Fault::Dice(Field("dice"), error) =
        fault(Command::Advise421, json!({ "dice": 271, "rerolls": 1 }))
    else {
        panic!()
    };
    assert_eq!((error.problem, error.span), (DiceProblem::NotAFace, 1..2));
    let keys = json!({ "dice": 12345, "rerolls": 1, "open": "ones, f" });
    let tabletop::Fault::Box { field: Field("open"), span, error, .. } =
        fault(Command::YamsAdvise, keys)
    else {
        panic!()
    };
    assert_eq!((span, error.is_ambiguous), (6..7, true));
    assert_eq!(error.choices[..2], ["fours", "fives"]);
}

#[test]
fn a_simulation_depends_on_its_seed_alone() {
    let tally = |seed: u64, threads| {
        let request =
            read(Command::Simulate421, json!({ "games": 9_000_000, "throws": 3, "seed": seed }))
                .unwrap();
        let report = Engine::new(threads, Language::English).answer(&request, &Budget::default());
        let Ok(Report::Simulate421(simulate::Report::Sample(sample))) = report else { panic!() };
        sample.tally.won_on
    };
    assert_eq!(tally(1, 1), tally(1, 3));
    assert_ne!(tally(1, 1), tally(2, 1));
}
