//! Why a roll or a program was refused.

use super::spellings;
use crate::notation::{self, Elsewhere, RollError, Setting};
use pascaline_lang::anydice::{Error, ErrorKind};

#[derive(Debug)]
pub enum Fault {
    /// The setting holds the values that `for` had given when the roll failed.
    Roll(Box<RollError>, Setting),
    Program(Box<ProgramError>),
    /// A simulation takes one roll.
    SeveralRolls,
    /// A simulation is asked to follow this, which its roll never gives.
    NoSuchResult(String),
}

#[derive(Debug)]
pub struct ProgramError {
    pub source: String,
    pub error: Error,
    /// This takes the place of the usual advice for the kind of error.
    pub advice: Option<ProgramAdvice>,
    pub elsewhere: Option<Elsewhere>,
}

#[derive(Debug, PartialEq)]
pub enum ProgramAdvice {
    /// The text is a link to a program, and not the program.
    IsALink,
    /// This is the faulty line as AnyDice spells it.
    Respelled(String),
    /// A name holds a digit, as `ATK1` does.
    NumberedName,
    /// This was probably meant at the place of the error.
    Suggestion(String),
}

fn is_in_a_numbered_name(source: &str, at: usize) -> bool {
    let rest = source[at..]
        .trim_start_matches(|letter: char| letter.is_ascii_uppercase() || letter == '_');
    let after = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
    source[at..].len() > rest.len() && rest.len() > after.len() && after.starts_with(':')
}

impl ProgramError {
    pub(super) fn new(error: Error, source: &str) -> Self {
        use ErrorKind::*;
        let at = error.span.start;
        let is_a_misspelling = matches!(
            error.kind,
            UnknownCharacter | Expected(_) | BareWord | LoneExpression | UnknownVariable
        );
        let advice = if source.trim_start().starts_with("http") {
            Some(ProgramAdvice::IsALink)
        } else if is_a_misspelling && let Some(line) = spellings::respelled(source, at) {
            Some(ProgramAdvice::Respelled(line))
        } else if is_a_misspelling && is_in_a_numbered_name(source, at) {
            Some(ProgramAdvice::NumberedName)
        } else {
            error.mend.clone().map(ProgramAdvice::Suggestion)
        };
        let mut elsewhere = None;
        if is_a_misspelling && error.kind != UnknownVariable {
            let start = source[..at].rfind('\n').map_or(0, |before| before + 1);
            elsewhere = source[start..].lines().next().and_then(notation::as_a_roll);
        }
        Self { source: source.to_owned(), error, advice, elsewhere }
    }
}
