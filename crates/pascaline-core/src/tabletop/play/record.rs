//! A saved game: its rules, a seed and its moves. All else is replayed from them.
//!
//! Version 1 had none of the fields that have a default.

use super::skill::Skill;
use super::tray::Tray;
use crate::games::players::Player;
use crate::games::save::{self, SaveError};
use crate::games::series::Series;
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

    pub fn named(name: &str) -> Option<Self> {
        [Self::Quatre21, Self::Yams].into_iter().find(|kind| kind.name() == name)
    }

    /// Reads a save of this game.
    pub fn read(self, text: &str) -> Result<Record, SaveError> {
        let record: Record = save::read(text, self.name())?;
        if record.kind() == self { Ok(record) } else { Err(SaveError::Damaged) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(super) rules: Rules,
    pub(super) players: Vec<Player>,
    pub(super) seed: u64,
    pub(super) moves: Vec<Move>,
    #[serde(default)]
    pub(super) level: Skill,
    #[serde(default)]
    pub(super) fair: bool,
    /// It counts the games before this one.
    #[serde(default)]
    pub(super) series: Series,
    #[serde(default)]
    pub(super) tray: Tray,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rules {
    Simple {
        throws: u8,
        #[serde(default)]
        real_dice: bool,
    },
    Cafe {
        #[serde(flatten)]
        cafe: Cafe,
        #[serde(default)]
        real_dice: bool,
    },
    #[serde(untagged)]
    Yams {
        #[serde(flatten)]
        source: Source,
        real_dice: bool,
        /// It is a score sheet alone, in which people write their points.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        no_dice: bool,
    },
}

impl Rules {
    pub(super) fn has_real_dice(&self) -> bool {
        let (Self::Simple { real_dice, .. }
        | Self::Cafe { real_dice, .. }
        | Self::Yams { real_dice, .. }) = *self;
        real_dice
    }

    pub(super) fn has_no_dice(&self) -> bool {
        matches!(self, Self::Yams { no_dice: true, .. })
    }
}

impl Record {
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn kind(&self) -> Kind {
        match self.rules {
            Rules::Simple { .. } | Rules::Cafe { .. } => Kind::Quatre21,
            Rules::Yams { .. } => Kind::Yams,
        }
    }
}
