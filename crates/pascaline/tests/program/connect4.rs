use crate::{User, json, run};
use std::fs;
use std::io::{BufRead, BufReader, Write};

#[test]
fn solve_answers_good_lines_and_places_bad_ones() {
    let done = User::new()
        .types(&["connect4", "solve"], "\u{feff}4453 note\r\n\r\n48\r-\n4444444\n1122334");
    assert_eq!((done.status, &*done.out), (2, "4453 -2\n- 1\n1122334 -18\n"));
    assert!(
        done.errors.contains("line 3, move 2")
            && done.errors.contains("line 5, move 7: column 4 is full")
    );
    let utf16: Vec<u8> = "\u{feff}4453\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(User::new().types(&["connect4", "solve"], utf16).out, "4453 -2\n");
}

#[test]
fn solve_answers_each_line_before_the_next_arrives() {
    let user = User::new();
    let mut child = user.command(&["connect4", "solve"]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in [("-\n", "- 1"), ("4\r", "4 -1")] {
        child.stdin.as_ref().unwrap().write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_plain_game_survives_bad_answers_and_leaves_no_save() {
    let user = User::new();
    let done = user.types(
        &["puissance4", "jouer", "--digits", "--lang", "fr"],
        "1\n1\n1\n1\n1\n1\n1\nabc\n\n8\n2\n3\n2\n3\n7\nannuler\n2\n3\n2\n",
    );
    assert!(
        done.out.contains("La colonne 1 est pleine")
            && done.out.contains("+---+\n| 1 | 1 | 2 | 0 |")
    );
    assert!(
        done.out.ends_with("Colonnes jouées : 1111112323232\nLe joueur 1 a gagné\n")
            && user.saves().is_empty()
    );
}

#[test]
fn a_seed_repeats_the_computers_game_even_across_a_resume() {
    let (words, moves) = (["connect4", "play", "--level", "2", "--seed", "7"], |out: &str| {
        out.lines().rfind(|line| line.starts_with("Moves")).unwrap().to_owned()
    });
    let user = User::new();
    user.types(&words, "4\n");
    assert_eq!(
        moves(&user.types(&["connect4", "play", "--resume"], "1\n7\n").out),
        moves(&User::new().types(&words, "4\n1\n7\n").out)
    );
}

/// A save as the first release wrote it. Every later release must open it.
const VERSION_1: &str = r#"{"version": 1, "game": "connect4", "state": {"moves": "44", "undone": "53", "computer": {"player": 2, "level": "hard"}, "seed": 5}}"#;

#[test]
fn a_damaged_save_is_reported_and_left_while_an_older_one_resumes() {
    let user = User::new();
    let folder = user.0.path().join("pascaline/games");
    fs::create_dir_all(&folder).unwrap();
    let files = [
        VERSION_1.to_owned(),
        VERSION_1.replace("53", "48"),
        VERSION_1[..40].to_owned(),
        VERSION_1.replace(": 1,", ": 3,"),
    ];
    for (index, text) in files.iter().enumerate() {
        fs::write(folder.join(format!("connect4-{index}.json")), text).unwrap();
    }
    let done = user.types(&["connect4", "play", "--resume"], "redo\n");
    assert!(
        done.out.contains("Moves: 4453")
            && done.errors.matches("damaged").count() == 2
            && done.errors.contains("newer")
    );
    assert!(
        (1..4).all(|index| fs::read_to_string(folder.join(format!("connect4-{index}.json")))
            .unwrap()
            == files[index])
    );
}

#[test]
fn a_folder_that_cannot_be_written_does_not_stop_the_game() {
    let user = User::new();
    fs::write(user.0.path().join("pascaline"), "a file where the folder should be").unwrap();
    let done = user.types(&["connect4", "play"], "1\n2\n1\n2\n1\n2\n1\n");
    assert!(
        done.status == 0
            && done.out.ends_with("Player 1 wins\n")
            && done.errors.matches("not saved").count() == 1
    );
}

#[test]
fn a_line_or_a_save_is_read_up_to_its_limit() {
    let solve = |length: usize| {
        User::new().types(&["connect4", "solve"], format!("{:>length$}\n-\n", "4453")).out
    };
    assert_eq!(solve(4096), "4453 -2\n- 1\n");
    assert_eq!(solve(4097), "- 1\n");
    for (size, status) in [(1 << 20, 0), ((1 << 20) + 1, 2)] {
        let user = User::new();
        let folder = user.0.path().join("pascaline/games");
        fs::create_dir_all(&folder).unwrap();
        let padded = " ".repeat(size - VERSION_1.len()) + VERSION_1;
        fs::write(folder.join("connect4-1.json"), padded).unwrap();
        assert_eq!(user.types(&["connect4", "play", "--resume"], "").status, status);
    }
}

#[test]
fn a_review_and_a_puzzle_are_given_to_scripts() {
    let review = json(&["connect4", "review", "4,1,4,1,4,7,3,7,4"]);
    assert_eq!(
        review["mistakes"][1],
        serde_json::json!({
            "move": 7, "player": 1, "column": 3, "kind": "missed_win",
            "before": "win", "after": "win", "better": [4],
        })
    );
    assert!(run(&["connect4", "review", "418"]).errors.contains("move 3: `8`"));
    let puzzle = json(&["puissance4", "problème", "--coups", "3"]);
    let analysis = json(&["connect4", "analyze", puzzle["moves"].as_str().unwrap()]);
    assert_eq!(analysis["best"], serde_json::json!([puzzle["solution"]]), "{puzzle}");
    assert!(run(&["connect4", "puzzle", "--moves", "11"]).errors.contains("10"));
}

#[test]
fn the_coach_speaks_when_it_is_asked_to_and_never_in_a_fair_game() {
    let play = |flags: &[&str], typed| {
        let out = User::new().types(&[&["connect4"], flags].concat(), typed).out;
        out.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let out = play(&["play", "--costs", "--from", "41414"], "hint\n7\n");
    assert!(out.contains("Try column 4. That blocks") && out.contains("Column 7 failed to block"));
    let out = play(&["play", "--costs", "--from", "41414"], "4\n");
    assert!(out.contains("Column 4 blocks the opponent"), "{out}");
    let out = play(&["play", "--fair"], "4\nhint\nbest\nundo\n");
    assert!(out.matches("fair game").count() == 3 && out.contains("Moves: 4 "), "{out}");
    let out = play(&["puzzle", "--from", "414147374", "--moves", "1", "--play"], "3\n4\n");
    assert!(out.contains("3 does not win in time") && out.ends_with("Player 1 wins"), "{out}");
    let out = play(&["play", "--level", "perfect", "--from", "12121"], "7\n");
    assert!(out.ends_with("The computer wins"), "{out}");
}
