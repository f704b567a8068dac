//! What a player can do with the dice, as it is saved and given to scripts.

use pascaline_tabletop::Dice;
use std::fmt;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Move {
    /// Throw the other dice. The first throw of a turn keeps none.
    Keep(Dice),
    /// Real dice were thrown, and then showed this hand.
    Real {
        kept: Dice,
        hand: Dice,
    },
    Stop,
    /// Fill the box that has this name.
    Score(String),
    /// Write points in a box, in a game that has no dice. They may be those of a repeated five
    /// alike, which earns its bonus.
    Write {
        category: String,
        points: u32,
        is_repeat: bool,
    },
}

impl Move {
    /// What was chosen, before any dice fell.
    pub fn choice(&self) -> Self {
        if let Self::Real { kept, .. } = *self { Self::Keep(kept) } else { self.clone() }
    }
}

impl From<Option<Dice>> for Move {
    fn from(keep: Option<Dice>) -> Self {
        keep.map_or(Self::Stop, Self::Keep)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keep(Dice::NONE) => f.write_str("keep none"),
            Self::Keep(kept) => write!(f, "keep {kept}"),
            Self::Real { kept, hand } => write!(f, "{} got {hand}", Self::Keep(*kept)),
            Self::Stop => f.write_str("stop"),
            Self::Score(name) => write!(f, "score {name}"),
            Self::Write { category, points, is_repeat } => {
                write!(f, "write {category} {points}{}", if *is_repeat { " again" } else { "" })
            }
        }
    }
}

impl From<Move> for String {
    fn from(chosen: Move) -> Self {
        chosen.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let dice = |word: &str| {
            if word == "none" { Ok(Dice::NONE) } else { word.parse().or(Err("no dice")) }
        };
        Ok(match text.split(' ').collect::<Vec<_>>()[..] {
            ["keep", kept] => Self::Keep(dice(kept)?),
            ["keep", kept, "got", hand] => Self::Real { kept: dice(kept)?, hand: dice(hand)? },
            ["stop"] => Self::Stop,
            ["score", name] => Self::Score(name.to_owned()),
            ["write", name, points, ref rest @ ..] if matches!(rest, [] | ["again"]) => {
                Self::Write {
                    category: name.to_owned(),
                    points: points.parse().or(Err("no points"))?,
                    is_repeat: !rest.is_empty(),
                }
            }
            _ => return Err("no move"),
        })
    }
}
