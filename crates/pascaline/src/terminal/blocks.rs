//! How each role of a block looks on a terminal.

use super::console::{BOLD, Console, DIM};
use anstyle::Style;
use pascaline_connect4::classroom::{self, Dialogue, Look, News, Tab};
use pascaline_report::blocks::{Block, Detail, Document, TextRole, ThrownDie, ThrownTerm};
use std::io::{self, Write};

/// How the tokens of a Connect Four board are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Tokens {
    Shapes,
    Digits,
}

impl Console {
    /// Writes each block that `write` adds to a document as soon as it is added.
    pub fn show(
        &self,
        out: &mut dyn Write,
        detail: Detail,
        write: impl FnOnce(&mut Document<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let sink = &mut |block| self.block(out, block);
        write(&mut Document { locale: self.locale, width: self.width, detail, sink })
    }

    fn block(&self, out: &mut dyn Write, block: Block) -> io::Result<()> {
        match block {
            Block::Text { role, text } => match role {
                TextRole::Heading => writeln!(out, "{}", self.paint(&text, BOLD)),
                TextRole::Verdict => self.paragraph(out, &text, BOLD),
                TextRole::Body => self.paragraph(out, &text, Style::new()),
                TextRole::Note => self.paragraph(out, &text, DIM),
                TextRole::Line => writeln!(out, "{text}"),
            },
            Block::Table { columns, .. } => self.table(out, columns),
            Block::Throw { total, terms } => self.throw(out, &total, &terms),
            Block::Board { rows } => self.board(out, &rows, Tokens::Shapes),
            Block::Warning { note } => writeln!(out, "{}", self.warning(&note)),
            Block::Gap => writeln!(out),
        }
    }

    fn throw(&self, out: &mut dyn Write, total: &str, terms: &[ThrownTerm]) -> io::Result<()> {
        write!(out, "{}", self.paint(&format!("{total:>5}"), BOLD))?;
        for ThrownTerm { notation, dice } in terms {
            let paint = |die: &ThrownDie| {
                self.paint(&die.text, if die.is_dropped { DIM } else { Style::new() })
            };
            let dice: Vec<_> = dice.iter().map(paint).collect();
            write!(out, "   {} [{}]", self.paint(notation, DIM), dice.join(" "))?;
        }
        writeln!(out)
    }

    pub fn board(&self, out: &mut dyn Write, rows: &Tab, tokens: Tokens) -> io::Result<()> {
        let look = match tokens {
            Tokens::Digits => Look::Digits,
            Tokens::Shapes if self.colour => Look::Colours,
            Tokens::Shapes => Look::Shapes,
        };
        classroom::display(rows, &mut Picture { out, look })
    }
}

/// The classroom's game draws its grid through a dialogue. This one only shows.
struct Picture<'a> {
    out: &'a mut dyn Write,
    look: Look,
}

impl Dialogue for Picture<'_> {
    fn ask(&mut self, _: u8) -> io::Result<Option<String>> {
        Ok(None)
    }

    fn tell(&mut self, _: News) -> io::Result<()> {
        Ok(())
    }

    fn show(&mut self, drawing: &str) -> io::Result<()> {
        writeln!(self.out, "{drawing}")
    }

    fn look(&self) -> Look {
        self.look
    }
}
