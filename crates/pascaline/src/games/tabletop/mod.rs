//! 421 and Yams, which share one dialogue and one screen.

mod faces;
mod game;
mod layout;
mod plain;
mod screen;
mod state;

use crate::failure::Outcome;
use crate::terminal::screen::FullScreen;
use std::io::Write;

pub use game::SavedGame;

pub fn play(mut game: SavedGame, is_plain: bool, out: &mut dyn Write) -> Outcome {
    if is_plain || !FullScreen::is_possible() {
        plain::play(&mut game, out)?;
    } else {
        screen::play(&mut game)?;
    }
    writeln!(out)?;
    plain::write_board(&game, out)?;
    for sentence in
        game.narrator().ending().into_iter().chain(game.slot.exit_message(game.console.locale))
    {
        game.console.paragraph(out, &sentence, anstyle::Style::new())?;
    }
    Ok(())
}
