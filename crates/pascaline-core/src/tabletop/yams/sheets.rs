//! Which rules are in force: a built-in sheet or a rule file, and a joker.

use crate::input::{Field, Invalid, Wanted, choice};
use crate::refusal::Refusal;
use crate::tabletop::faults::Fault;
use pascaline_tabletop::yams::{Joker, Pad, Sheet};

/// It is counted in characters here, and in bytes by a host that reads a file.
pub const LARGEST_RULE_FILE: usize = 64 << 10;

choice! {
    pub enum JokerRule {
        Forced = "forced" | "forcé" | "force",
        Free = "free" | "libre",
        BonusOnly = "bonus-only" | "prime-seule",
        None = "none" | "aucun",
    }
}

/// With neither field, the rules are those of Yams.
#[derive(Clone, Default, serde::Deserialize)]
pub struct SheetRequest {
    /// This is the name of a built-in sheet.
    pub rules: Option<String>,
    /// This is the text of a rule file.
    pub rule_file: Option<String>,
}

/// Saved games hold this, so they outlive their rule file.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Source {
    #[serde(rename = "sheet")]
    pub text: String,
    pub joker: Option<JokerRule>,
}

pub const BUILT_IN_NAMES: [&str; 5] = ["yams", "yahtzee", "yatzy", "pad", "pad4"];

pub fn built_in(name: &str) -> Option<&'static str> {
    match name.to_lowercase().as_str() {
        "yams" | "yam's" => Some(Sheet::YAMS),
        "yahtzee" => Some(Sheet::YAHTZEE),
        "yatzy" => Some(Sheet::YATZY),
        "pad" | "grille" => Some(Pad::ONE_COLUMN),
        "pad4" | "grille4" => Some(Pad::FOUR_COLUMNS),
        _ => None,
    }
}

impl SheetRequest {
    pub fn source(&self, joker: Option<JokerRule>) -> Result<Source, Refusal<Fault>> {
        let text = match (&self.rules, &self.rule_file) {
            (Some(_), Some(_)) => {
                return Err(Invalid::Conflict(Field("rules"), Field("rule_file")).into());
            }
            (Some(name), None) => {
                built_in(name).ok_or_else(|| Field("rules").refuse(name, Wanted::BuiltInRules))?
            }
            (None, Some(text)) if text.chars().count() > LARGEST_RULE_FILE => {
                return Err(Fault::RuleFileTooLarge.into());
            }
            (None, Some(text)) => text,
            (None, None) => Sheet::YAMS,
        };
        // Text that is copied from a page or a word processor has these signs.
        Ok(Source { text: text.replace('\u{a0}', " ").replace(['“', '”'], "\""), joker })
    }
}

impl Source {
    pub fn pad(&self) -> Result<Pad, Fault> {
        let pad =
            Pad::from_toml(&self.text).map_err(|bad| Fault::RuleFile(bad, self.text.clone()))?;
        let joker = match self.joker {
            None => return Ok(pad),
            Some(JokerRule::None) if pad.sheet().repeat_category().is_none() => return Ok(pad),
            Some(JokerRule::None) => Joker::None,
            Some(JokerRule::Forced) => Joker::Forced,
            Some(JokerRule::Free) => Joker::Free,
            Some(JokerRule::BonusOnly) => Joker::BonusOnly,
        };
        pad.with_joker(joker).ok_or(Fault::NoJoker)
    }
}
