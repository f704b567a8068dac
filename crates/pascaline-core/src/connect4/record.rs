//! Version 1 of a saved game.

use crate::input::choice;
use pascaline_connect4::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(super) moves: String,
    /// These moves were taken back, and can be played again.
    pub(super) undone: String,
    pub(super) computer: Option<Computer>,
    #[serde(default)]
    pub(super) names: [Option<String>; 2],
    pub(super) seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Computer {
    /// It is 1 or 2.
    pub player: u8,
    pub level: Strength,
}

choice! {
    #[derive(Default)]
    pub enum Strength {
        Beginner = "beginner" | "débutant" | "debutant" | "1",
        Easy = "easy" | "facile" | "2",
        #[default]
        Medium = "medium" | "moyen" | "3",
        Hard = "hard" | "difficile" | "4",
        Perfect = "perfect" | "parfait" | "5",
    }
}

impl Strength {
    pub(super) fn level(self) -> Level {
        match self {
            Self::Beginner => Level::Beginner,
            Self::Easy => Level::Easy,
            Self::Medium => Level::Medium,
            Self::Hard => Level::Hard,
            Self::Perfect => Level::Perfect,
        }
    }

    pub(super) fn next(self) -> Option<Self> {
        match self {
            Self::Beginner => Some(Self::Easy),
            Self::Easy => Some(Self::Medium),
            Self::Medium => Some(Self::Hard),
            Self::Hard => Some(Self::Perfect),
            Self::Perfect => None,
        }
    }
}
