use crate::{User, json, run};
use serde_json::json;

#[test]
fn labels_and_tuples_have_values_and_no_statistics() {
    let rolls =
        &json(&["d{hit:3, miss}", "let a = d2 in (a, 'x') given a + d2 > 2", "--view", "summary"])
            ["rolls"];
    assert_eq!(
        rolls[0]["outcomes"][0],
        json!({ "value": "hit", "weight": "3", "probability": 0.75 })
    );
    assert!(
        ["min", "max", "mean", "variance", "std_dev", "median", "modes"]
            .iter()
            .all(|key| rolls[0][key].is_null())
    );
    assert_eq!(
        (&rolls[1]["outcomes"][1]["value"], &rolls[1]["given"]["exact"]),
        (&json!([2, "x"]), &json!("3/4"))
    );
}

#[test]
fn an_answer_in_floating_point_has_no_weights() {
    let roll = &json(&["let f() = if d3 == 1 then f() * f() else d2 - 1 in f()"])["rolls"][0];
    assert!(
        roll["denominator"].is_null()
            && roll["outcomes"][0]["weight"].is_null()
            && roll["mean"]["exact"].is_null()
    );
    assert!((roll["mean"]["approx"].as_f64().unwrap() - (3.0 - 5_f64.sqrt()) / 2.0).abs() < 1e-12);
}

#[test]
fn advice_is_data_and_throws_follow_it() {
    let game = "let r = d4 in best(r, d4 - 10 * (r > 2))";
    let advice = &json(&[game, "--advice"])["rolls"][0]["advice"];
    assert_eq!(
        (&advice[3]["when"], &advice[3]["best"], &advice[3]["gives_up"]),
        (&json!({ "r": 4 }), &json!("r"), &json!(11.5))
    );
    assert!(
        run(&[game, "--advice", "--csv"])
            .out
            .lines()
            .nth(4)
            .unwrap()
            .ends_with(",0.25,r,4,d4 - 10 * (r > 2),11.5,4")
    );
    let throws = json(&["roll", game, "-n", "50", "--seed", "1"]);
    for terms in throws["results"].as_array().unwrap().iter().map(|throw| &throw["terms"]) {
        assert_eq!(terms[1]["result"] == "r", terms[0]["result"].as_i64() > Some(2), "{terms}");
    }
}

#[test]
fn a_label_stays_text_in_a_terminal_and_a_spreadsheet() {
    let roll = "if d2 == 1 then '=1+1' else '\u{1b}[2J'";
    assert!(
        !run(&[roll]).out.contains('\u{1b}')
            && !run(&["roll", roll, "-n", "20"]).out.contains('\u{1b}')
    );
    assert!(run(&[roll, "--csv"]).out.contains(",'=1+1,"));
}

#[test]
fn a_fault_in_a_file_has_its_line_its_calls_and_a_mend() {
    let user = User::new();
    let errors = |text: &str| user.types(&["dice", "--file", "-"], text).errors;
    let small = errors("d6\n\nlet hand(n) =\n  draw(n, deck{1..3})\nhand(4)\n");
    assert!(small.contains("4 |   draw(n") && small.contains("in the call hand(4)"), "{small}");
    let misspelt = errors("let p = 2d{land, spell}\nin count(p, lnad)\n");
    assert!(misspelt.contains("`in count(p, land)`"), "{misspelt}");
}

#[test]
fn a_weapon_may_use_a_game_that_gives_numbers() {
    let weapons =
        json(&["weapons", "A: let r = d6 in best(r, d6)", "B: count(3d{hit, miss}, hit)"]);
    let means = [0, 1].map(|index| weapons["weapons"][index]["per_round"]["exact"].clone());
    assert_eq!(means, ["17/4", "3/2"]);
    assert_eq!(run(&["weapons", "A: d{hit, miss}"]).status, 2);
}

#[test]
fn the_cookbook_and_the_page_show_the_games_as_their_files_have_them() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let cookbook = std::fs::read_to_string(root.join("../../docs/cookbook.md")).unwrap();
    let page = std::fs::read_to_string(root.join("src/web/page/tools/whole-games.js")).unwrap();
    let files = root.join("../../docs/games").read_dir().unwrap();
    let games: Vec<_> =
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(
        games.len() >= 8
            && games.iter().all(|game| cookbook.contains(game) && page.contains(game.trim_end()))
    );
}
