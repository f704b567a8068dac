//! Why a weapon could not be used, and why a request about weapons was refused.

use super::cell::{CellError, CellErrorKind};
use super::import::{Findings, Place, Rejected, RowFault};
use super::roll_faults::{DamageAdvice, DamageError};
use super::settings::Key;
use crate::input::Field;
use crate::notation::Setting;
use crate::refusal::Refusal;
use pascaline_lang::{ErrorKind, Span};

#[derive(Debug)]
pub enum Fault {
    /// `row` is where the weapon stands in the table, and `setting` holds the values of `for`.
    Weapon { error: WeaponError, row: Option<Box<Place>>, setting: Setting },
    /// The table could not be read. It comes with its file's name, if it has one.
    Table(Box<Rejected>, Option<String>),
    /// No row of the table gave a weapon.
    NoWeapons { skipped: Vec<(Place, WeaponError)>, findings: Box<Findings> },
}

#[derive(Clone, Debug)]
pub enum WeaponError {
    Engine(pascaline_dice::Error),
    Cell {
        error: CellError,
        text: String,
        is_a_bare_word: bool,
    },
    Damage(Box<DamageError>),
    Row(RowFault),
    /// The text has a name and nothing after it, where the byte `at` is.
    NoDamage {
        text: String,
        at: usize,
    },
    /// The text has alternatives where only one roll will do.
    Alternatives(String),
    Setting {
        problem: SettingProblem,
        text: String,
        span: Span,
    },
    BadValue {
        key: Key,
        text: String,
        wanted: WantedSetting,
    },
    CannotDouble,
    /// Only an explosion that is too long to compute could do any damage.
    TooUnlikely,
    TooManyWeapons,
    UnitTooLarge,
    /// The fighter of this name has no hit points.
    NoHitPoints(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingProblem {
    /// These are the keys that there are.
    Unknown(Vec<Key>),
    NoValue,
    GivenTwice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WantedSetting {
    Attacks,
    Bonus,
    Chance,
    Critical,
    CriticalRange,
    ExplosionDepth,
    HitPoints,
    Integer,
    Margin,
    OneRoll,
    YesOrNo,
}

impl WeaponError {
    pub fn is_over_budget(&self) -> bool {
        match self {
            Self::Engine(error) => error.is_over_budget(),
            Self::Damage(damage) => damage.roll.kind.is_over_budget(),
            _ => false,
        }
    }

    /// The setting that is at fault, if it is not the damage.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::BadValue { key, .. } => Some(key.field()),
            Self::Damage(damage) => damage.key.map(Key::field),
            _ => None,
        }
    }

    /// The name, such as `STR`, that only needs a value.
    pub fn unset_name(&self) -> Option<String> {
        match self {
            Self::Cell { error, text, .. } if error.kind == CellErrorKind::UnsetName => {
                Some(text[error.span.clone()].trim().trim_matches(['@', '{', '}']).to_owned())
            }
            Self::Damage(damage) if damage.advice == Some(DamageAdvice::SetTheName) => {
                Some(damage.roll.text[damage.roll.span.clone()].to_owned())
            }
            Self::Damage(damage) if damage.roll.kind == ErrorKind::UnsetReference => {
                Some(damage.roll.name_of_reference())
            }
            _ => None,
        }
    }

    /// Whether the two have one cause, perhaps with other values of `for` in their texts.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Engine(own), Self::Engine(other)) => own == other,
            (Self::Damage(own), Self::Damage(other)) => {
                (own.key, own.roll.kind) == (other.key, other.roll.kind)
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    pub(super) fn at(self, row: Option<&Place>, setting: &Setting) -> Refusal<Fault> {
        Refusal::Fault(Fault::Weapon {
            error: self,
            row: row.cloned().map(Box::new),
            setting: setting.clone(),
        })
    }
}

impl From<pascaline_dice::Error> for WeaponError {
    fn from(error: pascaline_dice::Error) -> Self {
        Self::Engine(error)
    }
}

impl From<WeaponError> for Refusal<Fault> {
    fn from(error: WeaponError) -> Self {
        error.at(None, &Setting::new())
    }
}
