use crate::{ENGLISH, FRENCH, answer, blocks, json_text};
use pascaline_core::Command;
use pascaline_report::blocks::{Block, Detail};
use pascaline_report::page::page;
use pascaline_report::presented;
use serde_json::{Value, json};

fn roles(blocks: &[Block]) -> String {
    let role = |block| {
        let block = serde_json::to_value(block).unwrap();
        block.get("role").unwrap_or(&block["kind"]).as_str().unwrap().to_owned()
    };
    blocks.iter().map(role).collect::<Vec<_>>().join(" ")
}

/// A new command does not compile until it has an example here.
fn example(command: Command) -> (Value, &'static str) {
    match command {
        Command::Dice => {
            (json!({ "rolls": "2d6", "target": 7 }), "heading note target facts distribution note")
        }
        Command::Run => (
            json!({ "program": "output d4 output d6" }),
            "statistics heading distribution heading distribution note",
        ),
        Command::Roll => {
            (json!({ "rolls": "4d6kh3", "times": 2, "seed": 1 }), "heading note throw throw note")
        }
        Command::Weapons => (json!({ "weapons": "2d6" }), "verdict ranking body note note note"),
        Command::Duel => (
            json!({ "first": "d6", "second": "d8", "hp": 5 }),
            "verdict figures note note note note",
        ),
        Command::Mere => (json!({}), "heading body figures body"),
        Command::Tuscany => (json!({}), "heading body figures body figures"),
        Command::Simulate => (
            json!({ "rolls": "2d6", "seed": 1 }),
            "heading note verdict facts distribution heading distribution note",
        ),
        Command::Points => (json!({ "needs": [1, 2] }), "heading body figures body note"),
        Command::Odds421 => (json!({ "beat": 654 }), "verdict figures note"),
        Command::Simulate421 => {
            (json!({ "games": 100, "seed": 1 }), "verdict body distribution note")
        }
        Command::Advise421 => (json!({ "dice": 651, "rerolls": 2 }), "verdict ranking note"),
        Command::YamsOdds => (json!({}), "verdict figures note"),
        Command::YamsSolve => (json!({}), "verdict note"),
        Command::YamsAdvise => (json!({ "dice": 12345, "rerolls": 1 }), "verdict ranking note"),
        Command::Connect4Analyze => (json!({ "moves": 4453 }), "board verdict figures note"),
        Command::Connect4Review => (json!({ "moves": 414_147_374 }), "board body body body"),
        Command::Connect4Puzzle => (json!({ "seed": 1 }), "board verdict line note"),
        Command::Connect4Solve => (json!({ "positions": [4453, 4] }), "line line"),
    }
}

#[test]
fn every_command_has_the_same_roles_and_the_same_json_in_both_languages() {
    for &command in Command::ALL {
        let (keys, expected) = example(command);
        let report = answer(command, keys);
        for locale in [ENGLISH, FRENCH] {
            assert_eq!(roles(&blocks(&report, locale, Detail::default())), expected, "{command:?}");
        }
        assert_eq!(json_text(&report, ENGLISH), json_text(&report, FRENCH));
    }
}

#[test]
fn a_chart_follows_the_facts_and_comes_before_a_long_table() {
    for (command, keys, before) in [
        (Command::Dice, json!({ "rolls": "2d6", "target": 7 }), "heading note target facts"),
        (Command::Dice, json!({ "rolls": "2d6" }), "heading note facts"),
        (Command::Odds421, json!({ "throws": 20 }), "verdict"),
    ] {
        let report = answer(command, keys);
        let page = page(
            presented(&report),
            Default::default(),
            ENGLISH,
            Detail::default(),
            600.0,
            &mut |_| Ok(()),
        )
        .unwrap();
        assert_eq!(roles(&page.blocks[..page.chart_at]), before);
        assert_eq!(page.charts.len(), 1);
    }
}
