//! Simulations, counted ways and the classics, as a class sees them.

use crate::{ENGLISH, FRENCH, answer, ask, blocks, csv, json, read, refusal};
use pascaline_core::{Command, Limits, Report};
use pascaline_report::blocks::{Block, Detail};
use pascaline_report::csv::{Csv, Style};
use pascaline_report::{Locale, presented};
use serde_json::{Value, json};

/// Gives every sentence, and every row of a table with one space between its cells.
fn lines(report: &Report, locale: Locale) -> Vec<String> {
    let of_block = |block| match block {
        Block::Text { text, .. } => vec![text.replace('\u{a0}', " ")],
        Block::Table { columns, .. } => (0..columns[0].cells.len())
            .map(|row| {
                let cells = columns.iter().filter_map(|column| column.cells.get(row));
                Vec::from_iter(cells.flat_map(|cell| cell.split_whitespace())).join(" ")
            })
            .collect(),
        _ => Vec::new(),
    };
    blocks(report, locale, Detail::default()).into_iter().flat_map(of_block).collect()
}

#[track_caller]
fn has(lines: &[String], wanted: &[&str]) {
    for text in wanted {
        assert!(lines.iter().any(|line| line.contains(text)), "{text}: {lines:#?}");
    }
}

fn counted(roll: &str, target: Option<i64>) -> Vec<String> {
    let mut keys = json!({"rolls": [roll], "counts": true});
    if let Some(target) = target {
        keys["target"] = target.into();
    }
    lines(&answer(Command::Dice, keys), ENGLISH)
}

fn simulated(roll: &str, times: u64) -> Report {
    answer(Command::Simulate, json!({"rolls": [roll], "times": times, "seed": 1}))
}

fn figures(list: &Value, key: &str) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|item| item[key].as_f64().unwrap()).collect()
}

#[test]
fn ways_share_one_denominator_and_are_explained() {
    has(
        &counted("2d6", Some(7)),
        &["Exactly 7 6/36", "7 16.67 % 6/36", "3 4 5 6 [7] 8 9", "1+6, 2+5, 3+4, 4+3, 5+2 or 6+1"],
    );
    has(&counted("3d6+1", Some(10)), &["9 is 3+6, ", "2 + 3 + 4 + 5 + 6 + 5 = 25 ways", "Last, 1"]);
    has(&counted("d4", None), &["1/4 × 1 + 1/4 × 2 + 1/4 × 3 + 1/4 × 4 = 5/2 = 2.5"]);
    has(&counted("d4-d2", None), &["0 is 1+(-1) or 2+(-2): 2 ways", "1/8 × (-1)"]);
    has(&counted("20d6", None), &["until all 20 dice", "5 1 4 6 4 1"]);
    has(&counted("2d6 >= 10", None), &["6/36", "5 no no no no [yes] [yes]"]);
    has(&counted("max(d4, d6)", None), &["4 × 6 = 24 cells", "3 3 3 3 4 5 6"]);
    has(&counted("if d6 > 4 then \"a\" else \"b\"", None), &["a 33.33 % 2/6"]);
    let report = answer(Command::Dice, json!({"rolls": ["2d2"], "counts": true}));
    assert!(
        csv(&report, false).contains("ways,out_of\n2d2,2,0.25,1,0.25,1,4\n2d2,3,0.5,0.75,0.75,2,4")
    );
}

#[test]
fn a_roll_whose_dice_vary_gets_no_table_of_two_dice() {
    for roll in ["d(d6)", "2d6!", "2d6ro1", "(d2)d6", "if d2 == 1 then d6 else d8", "3d6", "d6"] {
        assert!(!counted(roll, None).iter().any(|line| line.contains("cells")), "{roll}");
    }
}

#[test]
fn every_kind_of_roll_is_tallied_near_its_law() {
    let times = 20_000.0;
    for roll in [
        "3d6",
        "7d10-2d4+1",
        "2d{1,5:3}",
        "4d6kh3",
        "d6!",
        "2d6 >= 9",
        "let a = d3, b = d3 in (a, a > b)",
        "if d6 > 4 then \"hit\" else \"miss\"",
        "let f() = if d6 == 6 then 1 else 1 + f() in f()",
        "let a = d6 in a given a > 2",
    ] {
        let report = simulated(roll, times as u64);
        let outcomes = &json(&report)["outcomes"];
        let counts = figures(outcomes, "count");
        assert_eq!(counts.iter().sum::<f64>(), times, "{roll}");
        for (count, chance) in counts.into_iter().zip(figures(outcomes, "probability")) {
            let deviation = (times * chance * (1.0 - chance)).sqrt();
            assert!((count - times * chance).abs() <= 4.5 * deviation + 1.0, "{roll}: {outcomes}");
        }
        // Grouping results loses no throw.
        let chart = presented(&report).chart(FRENCH).unwrap();
        for series in &chart.series {
            let total: f64 = series.points.iter().map(|point| point.1).sum();
            assert!((total - 1.0).abs() < 1e-9, "{roll}");
        }
        has(&lines(&report, FRENCH), &["En 20 000 lancers"]);
    }
}

#[test]
fn the_result_to_follow_must_be_one_that_the_roll_gives() {
    let keys = |roll, target| json!({"rolls": [roll], "target": target, "seed": 1});
    for (roll, target, followed) in
        [("d{Heads,tails}", "heads", json!("Heads")), ("(d2, d2)", "(1,2)", json!([1, 2]))]
    {
        assert_eq!(json(&answer(Command::Simulate, keys(roll, target)))["followed"], followed);
    }
    for (roll, target) in [("d{heads,tails}", "1"), ("2d6 > 7", "7"), ("d6", "six")] {
        let refusal = refusal(Command::Simulate, keys(roll, target), ENGLISH);
        assert!(refusal.message.contains("not a result"), "{roll}");
    }
    let question = json(&answer(Command::Dice, json!({"rolls": ["2d6 > 7"], "target": 7})));
    assert!(question["warnings"][0].as_str().unwrap().contains("only gives 1 for yes"));
}

#[test]
fn an_explosion_is_counted_in_throws_of_its_die() {
    let keys = json!({"rolls": ["d6!"], "explode_depth": 1, "counts": true});
    has(&lines(&answer(Command::Dice, keys), ENGLISH), &["1 16.67 % 6/36", "7 2.78 % 1/36"]);
}

#[test]
fn more_throws_start_with_the_same_ones() {
    for roll in ["2d6", "9d6", "4d6kh3"] {
        let long = json(&simulated(roll, 20_000));
        for times in [10, 100, 1000, 5000] {
            let short = json(&simulated(roll, times));
            let end = short["running"].as_array().unwrap().last().unwrap();
            assert!(long["running"].as_array().unwrap().contains(end), "{roll}: {end}");
        }
    }
}

#[test]
fn a_roll_with_no_law_is_still_thrown_and_too_many_throws_are_refused_early() {
    let limits = Limits { work: 1, memory: 1 };
    let request =
        read(Command::Simulate, json!({"rolls": ["d9999*d9999"], "times": 50, "seed": 1}));
    let report = ask(&request, limits, ENGLISH).ok().unwrap();
    assert_eq!(json(&report)["outcomes"][0]["probability"], Value::Null);
    assert!(json(&report)["warnings"][0].as_str().unwrap().contains("only the tally"));
    has(&lines(&report, ENGLISH), &["a frequency of 2.00 %."]);

    for roll in ["3d6", "4d6kh3"] {
        let keys = json!({"rolls": [roll], "times": 1_000_000_000_000_u64, "seed": 1});
        let budget = Limits::USUAL.budget();
        let answer =
            pascaline_core::Engine::default().answer(&read(Command::Simulate, keys), &budget);
        assert!(answer.is_err() && budget.spent() < 10_000_000, "{roll}");
    }
    let two = json!({"rolls": ["d6", "d8"], "seed": 1});
    assert!(refusal(Command::Simulate, two, ENGLISH).message.contains("one roll"));
}

#[test]
fn the_classics_are_played_near_their_chances_and_their_charts_are_marked() {
    let keys = json!({"times": 100_000, "seed": 1});
    let miss = |sides: f64, throws| 1.0 - (1.0 - 1.0 / sides).powi(throws);
    for (command, chances, targets) in [
        (Command::Mere, vec![miss(6.0, 4), miss(36.0, 24), miss(36.0, 25)], vec![4.0, 24.0, 25.0]),
        (Command::Tuscany, vec![25.0 / 216.0, 27.0 / 216.0], vec![9.0, 10.0]),
    ] {
        let report = answer(command, keys.clone());
        let counts = &json(&report)["simulation"]["counts"];
        for (index, chance) in chances.into_iter().enumerate() {
            assert!((counts[index].as_f64().unwrap() / 1e5 - chance).abs() < 0.005, "{counts}");
        }
        assert_eq!(presented(&report).chart(ENGLISH).unwrap().targets, targets);
    }
    let tuscany = lines(&answer(Command::Tuscany, json!({})), ENGLISH);
    has(&tuscany, &["9 25/216", "10 27/216", "1+2+6 6 1+3+6 6", "3+3+3 1 3+3+4 3"]);
}

#[test]
fn the_chart_of_421_keeps_the_lost_and_the_long_games() {
    for (keys, last) in [
        (json!({"games": 999, "seed": 1}), ">20"),
        (json!({"games": 9, "throws": 3, "seed": 1}), "lost"),
    ] {
        let chart = presented(&answer(Command::Simulate421, keys)).chart(ENGLISH).unwrap();
        assert_eq!(chart.categories.last().unwrap(), last);
        for series in chart.series {
            assert!((series.points.iter().map(|point| point.1).sum::<f64>() - 1.0).abs() < 1e-9);
        }
    }
}

/// A title that has no French fails an assertion of its own.
#[test]
fn every_csv_can_have_french_titles() {
    let unit = json!({"weapons": ["d6+n"], "hp": 3, "models": 2, "rounds": 2, "ac": "9..10", "for": "n=1,2"});
    for (command, keys, title) in [
        (
            Command::Dice,
            json!({"rolls": ["(d2, n)"], "for": "n=1,2", "counts": true}),
            "Valeur de n;Élément d2",
        ),
        (Command::Dice, json!({"rolls": ["d2"], "view": "summary", "target": 1}), "Écart type"),
        (Command::Dice, json!({"rolls": ["d2"], "transposed": true}), "Nom;1;2"),
        (Command::Dice, json!({"rolls": ["let r = d6 in best(r, d6)"], "advice": true}), "Quand r"),
        (Command::Roll, json!({"rolls": ["d2"], "seed": 1}), "Nom;Total"),
        (
            Command::Simulate,
            json!({"rolls": ["d2"], "seed": 1, "running": true}),
            "Lancers;Résultat;Effectif",
        ),
        (Command::Weapons, unit, "Figurines éliminées, CA 10"),
        (Command::Mere, json!({"times": 1, "seed": 1}), "Fréquence\nAu moins un six;1"),
        (Command::Tuscany, json!({}), "Façons"),
        (Command::Points, json!({"needs": [1, 2]}), "Joueur"),
        (Command::Odds421, json!({}), "Probabilité à ce lancer"),
        (Command::Simulate421, json!({"games": 1, "seed": 1}), "Parties"),
        (Command::YamsOdds, json!({}), "Lancers"),
    ] {
        let mut out = Vec::new();
        let style = Style { decimal_comma: true, french_titles: true };
        presented(&answer(command, keys)).write_csv(&mut Csv::new(&mut out, style)).unwrap();
        let text = String::from_utf8(out).unwrap();
        assert!(text.contains(title), "{text}");
    }
}
