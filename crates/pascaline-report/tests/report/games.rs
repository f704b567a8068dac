//! The routes on which the page plays: what they refuse, and what they keep from a player.

use pascaline_core::Limits;
use pascaline_report::api::{Route, Terms};
use serde_json::{Value, json};

fn ask(game: &str, keys: Value) -> Value {
    let limits = Limits::USUAL;
    let terms =
        Terms { limits, largest_reply_mb: 8, seed: u64::MAX, further_advice: "web-go-further" };
    let route = Route::named(&format!("page/{game}/game")).unwrap();
    let reply = route.reply(keys.to_string().as_bytes(), crate::ENGLISH, terms, &limits.budget());
    serde_json::from_slice(&reply.body).unwrap()
}

fn refusal(reply: &Value) -> &str {
    reply["error"]["message"].as_str().unwrap_or_else(|| panic!("{reply}"))
}

#[test]
fn a_fair_game_gives_no_hint_no_cost_and_no_undo() {
    let start = ask("connect4", json!({ "action": "start", "fair": true, "from": "44" }));
    for action in ["hint", "comment", "undo"] {
        let reply = ask("connect4", json!({ "record": start["record"], "action": action }));
        assert!(refusal(&reply).contains("fair game"));
    }
    let mut turn = ask("tabletop", json!({ "game": "421", "throws": 9, "fair": true }));
    for _ in 0..2 {
        let keys =
            json!({ "game": "421", "record": turn["record"], "action": "throw", "costs": true });
        turn = ask("tabletop", keys);
        assert!(turn["comment"].is_null() && turn["scene"]["has_dice"] == true, "{turn}");
    }
    for action in ["hint", "undo"] {
        let reply =
            ask("tabletop", json!({ "game": "421", "record": turn["record"], "action": action }));
        assert!(refusal(&reply).contains("fair game"));
    }
}

#[test]
fn a_record_keeps_its_whole_seed_and_a_bad_one_or_a_bad_move_is_named() {
    let record = ask("connect4", json!({ "action": "start", "from": "111111" }))["record"].take();
    let text = record.as_str().unwrap();
    assert!(text.contains(&u64::MAX.to_string()));
    for (keys, cause) in [
        (json!({ "record": text, "action": "drop", "column": 1 }), "Column 1 is full"),
        (json!({ "record": text, "action": "drop", "column": 8 }), "`8`"),
        (json!({ "record": text.replace("111111", "1111111"), "action": "show" }), "damaged"),
        (json!({ "record": " ".repeat(1 << 20) + text, "action": "show" }), "1 MB"),
    ] {
        assert!(refusal(&ask("connect4", keys)).contains(cause), "{cause}");
    }
    let reply = ask("tabletop", json!({ "game": "yams", "record": text }));
    assert!(refusal(&reply).contains("another game"));
}

#[test]
fn real_dice_that_are_said_to_be_kept_stay_in_their_place_and_are_judged() {
    let mut turn = ask("tabletop", json!({ "game": "421", "throws": 3, "real_dice": true }));
    for (dice, held) in [("641", json!([])), ("655", json!([0]))] {
        let record = &turn["record"];
        let keys = json!({ "game": "421", "record": record, "action": "real", "dice": dice, "held": held, "costs": true });
        turn = ask("tabletop", keys);
    }
    assert_eq!(turn["scene"]["dice"][0], json!({ "face": 6, "held": true }));
    assert!(turn["comment"]["text"].as_str().unwrap().starts_with("“keep 6” gave up"));
}
