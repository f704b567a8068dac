//! Why a saved game does not open.

use crate::i18n::Locale;
use crate::say;
use pascaline_core::games::save::{LARGEST_SAVE, SaveError};

/// The page has no file to name.
pub fn refusal(error: SaveError, file: Option<&str>, locale: Locale) -> String {
    let key = match error {
        SaveError::Damaged => "game-save-damaged",
        SaveError::Newer => "game-save-newer",
        SaveError::OtherGame => "game-save-other-game",
        SaveError::TooLarge => "game-save-too-large",
    };
    let file = file.map_or_else(|| say!(locale, "game-this-save"), str::to_owned);
    say!(locale, key, file = file, limit = LARGEST_SAVE >> 20)
}
