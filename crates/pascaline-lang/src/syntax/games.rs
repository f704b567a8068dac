//! The forms that describe whole games: functions, cards, symbols, conditions and choices.

use super::{Expression, Kind, Name, Reading};
use pascaline_dice::Comparison;

/// A form that may give something other than a number, or that needs the solver of games.
#[derive(Clone, Debug)]
pub enum Form {
    /// A label or a symbol, by its index among the roll's labels.
    Label(usize),
    /// Several results, each with its text.
    Tuple(Vec<(Expression, String)>),
    /// The names of a tuple's parts, the tuple, and the expression that uses them.
    Parts(Vec<Name>, Expression, Expression),
    /// A function, by its index among the roll's functions, and its arguments.
    Call(usize, Vec<Expression>),
    /// A function of pools, and its arguments.
    OfPools(PoolFunction, Vec<Expression>),
    /// The name of a member, its pool, and what is rolled for each member.
    Each(Name, Expression, Expression),
    /// A chain of comparisons, which has one more side than it has tests.
    Comparisons(Vec<Comparison>, Vec<Expression>),
    /// The number of tries, and the chance that each succeeds.
    Binomial(Expression, Expression),
    /// A result, and the condition that it is given.
    Given(Expression, Expression),
    /// `best` or `worst`.
    Choice(Aim, Options),
    /// A number of dice whose faces hold symbols or depend on names.
    Dice(Expression, Vec<Face>),
    /// A fixed pool, in which a face's weight is its number of cards.
    Deck(Vec<Face>),
    /// A term with its text, and the rolled numbers of its modifiers. Each has the index of its modifier, counted
    /// in the order in which the modifiers act.
    Modified((Expression, String), Vec<(usize, Expression)>),
}

/// The built-in functions that take pools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PoolFunction {
    Size,
    Count,
    Nth,
    Unique,
    Sets,
    Without,
    Common,
    Beats,
    Draw,
}

impl PoolFunction {
    /// Returns for each argument whether it is a pool.
    pub(crate) fn arguments(self) -> &'static [bool] {
        match self {
            Self::Size | Self::Unique | Self::Sets => &[true],
            Self::Count | Self::Nth => &[true, false],
            Self::Without | Self::Common | Self::Beats => &[true, true],
            Self::Draw => &[false, true],
        }
    }

    pub(crate) fn gives_a_pool(self) -> bool {
        !matches!(self, Self::Size | Self::Count | Self::Nth | Self::Beats)
    }
}

/// Which mean a chooser wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// `best`
    Highest,
    /// `worst`
    Lowest,
}

/// What a chooser picks from. Each roll comes with its text, for the advice.
#[derive(Clone, Debug)]
pub enum Options {
    /// These rolls.
    Listed(Vec<(Expression, String)>),
    /// The name of a whole number, the ends of its range, and the roll that uses it.
    Range(Name, [(Expression, String); 2], Expression),
    /// The name of a part, its pool, and the roll that uses it.
    Parts(Name, (Expression, String), Expression),
}

/// Faces of a die, or cards of a deck, that share a weight.
#[derive(Clone, Debug)]
pub struct Face {
    /// What is on them.
    pub marks: Marks,
    /// The weight of each.
    pub weight: Expression,
}

/// What is on some faces.
#[derive(Clone, Debug)]
pub enum Marks {
    /// One face, with this number.
    Number(Expression),
    /// One face for each number from the first to the last.
    Range(Expression, Expression),
    /// One face, with so many of each of these labels.
    Symbols(Vec<(usize, u64)>),
}

/// A function given by `let`.
#[derive(Clone, Debug)]
pub struct Function {
    /// The name in lower case.
    pub name: String,
    /// The names of its arguments.
    pub parameters: Vec<Name>,
    /// What is rolled at each call.
    pub body: Expression,
}

impl Face {
    /// Returns its numbers in written order, with the weight last.
    pub(crate) fn numbers(&self) -> Vec<&Expression> {
        match &self.marks {
            Marks::Number(number) => vec![number, &self.weight],
            Marks::Range(first, last) => vec![first, last, &self.weight],
            Marks::Symbols(_) => vec![&self.weight],
        }
    }
}

impl Form {
    /// Returns the nearest expressions inside it.
    pub(crate) fn inner(&self) -> Vec<&Expression> {
        match self {
            Self::Label(_) => Vec::new(),
            Self::Call(_, all) | Self::OfPools(_, all) | Self::Comparisons(_, all) => {
                all.iter().collect()
            }
            Self::Parts(_, first, second)
            | Self::Each(_, first, second)
            | Self::Binomial(first, second)
            | Self::Given(first, second)
            | Self::Choice(_, Options::Parts(_, (first, _), second)) => vec![first, second],
            Self::Tuple(all) | Self::Choice(_, Options::Listed(all)) => {
                all.iter().map(|(roll, _)| roll).collect()
            }
            Self::Choice(_, Options::Range(_, [(low, _), (high, _)], body)) => {
                vec![low, high, body]
            }
            Self::Dice(count, faces) => {
                [count].into_iter().chain(faces.iter().flat_map(Face::numbers)).collect()
            }
            Self::Deck(cards) => cards.iter().flat_map(Face::numbers).collect(),
            Self::Modified((term, _), numbers) => {
                [term].into_iter().chain(numbers.iter().map(|(_, number)| number)).collect()
            }
        }
    }

    pub(super) fn is_question(&self) -> bool {
        match self {
            Self::Comparisons(..) => true,
            Self::Binomial(tries, _) => matches!(tries.kind, Kind::Number(1)),
            Self::Parts(.., body)
            | Self::Given(body, _)
            | Self::Choice(_, Options::Range(.., body) | Options::Parts(.., body)) => {
                body.is_question()
            }
            Self::Choice(_, Options::Listed(all)) => all.iter().all(|(roll, _)| roll.is_question()),
            _ => false,
        }
    }
}

impl Expression {
    /// Returns whether it may give a pool or a symbol, as far as the text tells.
    pub(crate) fn may_be_a_pool(&self) -> bool {
        match &self.kind {
            Kind::Read(_, Reading::Sum) => !self.is_fractional,
            Kind::Name(name) => name.may_be_a_pool,
            Kind::If(parts) => parts[1].may_be_a_pool() || parts[2].may_be_a_pool(),
            Kind::Let(.., body) => body.may_be_a_pool(),
            Kind::Game(form) => match &**form {
                Form::Tuple(_) | Form::Comparisons(..) | Form::Binomial(..) => false,
                Form::OfPools(function, _) => function.gives_a_pool(),
                Form::Parts(.., result) | Form::Modified((result, _), _) => result.may_be_a_pool(),
                _ => true,
            },
            _ => false,
        }
    }
}
