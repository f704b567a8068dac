//! Why the columns of a table could not be told apart.

use super::Table;
use crate::i18n::Language;
use crate::say;
use crate::terminal::{Note, shortened};

pub enum Trouble {
    /// The flag that settles it, and the columns to choose from.
    Ambiguous(&'static str, Vec<String>),
    /// What was asked for, if anything, and all the columns.
    Missing(Option<String>, Vec<String>),
}

impl Trouble {
    pub fn note(&self, table: &Table, language: Language) -> Note {
        let place = table.sheet.as_ref().map_or_else(
            || say!(language, "weapons-table-at", line = table.rows[0].line.max(1)),
            |sheet| say!(language, "weapons-sheet", name = shortened(sheet, 30)),
        );
        let (message, flag, titles) = match self {
            Self::Ambiguous(flag @ "name-column", titles) => {
                (say!(language, "weapons-several-names", place = place), *flag, titles)
            }
            Self::Ambiguous(flag, titles) => {
                (say!(language, "weapons-several-damages", place = place), *flag, titles)
            }
            Self::Missing(Some(asked), titles) => (
                say!(
                    language,
                    "weapons-no-such-column",
                    place = place,
                    name = shortened(asked, 40)
                ),
                "",
                titles,
            ),
            Self::Missing(None, titles) => {
                (say!(language, "weapons-no-damage-column", place = place), "damage-column", titles)
            }
        };
        let flag = if flag.is_empty() { String::new() } else { language.flag(flag) };
        let choices: Vec<_> = titles
            .iter()
            .take(12)
            .map(|title| format!("`{}`", format!("{flag} \"{}\"", shortened(title, 40)).trim()))
            .collect();
        Note::new(message).hint(say!(
            language,
            "usage-choices",
            choices = language.alternatives(&choices)
        ))
    }
}
