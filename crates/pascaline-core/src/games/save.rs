//! The format of a saved game: `{"version": 2, "game": NAME, "state": RECORD}`.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Version 2 only adds fields, and their defaults are what version 1 meant.
const VERSION: u64 = 2;
const GAMES: [&str; 3] = ["421", "connect4", "yams"];
/// It is counted in bytes.
pub const LARGEST_SAVE: usize = 1 << 20;

#[derive(Serialize, serde::Deserialize)]
struct Envelope<T> {
    version: u64,
    game: String,
    state: T,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveError {
    Damaged,
    /// The text stops being JSON on this line.
    DamagedAt(usize),
    /// A later version of the format wrote it.
    Newer,
    /// It is a save of another game.
    OtherGame,
    TooLarge,
}

pub fn read<T: DeserializeOwned>(text: &str, game: &str) -> Result<T, SaveError> {
    if text.len() > LARGEST_SAVE {
        return Err(SaveError::TooLarge);
    }
    let document: serde_json::Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| SaveError::DamagedAt(error.line()))?;
    if document["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(SaveError::Newer);
    }
    if document["game"].as_str().is_some_and(|name| name != game && GAMES.contains(&name)) {
        return Err(SaveError::OtherGame);
    }
    let envelope = serde_json::from_value::<Envelope<T>>(document);
    envelope.map(|envelope| envelope.state).map_err(|_| SaveError::Damaged)
}

pub fn write(record: &impl Serialize, game: &str) -> String {
    let envelope = Envelope { version: VERSION, game: game.to_owned(), state: record };
    serde_json::to_string_pretty(&envelope).expect("a record is made of texts, numbers and lists")
}
