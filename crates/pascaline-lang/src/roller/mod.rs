//! Real throws: every die is rolled, and the rules are followed as at a table.

mod die_source;
mod fractions;
mod steps;
mod throw;

pub(crate) use die_source::{DieSource, RandomBits, ShapedDie};
pub use throw::{Die, Handful, Throw};

use crate::diagnostics::{Error, ErrorKind, Span, WithSpan};
use crate::evaluator::shape_die;
use crate::syntax::{Expression, Kind, Named, Pool, Reading, Shaping, Sides, Source, Step, Worth};
use crate::{Roll, Value, exact};
use pascaline_dice::Budget;

const WORK_PER_EXPRESSION: u64 = 20;
/// Rolling one die costs this, and more for each range if its faces are listed.
const WORK_PER_DIE: u64 = 60;
const WORK_PER_LISTED_RANGE: u64 = 4;
/// A step such as a keep, and a scoring rule, each cost this for every die of the pool.
const STEP_WORK_PER_DIE: u64 = 100;
const SCORING_WORK_PER_DIE: usize = 50;

pub(crate) struct Roller<'a> {
    roll: &'a Roll,
    die_source: &'a mut dyn DieSource,
    budget: &'a Budget,
    rolls_left: u64,
    /// The faces that each enclosing `let` names, indexed by its level. A number is stored as one
    /// die.
    names: Vec<Vec<i64>>,
    handfuls: Vec<Handful>,
}

type Rolled<T = i64> = Result<T, Error>;

pub(crate) fn throw(roll: &Roll, die_source: &mut dyn DieSource, budget: &Budget) -> Rolled<Throw> {
    let mut roller = Roller::new(roll, die_source, budget);
    let total = roller.number(&roll.expression)?;
    Ok(roller.finish(Value::Number(total)))
}

fn die_showing(value: i64) -> Die {
    Die { value, ..Die::default() }
}

fn kept(dice: &[Die]) -> Vec<i64> {
    dice.iter().filter(|die| !die.dropped).map(|die| die.value).collect()
}

impl<'a> Roller<'a> {
    pub(crate) fn new(
        roll: &'a Roll,
        die_source: &'a mut dyn DieSource,
        budget: &'a Budget,
    ) -> Self {
        let (names, handfuls) = Default::default();
        Self { roll, die_source, budget, rolls_left: Throw::MOST_DICE, names, handfuls }
    }

    pub(crate) fn handful_count(&self) -> usize {
        self.handfuls.len()
    }

    pub(crate) fn finish(self, value: Value) -> Throw {
        let total = if let Value::Number(total) = value { total } else { 0 };
        Throw { total, value, handfuls: self.handfuls }
    }

    /// Notes what a game rolled, drew or chose, when that is not a handful of numbered dice.
    pub(crate) fn note(&mut self, span: &Span, shown: Value, is_a_choice: bool) {
        let result = if let Value::Number(number) = shown { number } else { 0 };
        let (span, shown) = (span.clone(), Some(shown));
        self.handfuls.push(Handful { span, dice: Vec::new(), result, shown, is_a_choice });
    }

    /// Picks one thing at random, and returns its index. Things come in runs, each of which is given
    /// as its length and the weight of each thing in it.
    pub(crate) fn pick(&mut self, runs: &[(u64, u64)], span: &Span) -> Rolled<u64> {
        let mut next = 0_i64;
        let mut ranges = Vec::new();
        for &(length, weight) in runs {
            let end = next
                .checked_add_unsigned(length)
                .ok_or(pascaline_dice::Error::Overflow)
                .at(span)?;
            ranges.push((std::mem::replace(&mut next, end)..=end - 1, weight));
        }
        if ranges.is_empty() {
            return Err(pascaline_dice::Error::NoFaces).at(span);
        }
        let sides = Sides::Listed(ranges);
        let die = ShapedDie {
            sides: &sides,
            shapings: &[],
            ends: vec![(0, next - 1)],
            new_dice_are_plain: false,
        };
        Ok(self.roll_one(&die, span)?.value.unsigned_abs())
    }

    fn number(&mut self, expression: &Expression) -> Rolled {
        let span = &expression.span;
        self.budget.spend(WORK_PER_EXPRESSION).at(span)?;
        match &expression.kind {
            Kind::Number(number) => Ok(*number),
            Kind::Name(name) => Ok(self.names[name.level][0]),
            Kind::Read(pool, reading) => self.read(pool, reading).map(|(result, _)| result),
            Kind::Unary(..) | Kind::Decimal(..) | Kind::Chain(..) => {
                let whole = exact::whole(&self.fraction(expression)?);
                whole.ok_or(pascaline_dice::Error::Overflow).at(span)
            }
            Kind::Game(_) => unreachable!("a game has its own interpreter"),
            Kind::If(parts) => {
                let branch = if self.number(&parts[0])? != 0 { 1 } else { 2 };
                self.number(&parts[branch])
            }
            Kind::Let(_, named, body) => {
                let values = match &**named {
                    Named::Number(number) => vec![self.number(number)?],
                    Named::Pool(pool) => self.read(pool, &Reading::Sum)?.1,
                };
                self.names.push(values);
                let result = self.number(body);
                self.names.pop();
                result
            }
        }
    }

    pub(crate) fn read(&mut self, pool: &Pool, reading: &Reading) -> Rolled<(i64, Vec<i64>)> {
        let (mut dice, ends) = self.pool(pool)?;
        if let Reading::Union(union) = reading {
            steps::keep_union(&mut dice, union);
        }
        let mut faces = kept(&dice);
        faces.sort_unstable();
        let longest = |faces: &[i64], follows: fn(&i64, &i64) -> bool| {
            faces.chunk_by(follows).map(<[_]>::len).max().unwrap_or(0) as i128
        };
        let result = match reading {
            Reading::Score(rules) => {
                let work = SCORING_WORK_PER_DIE * faces.len() * rules.len();
                self.budget.spend(work as u64).at(&pool.span)?;
                faces
                    .iter()
                    .map(|&face| i128::from(Worth::of(face, rules, ends).for_face(face)))
                    .sum()
            }
            Reading::Sets(size, condition) => {
                let counts =
                    |face| condition.as_ref().is_none_or(|it| it.test.faces(ends).contains(face));
                let sets = faces.chunk_by(|a, b| a == b);
                sets.filter(|set| set.len() as u64 >= *size && counts(set[0])).count() as i128
            }
            Reading::Sum | Reading::Union(_) => faces.iter().map(|&face| i128::from(face)).sum(),
            Reading::Count(counts) => {
                let meeting = |passing: pascaline_dice::Faces| {
                    faces.iter().filter(|&&face| passing.contains(face)).count() as i128
                };
                counts
                    .iter()
                    .map(|(condition, points)| {
                        meeting(condition.test.faces(ends)) * i128::from(*points)
                    })
                    .sum()
            }
            Reading::Matching => longest(&faces, |a, b| a == b),
            Reading::Straight => {
                let distinct: Vec<_> = faces.chunk_by(|a, b| a == b).map(|same| same[0]).collect();
                longest(&distinct, |a, b| a + 1 == *b)
            }
        };
        let result =
            i64::try_from(result).map_err(|_| pascaline_dice::Error::Overflow).at(&pool.span)?;
        let only_repeats_a_name =
            matches!((&pool.source, &pool.steps[..], reading), (Source::Name(_), [], Reading::Sum));
        if !only_repeats_a_name {
            self.handfuls.push(Handful {
                span: pool.span.clone(),
                dice,
                result,
                shown: None,
                is_a_choice: false,
            });
        }
        Ok((result, faces))
    }

    fn count(&mut self, count: &Expression) -> Rolled<u64> {
        u64::try_from(self.number(count)?)
            .map_err(|_| pascaline_dice::Error::NegativeCount)
            .at(&count.span)
    }

    pub(crate) fn count_rolls(&mut self, dice: u64, span: &Span) -> Rolled<()> {
        self.rolls_left = self
            .rolls_left
            .checked_sub(dice)
            .ok_or(Error::new(ErrorKind::TooManyDice, span.clone()))?;
        Ok(())
    }

    /// Rolls a pool, and returns its dice with the lowest and highest faces that they can show.
    fn pool(&mut self, pool: &Pool) -> Rolled<(Vec<Die>, (i64, i64))> {
        let mut dice = Vec::new();
        let mut shaped = None;
        let span = &pool.span;
        match &pool.source {
            Source::Dice(count, sides, shapings) => {
                let count = self.count(count)?;
                let die = shaped.insert(self.shaped(sides, shapings, span)?);
                dice = (0..count).map(|_| self.roll_one(die, span)).collect::<Rolled<_>>()?;
            }
            Source::Totals(totals) => {
                dice = totals
                    .iter()
                    .map(|total| self.number(total).map(die_showing))
                    .collect::<Rolled<_>>()?
            }
            Source::Joined(pools) => pools
                .iter()
                .try_for_each(|pool| self.pool(pool).map(|(more, _)| dice.extend(more)))?,
            Source::Repeat(count, each) => {
                let count = self.count(count)?;
                self.count_rolls(count, span)?;
                dice = (0..count)
                    .map(|_| self.number(each).map(die_showing))
                    .collect::<Rolled<_>>()?;
            }
            Source::Value(_) => unreachable!("a game has its own interpreter"),
            Source::Name(name) => {
                self.count_rolls(self.names[name.level].len() as u64, span)?;
                dice.extend(self.names[name.level].iter().copied().map(die_showing));
            }
        }
        for step in &pool.steps {
            self.budget.spend(STEP_WORK_PER_DIE * dice.len() as u64).at(span)?;
            match (step, &shaped) {
                (Step::Explode(explode), Some(die)) => {
                    dice = self.exploded(dice, explode, die, span)?
                }
                (Step::Capped(capped), Some(die)) => self.capped(&mut dice, capped, die, span)?,
                _ => steps::drop_some(&mut dice, step),
            }
        }
        Ok((dice, shaped.map_or((0, 0), |die| die.ends_at(die.shapings.len()))))
    }

    fn shaped<'d>(
        &mut self,
        sides: &'d Sides,
        shapings: &'d [Shaping],
        span: &Span,
    ) -> Rolled<ShapedDie<'d>> {
        let highest = if let Sides::UpTo(highest) = sides { self.number(highest)? } else { 1 };
        let new_dice_are_plain = self.roll.new_dice_are_plain;
        let ends = match (sides, shapings) {
            (Sides::UpTo(_), []) if highest > 0 => vec![(1, highest)],
            _ => shape_die(sides, highest, shapings, new_dice_are_plain, span, self.budget)?
                .iter()
                .map(|die| (die.min(), die.max()))
                .collect(),
        };
        Ok(ShapedDie { sides, shapings, ends, new_dice_are_plain })
    }

    fn roll_one(&mut self, die: &ShapedDie<'_>, span: &Span) -> Rolled<Die> {
        let before = self.rolls_left;
        let rolled = self
            .die_source
            .die(die, &mut self.rolls_left)
            .ok_or(Error::new(ErrorKind::TooManyDice, span.clone()))?;
        let ranges = if let Sides::Listed(ranges) = die.sides { ranges.len() as u64 } else { 0 };
        let work_per_roll = WORK_PER_DIE + WORK_PER_LISTED_RANGE * ranges;
        self.budget.spend((before - self.rolls_left) * work_per_roll).at(span)?;
        Ok(rolled)
    }
}
