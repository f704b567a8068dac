//! The plain interpreter's values and operators: fractions in maps, and every roll listed.

use crate::anydice::syntax::{Arithmetic, Operator, Prefix};
use pascaline_dice::{Comparison, Limbs, RBig};
use std::collections::BTreeMap;

/// The chance of each value. The map is empty for the empty die.
pub type Chances = BTreeMap<i64, RBig>;

#[derive(Clone, Debug)]
pub enum Value {
    Number(i64),
    Sequence(Vec<i64>),
    /// A number of dice that are alike. The empty die has none.
    Pool(usize, Chances),
}

#[derive(Debug, PartialEq)]
pub enum Stop {
    /// The language makes it an error.
    Wrong,
    /// It is more than this interpreter has the patience for.
    TooLarge,
}

pub type Plain<T> = Result<T, Stop>;

pub const EMPTY: Value = Value::Pool(0, BTreeMap::new());

/// Collects weighted values into chances that add up to 1.
pub fn chances(faces: impl IntoIterator<Item = (i64, RBig)>) -> Chances {
    let mut sums = Chances::new();
    faces.into_iter().for_each(|(face, chance)| *sums.entry(face).or_default() += chance);
    let all = sums.values().fold(RBig::ZERO, |all, chance| all + chance);
    sums.into_iter().map(|(face, chance)| (face, chance / &all)).collect()
}

pub fn fair(faces: impl IntoIterator<Item = i64>) -> Chances {
    chances(faces.into_iter().map(|face| (face, RBig::ONE)))
}

pub fn die(faces: Chances) -> Value {
    Value::Pool(usize::from(!faces.is_empty()), faces)
}

pub fn pairs(
    left: &Chances,
    right: &Chances,
    of: impl Fn(i64, i64) -> Plain<i64>,
) -> Plain<Chances> {
    let is_long = |die: &Chances| die.values().any(|p| p.denominator().limb_count() > 4);
    if left.len() * right.len() > 600 || is_long(left) || is_long(right) {
        return Err(Stop::TooLarge);
    }
    let all = left.iter().flat_map(|a| right.iter().map(move |b| (a, b)));
    all.map(|((a, p), (b, q))| Ok((of(*a, *b)?, p * q))).collect::<Plain<Vec<_>>>().map(chances)
}

/// Every roll of these dice, highest first.
pub fn rolls<'a>(dice: impl IntoIterator<Item = &'a Chances>) -> Plain<BTreeMap<Vec<i64>, RBig>> {
    let mut rolls = BTreeMap::from([(Vec::new(), RBig::ONE)]);
    for die in dice {
        if rolls.len() * die.len() > 1500 {
            return Err(Stop::TooLarge);
        }
        for (roll, chance) in std::mem::take(&mut rolls) {
            for (face, own) in die {
                let mut longer = [&roll[..], &[*face]].concat();
                longer.sort_by(|a, b| b.cmp(a));
                *rolls.entry(longer).or_default() += &chance * own;
            }
        }
    }
    Ok(rolls)
}

fn negated(faces: &Chances) -> Chances {
    faces.iter().map(|(face, chance)| (-face, chance.clone())).collect()
}

impl Value {
    pub fn number(&self) -> Plain<i64> {
        Ok(self.numbers()?.iter().sum())
    }

    pub fn numbers(&self) -> Plain<Vec<i64>> {
        match self {
            Self::Number(number) => Ok(vec![*number]),
            Self::Sequence(numbers) => Ok(numbers.clone()),
            Self::Pool(..) => Err(Stop::Wrong),
        }
    }

    pub fn total(&self) -> Plain<Chances> {
        let Self::Pool(count, faces) = self else { return Ok(fair([self.number()?])) };
        (1..*count).try_fold(faces.clone(), |sum, _| pairs(&sum, faces, |a, b| Ok(a + b)))
    }

    pub fn is_empty_die(&self) -> bool {
        matches!(self, Self::Pool(0, _))
    }
}

fn arithmetic(operator: Arithmetic, a: i64, b: i64) -> Plain<i64> {
    let (a, b) = (a as f64, b as f64);
    let result = match operator {
        Arithmetic::Add => a + b,
        Arithmetic::Subtract => a - b,
        Arithmetic::Multiply => a * b,
        Arithmetic::Divide if b == 0.0 => 0.0,
        Arithmetic::Divide => a / b,
        Arithmetic::Power => a.powi(b as i32),
        Arithmetic::And => f64::from(a != 0.0 && b != 0.0),
        Arithmetic::Or => f64::from(a != 0.0 || b != 0.0),
    };
    if result.abs() < 1e6 { Ok(result as i64) } else { Err(Stop::TooLarge) }
}

fn test<T: Ord>(comparison: Comparison, a: T, b: T) -> i64 {
    i64::from(comparison.holds(a.cmp(&b)))
}

pub fn prefix(prefix: Prefix, value: &Value) -> Plain<Value> {
    Ok(match (prefix, value) {
        (Prefix::Die, _) => roll(&Value::Number(1), value)?,
        (Prefix::Length, Value::Number(n)) => Value::Number(n.abs().to_string().len() as i64),
        (Prefix::Length, Value::Sequence(numbers)) => Value::Number(numbers.len() as i64),
        (Prefix::Length, Value::Pool(count, _)) => Value::Number(*count as i64),
        (Prefix::Negate, Value::Pool(count, faces)) => Value::Pool(*count, negated(faces)),
        (Prefix::Negate, _) => Value::Number(-value.number()?),
        (Prefix::Not, Value::Pool(..)) => {
            die(pairs(&value.total()?, &fair([0]), |a, _| Ok((a == 0).into()))?)
        }
        (Prefix::Not, _) => Value::Number((value.number()? == 0).into()),
    })
}

fn roll(count: &Value, sides: &Value) -> Plain<Value> {
    let faces = match sides {
        Value::Number(..-30 | 31..) => return Err(Stop::TooLarge),
        Value::Number(0) => fair([0]),
        Value::Number(sides) => fair((1..=*sides).chain(*sides..=-1)),
        Value::Sequence(faces) => fair(faces.clone()),
        Value::Pool(..) => sides.total()?,
    };
    let pool = |count: i64| match count {
        _ if faces.is_empty() => Ok(EMPTY),
        ..-12 | 13.. => Err(Stop::TooLarge),
        0 => Ok(die(fair([0]))),
        1.. => Ok(Value::Pool(count as usize, faces.clone())),
        _ => Ok(Value::Pool(-count as usize, negated(&faces))),
    };
    match (count.number(), sides) {
        (Ok(1), Value::Pool(..)) => Ok(sides.clone()),
        (Ok(count), _) => pool(count),
        _ => {
            let mut all = Vec::new();
            for (count, chance) in count.total()? {
                all.extend(pool(count)?.total()?.into_iter().map(|(sum, p)| (sum, p * &chance)));
            }
            Ok(die(chances(all)))
        }
    }
}

fn at(positions: &[i64], value: &Value, is_lowest_first: bool) -> Plain<Value> {
    let pick = |mut numbers: Vec<i64>, reversed: bool| -> i64 {
        if reversed {
            numbers.reverse();
        }
        let times = |position| positions.iter().filter(|&&wanted| wanted == position).count();
        numbers.iter().zip(1..).map(|(number, position)| number * times(position) as i64).sum()
    };
    Ok(match value {
        Value::Number(number) => {
            let digits = number.abs().to_string().bytes().map(|b| i64::from(b - b'0')).collect();
            Value::Number(number.signum() * pick(digits, is_lowest_first))
        }
        Value::Sequence(numbers) => Value::Number(pick(numbers.clone(), false)),
        Value::Pool(0, _) => EMPTY,
        Value::Pool(count, faces) => {
            let all = rolls(vec![faces; *count])?.into_iter();
            die(chances(all.map(|(roll, chance)| (pick(roll, is_lowest_first), chance))))
        }
    })
}

pub fn binary(operator: Operator, a: &Value, b: &Value, is_lowest_first: bool) -> Plain<Value> {
    use Arithmetic::{Add, Or, Power, Subtract};
    use Value::{Number, Pool, Sequence};
    Ok(match (operator, a, b) {
        (Operator::Roll, ..) => roll(a, b)?,
        (Operator::At, ..) => at(&a.numbers()?, b, is_lowest_first)?,
        (Operator::Arithmetic(Add | Or), Pool(0, _), Sequence(none)) if none.is_empty() => EMPTY,
        (Operator::Arithmetic(Add | Or), Pool(0, _), _) => b.clone(),
        (Operator::Arithmetic(Subtract), Pool(0, _), _) => prefix(Prefix::Negate, b)?,
        (Operator::Arithmetic(Add | Or | Subtract), _, Pool(0, _)) => {
            a.number().map_or(a.clone(), Number)
        }
        (Operator::Arithmetic(operator), ..) => match (a.number(), b.number()) {
            (Ok(_), Ok(..0)) if operator == Power => return Err(Stop::Wrong),
            (Ok(a), Ok(b)) => Number(arithmetic(operator, a, b)?),
            _ => die(pairs(&a.total()?, &b.total()?, |a, b| arithmetic(operator, a, b))?),
        },
        (Operator::Compare(how), Sequence(a), Sequence(b)) => Number(test(how, a, b)),
        (Operator::Compare(how), ..) => match (a.numbers(), b.numbers()) {
            (Ok(a), Ok(b)) => {
                Number(a.iter().flat_map(|a| b.iter().map(move |b| test(how, a, b))).sum())
            }
            _ => die(pairs(&a.total()?, &b.total()?, |a, b| Ok(test(how, a, b)))?),
        },
    })
}
