//! The format of a saved game: `{"version": 1, "game": NAME, "state": RECORD}`.

use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u64 = 1;

#[derive(Serialize, serde::Deserialize)]
struct Envelope<T> {
    version: u64,
    game: String,
    state: T,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveError {
    Damaged,
    /// A later version of the format wrote it.
    Newer,
}

pub fn read<T: DeserializeOwned>(text: &str, game: &str) -> Result<T, SaveError> {
    let document: serde_json::Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|_| SaveError::Damaged)?;
    if document["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(SaveError::Newer);
    }
    match serde_json::from_value::<Envelope<T>>(document) {
        Ok(envelope) if envelope.game == game => Ok(envelope.state),
        _ => Err(SaveError::Damaged),
    }
}

pub fn write(record: &impl Serialize, game: &str) -> serde_json::Result<String> {
    serde_json::to_string_pretty(&Envelope {
        version: VERSION,
        game: game.to_owned(),
        state: record,
    })
}
