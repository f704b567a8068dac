use crate::{Run, User};
use serde_json::{Value, json};

fn program(source: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    User::new().types(&[&["run", "-"], flags].concat(), source)
}

const WITH_AN_EMPTY_ONE: &str = r#"output d2 named "=a" output {} output d{2, 4} named "b, c""#;

#[test]
fn an_empty_output_keeps_its_place_and_has_the_keys_of_a_roll() {
    let run = program(WITH_AN_EMPTY_ONE, &["--json", "--target", "2"]);
    let rolls = serde_json::from_str::<Value>(&run.out).unwrap()["rolls"].take();
    let keys = |roll: &Value| roll.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys(&rolls[1]), keys(&rolls[0]));
    assert_eq!([&rolls[1]["name"], &rolls[1]["mean"]], [&json!("output 2"), &Value::Null]);
    assert_eq!((&rolls[1]["outcomes"], &rolls[2]["mean"]["exact"]), (&json!([]), &json!("3")));
    let summary = program(WITH_AN_EMPTY_ONE, &["--csv", "--view", "summary"]).out;
    assert_eq!(summary.lines().nth(2), Some("output 2,,,,,,,"));
    let alone = program("output d{}", &[]);
    assert_eq!(
        (alone.status, &*alone.out),
        (0, "output 1: no result is possible (the empty die).\n")
    );
    assert_eq!(program("output d{}", &["--plot", "a.svg"]).status, 2);
}

#[test]
fn transposing_follows_the_view() {
    for (view, first, last) in [
        ("normal", "0.5,0.5,0", "0,0.5,0.5"),
        ("at-least", "1,0.5,0", "1,1,0.5"),
        ("at-most", "0.5,1,1", "0,0.5,1"),
    ] {
        let csv = program(WITH_AN_EMPTY_ONE, &["--transposed", "--csv", "--view", view]).out;
        assert_eq!(csv, format!("name,1,2,4\n'=a,{first}\noutput 2,,,\n\"b, c\",{last}\n"));
    }
    let text = program(WITH_AN_EMPTY_ONE, &["--transposed", "--exact", "--view", "at-most"]).out;
    assert!(
        text.contains("At most    1    2  4\n=a       1/2    1  1\nb, c       0  1/2  1"),
        "{text}"
    );
}

#[test]
fn a_transposed_plot_has_a_line_for_each_result() {
    let user = User::new();
    let source = r#"loop N over {1..30} { output Nd2 > 20 named "<[N]>" }"#;
    assert_eq!(user.types(&["run", "-", "--plot", "a.svg"], source).status, 2);
    assert_eq!(user.types(&["run", "-", "--plot", "a.svg", "--transposed"], source).status, 0);
    let svg = std::fs::read_to_string(user.0.path().join("a.svg")).unwrap();
    assert!(svg.contains(">&lt;1&gt;<") && svg.contains(">0</text>") && svg.contains(">1</text>"));
}

#[test]
fn any_usual_encoding_is_read() {
    let source = "output d2 named “épée”\r\n";
    let wide = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let narrow = b"output\xa0d2 named \x93\xe9p\xe9e\x94".to_vec();
    for bytes in [format!("\u{feff}{source}").into_bytes(), wide, narrow] {
        assert_eq!(program(bytes, &[]).out, program("output d2 named \"épée\"", &[]).out);
    }
    let long = program(" ".repeat(3_000_000), &[]);
    assert!(long.status == 2 && long.errors.contains("1,000,000 bytes"), "{}", long.errors);
}

#[test]
fn an_error_shows_its_line_and_its_calls_in_both_languages() {
    let source = "function: down N:n {\r\n  if N { result: [down N - 1] }\r\n  result: TOTL\r\n}\r\n\
                  TOTAL: 1 output 1\r\noutput [down 3]";
    for (language, pieces) in [
        ("en", ["`TOTL` has no value", "3 times over on line 2", "called on line 6"]),
        ("fr", ["`TOTL` n’a pas de valeur", "3 fois de suite ligne 2", "appelé ligne 6"]),
    ] {
        let run = program(source, &["--lang", language]);
        assert_eq!((run.status, &*run.out), (2, ""));
        for piece in pieces.into_iter().chain(["3 |   result: TOTL\n", "`TOTAL`"]) {
            assert!(run.errors.contains(piece), "{piece}\n{}", run.errors);
        }
    }
}

#[test]
fn a_long_chain_of_calls_and_many_warnings_are_cut_short() {
    let endless = r#"set "maximum function depth" to 1000000
        function: a { result: [b] } function: b { result: [a] } output [a]"#;
    let run = program(endless, &[]);
    assert!(run.errors.contains("100,000") && run.errors.contains("99,992"), "{}", run.errors);
    assert!(run.status == 2 && run.errors.lines().count() < 20);
    let run = program("output d6 <= {3} ".repeat(50), &["--json"]);
    let warnings = serde_json::from_str::<Value>(&run.out).unwrap()["warnings"].take();
    assert_eq!(warnings[20], "warnings left out: 30");
}

#[test]
fn rounded_chances_are_never_called_exact() {
    let source = "X: d3 > 1 loop I over {1..40} { X: X = X } output X output d6";
    let report: Value = serde_json::from_str(&program(source, &["--json"]).out).unwrap();
    let [rounded, exact] = [0, 1].map(|index| &report["rolls"][index]);
    assert!(rounded["error_bound"].as_f64().unwrap() > 0.0 && rounded["mean"]["exact"].is_null());
    assert_eq!((&exact["error_bound"], &exact["mean"]["exact"]), (&json!(0.0), &json!("7/2")));
    assert!(program(source, &["--csv"]).errors.contains("no chance is off by more than"));
}

#[test]
fn long_names_keep_the_ends_that_tell_them_apart() {
    let source =
        format!("loop N over {{1, 2}} {{ output N named \"{}, level [N]\" }}", "axe ".repeat(30));
    let summary = program(source, &["--view", "summary"]).out;
    assert!(summary.contains('…') && summary.contains("level 1") && summary.contains("level 2"));
}

#[test]
fn names_stay_text() {
    let source = "output 1 named \"\u{1b}[2J\" output {} named \"\u{1b}c\" output 2 named \"a\nb\"";
    for flags in [&[][..], &["--transposed"], &["--csv"], &["--target", "1"]] {
        let run = program(source, flags);
        assert!(run.status == 0 && !run.out.contains('\u{1b}') && !run.out.contains("a\nb"));
    }
    assert!(!program("output 1 \u{1b}", &[]).errors.contains('\u{1b}'));
}

#[test]
fn a_long_list_of_warnings_ends_with_the_count_of_the_rest() {
    let errors = crate::User::new().types(&["run", "-"], "output d6 <= {1, 2}\n".repeat(30)).errors;
    assert!(errors.ends_with("warnings left out: 10\n"), "{errors}");
}
