use crate::{User, json, run};
use serde_json::json;
use std::io::Read;

#[test]
fn the_default_limits_admit_large_rolls_and_name_themselves() {
    for (roll, mean) in [("1000d100", "50500"), ("10000d6", "35000"), ("1d1000000", "1000001/2")] {
        assert!(run(&[roll, "--view", "summary"]).out.contains(mean), "{roll}");
    }
    let refusal = run(&["1000d100", "--max-memory", "10", "--exact"]);
    assert!(
        refusal.status == 2
            && refusal.out.is_empty()
            && refusal.errors.contains("10 MB")
            && refusal.errors.contains("`--max-memory ")
    );
}

#[test]
fn a_roll_that_is_too_large_is_rounded_unless_it_must_be_exact() {
    let roll = &json(&["100000d6", "--target", "350000"])["rolls"][0];
    assert_eq!([&roll["mean"]["exact"], &roll["variance"]["exact"]], ["350000", "875000/3"]);
    assert!(roll["denominator"].is_null() && roll["outcomes"][0]["weight"].is_null());
    assert!(
        roll["target"]["at_least"]["exact"].is_null() && roll["error_bound"].as_f64() > Some(0.0)
    );
    assert_eq!(run(&["100000d6", "--exact"]).status, 2);

    let vast = ["1000000000000d6", "--view", "summary"];
    let roll = &json(&vast)["rolls"][0];
    assert!(
        roll["mean"]["exact"] == "3500000000000"
            && roll["median"].is_null()
            && roll["modes"].is_null()
    );
    assert!(!run(&[&vast[..], &["d{a, b}", "--csv"]].concat()).out.contains("3500000000000"));
    assert_eq!(run(&[&vast[..], &["--target", "5"]].concat()).status, 2);
}

#[test]
fn rolls_survive_the_shell() {
    let names = |words: &[&str]| {
        json(words)["rolls"]
            .as_array()
            .unwrap()
            .iter()
            .map(|roll| roll["name"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(names(&["2d6", "+", "3", "Axe:", "d12"]), ["2d6 + 3", "Axe"]);
    assert_eq!(names(&["--lang=en", "-d4+3", "d20", "-1"]), ["-d4+3", "d20 -1"]);
}

#[test]
fn only_the_locale_in_force_counts() {
    for (variables, is_french) in [
        ("LC_ALL=de_DE LANG=fr_FR", false),
        ("LANGUAGE=fr LC_ALL=C", false),
        ("LANGUAGE=fr LANG=C.UTF-8", false),
        ("LC_MESSAGES=de_DE.UTF-8 LANG=fr_FR.UTF-8", false),
        ("LANGUAGE=en:fr LANG=fr_FR", false),
        ("LC_MESSAGES=fr_CA.UTF-8 LANG=en_CA.UTF-8", true),
        ("LANGUAGE=br:fr LANG=de_DE.UTF-8", true),
        ("LANGUAGE=br LC_ALL= LANG=fr_BE@euro", true),
    ] {
        let user = User::new();
        let variables = variables.split(' ').filter_map(|pair| pair.split_once('='));
        let done = user.command(&["d6"]).env_clear().envs(variables.clone()).output().unwrap();
        let out = String::from_utf8(done.stdout).unwrap();
        assert_eq!(out.contains("Espérance"), is_french, "{:?}", Vec::from_iter(variables));
    }
}

#[test]
fn no_line_of_french_help_starts_with_a_mark() {
    for width in (40..100).step_by(3) {
        let user = User::new();
        let mut command = user.command(&["yams", "conseil", "--aide", "--lang", "fr"]);
        let done = command.env("COLUMNS", width.to_string()).output().unwrap();
        let help = String::from_utf8(done.stdout).unwrap();
        assert!(help.contains(" ; "), "{help}");
        assert!(!help.lines().any(|line| line.trim().starts_with([';', ':', '»'])), "{help}");
    }
}

#[test]
fn the_locale_chooses_the_language_and_the_flag_overrides_it() {
    let user = User::new();
    let said = |words: &[&str]| {
        let done =
            user.command(words).env("LANGUAGE", "").env("LC_ALL", "fr_FR.UTF-8").output().unwrap();
        String::from_utf8([done.stdout, done.stderr].concat()).unwrap()
    };
    assert!(
        said(&["2d6"]).contains("16,67 %")
            && said(&["2d6", "--cible"]).contains("il manque une valeur")
            && said(&["aide"]).contains("Commandes")
    );
    assert!(said(&["2d6", "--lang", "en"]).contains("16.67 %"));
}

#[test]
fn names_stay_text_on_a_terminal() {
    let roll = "a\x1b[2J: 2d6";
    assert!(run(&[roll]).out.starts_with("a\u{fffd}[2J: 2d6\n"));
    assert!(run(&[&format!("{roll}+")]).errors.contains("| a\u{fffd}[2J: 2d6+\n"));
}

#[test]
fn every_view_can_be_plotted() {
    let user = User::new();
    for (view, roll) in [
        ("normal", "5"),
        ("at-least", "d6!"),
        ("at-most", "d{-9223372036854775808,9223372036854775807}"),
        ("summary", "-d4"),
    ] {
        assert_eq!(
            user.types(&[roll, "1d20", "--view", view, "--plot", "a.PNG"], "").status,
            0,
            "{view}"
        );
        assert!(std::fs::read(user.0.path().join("a.PNG")).unwrap().starts_with(b"\x89PNG"));
    }
    assert_eq!(
        [["--plot", "a.pdf"], ["--plot", "nowhere/a.svg"]]
            .map(|flag| user.types(&["d6", flag[0], flag[1]], "").status),
        [2, 2]
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let user = User::new();
    let mut child = user.command(&["d1000000", "--csv"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success() && done.stderr.is_empty());
}

#[test]
fn a_throw_without_a_seed_reports_one_that_repeats_it() {
    let first = json(&["roll", "20d100"]);
    assert_eq!(json(&["roll", "20d100", "--seed", &first["seed"].to_string()]), first);
    assert_ne!(json(&["roll", "20d100"])["results"], first["results"]);
}

#[test]
fn a_french_spreadsheet_gets_semicolons_and_decimal_commas() {
    let out = run(&["v1.5; b: d2", "--csv", "--virgule"]).out;
    assert_eq!(out.lines().next(), Some("\u{feff}name;value;probability;at_least;at_most"));
    assert_eq!(out.lines().nth(1), Some("\"v1.5; b\";1;0,5;1;0,5"));
}

#[test]
fn a_script_gets_its_refusal_as_json() {
    let (faulty, large) = (json(&["2d"]), json(&["1000000d1000"]));
    assert_eq!(
        (&faulty["error"]["code"], &faulty["error"]["column"]),
        (&json!("input"), &json!(3))
    );
    assert_eq!(large["error"]["code"], "budget");
    assert_eq!(json(&["d6", "--view", "sideways"])["error"]["code"], "input");
}

#[test]
fn french_flags_need_no_accents_and_are_named_as_typed() {
    assert_eq!(run(&["d4", "d6", "--transpose"]).out, run(&["d4", "d6", "--transposed"]).out);
    let errors = run(&["d6", "--bilan"]).errors;
    assert!(errors.contains("`--bilan`") && !errors.contains("did you mean"), "{errors}");
    assert!(run(&["d6", "--cibel", "3", "--langue", "fr"]).errors.contains("`--cible`"));
}
