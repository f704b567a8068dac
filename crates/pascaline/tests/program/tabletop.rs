//! 421 and Yams, from the command line and line by line.

use crate::{User, json, run};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn scripts_get_ranked_options_in_any_language() {
    let advice = json(&words("421 conseil --lang fr --dice 1,1,4 --rerolls 1 --beat 666"));
    assert_eq!(
        (&advice["options"][0]["action"], &advice["options"][0]["value"]["exact"]),
        (&"keep 11".into(), &"1/3".into())
    );
    // With one box left and no throw, the value is what is written.
    let advice = json(&words("yams advise --dice 66655 --rerolls 0 --open Brelan --upper 63"));
    assert_eq!(
        advice["options"],
        serde_json::json!([{ "action": "score three_of_a_kind", "value": { "exact": null, "approx": 18.0 }, "cost": 0.0 }])
    );
}

#[test]
fn bad_input_is_named() {
    for (line, cause) in [
        ("421 play --players 7", "1 to 6 players"),
        ("421 play --players 1 --pot 11", "for two or more"),
        ("yams solve --rules yatzee", "the built-in rules are"),
    ] {
        let done = run(&words(line));
        assert!(done.status == 2 && done.errors.contains(cause), "{line}: {}", done.errors);
    }
}

#[test]
fn a_printed_sheet_reads_back_however_it_is_saved_and_faults_have_their_line() {
    let sheet = run(&words("yams rules yams")).out;
    let solve = |text: &[u8]| User::new().types(&words("yams solve --rules -"), text);
    let utf16: Vec<u8> =
        format!("\u{feff}{}", sheet.replace('\n', "\r\n").replace(" =", "\u{a0}="))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
    assert_eq!(solve(&utf16).out, run(&words("yams solve")).out);
    let errors = solve(sheet.replace("run = 4", "rnu = 4").as_bytes()).errors;
    let line = 1 + sheet.lines().position(|line| line == "run = 4").unwrap();
    assert!(
        errors.contains("`rnu` is unknown") && errors.contains(&format!("{line} | rnu = 4")),
        "{errors}"
    );
}

#[test]
fn real_dice_are_scored_and_mistakes_keep_the_game() {
    let user = User::new();
    let typed = "\n1234\n66621\nsevens\n66666\nyahtzee\n66666\nchance\nsixes\n11234\nsixes\nones\nundo\nquit\n";
    let out = user.types(&words("yams play --real-dice --rules yahtzee --players Anne"), typed).out;
    for said in [
        "5 dice are needed, not 4",
        "no box `sevens`",
        "keeps 6 6 6, gets 6 6 6 6 6",
        "scores 50",
        "must go in Sixes",
        "earns 100",
        "Sixes is already filled",
        "is saved",
    ] {
        assert!(out.contains(said), "{said}: {out}");
    }
    let out = user.types(&words("yams jouer --reprendre --lang fr"), "petite\n").out;
    assert!(out.contains("Anne marque 30 en Petite suite") && out.contains(" 210"), "{out}");
}

#[test]
fn a_resumed_match_goes_as_an_unbroken_one_and_a_forged_save_is_left_alone() {
    let (user, start, moves) =
        (User::new(), words("421 play --players 2 --computers 3 --seed 9"), "best\n".repeat(2000));
    let ending = |out: String| out[out.rfind("421 · ").unwrap()..].to_owned();
    let unbroken = ending(user.types(&start, &moves).out);
    assert!(unbroken.contains("loses the match") && user.saves().is_empty());
    user.types(&start, "best\n".repeat(7));
    let (path, saved) =
        (user.saves().remove(0), std::fs::read_to_string(&user.saves()[0]).unwrap());
    std::fs::write(&path, saved.replacen("keep none", "keep 66", 1)).unwrap();
    assert!(user.types(&words("421 play --resume"), "").errors.contains("damaged"));
    std::fs::write(&path, saved).unwrap();
    assert_eq!(ending(user.types(&words("421 play --resume"), &moves).out), unbroken);
}

#[test]
fn the_simple_game_is_won_or_lost_and_reviewed() {
    let play = |typed: &str| User::new().types(&words("421 play --throws 100 --seed 1"), typed).out;
    assert!(play(&"best\n".repeat(100)).contains("421 on throw"));
    let out = play("\nstop\n");
    assert!(out.contains("No 421") && out.contains("“stop” gave up"), "{out}");
}

#[test]
fn a_table_of_421_sees_its_ranking_its_costs_and_what_was_not_judged() {
    let play = |line, typed: &str| {
        let out = User::new().types(&words(line), typed).out;
        out.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let line = "421 play --real-dice --players Anne,Louis --charge-throws 2 --costs";
    let out = play(line, "421\nhint\n654\n654\nstop\n111\n221\n");
    for said in ["611 666 (6)", "Why: stopping leaves", "“keep 4” gave up", "A tie!", "Rampo!"]
    {
        assert!(out.contains(said), "{said}: {out}");
    }
    let out = play("421 play --players 5 --seed 3", &"best\n".repeat(3000));
    assert!(out.contains("not judged") && out.matches("cost nothing").count() <= 2, "{out}");
    assert!(!out.contains("made no choice that cost"), "{out}");
}
