//! A roll as it was understood, whatever dialect it was written in.
//!
//! The program puts it into words. It is not a stable interface.

mod games;
mod pools;
mod scoring;

pub use games::*;
pub use pools::*;
pub use scoring::{Scoring, Worth};

use crate::Span;
use pascaline_dice::{Operation, Rounding};

/// Something that gives a number, or in a game any value.
#[derive(Clone, Debug)]
pub struct Expression {
    /// What it is.
    pub kind: Kind,
    /// Where it is written.
    pub span: Span,
    /// The level of the outermost `let` whose name the expression uses, among those that are
    /// outside it.
    pub(crate) outermost_name: Option<usize>,
    /// Whether its result may not be whole. Only a dialect or a chance writes such a thing.
    pub(crate) is_fractional: bool,
    /// Whether anything in it needs the solver of games.
    pub is_a_game: bool,
}

/// The forms of an expression.
#[derive(Clone, Debug)]
pub enum Kind {
    /// A number, or a constant.
    Number(i64),
    /// A number with a decimal point: its digits, and how many come after the point.
    Decimal(i64, u32),
    /// A number named by `let`.
    Name(Name),
    /// A number read from dice.
    Read(Box<Pool>, Reading),
    /// A function of one number.
    Unary(Unary, Box<Expression>),
    /// Operations applied from left to right.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
    /// The condition, then the two branches.
    If(Box<[Expression; 3]>),
    /// A name, what it names, and the expression that uses it.
    Let(Name, Box<Named>, Box<Expression>),
    /// A form of whole games.
    Game(Box<Form>),
}

/// A name given by `let`.
#[derive(Clone, Debug)]
pub struct Name {
    /// The name in lower case.
    pub text: String,
    /// How many `let`s are around the one that gives it.
    pub(crate) level: usize,
    /// No other name of the roll has this number.
    pub(crate) id: usize,
    pub(crate) may_be_a_pool: bool,
}

/// What `let` names.
#[derive(Clone, Debug)]
pub enum Named {
    /// A number.
    Number(Expression),
    /// Dice, which can still be kept and counted.
    Pool(Pool),
}

/// A function of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    /// `-a`
    Negate,
    /// `not a`
    Not,
    /// `abs(a)`
    Abs,
    /// `floor(a)`, `ceil(a)` or `round(a)`, of a fraction.
    Round(Rounding),
    /// A fraction cut towards zero, as Avrae cuts its total.
    Truncate,
    /// A fraction rounded down because a result must be whole, which its table would not do.
    RoundTotal,
}

/// A function of two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// Arithmetic, a comparison, `min` or `max`.
    Plain(Operation),
    /// 1 if neither is 0.
    And,
    /// 1 if either is not 0.
    Or,
    /// A division that keeps its fraction.
    Over,
    /// What is left after a division. It has the sign of the divisor.
    Modulo,
    /// What is left after a division, with the sign of the dividend.
    Remainder,
    /// The left to the power of the right.
    Power,
}

impl Operator {
    /// Returns whether its result may not be whole, given whether an operand may not be.
    fn is_fractional(self, has_a_fraction: bool) -> bool {
        match self {
            Self::Over => true,
            Self::And | Self::Or | Self::Plain(Operation::Divide(_) | Operation::Compare(_)) => {
                false
            }
            _ => has_a_fraction,
        }
    }
}

impl Kind {
    fn is_fractional(&self) -> bool {
        match self {
            Self::Decimal(..) => true,
            Self::Unary(Unary::Negate | Unary::Abs, inner) => inner.is_fractional,
            Self::Chain(first, rest) => {
                rest.iter().fold(first.is_fractional, |left, (operator, right)| {
                    operator.is_fractional(left || right.is_fractional)
                })
            }
            Self::Read(pool, _) => pool.has_fractions(),
            _ => false,
        }
    }
}

impl Expression {
    pub(crate) fn new(kind: Kind, span: Span) -> Self {
        let is_fractional = kind.is_fractional();
        let is_a_game = matches!(kind, Kind::Game(_));
        let mut expression = Self { kind, span, outermost_name: None, is_fractional, is_a_game };
        let (mut has_a_game, mut has_a_value) = (false, false);
        let mut levels = Vec::new();
        let mut inner_levels = Vec::new();
        expression.visit(
            &mut |inner| {
                inner_levels.extend(inner.outermost_name);
                has_a_game |= inner.is_a_game;
            },
            &mut |pool| match &pool.source {
                Source::Name(name) => levels.push(name.level),
                Source::Value(_) => has_a_value = true,
                _ => {}
            },
        );
        expression.is_a_game |= has_a_game || has_a_value;
        let outermost = levels.into_iter().chain(inner_levels).min();
        expression.outermost_name = match &expression.kind {
            Kind::Name(name) => Some(name.level),
            Kind::Let(name, ..) => outermost.filter(|&level| level < name.level),
            _ => outermost,
        };
        expression
    }

    pub(crate) fn game(form: Form, span: Span) -> Self {
        Self::new(Kind::Game(Box::new(form)), span)
    }

    /// Returns whether it is a comparison or logic, whose result is 1 for yes and 0 for no.
    pub fn is_question(&self) -> bool {
        match &self.kind {
            Kind::Unary(unary, _) => *unary == Unary::Not,
            Kind::Chain(_, rest) => matches!(
                rest.last(),
                Some((Operator::And | Operator::Or | Operator::Plain(Operation::Compare(_)), _))
            ),
            Kind::If(parts) => parts[1].is_question() && parts[2].is_question(),
            Kind::Let(.., body) => body.is_question(),
            Kind::Game(form) => form.is_question(),
            _ => false,
        }
    }

    /// Visits the nearest expressions inside this one, and the pools on the way to them.
    pub(crate) fn visit<'a>(
        &'a self,
        expression: &mut dyn FnMut(&'a Self),
        pool: &mut dyn FnMut(&'a Pool),
    ) {
        match &self.kind {
            Kind::Number(_) | Kind::Decimal(..) | Kind::Name(_) => {}
            Kind::Read(read, _) => read.visit(expression, pool),
            Kind::Unary(_, inner) => expression(inner),
            Kind::Chain(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|link| &link.1)).for_each(expression)
            }
            Kind::If(parts) => parts.iter().for_each(expression),
            Kind::Game(form) => form.inner().into_iter().for_each(expression),
            Kind::Let(_, named, body) => {
                match &**named {
                    Named::Number(number) => expression(number),
                    Named::Pool(named) => named.visit(expression, pool),
                }
                expression(body);
            }
        }
    }
}
