//! What the players of a game are called.

use crate::i18n::Locale;
use crate::say;
use crate::text::shortened;
use pascaline_core::games::players::Player;

pub const LONGEST_NAME: usize = 16;

/// The players' names for the screen.
pub fn names(players: &[Player], locale: Locale) -> Vec<String> {
    let has_one_computer = players.iter().filter(|player| player.computer).count() == 1;
    let name = |(number, player): (usize, &Player)| match &player.name {
        Some(name) if players.iter().filter(|other| other.name == player.name).count() > 1 => {
            format!("{} {number}", shortened(name, LONGEST_NAME - 2))
        }
        Some(name) => shortened(name, LONGEST_NAME),
        None if !player.computer => say!(locale, "game-player", player = number),
        None if has_one_computer => say!(locale, "game-computer"),
        None => format!("{} {number}", say!(locale, "game-computer")),
    };
    (1..).zip(players).map(name).collect()
}
