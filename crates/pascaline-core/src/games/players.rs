//! Who sits at a game.

use crate::input::{choice, plain_words};

pub const MOST_PLAYERS: usize = 6;

choice! {
    pub enum Who {
        Human = "human" | "humain",
        Computer = "computer" | "ordinateur",
    }
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Player {
    pub name: Option<String>,
    pub computer: bool,
}

impl Player {
    pub const PERSON: Self = Self { name: None, computer: false };
    pub const COMPUTER: Self = Self { name: None, computer: true };

    fn named(name: &str) -> Self {
        Self { name: Some(name.trim().to_owned()).filter(|name| !name.is_empty()), computer: false }
    }
}

/// Reads a number of people, or names between commas. A large number gives only one too many.
pub fn listed(text: &str) -> Vec<Player> {
    let named = |name: &str| match plain_words(name).concat().as_str() {
        "computer" | "ordinateur" => Player::COMPUTER,
        _ => Player::named(name),
    };
    match text.trim().parse::<i128>() {
        Ok(count) => {
            vec![Player::PERSON; count.try_into().unwrap_or(usize::MAX).min(MOST_PLAYERS + 1)]
        }
        Err(_) => text.split(',').map(named).collect(),
    }
}

/// Gives each name to the next person. A blank one leaves that person unnamed.
pub(crate) fn name_people(players: &mut [Player], names: &[String]) {
    for (person, name) in players.iter_mut().filter(|player| !player.computer).zip(names) {
        *person = Player::named(name);
    }
}
