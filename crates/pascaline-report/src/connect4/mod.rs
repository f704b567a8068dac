//! Connect Four in words: analyses, scores, faults, and what is said during a game.

mod analyze;
pub mod review;
mod solve;
pub mod words;

use crate::i18n::Locale;
use crate::note::Note;
use crate::say;
use pascaline_core::connect4::Fault;

pub fn fault(fault: &Fault, locale: Locale) -> Note {
    match fault {
        Fault::Moves(bad) => words::bad_moves(bad, 1, locale),
        Fault::NoTable(megabytes) => {
            Note::new(say!(locale, "connect4-no-table", size = *megabytes))
        }
        Fault::NoComputer => Note::new(say!(locale, "connect4-no-computer")),
        Fault::NotTwoPlayers => Note::new(say!(locale, "connect4-two-players")),
    }
}
