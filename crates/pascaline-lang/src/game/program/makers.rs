//! Terms, faces and chances as they are written, waiting for the numbers that are rolled for them.

use crate::diagnostics::ErrorKind;
use crate::exact;
use crate::game::stop::Done;
use crate::syntax::{
    Condition, Expression, Kind, Marks, Operator, Pool, Reading, Shaping, Sides, Source, Step,
    Test, Unary,
};
use pascaline_dice::{Error, Keep, RBig};
use std::ops::RangeInclusive;

pub(crate) enum Maker {
    /// Its numbers are the count, the sides if they are one number, and those of its modifiers.
    Dice { term: Box<Term>, gives_a_pool: bool },
    /// Its numbers are the count, then those of the faces.
    ListedDice(Vec<Marks>),
    /// Its numbers are those of the cards.
    Deck(Vec<Marks>),
    /// Its numbers are the count of tries, then the operands of the chance.
    Binomial(Formula),
}

/// A term whose count, sides or source have been taken out of it.
pub(crate) struct Term {
    pub pool: Pool,
    pub reading: Reading,
    /// The index of each modifier whose number is rolled.
    pub rolled: Vec<usize>,
}

enum Place<'a> {
    Face(&'a mut i64),
    Condition(&'a mut Condition),
    Keep(&'a mut Keep),
}

impl Term {
    /// Returns the term with these numbers in their places.
    pub(crate) fn filled(&self, numbers: &[i64]) -> Done<(Pool, Reading)> {
        let (mut pool, mut reading) = (self.pool.clone(), self.reading.clone());
        let mut numbers = numbers.iter().copied();
        let mut places = Vec::new();
        if let Source::Dice(count, sides, shapings) = &mut pool.source {
            let sides = if let Sides::UpTo(sides) = sides { Some(sides) } else { None };
            for (place, number) in [count].into_iter().chain(sides).zip(&mut numbers) {
                place.kind = Kind::Number(number);
            }
            for shaping in shapings {
                match shaping {
                    Shaping::Reroll(all) | Shaping::RerollOnce(all) => {
                        places.extend(all.iter_mut().map(Place::Condition));
                    }
                    Shaping::AtLeast(face) | Shaping::AtMost(face) => {
                        places.push(Place::Face(face))
                    }
                }
            }
        }
        for step in &mut pool.steps {
            match step {
                Step::Keep(keep) => places.push(Place::Keep(keep)),
                Step::Explode(it) => places.extend(it.conditions.iter_mut().map(Place::Condition)),
                _ => {}
            }
        }
        if let Reading::Count(counts) = &mut reading {
            places.extend(counts.iter_mut().map(|count| Place::Condition(&mut count.0)));
        }
        for (&index, number) in self.rolled.iter().zip(numbers) {
            match &mut places[index] {
                Place::Face(face) => **face = number,
                Place::Condition(Condition { test: Test::Is(_, face), .. }) => *face = number,
                Place::Keep(
                    Keep::Highest(count)
                    | Keep::Lowest(count)
                    | Keep::DropHighest(count)
                    | Keep::DropLowest(count),
                ) => *count = number.try_into().map_err(|_| Error::NegativeCount)?,
                _ => unreachable!("a modifier with a rolled number has a number"),
            }
        }
        Ok((pool, reading))
    }
}

/// Faces of one weight, once their numbers are known.
pub(crate) enum Faces<'a> {
    Numbers(RangeInclusive<i64>),
    Symbols(&'a [(usize, u64)]),
}

impl<'a> Faces<'a> {
    /// Returns the faces that have any weight, with that weight.
    pub(crate) fn list(marks: &'a [Marks], numbers: &[i64]) -> Done<Vec<(Self, u64)>> {
        let mut numbers = numbers.iter().copied();
        let mut next = || numbers.next().unwrap_or_default();
        let mut all = Vec::new();
        for marks in marks {
            let faces = match marks {
                Marks::Symbols(symbols) => Self::Symbols(symbols),
                Marks::Number(_) | Marks::Range(..) => {
                    let first = next();
                    let last = if matches!(marks, Marks::Range(..)) { next() } else { first };
                    if last < first {
                        return Err(ErrorKind::BackwardsRange.into());
                    }
                    Self::Numbers(first..=last)
                }
            };
            let weight = u64::try_from(next()).map_err(|_| Error::NegativeCount)?;
            all.extend((weight > 0).then_some((faces, weight)));
        }
        Ok(all)
    }

    pub(crate) fn count(&self) -> u64 {
        match self {
            Self::Numbers(range) => range.end().abs_diff(*range.start()).saturating_add(1),
            Self::Symbols(_) => 1,
        }
    }
}

/// The arithmetic of a chance, in exact fractions.
pub(crate) enum Formula {
    Constant(RBig),
    Operand(usize),
    Unary(Unary, Box<Formula>),
    Chain(Box<Formula>, Vec<(Operator, Formula)>),
    If(Box<[Formula; 3]>),
}

impl Formula {
    /// Splits a chance into its arithmetic and the whole numbers that go into it.
    pub(super) fn of<'a>(chance: &'a Expression, operands: &mut Vec<&'a Expression>) -> Self {
        match &chance.kind {
            Kind::Decimal(digits, places) => Self::Constant(exact::decimal(*digits, *places)),
            Kind::Unary(unary, inner) => Self::Unary(*unary, Box::new(Self::of(inner, operands))),
            Kind::Chain(first, rest) => Self::Chain(
                Box::new(Self::of(first, operands)),
                rest.iter().map(|(operator, next)| (*operator, Self::of(next, operands))).collect(),
            ),
            Kind::If(parts) => {
                operands.push(&parts[0]);
                let condition = Self::Operand(operands.len() - 1);
                Self::If(Box::new([
                    condition,
                    Self::of(&parts[1], operands),
                    Self::of(&parts[2], operands),
                ]))
            }
            _ => {
                operands.push(chance);
                Self::Operand(operands.len() - 1)
            }
        }
    }

    fn value(&self, operands: &[i64]) -> Done<RBig> {
        Ok(match self {
            Self::Constant(number) => number.clone(),
            Self::Operand(index) => operands[*index].into(),
            Self::Unary(unary, inner) => exact::unary(*unary, inner.value(operands)?),
            Self::Chain(first, rest) => {
                let mut result = first.value(operands)?;
                for (operator, right) in rest {
                    result = exact::binary(result, *operator, right.value(operands)?)?;
                }
                result
            }
            Self::If(parts) => {
                parts[if parts[0].value(operands)?.is_zero() { 2 } else { 1 }].value(operands)?
            }
        })
    }

    /// Returns the weights of failure and of success.
    pub(crate) fn weights(&self, operands: &[i64]) -> Done<[u64; 2]> {
        let chance = self.value(operands)?;
        if chance < RBig::ZERO || chance > RBig::ONE {
            return Err(ErrorKind::NotAChance.into());
        }
        let (Ok(success), Ok(total)) =
            (u64::try_from(chance.numerator()), u64::try_from(chance.denominator()))
        else {
            return Err(ErrorKind::FractionTooFine.into());
        };
        Ok([total - success, success])
    }
}
