//! Why a saved game does not open.

use crate::i18n::Locale;
use crate::say;
use pascaline_core::games::save::{LARGEST_SAVE, SaveError};

/// The page has no file to name.
pub fn refusal(error: SaveError, file: Option<&str>, locale: Locale) -> String {
    let file = file.map_or_else(|| say!(locale, "game-this-save"), str::to_owned);
    let key = match error {
        SaveError::DamagedAt(line) => {
            return say!(locale, "game-save-damaged-at", file = file, line = line);
        }
        SaveError::Damaged => "game-save-damaged",
        SaveError::Newer => "game-save-newer",
        SaveError::OtherGame => "game-save-other-game",
        SaveError::TooLarge => "game-save-too-large",
    };
    say!(locale, key, file = file, limit = LARGEST_SAVE >> 20)
}
