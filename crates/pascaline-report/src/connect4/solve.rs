//! The scores of many positions, a line each.

use super::words;
use crate::blocks::{Column, Document, TableRole};
use crate::i18n::{Locale, Naming};
use crate::json;
use crate::note::Note;
use crate::present::Present;
use crate::say;
use pascaline_core::connect4::moves::BadMoves;
use pascaline_core::connect4::solve::{Report, Solved};
use serde_json::json;
use std::io::{self, Write};

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let mut solved = self.solved.iter();
        // Scripts read the command line's output, a position a line.
        if doc.locale.naming != Naming::Labels {
            return solved
                .try_for_each(|Solved { moves, score, .. }| doc.line(&format!("{moves} {score}")));
        }
        let moves = solved.clone().map(|position| position.moves.clone());
        let scores = solved.map(|position| position.score.to_string());
        let columns = vec![
            Column::left(say!(doc.locale, "connect4-position"), moves),
            Column::right(say!(doc.locale, "connect4-score"), scores),
        ];
        doc.table(TableRole::Figures, columns)
    }

    fn write_json(&self, out: &mut dyn Write, locale: Locale) -> io::Result<()> {
        let solved = |Solved { line, moves, score }: &Solved| json!({ "line": line, "moves": moves, "score": score.value() });
        let skipped = |(line, bad): &(usize, BadMoves)| json!({ "line": line, "reason": words::bad_moves(bad, *line, locale).message });
        let positions: Vec<_> = self.solved.iter().map(solved).collect();
        let skipped: Vec<_> = self.skipped.iter().map(skipped).collect();
        json::write(out, &json!({ "positions": positions, "skipped": skipped }), &[])
    }

    fn warnings(&self, locale: Locale) -> Vec<Note> {
        let skipped = |(line, bad): &(usize, BadMoves)| {
            let note = words::bad_moves(bad, *line, locale);
            Note {
                message: say!(locale, "error-on-line", line = *line, message = &note.message),
                ..note
            }
        };
        self.skipped.iter().map(skipped).collect()
    }
}
