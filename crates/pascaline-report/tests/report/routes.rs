//! What the page is sent: charts, names, and the aids that help to correct a question.

use pascaline_core::Limits;
use pascaline_report::api::{Route, Terms};
use serde_json::{Value, json};

fn page(route: &str, mut keys: Value) -> Value {
    keys["format"] = "page".into();
    let limits = Limits::USUAL;
    let terms = Terms { limits, largest_reply_mb: 8, seed: 1, further_advice: "web-go-further" };
    let route = Route::named(route).unwrap();
    let reply = route.reply(keys.to_string().as_bytes(), crate::ENGLISH, terms, &limits.budget());
    serde_json::from_slice(&reply.body).unwrap()
}

fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|item| &item[key]).collect()
}

fn stops(keys: Value) -> Value {
    page("dice", keys)["charts"][0]["stops"].take()
}

#[test]
fn a_point_that_stands_for_several_results_names_their_range() {
    let rolls = ["d1000", "d500"];
    let first = &stops(json!({ "rolls": rolls }))[0];
    assert_eq!(first["title"], "Result 1 to 5");
    assert_eq!(each(&first["values"], "text"), ["0.50 %", "1.00 %"]);
    for rolls in [&rolls[..], &rolls[..1]] {
        assert_eq!(stops(json!({ "rolls": rolls, "view": "at-least" }))[1]["title"], "Result 6");
    }
}

#[test]
fn a_line_falls_to_nothing_in_a_gap_but_not_between_the_steps_of_a_shared_stride() {
    let gapped = stops(json!({ "rolls": ["d{0,4,5}", "d{0,3}"] }));
    assert_eq!(gapped[1]["title"], "Result 1");
    assert_eq!(each(&gapped[1]["values"], "text"), ["0 %", "0 %"]);
    let strided = stops(json!({ "rolls": ["d2*10", "d3*10"] }));
    assert_eq!(each(&strided, "title"), ["Result 10", "Result 20", "Result 30"]);
}

#[test]
fn names_that_differ_only_at_their_end_stay_apart() {
    let name = "a long name that goes on and on and on and on and on and on and on";
    let keys = json!({ "rolls": [format!("{name}: (n)d4"), "d6"], "for": "n=1..2" });
    let page = page("dice", keys.clone());
    let drawing = page["charts"][0].to_string();
    let in_a_terminal = crate::blocks(
        &crate::answer(pascaline_core::Command::Dice, keys),
        crate::ENGLISH,
        Default::default(),
    );
    for shown in [drawing, page["blocks"].to_string(), json!(in_a_terminal).to_string()] {
        assert!(shown.contains("on (n=1)") && shown.contains("on (n=2)"), "{shown}");
    }
}

#[test]
fn a_table_is_shown_with_its_roles_even_when_it_is_refused() {
    let table = "Name,Dmg (S),Dmg (L),Attacks\nAxe,1d4,1d12+STR,2\nMace,1d8,1d6,1\n";
    let refused = page("weapons", json!({ "table": table }));
    let columns = &refused["aids"]["tables"][0]["columns"];
    assert_eq!(each(columns, "label"), ["Name", "Dmg (S)", "Dmg (L)", "Attacks"]);
    assert_eq!(columns[2]["cells"], json!(["1d12+STR", "1d6"]));
    assert!(refused["error"]["hints"][0].as_str().unwrap().contains("menus"));

    let aids = &page("weapons", json!({ "table": table, "column": "damage=Dmg (L)" }))["aids"];
    assert_eq!(
        json!(each(&aids["tables"][0]["columns"], "role")),
        json!(["name", null, "damage", "attacks"])
    );
    assert_eq!(aids["unset_names"], json!(["STR"]));
    assert_eq!(aids["skipped"][0][1], "Axe");
}

#[test]
fn an_error_names_its_field_or_its_place() {
    assert_eq!(
        page("dice", json!({ "rolls": "d6", "target": "10 25" }))["aids"]["field"],
        "target"
    );
    assert_eq!(
        page("dice", json!({ "rolls": "é: d6 + x" }))["aids"]["source"],
        json!(["é: d6 + ", "x", ""])
    );
}

#[test]
fn a_bonus_that_a_weapon_replaces_is_warned_of() {
    let keys = json!({ "weapons": ["A: d6", "B: d6; to-hit=1"], "ac": 12, "to_hit": 4 });
    let report = crate::answer(pascaline_core::Command::Weapons, keys);
    let warning =
        "B has its own `--to-hit`, which replaces the one given for all: the two are not added";
    assert_eq!(crate::json(&report)["warnings"], json!([warning]));
}

#[test]
fn a_subtraction_that_looks_like_a_range_is_warned_of() {
    let keys =
        json!({ "weapons": ["d8+STR; to-hit=3-5", "d6; to-hit=9-5"], "ac": 12, "set": "STR=1-4" });
    let warnings =
        crate::json(&crate::answer(pascaline_core::Command::Weapons, keys))["warnings"].take();
    let starts = warnings.as_array().unwrap().iter().map(|warning| &warning.as_str().unwrap()[..5]);
    assert_eq!(Vec::from_iter(starts), ["`1-4`", "`3-5`"]);
}

#[test]
fn only_a_report_with_rows_is_offered_as_csv() {
    assert_eq!(page("dice", json!({ "rolls": "d6" }))["aids"]["has_csv"], true);
    assert_eq!(page("duel", json!({ "first": 1, "second": 1, "hp": 1 }))["aids"]["has_csv"], false);
}
