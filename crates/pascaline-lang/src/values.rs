//! The results that are not plain numbers, and the advice on a game's choices.

use std::fmt;

/// A pool that is written out shows at most this many members, and then counts them.
const MOST_WRITTEN_OUT: u64 = 12;
/// A value in an error is cut to this many characters.
const LONGEST_BRIEF: usize = 60;

/// A result of a roll, or the value of a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// A label or a symbol, as it was first written.
    Label(String),
    /// Numbers and labels.
    Tuple(Vec<Value>),
    /// Each distinct member of a pool, with how many times the pool holds it.
    Pool(Vec<(Value, u64)>),
}

impl Value {
    pub(crate) fn brief(&self) -> String {
        let text = self.to_string();
        match text.char_indices().nth(LONGEST_BRIEF) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }
}

/// Writes a value as the notation does, with a label bare.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Label(label) => f.write_str(label),
            Self::Tuple(parts) => {
                write!(f, "({})", parts.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Pool(members) => {
                let is_small =
                    members.iter().map(|member| member.1).sum::<u64>() <= MOST_WRITTEN_OUT;
                let written = members.iter().flat_map(|(member, count)| match count {
                    2.. if !is_small => vec![format!("{member}:{count}")],
                    _ => (0..*count).map(|_| member.to_string()).collect(),
                });
                write!(f, "{{{}}}", written.collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// A situation in which a game has a choice, and what to do there. Its figures are in floating point.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Situation {
    /// Which `best` or `worst` of the roll it is at, counted from 0.
    pub choice: usize,
    /// The function that the choice is written in.
    pub function: Option<String>,
    /// The names that the choice depends on, with their values.
    pub names: Vec<(String, Value)>,
    /// How many times it arises in one game, on average, if that is known.
    pub times: Option<f64>,
    /// The name that gets a value, unless the choice is among listed rolls.
    pub chosen: Option<String>,
    /// The option to take.
    pub best: Pick,
    /// The best of the others.
    pub next: Option<Pick>,
}

/// One option of a choice.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Pick {
    /// The roll as it is written, or the value that is chosen.
    pub option: String,
    /// The mean that it leads to, if play is best from there on.
    pub mean: f64,
}
