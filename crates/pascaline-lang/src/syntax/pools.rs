//! Dice, what is done to them, and how a number is read from them.

use super::{Expression, Name, Scoring};
use crate::Span;
use pascaline_dice::{Comparison, ExplosionKind, Faces};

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
    /// The sum of what these rules, in order, make each die worth.
    Score(Vec<Scoring>),
    /// The sum of the dice that any of the selections picks.
    Union(Union),
    /// How many faces show on at least this many dice. If there is a condition, only the faces that
    /// meet it count.
    Sets(u64, Option<Condition>),
}

/// Avrae's neighbouring keeps.
#[derive(Clone, Debug, Default)]
pub struct Union {
    /// This many of the highest dice are kept.
    pub highest: u64,
    /// This many of the lowest dice are kept.
    pub lowest: u64,
    /// The dice that meet one of these conditions are kept.
    pub conditions: Vec<Condition>,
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
    /// Dice given by their number, their faces, and what is done to each, in order.
    Dice(Expression, Sides, Vec<Shaping>),
    /// One die for the result of each expression.
    Totals(Vec<Expression>),
    /// The dice of several pools.
    Joined(Vec<Pool>),
    /// The number of repeats, and the expression that is rolled each time.
    Repeat(Expression, Expression),
    /// Dice named by `let`.
    Name(Name),
    /// Whatever pool an expression gives. One value is a pool of one.
    Value(Expression),
}

/// The faces of a die.
#[derive(Clone, Debug)]
pub enum Sides {
    /// The faces run from 1 to this number.
    UpTo(Expression),
    /// The faces are -1, 0 and 1.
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
    /// Keep the dice that meet one of the conditions.
    KeepIf(Vec<Condition>),
    /// Drop those that meet the condition.
    DropIf(Condition),
    /// Dice that meet one of the conditions explode.
    Explode(Explode),
    /// A limited number of rerolls or explosions. It is always a term's first step.
    Capped(Capped),
}

/// The first dice that meet a condition each bring a new die, up to a limit for the whole term.
#[derive(Clone, Debug)]
pub struct Capped {
    /// The most new dice.
    pub most: u64,
    /// A die that meets this condition brings a new die.
    pub condition: Condition,
    /// Whether the new die takes the place of the old one.
    pub replaces: bool,
    /// Whether a new die can bring another.
    pub repeats: bool,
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
    /// The place of the whole modifier.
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
    /// The face is compared with a number.
    Is(Comparison, i64),
}

impl Test {
    /// Returns the faces that pass, on a die with these lowest and highest faces.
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

impl Pool {
    /// Returns whether it is of totals that may not be whole.
    pub(crate) fn has_fractions(&self) -> bool {
        matches!(&self.source, Source::Totals(totals) if totals.iter().any(|total| total.is_fractional))
    }

    pub(crate) fn visit<'a>(
        &'a self,
        expression: &mut dyn FnMut(&'a Expression),
        pool: &mut dyn FnMut(&'a Self),
    ) {
        pool(self);
        match &self.source {
            Source::Dice(count, Sides::UpTo(other), _) | Source::Repeat(count, other) => {
                [count, other].into_iter().for_each(expression)
            }
            Source::Dice(only, ..) | Source::Value(only) => expression(only),
            Source::Totals(totals) => totals.iter().for_each(expression),
            Source::Joined(pools) => pools.iter().for_each(|inner| inner.visit(expression, pool)),
            Source::Name(_) => {}
        }
    }
}
