//! A roll as it was understood, whatever dialect it was written in.
//!
//! The program puts it into words. It is not a stable interface.

use crate::Span;
use pascaline_dice::{Comparison, ExplosionKind, Faces, Operation};

/// Something that gives a number.
#[derive(Clone, Debug)]
pub struct Expression {
    /// What it is.
    pub kind: Kind,
    /// Where it is written.
    pub span: Span,
    /// The level of the outermost `let` that it uses without holding it.
    pub(crate) outermost_name: Option<usize>,
}

/// The forms of an expression.
#[derive(Clone, Debug)]
pub enum Kind {
    /// A number, or a constant.
    Number(i64),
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
}

/// A name given by `let`.
#[derive(Clone, Debug)]
pub struct Name {
    /// In lower case.
    pub text: String,
    /// How many `let`s are around the one that gives it.
    pub(crate) level: usize,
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
}

/// How dice become a number.
#[derive(Clone, Debug)]
pub enum Reading {
    /// Their sum.
    Sum,
    /// The points, 1 or -1, of every condition that each die meets.
    Count(Vec<(Condition, i32)>),
    /// The size of the largest set of equal faces.
    Matching,
    /// The length of the longest run.
    Straight,
}

/// Dice that have not been added up.
#[derive(Clone, Debug)]
pub struct Pool {
    /// Where they come from.
    pub source: Source,
    /// What is then done to them, in order.
    pub steps: Vec<Step>,
    /// Where it is written.
    pub span: Span,
}

/// Where a pool's dice come from.
#[derive(Clone, Debug)]
pub enum Source {
    /// How many, their faces, and what is done to each, in order.
    Dice(Expression, Sides, Vec<Shaping>),
    /// One die for the result of each expression.
    Totals(Vec<Expression>),
    /// The dice of several pools.
    Joined(Vec<Pool>),
    /// How many times, and what is rolled each time.
    Repeat(Expression, Expression),
    /// Dice named by `let`.
    Name(Name),
}

/// The faces of a die.
#[derive(Clone, Debug)]
pub enum Sides {
    /// From 1 to this.
    UpTo(Expression),
    /// -1, 0 and 1.
    Fudge,
    /// Ranges of faces, each face with the weight of its range.
    Listed(Vec<(std::ops::RangeInclusive<i64>, u64)>),
}

/// A change to what one die is.
#[derive(Clone, Debug)]
pub enum Shaping {
    /// Roll again until none of the conditions is met.
    Reroll(Vec<Condition>),
    /// Roll again once if one is met.
    RerollOnce(Vec<Condition>),
    /// Lower faces count as this.
    AtLeast(i64),
    /// Higher faces count as this.
    AtMost(i64),
}

/// A change to which dice a pool holds.
#[derive(Clone, Debug)]
pub enum Step {
    /// Keep or drop by rank.
    Keep(pascaline_dice::Keep),
    /// Keep the dice that meet the condition.
    KeepIf(Condition),
    /// Drop them.
    DropIf(Condition),
    /// Dice that meet one of the conditions explode.
    Explode(Explode),
}

/// An explosion.
#[derive(Clone, Debug)]
pub struct Explode {
    /// What becomes of the extra roll.
    pub kind: ExplosionKind,
    /// Whether the extra roll never explodes.
    pub once: bool,
    /// Meeting any of these explodes.
    pub conditions: Vec<Condition>,
}

/// A test on a face, and the modifier that it is written in.
#[derive(Clone, Debug)]
pub struct Condition {
    /// The test.
    pub test: Test,
    /// The whole modifier.
    pub span: Span,
    /// The modifier respelled as a bare one and a comparison, if it could be read so.
    pub(crate) as_comparison: Option<String>,
}

/// A test on a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// The lowest face of the die as shaped so far.
    Lowest,
    /// Its highest face.
    Highest,
    /// Compared with a number.
    Is(Comparison, i64),
}

impl Test {
    /// The faces that pass, on a die with these lowest and highest faces.
    pub(crate) fn faces(self, (lowest, highest): (i64, i64)) -> Faces {
        use std::ops::Bound::{Excluded, Unbounded};
        match self {
            Self::Lowest => (lowest..=lowest).into(),
            Self::Highest => (highest..=highest).into(),
            Self::Is(Comparison::Equal, face) => (face..=face).into(),
            Self::Is(Comparison::NotEqual, face) => {
                Faces::from(..face).or(&(Excluded(face), Unbounded).into())
            }
            Self::Is(Comparison::Less, face) => (..face).into(),
            Self::Is(Comparison::AtMost, face) => (..=face).into(),
            Self::Is(Comparison::Greater, face) => (Excluded(face), Unbounded).into(),
            Self::Is(Comparison::AtLeast, face) => (face..).into(),
        }
    }
}

impl Expression {
    pub(crate) fn new(kind: Kind, span: Span) -> Self {
        let mut expression = Self { kind, span, outermost_name: None };
        let (mut levels, mut inner_levels) = (Vec::new(), Vec::new());
        expression.visit(&mut |inner| inner_levels.extend(inner.outermost_name), &mut |pool| {
            if let Source::Name(name) = &pool.source {
                levels.push(name.level);
            }
        });
        let outermost = levels.into_iter().chain(inner_levels).min();
        expression.outermost_name = match &expression.kind {
            Kind::Name(name) => Some(name.level),
            Kind::Let(name, ..) => outermost.filter(|&level| level < name.level),
            _ => outermost,
        };
        expression
    }

    /// Whether it is a comparison or logic, whose result is 1 for yes and 0 for no.
    pub fn is_question(&self) -> bool {
        match &self.kind {
            Kind::Unary(unary, _) => *unary == Unary::Not,
            Kind::Chain(_, rest) => matches!(
                rest.last(),
                Some((Operator::And | Operator::Or | Operator::Plain(Operation::Compare(_)), _))
            ),
            Kind::If(parts) => parts[1].is_question() && parts[2].is_question(),
            Kind::Let(.., body) => body.is_question(),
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
            Kind::Number(_) | Kind::Name(_) => {}
            Kind::Read(read, _) => read.visit(expression, pool),
            Kind::Unary(_, inner) => expression(inner),
            Kind::Chain(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|link| &link.1)).for_each(expression)
            }
            Kind::If(parts) => parts.iter().for_each(expression),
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

impl Pool {
    fn visit<'a>(
        &'a self,
        expression: &mut dyn FnMut(&'a Expression),
        pool: &mut dyn FnMut(&'a Self),
    ) {
        pool(self);
        match &self.source {
            Source::Dice(count, Sides::UpTo(other), _) | Source::Repeat(count, other) => {
                [count, other].into_iter().for_each(expression)
            }
            Source::Dice(count, ..) => expression(count),
            Source::Totals(totals) => totals.iter().for_each(expression),
            Source::Joined(pools) => pools.iter().for_each(|inner| inner.visit(expression, pool)),
            Source::Name(_) => {}
        }
    }
}
