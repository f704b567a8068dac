//! Rolls and programs that are too large for their plain method.

use pascaline_dice::{Approx, Budget, Error, Estimate, Fallback};
use pascaline_lang::anydice::{self, Program};
use pascaline_lang::{ErrorKind, Odds, Roll, Rules};

fn odds(text: &str, fallback: Fallback) -> Result<Odds, ErrorKind> {
    let roll = Roll::parse(text, &Rules::default()).expect(text);
    roll.odds_or(fallback, &Budget::new(200_000_000, 50 << 20)).map_err(|error| error.kind)
}

fn output(text: &str) -> Result<anydice::Output, anydice::ErrorKind> {
    let budget = Budget::new(200_000_000, 50 << 20);
    let run = Program::parse(text).expect(text).run_or(Fallback::Rounded, &budget, 2);
    run.map(|mut run| run.outputs.remove(0)).map_err(|error| error.kind)
}

fn exact_mean(estimate: &Estimate) -> Option<String> {
    Some(estimate.mean()).filter(|mean| mean.is_exact).map(|mean| mean.value.to_string())
}

#[test]
fn a_large_roll_is_rounded_and_keeps_the_figures_that_have_closed_forms() {
    for (text, mean, variance) in [
        ("100000d6", "350000", Some("875000/3")),
        ("30000d6 - 30000d8 + 1", "-29999", Some("245000")),
        ("200000d10cs>=8", "60000", Some("42000")),
        ("1000d6!", "4200", None),
        ("8000d6dl1dh1", "27993", None),
    ] {
        let rounded = odds(text, Fallback::Rounded).expect(text);
        let own_variance = Some(rounded.estimate.variance()).filter(|it| it.is_exact);
        assert_eq!(exact_mean(&rounded.estimate).as_deref(), Some(mean), "{text}");
        assert_eq!(own_variance.map(|it| it.value.to_string()).as_deref(), variance, "{text}");
        assert!(rounded.is_rounded && rounded.error_bound > 0.0 && rounded.error_bound < 1e-11);
        assert!(
            matches!(odds(text, Fallback::None), Err(ErrorKind::Engine(it)) if it.is_over_budget())
        );
    }
}

#[test]
fn a_threshold_of_a_large_sum_is_within_its_bound() {
    // This is one half, plus half the central coefficient, which was computed in whole numbers.
    let expected = 0.500_369_348_196_162_7;
    for text in
        ["100000d6 >= 350000", "let sum = 100000d6 in sum >= 350000", "5 < 100000d6 <= 350000"]
    {
        let question = odds(text, Fallback::Rounded).unwrap();
        let chance = question.estimate.chance(1..);
        let error = (Approx::from(&chance.value).to_f64() - expected).abs();
        assert!(!chance.is_exact && error <= question.error_bound, "{text}: {error}");
    }
    assert!(odds("100000d6 >= 100000", Fallback::Rounded).unwrap().estimate.is_exact());
}

#[test]
fn moments_alone_are_given_only_if_they_are_asked_for_and_exact() {
    let vast = odds("1000000000000d6 * 2 - d4", Fallback::Moments).unwrap();
    assert!(!vast.has_chances && vast.estimate.variance().is_exact);
    assert_eq!(exact_mean(&vast.estimate).unwrap(), "13999999999995/2");
    assert_eq!(vast.estimate.max(), Some(11_999_999_999_999));
    let too_large = Some(ErrorKind::Engine(Error::TooMuchWork));
    assert_eq!(odds("1000000000000d6", Fallback::Rounded).err(), too_large);
    assert_eq!(odds("1000000000000d6 > 3500000000000", Fallback::Moments).err(), too_large);
    let overflow = Some(ErrorKind::Engine(Error::Overflow));
    assert_eq!(odds("9000000000000000000d6", Fallback::Moments).err(), overflow);
}

#[test]
fn some_large_questions_stay_exact() {
    for (text, mean) in [
        ("let p = 20d10 in {p + 2d6}kh3", "51254472942926573871827/1800000000000000000000"),
        ("let p = 20d10 in {p + 2d6}kh3 - {p}kh3 >= 0", "1"),
        ("d10000 * d10000 >= 50000000", "15347579/100000000"),
    ] {
        assert_eq!(exact_mean(&odds(text, Fallback::None).expect(text).estimate).unwrap(), mean);
    }
}

#[test]
fn named_dice_that_are_pooled_are_the_same_dice_at_each_use() {
    for body in [
        "{p + d4}kh2",
        "{p + d4}kh2 - {p + d6}kh3",
        "{p + d4}kl1 * {p}kl2",
        "{p + d4}kh1 + {p + d4}kl1",
        "{{p}dl1 + d4}kh2 + {p}kh1",
        "{p + p}kh3",
        "let q = {p + d2}kh2 in q * q",
        "let x = d3 in {p + (x)d4}kh2 + x",
    ] {
        // Reading every die, to no effect, has each sorted roll listed.
        let [quick, plain] = ["0", "0 * matching(p)"].map(|more| {
            odds(&format!("let p = 4d4 in {more} + ({body})"), Fallback::None).expect(body)
        });
        assert_eq!(quick.estimate, plain.estimate, "{body}");
    }
}

#[test]
fn a_program_rounds_large_dice_unless_it_asks_for_their_outcomes() {
    for (program, mean) in [
        ("output 100000d6", Some("350000")),
        ("X: 100000d6 output X - X + 2", Some("2")),
        ("output [count 6 in 600000d6]", Some("100000")),
        ("output [middle 7998 of 8000d6]", Some("27993")),
        ("output 2d(100000d6)", None),
        ("output 100000d6 / 2", None),
        ("function: f N:n { result: N < 340000 } output [f 100000d6]", None),
    ] {
        let output = output(program).expect(program);
        assert!(output.error_bound > 0.0 && output.error_bound < 1e-11, "{program}");
        assert_eq!(exact_mean(&output.rounded.unwrap()).as_deref(), mean, "{program}");
    }
    for program in ["output {100000d6}", "output [maximum of 100000d6 + 1]"] {
        assert!(
            matches!(output(program), Err(anydice::ErrorKind::Engine(it)) if it.is_over_budget())
        );
    }
}

#[test]
fn parameters_that_are_only_sorted_together_share_one_pool() {
    let run = |body: &str, arguments: &str| {
        let text = format!("function: f A:n B:n C:n D:n {{ {body} }} output [f {arguments}]");
        output(&text).expect(&text).distribution
    };
    for body in [
        "result: {1, 3}@[sort {A, B, C, D}]",
        "result: 1@[sort {A, B, C}] * 10 + D",
        "result: 2@[sort {A, B, C, D}] - A",
        "result: 1@[sort {A, B, C}] - 3@[sort {B, C, D}]",
        "result: 2@[sort {A, A, B, C, D}]",
        "result: [count {3, 4} in {A, B:2, C, D}] + [{A, B, C, D} contains 2]",
        "A: 1 result: 2@[sort {A, B, C, D}]",
    ] {
        for arguments in ["2d3 2d3 2d3 2d3", "1d4 2d3 1d4 2d3", "1d4 3 1d4 1d4"] {
            let ordered = format!("X: A + B + C + D {body}");
            assert_eq!(run(body, arguments), run(&ordered, arguments), "{body} on {arguments}");
        }
    }
    let six = "function: f A:n B:n C:n D:n E:n F:n { result: 1@[sort {A, B, C, D, E, F}] }
        output [f 3d6 3d6 3d6 3d6 3d6 3d6]";
    assert_eq!(output(six).unwrap().distribution, output("output 1@6d(3d6)").unwrap().distribution);
}
