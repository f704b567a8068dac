use crate::{ENGLISH, answer, blocks, csv, json, json_text};
use pascaline_core::Command;
use pascaline_report::blocks::{Block, Detail, TableRole};
use pascaline_report::{plot, presented};
use serde_json::json;

#[test]
fn json_has_its_promised_keys() {
    let document = json(&answer(Command::Dice, json!({ "rolls": "d2", "target": -1 })));
    let quantity = |exact: &str, approx: f64| json!({"exact": exact, "approx": approx});
    let roll = json!({
        "name": "d2", "min": 1, "max": 2, "mean": quantity("3/2", 1.5), "variance": quantity("1/4", 0.25), "std_dev": 0.5,
        "median": 1, "modes": [1, 2], "error_bound": 0.0, "denominator": "2",
        "target": {"value": -1, "equal": quantity("0", 0.0), "at_least": quantity("1", 1.0), "at_most": quantity("0", 0.0)},
        "outcomes": [{"value": 1, "weight": "1", "probability": 0.5}, {"value": 2, "weight": "1", "probability": 0.5}],
    });
    assert_eq!(document, json!({"rolls": [roll], "warnings": []}));
}

/// The chance of a thousand sixes is 6⁻¹⁰⁰⁰, or 7.059… × 10⁻⁷⁷⁹.
#[test]
fn a_tiny_chance_is_never_zero_in_any_form() {
    let report = answer(Command::Dice, json!({ "rolls": "1000d6", "target": 6000 }));
    let is_the_chance = |text: &str| text.starts_with("7.059") && text.ends_with("e-779");
    assert!(is_the_chance(csv(&report, false).lines().last().unwrap().split(',').nth(2).unwrap()));
    let text = json_text(&report, ENGLISH);
    assert!(is_the_chance(
        text.rsplit("\"probability\":").next().unwrap().split('}').next().unwrap()
    ));
    let blocks = blocks(&report, ENGLISH, Detail { every_row: true, whole_fractions: false });
    let Block::Table { role: TableRole::Target, columns } = &blocks[2] else { panic!() };
    assert_eq!(columns[2].cells[0], "7.1e-777 %");
    let Block::Table { role: TableRole::Distribution, columns } = &blocks[blocks.len() - 2] else {
        panic!()
    };
    assert_eq!(columns[1].cells.last().unwrap(), "7.1e-777 %");
}

#[test]
fn names_stay_text_in_spreadsheets_and_pictures() {
    let report = answer(Command::Dice, json!({ "rolls": "=A1,\"<b>\"\u{1b}[2J & co: 5" }));
    let rows =
        "name,value,probability,at_least,at_most\n\"'=A1,\"\"<b>\"\"\u{fffd}[2J & co\",5,1,1,1\n";
    assert_eq!(csv(&report, false), rows);
    let svg = plot::drawn(presented(&report).chart(ENGLISH), ENGLISH).unwrap();
    assert!(svg.contains(">=A1,\"&lt;b&gt;\"\u{fffd}[2J &amp; co</text>"));
}

#[test]
fn a_french_spreadsheet_gets_semicolons_and_decimal_commas() {
    let report = answer(Command::Dice, json!({ "rolls": "v1.5; b: d2" }));
    let rows = [
        "\u{feff}name;value;probability;at_least;at_most",
        "\"v1.5; b\";1;0,5;1;0,5",
        "\"v1.5; b\";2;0,5;0,5;1",
    ];
    assert_eq!(csv(&report, true).lines().collect::<Vec<_>>(), rows);
}

#[test]
fn a_sweep_has_its_values_in_json_and_csv() {
    let report =
        answer(Command::Dice, json!({ "rolls": "d6 >= n", "for": "n=5,6", "view": "summary" }));
    let second = &json(&report)["rolls"][1];
    assert_eq!((&second["for"], &second["chance"]["exact"]), (&json!({ "n": 6 }), &json!("1/6")));
    let rows = csv(&report, false);
    let last_cells: Vec<_> = rows.lines().map(|row| row.rsplit(',').next().unwrap()).collect();
    assert_eq!(last_cells, ["for_n", "5", "6"]);
}

#[test]
fn a_unit_and_a_duel_have_their_promised_keys() {
    let unit = json(&answer(
        Command::Weapons,
        json!({ "weapons": "1; attacks=d2", "models": 5, "hp": 1 }),
    ));
    let best = &unit["weapons"][0];
    assert_eq!(
        [&best["models_slain"]["exact"], &best["models_slain_chances"][2]["exact"]],
        ["3/2", "1/2"]
    );
    let duels = json(&answer(
        Command::Duel,
        json!({ "first": "1; hp=n", "second": "1; hp=2", "for": "n=1..2" }),
    ));
    assert_eq!([0, 1].map(|index| &duels["duels"][index]["first_wins"]["exact"]), ["0", "1"]);
}

#[test]
fn a_duel_in_which_nobody_can_be_hurt_is_said_to_be_endless() {
    let report = answer(Command::Duel, json!({ "first": 0, "second": 0, "hp": 5 }));
    let Block::Text { text, .. } = &blocks(&report, ENGLISH, Detail::default())[0] else {
        panic!()
    };
    assert_eq!(*text, pascaline_report::say!(ENGLISH, "weapons-duel-endless"));
}

#[test]
fn two_fighters_of_the_same_name_are_told_apart() {
    let knight = "Knight: d2; hp=2";
    let report = answer(Command::Duel, json!({ "first": knight, "second": knight }));
    let Block::Text { text, .. } = &blocks(&report, ENGLISH, Detail::default())[0] else {
        panic!()
    };
    assert!(text.starts_with("Knight (1) beats Knight (2) 75"), "{text}");
}
