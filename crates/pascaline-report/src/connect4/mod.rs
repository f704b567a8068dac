//! Connect Four in words: analyses, scores, faults, and what is said during a game.

mod analyze;
pub mod coach;
mod puzzle;
pub mod review;
pub(crate) mod scenes;
mod solve;
pub mod words;

use crate::i18n::Locale;
use crate::note::Note;
use crate::say;
use pascaline_core::connect4::Fault;
use pascaline_core::connect4::puzzle::LONGEST_PUZZLE;

pub fn fault(fault: &Fault, locale: Locale) -> Note {
    match fault {
        Fault::Moves(bad) => words::bad_moves(bad, 1, locale),
        Fault::NoTable(megabytes) => {
            Note::new(say!(locale, "connect4-no-table", size = *megabytes))
        }
        Fault::NoPuzzle(None) => {
            Note::new(say!(locale, "connect4-no-puzzle", most = LONGEST_PUZZLE))
        }
        Fault::NoPuzzle(Some(moves)) => {
            Note::new(say!(locale, "connect4-no-such-puzzle", moves = *moves))
        }
        Fault::NoComputer => Note::new(say!(locale, "connect4-no-computer")),
        Fault::NotTwoPlayers => Note::new(say!(locale, "connect4-two-players")),
    }
}
