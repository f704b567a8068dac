//! The line-by-line game.

use super::faces;
use super::game::{Reply, SavedGame};
use crate::terminal::input::Keyboard;
use crate::terminal::{BOLD, DIM};
use anstyle::Style;
use pascaline_core::tabletop::play::Die;
use pascaline_report::say;
use pascaline_report::text::shortened;
use std::io::IsTerminal;
use std::io::{self, Write};

pub fn write_board(game: &SavedGame, out: &mut dyn Write) -> io::Result<()> {
    let narrator = game.narrator();
    let ranking = if game.view().is_over() { Vec::new() } else { narrator.ranking() };
    for row in narrator.lines(game.console.width, game.view().is_over()).into_iter().chain(ranking)
    {
        writeln!(
            out,
            "{}",
            game.console
                .paint(row.text.trim_end(), if row.is_strong { BOLD } else { Style::new() })
        )?;
    }
    writeln!(out)
}

/// The board comes once a turn, with its first dice; and again when a box has to be chosen.
fn write_position(game: &SavedGame, is_new_turn: bool, out: &mut dyn Write) -> io::Result<()> {
    let Some(turn) = game.view().board.turn() else { return Ok(()) };
    if game.view().has_no_dice {
        writeln!(out)?;
        write_board(game, out)?;
    } else if !turn.dice.is_empty() {
        writeln!(out)?;
        if is_new_turn || turn.throws_left == 0 {
            write_board(game, out)?;
        }
        let drawn = |die: &Die| faces::drawn(die.face, die.held && turn.throws_left > 0);
        let dice: Vec<_> = game.view().tray.dice().iter().map(drawn).collect();
        for line in 0..faces::HEIGHT.into() {
            let row: Vec<_> = dice.iter().map(|die| die[line].as_str()).collect();
            let left = say!(game.console.locale, "tabletop-throws-left", throws = turn.throws_left);
            writeln!(
                out,
                "{}{}",
                row.join(" "),
                if line == 2 { format!("  {left}") } else { String::new() }
            )?;
        }
    }
    game.console.paragraph(out, &game.narrator().question(), BOLD)
}

pub fn play(game: &mut SavedGame, out: &mut dyn Write) -> io::Result<()> {
    let console = game.console;
    let write = |out: &mut dyn Write, paragraphs: &[String], style| {
        paragraphs.iter().try_for_each(|text| console.paragraph(out, text, style))
    };
    write(out, &game.narrator().rules(), DIM)?;
    console.paragraph(out, &game.narrator().help(), DIM)?;
    let mut keyboard = Keyboard::default();
    let mut has_warned = false;
    let mut had_dice = false;
    loop {
        while game.play_for_computer() {}
        writeln!(out)?;
        write(out, game.take_news(), Style::new())?;
        if let Some(error) = &game.slot.error
            && !has_warned
        {
            console.warn(error.clone());
            has_warned = true;
        }
        let Some(turn) = game.view().board.turn() else { return Ok(()) };
        write_position(game, !had_dice, out)?;
        had_dice = !turn.dice.is_empty();
        loop {
            write!(out, "> ")?;
            out.flush()?;
            let Some(line) = keyboard.read_line()? else { return writeln!(out) };
            // A terminal has echoed the line itself.
            if !io::stdin().is_terminal() {
                writeln!(out, "{}", shortened(&line, 60))?;
            }
            match game.execute(&line) {
                Reply::Done => break,
                Reply::Say(paragraphs) => write(out, &paragraphs, Style::new())?,
                Reply::Quit => return Ok(()),
            }
        }
    }
}
