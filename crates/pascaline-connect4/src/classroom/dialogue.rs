//! How the game talks with its players.

use super::drawing::Look;
use std::io;

/// How the game talks with the players. The words, and so the language, are up to it.
pub trait Dialogue {
    /// Asks a player for a column, and gives what they typed; `None` when the input has ended.
    fn ask(&mut self, joueur: u8) -> io::Result<Option<String>>;
    /// Tells the players something.
    fn tell(&mut self, news: News) -> io::Result<()>;
    /// Shows a drawing of the grid.
    fn show(&mut self, drawing: &str) -> io::Result<()>;
    /// Returns how the grid is to be drawn.
    fn look(&self) -> Look;
}

/// What the players are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The answer was not a number from 1 to 7.
    NotAColumn,
    /// This column has no room.
    Full(usize),
    /// A token went into this column.
    Played(usize),
    /// This player has won.
    Won(u8),
    /// The grid is full and nobody has won.
    Draw,
}

/// Asks until the answer is a number from 1 to 7, and gives the index of that column.
pub(super) fn demande_colonne(joueur: u8, dialogue: &mut impl Dialogue) -> io::Result<usize> {
    loop {
        let answer = dialogue.ask(joueur)?.ok_or(io::ErrorKind::UnexpectedEof)?;
        match answer.trim().parse::<usize>() {
            Ok(number @ 1..=7) => return Ok(number - 1),
            _ => dialogue.tell(News::NotAColumn)?,
        }
    }
}
