use crate::{read, refusal};
use pascaline_core::dice::View;
use pascaline_core::input::{Field, Invalid, Language, Wanted};
use pascaline_core::{Command, Refusal, Request};
use serde_json::{Value, json};

fn invalid(command: Command, keys: Value) -> Invalid {
    match refusal(command, keys) {
        Refusal::Invalid(invalid) => invalid,
        other => panic!("{other:?}"),
    }
}

#[test]
fn numbers_may_be_text_and_a_list_of_one_may_be_bare() {
    let keys =
        json!({ "rolls": 7, "target": "−1 000", "view": "au-moins", "for": [], "dialect": null });
    let Ok(Request::Dice(request)) = read(Command::Dice, keys) else { panic!() };
    assert_eq!(request.rolls, ["7"]);
    assert_eq!((request.display.target, request.display.view), (Some(-1000), Some(View::AtLeast)));
    assert_eq!((request.sweeps.len(), request.table_rules.dialect), (0, None));
}

#[test]
fn a_file_is_given_as_text_or_as_base64() {
    for keys in [json!({ "table": "é,d6" }), json!({ "table_base64": "w6ksZDY=" })] {
        let Ok(Request::Weapons(request)) = read(Command::Weapons, keys) else { panic!() };
        assert_eq!(request.table.0.unwrap(), "é,d6".as_bytes());
    }
    let damaged = json!({ "table_base64": "!" });
    assert_eq!(invalid(Command::Weapons, damaged), Invalid::WrongType(Field("table")));
}

#[test]
fn a_request_of_the_wrong_shape_names_its_field() {
    for (keys, expected) in [
        (json!({}), Invalid::Missing(Field("rolls"))),
        (json!({ "rolls": [["d6"]] }), Invalid::WrongType(Field("rolls"))),
        (json!({ "rolls": ["d6", null] }), Invalid::WrongType(Field("rolls"))),
        (json!({ "rolls": vec!["d6"; 10_001] }), Invalid::WrongType(Field("rolls"))),
        (json!({ "rolls": "d6", "target": [3, 4] }), Invalid::WrongType(Field("target"))),
        (json!({ "rolls": "d6", "transposed": "yes" }), Invalid::WrongType(Field("transposed"))),
    ] {
        assert!(expected.is_malformed());
        assert_eq!(invalid(Command::Dice, keys), expected);
    }
}

#[test]
fn a_misspelled_key_is_named_before_the_one_that_it_leaves_missing() {
    let known = vec![
        "rolls",
        "list",
        "target",
        "view",
        "transposed",
        "counts",
        "exact",
        "advice",
        "for",
        "explode_depth",
        "dialect",
    ];
    assert_eq!(
        invalid(Command::Dice, json!({ "roll": "d6" })),
        Invalid::UnknownKey { key: "roll".to_owned(), known }
    );
}

#[test]
fn a_value_that_will_not_do_says_what_is_wanted() {
    let rules = Wanted::OneOf(&["penalty", "none", "flat", "strong"]);
    for (command, keys, expected) in [
        (Command::Odds421, json!({ "throws": "x" }), Field("throws").refuse("x", Wanted::Integer)),
        (
            Command::Odds421,
            json!({ "throws": 257 }),
            Field("throws").refuse(257, Wanted::Between(1, 100)),
        ),
        (Command::Odds421, json!({ "nenette": "big" }), Field("nenette").refuse("big", rules)),
        (
            Command::Odds421,
            json!({ "target": 421, "beat": 111 }),
            Invalid::Conflict(Field("target"), Field("beat")),
        ),
        (
            Command::YamsOdds,
            json!({ "rules": "own.toml" }),
            Field("rules").refuse("own.toml", Wanted::BuiltInRules),
        ),
        (
            Command::Weapons,
            json!({ "weapons": "d6", "rounds": 3 }),
            Invalid::Needs(Field("rounds"), Field("hp")),
        ),
        (
            Command::Dice,
            json!({ "rolls": "d(n)", "for": ["n=1", "N=2"] }),
            Invalid::SweptTwice("N".to_owned()),
        ),
        (
            Command::Dice,
            json!({ "rolls": ["d(n)", "n"], "for": "n=1..501" }),
            Invalid::TooManyRolls(1000),
        ),
    ] {
        assert!(!expected.is_malformed());
        assert_eq!(invalid(command, keys), expected);
    }
}

#[test]
fn the_core_never_draws_a_seed_itself() {
    assert_eq!(invalid(Command::Roll, json!({ "rolls": "d6" })), Invalid::Missing(Field("seed")));
    assert_eq!(invalid(Command::Simulate421, json!({})), Invalid::Missing(Field("seed")));
}

#[test]
fn a_language_is_read_from_its_whole_code() {
    for code in ["fr", "FR-ca", "fr_FR.UTF-8", " fr;q=0.9", "français"] {
        assert_eq!(Language::of_code(code), Some(Language::French), "{code}");
    }
    assert_eq!(Language::of_code("frog"), None);
}
