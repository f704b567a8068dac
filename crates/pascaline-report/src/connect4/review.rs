//! The moves that changed the outcome of a game, in words.

use super::words;
use crate::i18n::Locale;
use crate::say;
use pascaline_connect4::Outcome;
use pascaline_core::connect4::Mistake;

pub fn sentences(mistakes: &[Mistake], locale: Locale) -> Vec<String> {
    let sentence = |mistake: &Mistake| {
        let key = match (mistake.had, mistake.left) {
            (Outcome::Win, Outcome::Draw) => "connect4-mistake-win-to-draw",
            (Outcome::Win, _) => "connect4-mistake-win-to-loss",
            _ => "connect4-mistake-draw-to-loss",
        };
        let symbol = words::symbol(mistake.player);
        let better = words::columns(&mistake.better, locale);
        say!(
            locale,
            "connect4-mistake",
            number = mistake.number,
            symbol = symbol,
            column = mistake.played.number(),
            change = say!(locale, key),
            better = better
        )
    };
    if mistakes.is_empty() {
        vec![say!(locale, "connect4-no-mistake")]
    } else {
        mistakes.iter().map(sentence).collect()
    }
}
