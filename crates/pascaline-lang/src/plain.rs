//! The rolls that are simple enough to be counted by hand: sums of dice, and any rule on two dice.

use crate::Roll;
use crate::roller::{self, Die, DieSource, ShapedDie};
use crate::syntax::{Expression, Kind, Operator, Reading, Sides, Source, Unary};
use pascaline_dice::{Budget, Operation};

const MOST_TERMS: usize = 32;
const MOST_DICE: u64 = 100_000;
/// Each cell of a table of two dice is a real throw, and all of them share this much work.
const WORK_FOR_A_TABLE: u64 = 20_000_000;

/// Dice that are added up as they fall, and a number. No total can overflow.
#[derive(Clone, Debug, Default)]
pub struct PlainSum {
    /// Each term has so many dice with these equally likely faces, negated if it is subtracted.
    pub terms: Vec<(u64, Vec<i64>)>,
    /// It is added to the dice.
    pub constant: i64,
}

/// A roll that always throws the same two dice.
#[derive(Clone, Debug)]
pub struct TwoDice {
    /// The equally likely faces of each.
    pub faces: [Vec<i64>; 2],
    /// There is a row for each face of the first die, with a result for each face of the second.
    pub results: Vec<Vec<i64>>,
}

/// Lists each face as many times as its weight, unless there are more than `most`.
fn faces_of(sides: &Sides, highest: i64, most: usize) -> Option<Vec<i64>> {
    let ranges = match sides {
        Sides::UpTo(_) => &vec![(1..=highest, 1)],
        Sides::Fudge => &vec![(-1..=1, 1)],
        Sides::Listed(ranges) => ranges,
    };
    let weighted = ranges.iter().filter(|(_, weight)| *weight > 0).flat_map(|(range, weight)| {
        range.clone().flat_map(move |face| (0..*weight).map(move |_| face))
    });
    let faces: Vec<_> = weighted.take(most + 1).collect();
    (1..=most).contains(&faces.len()).then_some(faces)
}

fn small_number(expression: &Expression) -> Option<i64> {
    let Kind::Number(number) = expression.kind else { return None };
    i32::try_from(number).ok().map(i64::from)
}

impl PlainSum {
    /// A die has at most so many faces.
    pub const MOST_FACES: usize = 4096;

    fn add(&mut self, expression: &Expression, sign: i64) -> Option<()> {
        match &expression.kind {
            Kind::Number(_) => self.constant += sign * small_number(expression)?,
            Kind::Unary(Unary::Negate, inner) => self.add(inner, -sign)?,
            Kind::Chain(first, rest) => {
                self.add(first, sign)?;
                for (operator, term) in rest {
                    match operator {
                        Operator::Plain(Operation::Add) => self.add(term, sign)?,
                        Operator::Plain(Operation::Subtract) => self.add(term, -sign)?,
                        _ => return None,
                    }
                }
            }
            Kind::Read(pool, Reading::Sum) if pool.steps.is_empty() => {
                let Source::Dice(count, sides, shapings) = &pool.source else { return None };
                let count = u64::try_from(small_number(count)?).ok()?;
                if !shapings.is_empty() || count > MOST_DICE || self.terms.len() == MOST_TERMS {
                    return None;
                }
                let highest = if let Sides::UpTo(it) = sides { small_number(it)? } else { 0 };
                let signed = |face: i64| i32::try_from(face).ok().map(|_| sign * face);
                let faces = faces_of(sides, highest, Self::MOST_FACES)?.into_iter().map(signed);
                self.terms.push((count, faces.collect::<Option<_>>()?));
            }
            _ => return None,
        }
        Some(())
    }
}

/// It shows chosen faces of two dice, and has no third.
struct ChosenFaces {
    places: [usize; 2],
    most_faces: usize,
    /// These are the faces of the dice that were asked for.
    dice: Vec<Vec<i64>>,
}

impl DieSource for ChosenFaces {
    fn die(&mut self, die: &ShapedDie<'_>, _: &mut u64) -> Option<Die> {
        let place = *self.places.get(self.dice.len()).filter(|_| die.shapings.is_empty())?;
        let faces = faces_of(die.sides, die.ends[0].1, self.most_faces)?;
        let value = *faces.get(place)?;
        self.dice.push(faces);
        Some(Die { value, ..Die::default() })
    }
}

impl Roll {
    /// Returns its dice, if all that it does is add or subtract them.
    #[doc(hidden)]
    pub fn plain_sum(&self) -> Option<PlainSum> {
        let mut sum = PlainSum::default();
        sum.add(&self.expression, 1).map(|()| sum)
    }

    /// Returns the result of every throw, if it is of two dice that have at most so many faces.
    #[doc(hidden)]
    pub fn two_dice(&self, most_faces: usize) -> Option<TwoDice> {
        if self.expression.is_a_game {
            return None;
        }
        let budget = Budget::new(WORK_FOR_A_TABLE, Budget::DEFAULT_MEMORY);
        let throw = |places| {
            let mut source = ChosenFaces { places, most_faces, dice: Vec::new() };
            let total = roller::throw(self, &mut source, &budget).ok()?.total;
            Some((total, <[Vec<i64>; 2]>::try_from(source.dice).ok()?))
        };
        let (_, faces) = throw([0, 0])?;
        let result = |places| throw(places).filter(|(_, dice)| *dice == faces).map(|it| it.0);
        let row = |first| (0..faces[1].len()).map(|second| result([first, second])).collect();
        Some(TwoDice { results: (0..faces[0].len()).map(row).collect::<Option<_>>()?, faces })
    }
}
