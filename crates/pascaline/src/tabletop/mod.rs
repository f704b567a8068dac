//! `pascaline 421` and `pascaline yams`, and what the two share.

mod advice;
mod boxes;
mod moves;
pub mod play;
pub mod quatre21;
pub mod yams;

use crate::failure::{Failure, Outcome};
use crate::i18n::Language;
use crate::say;
use crate::terminal::{Console, Note};
use pascaline_tabletop::{BadDice, Dice};
use std::ops::RangeInclusive;

fn read_dice(text: &str, counts: RangeInclusive<usize>, language: Language) -> Result<Dice, Note> {
    let miscounted = || {
        let key = if counts.start() == counts.end() {
            "tabletop-wrong-count"
        } else {
            "tabletop-too-many"
        };
        let found = text.chars().filter(char::is_ascii_digit).count();
        Note::new(say!(language, key, wanted = *counts.end(), found = found))
            .at(text, 0..text.len())
    };
    match text.parse::<Dice>() {
        Ok(dice) if counts.contains(&dice.len()) => Ok(dice),
        Ok(_) | Err(BadDice { character: '1'..='6', .. }) => Err(miscounted()),
        Err(BadDice { offset, character, .. }) => {
            let note =
                Note::new(say!(language, "tabletop-not-a-face", text = character.to_string()));
            Err(note.at(text, offset..offset + character.len_utf8()))
        }
    }
}

/// The value of a flag, as dice.
fn dice_of(
    flag: &str,
    text: &str,
    counts: RangeInclusive<usize>,
    console: &Console,
) -> Outcome<Dice> {
    read_dice(text, counts, console.language).map_err(|note| refuse_flag(flag, note, console))
}

fn refuse_flag(flag: &str, note: Note, console: &Console) -> Failure {
    let message = say!(
        console.language,
        "tabletop-in-flag",
        flag = console.language.flag(flag),
        message = note.message.as_str()
    );
    Failure::from(Note { message, ..note })
}

/// `6 4 2`
fn spaced(dice: Dice) -> String {
    dice.faces().map(|face| face.to_string()).collect::<Vec<_>>().join(" ")
}

/// "Player 1 keeps 6 6, gets …"
fn throw_in_words(name: &str, kept: Dice, hand: String, language: Language) -> String {
    let key = if kept.is_empty() { "tabletop-throws" } else { "tabletop-keeps-and-throws" };
    say!(language, key, name = name, kept = spaced(kept), dice = hand)
}

/// What stands under a table of odds.
fn odds_footnote(language: Language) -> String {
    format!("{} {}", say!(language, "tabletop-best-keeps"), say!(language, "dice-rounded"))
}
