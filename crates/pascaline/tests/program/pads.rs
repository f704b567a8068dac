//! French pads, aims, playing to win and the score sheet alone, from the command line.

use crate::{User, json, run};

const FAMILY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/2/famille.toml");

fn words(line: &str) -> Vec<&str> {
    line.split(' ').map(|word| if word == "FAMILY" { FAMILY } else { word }).collect()
}

/// Gives what a game says, on one line.
fn play(line: &str, typed: &str) -> String {
    User::new().types(&words(line), typed).out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn says(out: &str, sentences: &[&str]) {
    for sentence in sentences {
        assert!(out.contains(sentence), "{sentence}: {out}");
    }
}

fn best(line: &str) -> (String, f64) {
    let option = &json(&words(line))["options"][0];
    (option["action"].as_str().unwrap().to_owned(), option["value"]["approx"].as_f64().unwrap())
}

#[test]
fn advice_knows_the_bound_the_growing_bonus_and_the_dry_throw() {
    let ask = |rest: &str| best(&format!("yams advise --dice 66421 --rerolls 0 {rest}"));
    assert_eq!(ask("--rules pad --open minus --filled plus=20").1, 19.0);
    assert_eq!(ask("--rules grille --open moins --filled plus=19").1, 0.0);
    assert_eq!(ask("--rules pad --open sixes --upper 50").1, 12.0 + 30.0 + 2.0);
    assert_eq!(ask("--rules pad --open sixes --upper 70").1, 12.0 + 12.0);
    let dry = "--rules pad4 --open six/sec --upper sec=50";
    assert_eq!(ask(&format!("{dry} --dry")), ("score sixes/dry".to_owned(), 44.0));
    assert_eq!(ask(dry).1, 0.0);
}

#[test]
fn an_aim_changes_the_advice() {
    // For the mean, a 5 is kept. Only five sixes make 30.
    let line = "yams advise --dice 66665 --rerolls 1 --open chance";
    assert_eq!(best(line).0, "score chance");
    let (action, chance) = best(&format!("{line} --aim 30"));
    assert!(action == "keep 6666" && (chance - 1.0 / 6.0).abs() < 1e-15);
    // Every choice is hopeless, so the one with the best mean comes first.
    assert_eq!(best(&format!("{line} --aim 31")), ("score chance".to_owned(), 0.0));
}

#[test]
fn what_advice_would_have_to_guess_is_asked_for() {
    for (rest, cause) in [
        ("--rules pad --open minus", "depends on what Plus holds"),
        ("--rules pad --filled plus=31", "Plus cannot hold 31, only 0 or 5 to 30"),
        ("--rules pad --filled plus=20,plus=21", "two different scores"),
        ("--rules pad --open plus=20", "Plus is open"),
        ("--rules pad --filled ones=2,twos", "only some of the filled upper boxes"),
        ("--rules pad --filled ones=2 --upper 3", "cannot add up to 3"),
        ("--rules pad4 --filled ones/down", "in the column “down”"),
        ("--rules pad4 --filled ones/down --upper 3", "name each column once"),
        ("--rules pad4 --filled ones/side", "there is no column `side`"),
        ("--rules pad4 --filled ones/d", "could be down or dry"),
        ("--rules pad4 --filled plus=20", "could be plus (down), plus (free)"),
        ("--rules pad4 --aim 1000", "too many boxes are open"),
        ("--dry", "only matters on a pad that has a dry column"),
    ] {
        let done = run(&words(&format!("yams advise --dice 66421 --rerolls 1 {rest}")));
        let errors = done.errors.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(done.status == 2 && errors.contains(cause), "{rest}: {errors}");
    }
    assert!(run(&words("yams solve --rules pad4")).errors.contains("too many positions"));
}

#[test]
fn every_built_in_pad_is_printed_in_french_with_the_same_meaning() {
    for name in ["yams", "yahtzee", "yatzy", "pad", "pad4"] {
        let [english, french] = ["en", "fr"].map(|lang| {
            let file = run(&["yams", "rules", name, "--lang", lang]).out;
            assert_eq!(file.contains("\n[[case]]"), lang == "fr");
            User::new().types(&words("yams blank --rules - --lang fr"), file).out
        });
        assert!(english.contains("│ Total") && english == french, "{english}\n{french}");
    }
}

#[test]
fn a_game_of_four_columns_is_played_to_its_end_and_says_what_was_estimated() {
    let typed = format!("\nhint\nwin\nyam's descente\nsix\n{}", "best\n".repeat(200));
    let out = play("yams play --rules FAMILY --level champion --seed 1", &typed);
    says(
        &out,
        &[
            "too large to solve",
            "Probably best, with an estimate",
            "only worked out in the last turns",
            "Yam's (descente) cannot be filled yet: that column is at Cinq (descente)",
            "`six` could be six (libre) or six (sec)",
            "Grand total",
            " wins with ",
            "only had estimates for",
            "which were solved exactly, had no mistake",
        ],
    );
}

#[test]
fn real_dice_only_count_as_dry_when_the_player_says_so() {
    let typed = "66421\n66432\n6 sec\nundo\n66432 sec\n6 sec\n";
    let out = play("yams play --rules FAMILY --real-dice", typed);
    says(&out, &["add “dry” if you kept none", "scores 0 in Six (sec)", "scores 12 in Six (sec)"]);
}

#[test]
fn a_player_who_is_behind_is_told_to_gamble_and_is_not_blamed_for_it() {
    let user = User::new();
    let file = user.0.path().join("chance.toml");
    std::fs::write(&file, "version = 2\n[[box]]\nname = 'chance'\ndice = 'all'").unwrap();
    let line = format!("yams play --real-dice --players A,B --costs --rules {}", file.display());
    let out = play(&line, "66666\nchance\n11111\n66665\nwin\n66666\nchance\n");
    says(
        &out,
        &[
            "keep 6 6 6 6 (8.33 %)",
            "The best mean is with “score Chance”, which only wins 0 %",
            "A and B draw",
        ],
    );
    let typed = "66666\nchance\n11111\n66665\n66661\nchance\n";
    says(&play(&line, typed), &["B scored 25", "choices cost"]);
}

#[test]
fn a_score_sheet_alone_asks_again_for_what_a_box_cannot_hold_and_has_no_review() {
    let user = User::new();
    let typed =
        "sixes 17\nsixes\nhint\nsixes 18\nyahtzee 50\nx full\nfours 20 +50\nfours 20 +100\n";
    let out = user.types(&words("yams play --no-dice --rules yahtzee --players A,B"), typed).out;
    says(
        &out.split_whitespace().collect::<Vec<_>>().join(" "),
        &[
            "Sixes cannot hold 17, only 0, 6, 12, 18, 24 or 30.",
            "Type the points after Sixes",
            "nothing to advise on",
            "A scores 0 in Full house",
            "For five alike again: 20 +100",
            "B earns 100",
        ],
    );
    let rest = "ones twos threes fours fives sixes three four full small large five chance";
    let rest: String = rest.split(' ').map(|name| format!("{name} 0\n").repeat(2)).collect();
    let rest = rest.replace("three 0", "brelan 0").replace("four 0", "carré 0");
    let out =
        user.types(&words("yams play --resume"), rest.replace("five 0", "yams 0").repeat(3)).out;
    assert!(out.contains("B wins with 170 points") && !out.contains("Review"), "{out}");
    assert!(run(&words("yams play --no-dice --computers 1")).errors.contains("people only"));
}
