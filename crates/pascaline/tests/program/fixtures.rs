//! What users stored with a release must open in every later one. Never edit these files: add a
//! folder beside them for each new version of a format.

use crate::{User, json};

const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/1");

#[test]
fn saved_games_of_version_1_open_where_they_were_left() {
    for (game, file, typed, seen) in [
        ("connect4", "connect4", "redo\n", &["Moves: 4243"][..]),
        ("connect4", "connect4-named", "4\n", &["Anne", "Louis", "Moves: 454"]),
        ("421", "421-simple", "", &["421 in 9 throws", "1. 6 4 2 2. 5 4 2"]),
        (
            "421",
            "421-cafe",
            "",
            &[
                "The pot holds 11",
                "up to 2 throws",
                "always costs 2",
                "Anne 2 ●● Computer 2 4 ●●●● 654",
            ],
        ),
        (
            "yams",
            "yams",
            "",
            &["it goes anywhere", "type all five dice", "Small straight →30 ·", "Total 50 25"],
        ),
    ] {
        let user = User::new();
        let folder = user.0.path().join("pascaline/games");
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::copy(format!("{VERSION_1}/{file}.json"), folder.join(format!("{game}-1.json")))
            .unwrap();
        let out = user
            .types(&[game, "play", "--resume"], typed)
            .out
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        assert!(seen.iter().all(|text| out.contains(text)), "{file}: {out}");
    }
}

#[test]
fn a_rule_file_of_version_1_means_the_same() {
    let solved = json(&["yams", "solve", "--rules", &format!("{VERSION_1}/house.toml")]);
    assert!((solved["mean"]["approx"].as_f64().unwrap() - 93.9428).abs() < 1e-4);
}

#[test]
fn saved_games_of_version_2_keep_their_level_their_held_dice_and_their_fairness() {
    for (name, typed, seen) in [
        ("connect4", "undo\n4\n", &["fair game", "Moves: 46474"][..]),
        ("421", "221\nhint\n", &["Rampo! Anne 421, Louis 221", "Louis takes 2 tokens"]),
        ("yams", "", &["at the child level", "Enter keeps 5 5 again"]),
        ("yams-columns", "", &["at the champion level", "Grand total"]),
        ("yams-no-dice", "minus 25\n", &["score sheet alone", "only 0 or 5 to 23"]),
    ] {
        let file = format!("{}/tests/fixtures/2/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let game = name.split('-').next().unwrap();
        let out = User::new().types(&[game, "play", "--resume", &file], typed).out;
        assert!(seen.iter().all(|text| out.contains(text)), "{name}: {out}");
    }
}
