//! Why a request about 421 or Yams was refused.

use super::boxes::BoxError;
use super::dice::DiceError;
use crate::input::Field;
use crate::refusal::Refusal;
use pascaline_tabletop::yams::BadSheet;
use std::ops::Range;

#[derive(Debug)]
pub enum Fault {
    Dice(Field, DiceError),
    /// The name at `span` of the field's list is not that of one box.
    Box {
        field: Field,
        list: String,
        span: Range<usize>,
        error: Box<BoxError>,
    },
    /// It comes with the text of the rule file.
    RuleFile(BadSheet, String),
    RuleFileTooLarge,
    /// A joker was chosen for rules that have no repeated five alike.
    NoJoker,
    NothingOpen,
    /// The rules give no bonus that the box for five alike could bear on.
    FiveBoxIdle,
    FiveBoxOpen,
    /// The box cannot hold these points.
    BoxPoints {
        category: String,
        points: u32,
        possible: Vec<u32>,
    },
    PointsInOpenBox(String),
    PointsTwice(String),
    /// What this filled box holds bears on the rest of the game, and was not given.
    PointsNeeded(String),
    /// The same is true of the upper subtotal of this column, or of the only one.
    SubtotalNeeded(Option<String>),
    /// A throw was said to be dry, and no column is.
    NoDryColumn,
    /// No budget would allow solving this pad.
    PadTooLarge,
    AimTooLarge,
    /// A computer was seated at a game that has no dice.
    ComputerWithoutDice,
    /// The upper boxes that are filled cannot add up to this.
    ImpossibleUpper(usize),
    /// The stakes were given for a question that is not about a match.
    IdleStakes,
    TooManyRerolls,
    /// A player of the match holds from 1 token to so many.
    WrongTokens(u8),
    TraceOfManyGames,
    /// The simple game of 421 was mixed with the café's rules or with several players.
    MixedVariants,
    PlayerCount,
    /// A level was given, and no computer plays.
    IdleLevel,
}

impl From<Fault> for Refusal<Fault> {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
