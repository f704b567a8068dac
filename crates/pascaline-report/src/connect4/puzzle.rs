//! A puzzle, for people and for programs.

use super::words;
use crate::blocks::{Block, Document};
use crate::i18n::Locale;
use crate::json;
use crate::present::Present;
use crate::say;
use pascaline_core::connect4::moves::digits;
use pascaline_core::connect4::puzzle::{Puzzle, Report};
use std::io::{self, Write};

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let Puzzle { ref moves, position, win_in, solution } = self.puzzle;
        doc.push(Block::Board { rows: words::grid(position) })?;
        doc.verdict(&words::task(position.turn(), win_in, locale))?;
        if !moves.is_empty() {
            doc.line(&say!(locale, "connect4-moves", moves = digits(moves)))?;
        }
        doc.gap()?;
        if self.shows_solution {
            doc.body(&say!(locale, "connect4-solution", column = solution.number()))
        } else {
            doc.note(&say!(locale, "connect4-puzzle-note", seed = self.seed.to_string()))
        }
    }

    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let Puzzle { ref moves, win_in, solution, .. } = self.puzzle;
        let document = serde_json::json!({
            "moves": digits(moves),
            "win_in": win_in,
            "solution": solution.number(),
            "seed": self.seed,
        });
        json::write(out, &document, &[])
    }
}
