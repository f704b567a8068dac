//! Hints about what was typed on the command line.

use crate::{User, json, run};
use serde_json::Value;

fn hints(answer: &Value) -> Vec<String> {
    let hints = answer["error"]["hints"].as_array().into_iter().flatten();
    hints.map(|hint| hint.as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_misplaced_command_is_sent_to_its_game() {
    for (answer, hint) in [
        (json(&["p4", "jouer"]), "`connect4 play`"),
        (json(&["jouer"]), "`yams play`"),
        (json(&["chances", "--lang", "fr"]), "`421 chances`"),
    ] {
        assert!(hints(&answer).iter().any(|given| given.contains(hint)), "{hint} in {answer}");
    }
}

#[test]
fn a_file_given_as_a_weapon_points_to_its_flag() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["weapons.csv", "armes 2026.csv"] {
        let path = folder.path().join(name);
        let words = ["weapons", path.to_str().unwrap()];
        let points_to_the_flag =
            || hints(&json(&words)).iter().any(|hint| hint.contains("put --file before it"));
        assert!(!points_to_the_flag(), "{name}");
        std::fs::write(&path, "Weapon,Damage\nAxe,1d12\n").unwrap();
        assert!(points_to_the_flag(), "{name}");
    }
}

#[test]
fn a_repeated_option_never_loses_a_value_in_silence() {
    assert_eq!(run(&["2d6", "-t", "9", "--cible", "10"]).status, 2);
    let overridden = run(&["2d6", "--view", "at-most", "--view", "summary"]);
    assert!(overridden.status == 0 && overridden.errors.contains("only the last counts: summary"));
    assert_eq!(run(&["(n)d(m)", "--for", "n=1", "--for", "m=2", "-t", "1", "-t", "1"]).errors, "");
}

#[test]
fn moves_and_dice_may_be_spaced() {
    let moves = json(&["connect4", "analyze", "4453"]);
    for spaced in [&["4 4 5 3"][..], &["4,4,5,3"], &["4", "4", "5", "3"], &["4, 4, 5, 3"]] {
        assert_eq!(json(&[&["connect4", "analyze"], spaced].concat())["score"], moves["score"]);
    }
    let solved = User::new().types(&["connect4", "solve", "-"], "4 4 5 3\n4,4,5,3\n4453 7\n");
    assert_eq!(solved.out, format!("4453 {}\n", moves["score"]).repeat(3));
    let dice = json(&["yams", "odds", "--dice", "61314"]);
    assert!(
        dice["error"].is_null()
            && json(&["yams", "odds", "--dice", "6", "1", "3", "1", "4"]) == dice
    );
}

#[test]
fn a_warning_goes_to_standard_error_with_its_hint() {
    assert!(run(&["d66"]).errors.contains("write `(10*d6+d6)`"));
}
