//! Errors and warnings, as facts with a place. An error displays as a short English sentence; a
//! program that speaks other languages words each kind itself.

use super::Program;
use crate::Span;
use crate::diagnostics::write_error;
use std::fmt;

/// Why a program gave no outputs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// What is wrong.
    pub kind: ErrorKind,
    /// The place of the error, which is empty where something is missing.
    pub span: Span,
    /// What was probably meant there. For a function, its pattern.
    pub mend: Option<String>,
    /// The calls that were under way, the innermost first.
    pub calls: Vec<Span>,
}

/// What is wrong with a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is longer than [`Program::LONGEST`].
    TooLong,
    /// It nests deeper than [`Program::DEEPEST`].
    TooDeep,
    /// The language has no use for this character.
    UnknownCharacter,
    /// A comment is never closed.
    OpenComment,
    /// A string is never closed.
    OpenString,
    /// A block is never closed.
    OpenBlock,
    /// A number does not fit in 64 bits.
    NumberTooLarge,
    /// Something else should be here.
    Expected(Expected),
    /// An expression stands alone, with no `output` before it, or no `result:` in a function.
    LoneExpression,
    /// The program uses `legacy`, the notation of 2009.
    Legacy,
    /// `output`, `set` or `function` is inside a function.
    InsideFunction,
    /// `result` is outside any function.
    OutsideFunction,
    /// A statement follows `result` in its block.
    AfterResult,
    /// `set` names no option.
    UnknownSetting,
    /// The position order is neither `"highest first"` nor `"lowest first"`.
    BadOrder,
    /// A depth is not a positive number.
    BadDepth,
    /// A variable has no value.
    UnknownVariable,
    /// No function has these words.
    UnknownFunction,
    /// The definition of this function has not been reached.
    NotYetDefined,
    /// The condition of an `if` is dice.
    DiceAsCondition,
    /// The condition of an `if` is a sequence.
    SequenceAsCondition,
    /// A `loop` is over a number or dice.
    NotASequence,
    /// Dice are used as a position, an end of a range, or a number of repeats.
    DiceAsNumber,
    /// A plain number is raised to a negative power.
    NegativePower,
    /// A sequence is longer than [`Program::LONGEST_SEQUENCE`].
    SequenceTooLong,
    /// Calls nest deeper than [`Program::DEEPEST_CALLS`].
    CallsTooDeep,
    /// There are more outputs than [`Program::MOST_OUTPUTS`].
    TooManyOutputs,
    /// The program ended without reaching any `output`.
    NoOutput,
    /// The engine refused.
    Engine(pascaline_dice::Error),
    /// A bracket is never closed.
    OpenBracket,
    /// A word stands where a value is needed, outside any call.
    BareWord,
}

/// What the parser was looking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// An assignment, or a word such as `output`.
    Statement,
    /// A number, a variable, dice, a sequence or a call.
    Value,
    /// A name in capitals.
    Variable,
    /// Text between double quotes.
    String,
    /// `n`, `s`, `d` or `?`.
    Type,
    /// Exactly this text.
    Text(&'static str),
}

/// Something that is valid, and may not be what was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What the warning is about.
    pub kind: WarningKind,
    /// The place in the text that it is about.
    pub span: Span,
}

/// What a warning is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum WarningKind {
    /// This call was deeper than the limit, which is given, and so gave the empty die.
    DepthLimit(u64),
    /// For some rolls this function reached no `result`. They were dropped.
    DroppedRuns,
    /// This function, called without rolling anything, reached no `result` and gave the empty die.
    NoResult,
    /// The fractions of this die had doubled in length again and again, and were rounded.
    Rounded,
    /// AnyDice would carry this variable's new value from one roll to the next.
    CarriedVariable,
    /// For `dice <= sequence`, AnyDice would compute `>`.
    DiceAtMostSequence,
    /// The empty die is rolled, where AnyDice may lose probability.
    EmptyDieRolled,
}

/// The result of an operation whose error has no place in the text yet.
pub(super) type Fallible<T> = Result<T, ErrorKind>;

impl From<pascaline_dice::Error> for ErrorKind {
    fn from(error: pascaline_dice::Error) -> Self {
        Self::Engine(error)
    }
}

impl ErrorKind {
    pub(super) const OVERFLOW: Self = Self::Engine(pascaline_dice::Error::Overflow);

    pub(super) fn at(self, span: Span) -> Error {
        Error { kind: self, span, mend: None, calls: Vec::new() }
    }

    fn sentence(self) -> String {
        let sentence = match self {
            Self::TooLong => &format!("the program is longer than {} bytes", Program::LONGEST),
            Self::TooDeep => {
                &format!("the program nests more than {} levels deep", Program::DEEPEST)
            }
            Self::UnknownCharacter => "this character is not part of the language",
            Self::OpenComment => "this comment is never closed",
            Self::OpenString => "this string is never closed",
            Self::OpenBlock => "this block is never closed",
            Self::OpenBracket => "this bracket is never closed",
            Self::NumberTooLarge => "the number does not fit in 64 bits",
            Self::Expected(Expected::Statement) => "a statement is expected",
            Self::Expected(Expected::Value) => "a value is expected",
            Self::Expected(Expected::Variable) => "a variable name in capitals is expected",
            Self::Expected(Expected::String) => "text between double quotes is expected",
            Self::Expected(Expected::Type) => "one of the types `n`, `s`, `d` and `?` is expected",
            Self::Expected(Expected::Text(text)) => &format!("`{text}` is expected"),
            Self::BareWord => "a value is needed, but this is a word outside any call",
            Self::LoneExpression => "this expression has no `output` or `result:` before it",
            Self::Legacy => "the `legacy` notation is not supported",
            Self::InsideFunction => "this statement cannot be inside a function",
            Self::OutsideFunction => "`result` can only be inside a function",
            Self::AfterResult => "no statement can follow `result` in its block",
            Self::UnknownSetting => "there is no such setting",
            Self::BadOrder => "the position order must be \"highest first\" or \"lowest first\"",
            Self::BadDepth => "a depth must be a positive number",
            Self::UnknownVariable => "this variable has no value",
            Self::UnknownFunction => "no function matches this call",
            Self::NotYetDefined => "this function is called before it is defined",
            Self::DiceAsCondition => "a condition must be a number, not dice",
            Self::SequenceAsCondition => "a condition must be a number, not a sequence",
            Self::NotASequence => "a loop can only be over a sequence",
            Self::DiceAsNumber => "a number is needed, but these are dice",
            Self::NegativePower => "a number cannot be raised to a negative power",
            Self::SequenceTooLong => {
                &format!("the sequence has more than {} numbers", Program::LONGEST_SEQUENCE)
            }
            Self::CallsTooDeep => {
                &format!("calls nest more than {} levels deep", Program::DEEPEST_CALLS)
            }
            Self::TooManyOutputs => {
                &format!("the program has more than {} outputs", Program::MOST_OUTPUTS)
            }
            Self::NoOutput => "the program ends without any output",
            Self::Engine(error) => &format!("the result cannot be computed ({error})"),
        };
        sentence.to_owned()
    }
}

/// Returns the candidate that `text` is most like, if it is close enough to be a typing mistake.
pub(super) fn nearest<'a, T>(
    text: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Option<T> {
    // The edit distance takes quadratic time, so long names are skipped.
    let short = candidates.into_iter().filter(|(name, _)| name.len().max(text.len()) <= 100);
    short
        .map(|(name, found)| (strsim::osa_distance(text, name), found))
        .filter(|(distance, _)| *distance <= (text.len() + 1) / 3)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, found)| found)
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_error(f, &self.kind.sentence(), &self.span)
    }
}

impl std::error::Error for Error {}
