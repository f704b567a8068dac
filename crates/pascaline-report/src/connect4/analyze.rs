//! What every column leads to, for people and for programs.

use super::words;
use crate::blocks::{Block, Column as TextColumn};
use crate::blocks::{Document, TableRole};
use crate::i18n::Locale;
use crate::json;
use crate::present::Present;
use crate::say;
use pascaline_connect4::{Column, Score, Status};
use pascaline_core::connect4::Scores;
use pascaline_core::connect4::analyze::Report;
use pascaline_core::connect4::moves::digits;
use std::io::{self, Write};

impl Present for Report {
    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let numbers =
            |columns: &[Column]| columns.iter().map(|column| column.number()).collect::<Vec<_>>();
        let mut document = serde_json::json!({
            "score": self.score.value(),
            "columns": self.columns.0.map(|score| score.map(Score::value)),
            "best": numbers(&self.columns.best_columns()),
        });
        if let Some(line) = &self.line {
            document["line"] = numbers(line).into();
        }
        json::write(out, &document, &[])
    }

    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let Self { position, score, columns: Scores(columns), .. } = self;
        doc.push(Block::Board { rows: words::grid(*position) })?;
        if !matches!(position.status(), Status::ToMove(_)) {
            return doc.line(&words::status(position.status(), locale));
        }
        doc.verdict(&words::headline(*score, *position, locale))?;
        doc.gap()?;
        let outcome = |score: Option<Score>| {
            score.map_or_else(
                || say!(locale, "connect4-full"),
                |score| words::verdict(score, *position, locale),
            )
        };
        let mark = |other: Option<Score>| {
            if other == Some(*score) { say!(locale, "connect4-best") } else { String::new() }
        };
        doc.table(
            TableRole::Figures,
            vec![
                TextColumn::right(
                    say!(locale, "connect4-column"),
                    Column::ALL.map(|column| column.to_string()),
                ),
                TextColumn::right(
                    say!(locale, "connect4-score"),
                    columns.map(|score| score.map_or(String::new(), |score| score.to_string())),
                ),
                TextColumn::left(say!(locale, "connect4-outcome"), columns.map(outcome)),
                TextColumn::left(String::new(), columns.map(mark)),
            ],
        )?;
        doc.gap()?;
        if let Some(line) = &self.line {
            doc.line(&say!(locale, "connect4-line", moves = digits(line)))?;
            doc.gap()?;
        }
        doc.note(&say!(locale, "connect4-counting"))
    }
}
