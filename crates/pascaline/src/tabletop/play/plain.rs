//! The line-by-line game.

use super::commands::Reply;
use super::faces;
use super::session::Session;
use crate::say;
use crate::terminal::input::Lines;
use crate::terminal::{BOLD, DIM, Note, shortened, tell};
use anstyle::Style;
use std::io::{self, IsTerminal, Write};

pub fn write_board(session: &Session, out: &mut dyn Write) -> io::Result<()> {
    for row in session.game.board(session.console.width) {
        writeln!(
            out,
            "{}",
            session
                .console
                .paint(row.text.trim_end(), if row.is_strong { BOLD } else { Style::new() })
        )?;
    }
    writeln!(out)
}

/// The board comes once a turn, with its first dice; and again when a box has to be chosen.
fn write_position(session: &Session, is_new_turn: bool, out: &mut dyn Write) -> io::Result<()> {
    let Some(turn) = session.game.turn() else { return Ok(()) };
    if !turn.dice.is_empty() {
        writeln!(out)?;
        if is_new_turn || turn.throws_left == 0 {
            write_board(session, out)?;
        }
        let dice: Vec<_> = turn.dice.faces().map(|face| faces::drawn(face, false)).collect();
        for line in 0..faces::HEIGHT.into() {
            let row: Vec<_> = dice.iter().map(|die| die[line].as_str()).collect();
            let left =
                say!(session.console.language, "tabletop-throws-left", throws = turn.throws_left);
            writeln!(
                out,
                "{}{}",
                row.join(" "),
                if line == 2 { format!("  {left}") } else { String::new() }
            )?;
        }
    }
    session.console.paragraph(out, &session.question(), BOLD)
}

pub fn play(session: &mut Session, out: &mut dyn Write) -> io::Result<()> {
    let console = session.console;
    let write = |out: &mut dyn Write, paragraphs: &[String], style| {
        paragraphs.iter().try_for_each(|text| console.paragraph(out, text, style))
    };
    write(out, &[session.game.rules(), session.help()].concat(), DIM)?;
    // Opened at the first question, since opening waits for input.
    let (mut lines, mut has_warned) = (None, false);
    let (mut told, mut had_dice) = (session.journal.len(), false);
    loop {
        while session.is_computers_turn() && session.play(&session.best_move()) {}
        writeln!(out)?;
        write(out, session.journal.get(told..).unwrap_or_default(), Style::new())?;
        told = session.journal.len();
        if let Some(trouble) =
            session.save_trouble.clone().filter(|_| !std::mem::replace(&mut has_warned, true))
        {
            tell(&console.warning(&Note::new(trouble)));
        }
        let Some(turn) = session.game.turn() else { return Ok(()) };
        write_position(session, !std::mem::replace(&mut had_dice, !turn.dice.is_empty()), out)?;
        loop {
            write!(out, "> ")?;
            out.flush()?;
            let lines = match &mut lines {
                Some(lines) => lines,
                None => lines.insert(Lines::new(Box::new(io::stdin()))?),
            };
            let Some(line) = lines.next().transpose()? else { return writeln!(out) };
            if !io::stdin().is_terminal() {
                writeln!(out, "{}", shortened(&line, 60))?;
            }
            match session.obey(&line) {
                Reply::Done => break,
                Reply::Say(paragraphs) => write(out, &paragraphs, Style::new())?,
                Reply::Quit => return Ok(()),
            }
        }
    }
}
