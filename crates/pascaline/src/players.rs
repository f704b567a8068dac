//! Who sits at a game, and what they are called.

use crate::i18n::{Language, plain_words};
use crate::say;
use crate::terminal::shortened;

pub const MOST_PLAYERS: usize = 6;
pub const LONGEST_NAME: usize = 16;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Player {
    pub name: Option<String>,
    pub computer: bool,
}

/// The players' names for the screen.
pub fn names(players: &[Player], language: Language) -> Vec<String> {
    let has_one_computer = players.iter().filter(|player| player.computer).count() == 1;
    let name = |(number, player): (usize, &Player)| match &player.name {
        Some(name) if players.iter().filter(|other| other.name == player.name).count() > 1 => {
            format!("{} {number}", shortened(name, LONGEST_NAME - 2))
        }
        Some(name) => shortened(name, LONGEST_NAME),
        None if !player.computer => say!(language, "game-player", player = number),
        None if has_one_computer => say!(language, "game-computer"),
        None => format!("{} {number}", say!(language, "game-computer")),
    };
    (1..).zip(players).map(name).collect()
}

impl Player {
    pub const PERSON: Self = Self { name: None, computer: false };
    pub const COMPUTER: Self = Self { name: None, computer: true };
}

/// The value of `--players`: how many people, or names between commas. A large number gives only
/// one too many.
pub fn listed(text: &str) -> Vec<Player> {
    let named = |name: &str| match plain_words(name).concat().as_str() {
        "computer" | "ordinateur" => Player::COMPUTER,
        _ => Player {
            name: Some(name.trim().to_owned()).filter(|name| !name.is_empty()),
            computer: false,
        },
    };
    match text.trim().parse::<i128>() {
        Ok(count) => {
            vec![Player::PERSON; count.try_into().unwrap_or(usize::MAX).min(MOST_PLAYERS + 1)]
        }
        Err(_) => text.split(',').map(named).collect(),
    }
}
