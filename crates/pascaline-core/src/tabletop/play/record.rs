//! Version 1 of a saved game: its rules, a seed and its moves. All else is replayed from them.

use crate::games::players::Player;
use crate::tabletop::moves::Move;
use crate::tabletop::quatre21::Cafe;
use crate::tabletop::yams::Source;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Quatre21,
    Yams,
}

impl Kind {
    /// Saved games carry this name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quatre21 => "421",
            Self::Yams => "yams",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(super) rules: Rules,
    pub(super) players: Vec<Player>,
    pub(super) seed: u64,
    pub(super) moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rules {
    Simple {
        throws: u8,
    },
    Cafe(Cafe),
    #[serde(untagged)]
    Yams {
        #[serde(flatten)]
        source: Source,
        real_dice: bool,
    },
}

impl Record {
    pub fn kind(&self) -> Kind {
        match self.rules {
            Rules::Simple { .. } | Rules::Cafe(_) => Kind::Quatre21,
            Rules::Yams { .. } => Kind::Yams,
        }
    }
}
