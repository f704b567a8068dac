use crate::{answer, read, refusal};
use pascaline_core::input::{Field, Language};
use pascaline_core::tabletop::quatre21::simulate;
use pascaline_core::tabletop::quatre21::simulate::Sample;
use pascaline_core::tabletop::{self, DiceProblem, Move};
use pascaline_core::{Command, Engine, Fault, Refusal, Report};
use pascaline_dice::Budget;
use pascaline_tabletop::fair_die;
use pascaline_tabletop::quatre21::classroom;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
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

fn sample(games: u64, limit: Option<u8>, tally: &[(usize, u64)]) -> Sample {
    let mut sample = Sample { games, limit, seed: 0, tally: Default::default() };
    for &(throws, games) in tally {
        sample.tally.won_on.resize(throws.max(sample.tally.won_on.len()), 0);
        sample.tally.won_on[throws - 1] += games;
    }
    sample.tally.lost = games - sample.tally.won_on.iter().sum::<u64>();
    sample
}

#[test]
fn the_interval_of_the_mean_holds_it_95_times_in_100_at_the_sizes_of_a_class() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut game = || classroom::tester_421(&mut || fair_die(&mut || random.next_u64()));
    for games in [2, 5, 10, 30, 100] {
        let (mean, interval) = sample(games, None, &[(50, games)]).mean();
        let margin = interval.unwrap()[1] - mean;
        let means =
            (0..3000).map(|_| (0..games).map(|_| game()).sum::<u64>() as f64 / games as f64);
        let held = means.filter(|mean| (mean - 268.0 / 35.0).abs() <= margin).count();
        // Three standard deviations of this count are 36.
        assert!((2814..2910).contains(&held), "{games}: {held}");
    }
}

#[test]
fn the_interval_of_a_share_is_the_exact_one_for_few_games() {
    let interval = |wins| sample(10, Some(3), &[(1, wins)]).success_interval();
    // With no win, the upper end solves (1 - p)^10 = 0.025. The other is in any table of them.
    for (wins, ends) in [(0, [0.0, 1.0 - 0.025_f64.powf(0.1)]), (3, [0.0667, 0.6525])] {
        assert!(interval(wins).iter().zip(ends).all(|(found, end)| (found - end).abs() < 1e-4));
    }
}
