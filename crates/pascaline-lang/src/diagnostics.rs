//! Errors and warnings, as facts with a place. An error displays as a short English sentence; a
//! program that speaks other languages words each kind itself.

use crate::{Roll, Throw};
use std::fmt;

/// A range of bytes in the text of a roll.
pub type Span = std::ops::Range<usize>;

/// Why a roll was refused.
///
/// ```
/// use pascaline_lang::{ErrorKind, Expected, Roll, Rules};
///
/// let error = Roll::parse("2d + 1", &Rules::default()).unwrap_err();
/// assert_eq!(error.kind, ErrorKind::Expected(Expected::Sides));
/// assert_eq!((error.span, &*error.mends[0]), (2..2, "6"));
/// # Ok::<(), pascaline_lang::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// What is wrong.
    pub kind: ErrorKind,
    /// The place of the error, which is empty where something is missing.
    pub span: Span,
    /// What was probably meant: texts that could each replace the span.
    pub mends: Vec<String>,
    /// The calls that led there, such as `fight(4, 3)`, from the last to the first. In a long list,
    /// `…` stands for those in the middle.
    pub calls: Vec<String>,
    /// Whether the text ended where something more was expected.
    pub(crate) is_at_the_end: bool,
}

/// What is wrong with a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// There is no roll.
    Empty,
    /// The text is longer than [`Roll::LONGEST`].
    TooLong,
    /// It nests deeper than [`Roll::DEEPEST`].
    TooDeep,
    /// Something else should be here.
    Expected(Expected),
    /// A number does not fit in 64 bits.
    NumberTooLarge,
    /// A number has a decimal part.
    NotWhole,
    /// No `let` or constant gives this name a value.
    UnknownName,
    /// The notation uses this word itself.
    ReservedName,
    /// There is no such modifier in this dialect, or Pascaline lacks it.
    UnknownModifier,
    /// Only dice can be rerolled, clamped or exploded, not pools.
    DiceOnlyModifier,
    /// A dialect applies modifiers as written, and the three stages cannot express this order.
    UnsupportedOrder,
    /// A term has two explosions that do not merge.
    SecondExplosion,
    /// `!=` may be an explosion or a comparison.
    ExplosionOrComparison,
    /// Comparisons are chained in a dialect, or between bare numbers as in `1 < 2 < 3`.
    ChainedComparison,
    /// A number is where dice are needed.
    NotAPool,
    /// `floor`, `ceil` or `round` is not directly around a quotient.
    NotAQuotient,
    /// `min` or `max` has one value.
    TooFewValues,
    /// A range of faces ends before it starts.
    BackwardsRange,
    /// No face meets a modifier's condition.
    NoFaceMeets,
    /// Every face is rerolled, or explodes.
    NeverEnds,
    /// A real throw takes more than [`Throw::MOST_DICE`] dice.
    TooManyDice,
    /// A character's attribute, or the answer to a question, has no value.
    UnsetReference,
    /// A fraction stands where its table would fail, or does not say how it rounds.
    FractionNotAllowed,
    /// The fractions of a division have no common denominator that fits in 64 bits.
    FractionTooFine,
    /// A power has an exponent that can be negative or not whole.
    BadPower,
    /// A message holds several inline rolls.
    SeveralRolls,
    /// Roll20 does not say what successes are, once they are added to other terms.
    MixedSuccesses,
    /// Foundry ignores the number of a modifier whose letters follow those of another.
    GluedModifiers,
    /// Only a keep or a drop can choose dice by their rank.
    RankSelector,
    /// The roll needs something that only its table has, such as a rollable table.
    NeedsTheTable,
    /// A word is neither a name nor one of the roll's symbols.
    UnknownSymbol,
    /// A quote is not closed within its line and [`Roll::LONGEST_LABEL`] characters.
    OpenLabel,
    /// One `let` or one list of parameters gives a name twice.
    NamedTwice,
    /// A function needs a name that is given only after the function is called.
    NamedTooLate,
    /// The roll has more than [`Roll::MOST_FUNCTIONS`] functions.
    TooManyFunctions,
    /// The function takes this many arguments.
    Arguments(usize),
    /// `given` does not end the roll.
    MisplacedCondition,
    /// The condition of `given` never holds.
    NeverHolds,
    /// The condition of `given` holds only in what is cut short, or in too few throws.
    TooRare,
    /// A card has several symbols.
    CardOfSeveralSymbols,
    /// More is drawn than the pool holds.
    #[allow(missing_docs)]
    TooFewCards { drawn: u64, held: u64 },
    /// A number is needed, and this is a label, a tuple or a pool of symbols.
    NotANumber,
    /// One number or one label is needed, and this is a tuple or a pool of several symbols.
    NotOneValue,
    /// A tuple of this many parts is needed.
    NotATuple(usize),
    /// Some results of the roll are tuples, and others are not, or have another length.
    UnlikeResults,
    /// A chance is under 0 or over 1.
    NotAChance,
    /// A choice lists only one roll.
    OneOption,
    /// The range of a choice is empty.
    NoOption,
    /// An option of a choice can give something that is not a number.
    OptionHasNoMean,
    /// A call may go on for ever.
    MayNeverEnd,
    /// The roll is a whole game, and the library was built without its feature `games`.
    #[doc(hidden)]
    GamesLeftOut,
    /// The engine refused.
    Engine(pascaline_dice::Error),
}

/// What the parser was looking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A number, dice, a name or a bracket.
    Value,
    /// An operator, or the end of the roll.
    Operator,
    /// The number of sides of a die.
    Sides,
    /// A whole number.
    Number,
    /// A name for `let`.
    Name,
    /// A symbol on a face.
    Symbol,
    /// Exactly this text.
    Text(&'static str),
}

impl ErrorKind {
    /// Returns whether a larger budget could have avoided it.
    #[doc(hidden)]
    pub fn is_over_budget(&self) -> bool {
        matches!(self, Self::Engine(error) if error.is_over_budget())
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, span: Span) -> Self {
        Self { kind, span, mends: Vec::new(), calls: Vec::new(), is_at_the_end: false }
    }

    /// Returns whether the text only stopped too early, so that another line may complete it.
    #[doc(hidden)]
    pub fn is_unfinished(&self) -> bool {
        self.is_at_the_end && self.kind != ErrorKind::Expected(Expected::Sides)
    }

    pub(crate) fn suggest(mut self, replacement: impl Into<String>) -> Self {
        self.mends.push(replacement.into());
        self
    }
}

impl ErrorKind {
    fn sentence(self) -> String {
        let sentence = match self {
            Self::Empty => "there is no roll",
            Self::TooLong => &format!("the roll is longer than {} bytes", Roll::LONGEST),
            Self::TooDeep => &format!("the roll nests more than {} levels deep", Roll::DEEPEST),
            Self::Expected(Expected::Value) => "a number, dice, a name or a bracket is expected",
            Self::Expected(Expected::Operator) => "an operator or the end of the roll is expected",
            Self::Expected(Expected::Sides) => "the number of sides of the die is expected",
            Self::Expected(Expected::Number) => "a whole number is expected",
            Self::Expected(Expected::Name) => "a name is expected",
            Self::Expected(Expected::Symbol) => "a symbol is expected",
            Self::Expected(Expected::Text(text)) => &format!("`{text}` is expected"),
            Self::NumberTooLarge => "the number does not fit in 64 bits",
            Self::NotWhole => "the number is not whole",
            Self::UnknownName => "no `let` or constant gives this name a value",
            Self::ReservedName => "the notation uses this word, so it cannot be a name",
            Self::UnknownModifier => "this modifier is unknown or unsupported in this dialect",
            Self::DiceOnlyModifier => "this modifier applies to dice, not to a pool",
            Self::UnsupportedOrder => "these modifiers are not supported in this order",
            Self::SecondExplosion => "the dice already explode in another way",
            Self::ExplosionOrComparison => "`!=` could be an explosion or a comparison",
            Self::ChainedComparison => "these comparisons cannot be chained",
            Self::NotAPool => "dice are needed, but this is a number",
            Self::NotAQuotient => "`floor`, `ceil` and `round` must be directly around a division",
            Self::TooFewValues => "`min` and `max` need at least two values",
            Self::BackwardsRange => "the range of faces ends before it starts",
            Self::NoFaceMeets => "no face meets this condition",
            Self::NeverEnds => "every face is rerolled or explodes, so the roll never ends",
            Self::TooManyDice => &format!("the throw takes more than {} dice", Throw::MOST_DICE),
            Self::UnsetReference => "this attribute or question has no value",
            Self::FractionNotAllowed => "a fraction cannot be used unless it is rounded",
            Self::FractionTooFine => "the fractions have no common denominator within 64 bits",
            Self::BadPower => "a power needs whole numbers and a small exponent of 0 or more",
            Self::SeveralRolls => "the message holds several inline rolls",
            Self::MixedSuccesses => "Roll20 does not define successes added to other terms",
            Self::GluedModifiers => "Foundry would ignore the number after these modifiers",
            Self::RankSelector => "only a keep or a drop can choose dice by their rank",
            Self::NeedsTheTable => "the roll needs something that only its virtual tabletop has",
            Self::UnknownSymbol => "this word is neither a name nor a symbol of the roll",
            Self::OpenLabel => "the quote is not closed",
            Self::NamedTwice => "this name is given twice",
            Self::NamedTooLate => "a function that needs this name is called before it is given",
            Self::TooManyFunctions => &format!("there are over {} functions", Roll::MOST_FUNCTIONS),
            Self::Arguments(count) => &format!("the function's number of arguments is {count}"),
            Self::MisplacedCondition => "`given` can only end a roll",
            Self::NeverHolds => "the condition never holds",
            Self::TooRare => "the condition holds too rarely, if at all",
            Self::OptionHasNoMean => "an option has no mean, since it may not give a number",
            Self::CardOfSeveralSymbols => "a card has one symbol or one number",
            Self::TooFewCards { drawn, held } => &format!("{drawn} cannot be drawn from {held}"),
            Self::NotANumber => "a number is needed, not a label, a tuple or symbols",
            Self::NotOneValue => "one number or one label is needed",
            Self::NotATuple(parts) => &format!("a tuple of {parts} parts is needed"),
            Self::UnlikeResults => "the results are not all tuples of one length",
            Self::NotAChance => "a chance must be between 0 and 1",
            Self::OneOption => "a choice needs at least two rolls",
            Self::NoOption => "the range of the choice is empty",
            Self::MayNeverEnd => "the call may go on for ever",
            Self::GamesLeftOut => "whole games are not in this build",
            Self::Engine(error) => &format!("the roll cannot be computed ({error})"),
        };
        sentence.to_owned()
    }
}

/// Writes an error's sentence, followed by its place in the text.
pub(crate) fn write_error(f: &mut fmt::Formatter<'_>, sentence: &str, span: &Span) -> fmt::Result {
    if span.is_empty() {
        write!(f, "{sentence}, at byte {}", span.start)
    } else {
        write!(f, "{sentence}, at bytes {}..{}", span.start, span.end)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_error(f, &self.kind.sentence(), &self.span)
    }
}

impl std::error::Error for Error {}

/// Gives the engine's errors their place.
pub(crate) trait WithSpan<T> {
    fn at(self, span: &Span) -> Result<T, Error>;
}

impl<T> WithSpan<T> for Result<T, pascaline_dice::Error> {
    fn at(self, span: &Span) -> Result<T, Error> {
        self.map_err(|error| Error::new(ErrorKind::Engine(error), span.clone()))
    }
}

/// Something that is valid, and may not be what was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What the warning is about.
    pub kind: WarningKind,
    /// The place in the text that it is about.
    pub span: Span,
    /// Text that could replace the span, to get the other reading.
    pub mend: Option<String>,
}

/// What a warning is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// The total is compared, though each die could be.
    ComparesTotal,
    /// No face meets a condition, so its modifier does nothing.
    IdleModifier,
    /// This is no longer given: a dialect's new dice are rolled as its table rolls them.
    NewDiceAreShaped,
    /// A drop leaves no die, as when the `+` of `2d6+d4` is forgotten.
    DropsEveryDie,
    /// What stands before the colon is dice, and the colon may be meant to divide.
    NameIsARoll,
    /// The total can be a fraction, and was rounded down.
    RoundedTotal,
    /// A comment or a label looks like part of the roll.
    SkipsPartOfARoll,
    /// Many games read `d66` as two d6 that give its digits.
    DiceAsDigits,
    /// Avrae can choose one die as both the highest and the lowest when dice tie.
    TiedEnds,
    /// Foundry's documentation and its code disagree on a count without a condition.
    BareCount,
    /// The table ignores this, as Foundry does a drop of every die.
    IgnoredByTheTable,
    /// A question was given its default answer.
    DefaultAnswer,
    /// Dice joined by `+` are one total where a pool is wanted, since they are not in braces.
    AddsPools,
    /// A quotient such as `1/3` is 0, since it is not written in a chance.
    QuotientIsZero,
    /// Results so rare that they were cut are so large that the mean or the variance may be far
    /// off, or infinite.
    HeavyTail,
    /// A pool such as `{3, 2}` is tested for equality, where it stands for its sum.
    PoolIsItsSum,
    /// `count` or `nth` has one value first and a pool second.
    PoolComesFirst,
    /// The condition of `given` shares no roll with the result, so it cannot change it.
    IdleCondition,
    /// A weight such as `0,7` is a weight of 0 and then a face.
    DecimalComma,
    /// A label is tested, and is written nowhere else.
    LoneLabel,
}
