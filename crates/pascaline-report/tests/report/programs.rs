use crate::{ENGLISH, FRENCH, answer, blocks, csv, json, refusal};
use pascaline_core::{Command, Report};
use pascaline_report::blocks::{Block, Detail, TableRole};
use pascaline_report::{plot, presented, say};
use serde_json::{Value, json};

const WITH_AN_EMPTY_ONE: &str = r#"output d2 named "=a" output {} output d{2, 4} named "b, c""#;

fn run(source: &str, mut keys: Value) -> Report {
    keys["program"] = source.into();
    answer(Command::Run, keys)
}

/// Gives the cells of the first table that has this role, a column at a time.
fn table(report: &Report, wanted: TableRole, detail: Detail) -> Vec<Vec<String>> {
    let cells = |block| match block {
        Block::Table { role, columns } if role == wanted => {
            Some(columns.into_iter().map(|column| column.cells).collect())
        }
        _ => None,
    };
    blocks(report, ENGLISH, detail).into_iter().find_map(cells).unwrap()
}

fn last_text(report: &Report) -> String {
    let Some(Block::Text { text, .. }) = blocks(report, ENGLISH, Detail::default()).pop() else {
        panic!()
    };
    text
}

#[test]
fn an_empty_output_keeps_its_place_and_has_the_keys_of_a_roll() {
    let rolls = json(&run(WITH_AN_EMPTY_ONE, json!({ "target": 2 })))["rolls"].take();
    let keys = |roll: &Value| roll.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys(&rolls[1]), keys(&rolls[0]));
    assert_eq!([&rolls[1]["name"], &rolls[1]["mean"]], [&json!("output 2"), &Value::Null]);
    assert_eq!((&rolls[1]["outcomes"], &rolls[2]["mean"]["exact"]), (&json!([]), &json!("3")));
    let summary = csv(&run(WITH_AN_EMPTY_ONE, json!({ "view": "summary" })), false);
    assert_eq!(summary.lines().nth(2), Some("output 2,,,,,,,"));
    let alone = run("output d{}", json!({}));
    assert_eq!(last_text(&alone), "output 1: no result is possible (the empty die).");
    assert!(presented(&alone).chart(ENGLISH).is_none());
}

#[test]
fn transposing_follows_the_view() {
    let transposed = |view| run(WITH_AN_EMPTY_ONE, json!({ "transposed": true, "view": view }));
    for (view, first, last) in [
        ("normal", "0.5,0.5,0", "0,0.5,0.5"),
        ("at-least", "1,0.5,0", "1,1,0.5"),
        ("at-most", "0.5,1,1", "0,0.5,1"),
    ] {
        assert_eq!(
            csv(&transposed(view), false),
            format!("name,1,2,4\n'=a,{first}\noutput 2,,,\n\"b, c\",{last}\n")
        );
    }
    let exact = Detail { every_row: true, whole_fractions: true };
    assert_eq!(
        table(&transposed("at-most"), TableRole::Distribution, exact),
        [["=a", "b, c"], ["1/2", "0"], ["1", "1/2"], ["1", "1"]]
    );
}

#[test]
fn a_transposed_chart_has_a_line_for_each_result() {
    let chart = |transposed| {
        let report =
            run("loop N over {1..30} { output Nd2 > 20 }", json!({ "transposed": transposed }));
        presented(&report).chart(ENGLISH)
    };
    assert_eq!(
        plot::drawn(chart(false), ENGLISH).unwrap_err().message,
        "a plot holds 24 lines at most"
    );
    let names: Vec<_> = chart(true).unwrap().series.into_iter().map(|series| series.name).collect();
    assert_eq!(names, ["0", "1"]);
}

#[test]
fn an_error_shows_its_line_and_its_calls_in_both_languages() {
    let source = "function: down N:n {\r\n  if N { result: [down N - 1] }\r\n  result: TOTL\r\n}\r\n\
        TOTAL: 1 output 1\r\noutput [down 3]";
    for (locale, [message, inner, outer]) in [
        (ENGLISH, ["`TOTL` has no value", "3 times over on line 2", "called on line 6"]),
        (FRENCH, ["`TOTL` n’a pas de valeur", "3 fois de suite ligne 2", "appelé ligne 6"]),
    ] {
        let note = refusal(Command::Run, json!({ "program": source }), locale);
        assert!(
            note.message.starts_with(message)
                && note.trail[0].contains(inner)
                && note.trail[1].contains(outer),
            "{note:?}"
        );
        assert_eq!(note.hints, [say!(locale, "error-did-you-mean", text = "TOTAL")]);
        let place = note.place.unwrap();
        assert_eq!(
            (place.first_line(), place.excerpt()),
            (3, ("  result: TOTL".to_owned(), 10..14))
        );
    }
}

#[test]
fn a_long_chain_of_calls_and_many_warnings_are_cut_short() {
    let endless = r#"set "maximum function depth" to 1000000
        function: a { result: [b] } function: b { result: [a] } output [a]"#;
    let note = refusal(Command::Run, json!({ "program": endless }), ENGLISH);
    assert_eq!(note.trail.len(), 9);
    assert_eq!(note.trail[4], say!(ENGLISH, "anydice-more-calls", count = "99,992"));
    let report = run(&"output d6 <= {3} ".repeat(50), json!({}));
    assert_eq!(json(&report)["warnings"][20], "warnings left out: 30");
    assert_eq!(presented(&report).first_warnings(ENGLISH)[20].message, "warnings left out: 30");
}

#[test]
fn rounded_chances_are_never_called_exact() {
    let report = run("X: d3 > 1 loop I over {1..40} { X: X = X } output X output d6", json!({}));
    let document = json(&report);
    let [rounded, exact] = [0, 1].map(|index| &document["rolls"][index]);
    assert!(rounded["error_bound"].as_f64().unwrap() > 0.0 && rounded["mean"]["exact"].is_null());
    assert_eq!((&exact["error_bound"], &exact["mean"]["exact"]), (&json!(0.0), &json!("7/2")));
    assert!(last_text(&report).contains("no chance is off by more than"));
}

#[test]
fn a_result_cut_by_the_function_depth_says_so() {
    let report = run("function: f { result: [f] + d2 } output [f]", json!({}));
    assert_eq!(last_text(&report), say!(ENGLISH, "anydice-cut"));
    assert_eq!(json(&report)["rolls"][0]["cut_by_depth"], true);
    assert_eq!(json(&run("output d2", json!({})))["rolls"][0].get("cut_by_depth"), None);
}

#[test]
fn long_names_keep_the_ends_that_tell_them_apart() {
    let source =
        format!("loop N over {{1, 2}} {{ output N named \"{}, level [N]\" }}", "axe ".repeat(30));
    let names = table(&run(&source, json!({})), TableRole::Statistics, Detail::default()).remove(0);
    assert_eq!(
        names,
        [1, 2].map(|level| format!("axe axe axe axe axe…xe axe axe , level {level}"))
    );
}
