//! What the full-screen game holds beside the session.

use super::game::SavedGame;
use std::time::Instant;

pub struct App<'a> {
    pub game: &'a mut SavedGame,
    pub typed: String,
    /// These are the places of the dice that the next throw keeps.
    pub picked: Vec<usize>,
    /// The die that the arrows are on, once they are used.
    pub cursor: Option<usize>,
    /// The reply to the last input.
    pub message: Vec<String>,
    /// How many lines of a long reply are scrolled past.
    pub scroll: usize,
    pub moved: Instant,
    pub is_done: bool,
}
