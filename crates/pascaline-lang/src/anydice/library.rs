//! The functions that every program starts with.

use super::ErrorKind;
use super::diagnostics::Fallible;
use super::dice::Dice;
use super::operators::on_totals;
use super::precision::Precision;
use super::rounding;
use super::syntax::Type;
use super::value::{Context, Sequence, Value};
use pascaline_dice::{Distribution, Error, Keep, Measure, Operation, Pool};

/// Sorting `n` numbers costs a fixed part, and a comparison's work times `n log n`.
const WORK_PER_SORT: u64 = 60;
const WORK_PER_COMPARISON: u64 = 2;
/// Counting among dice costs this, beyond what the engine charges.
const WORK_PER_DICE_COUNT: u64 = 1000;
/// A longer list of wanted values is sorted and searched, which bounds the work of one look-up.
const LONGEST_UNSORTED: usize = 16;
const MOST_WORK_PER_LOOK_UP: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Absolute,
    Contains,
    Count,
    Explode,
    Highest,
    Lowest,
    Middle,
    Higher,
    Lower,
    Maximum,
    Reverse,
    Sort,
}

/// A parameter is [`Type::Any`] where the function deals with dice itself, and more quickly than
/// an expansion would.
pub const LIBRARY: [(&str, &[Type], Builtin); 16] = {
    use Type::{Any, Dice, Number, Sequence};
    [
        ("absolute NUMBER", &[Any], Builtin::Absolute),
        ("SEQUENCE contains NUMBER", &[Any, Number], Builtin::Contains),
        ("count VALUES in SEQUENCE", &[Sequence, Any], Builtin::Count),
        ("explode DIE", &[Dice], Builtin::Explode),
        ("highest NUMBER of DICE", &[Number, Dice], Builtin::Highest),
        ("highest NUMBER of A and B", &[Number, Dice, Dice], Builtin::Highest),
        ("highest NUMBER of A and B and C", &[Number, Dice, Dice, Dice], Builtin::Highest),
        ("lowest NUMBER of DICE", &[Number, Dice], Builtin::Lowest),
        ("lowest NUMBER of A and B", &[Number, Dice, Dice], Builtin::Lowest),
        ("lowest NUMBER of A and B and C", &[Number, Dice, Dice, Dice], Builtin::Lowest),
        ("middle NUMBER of DICE", &[Number, Dice], Builtin::Middle),
        ("highest of A and B", &[Any, Any], Builtin::Higher),
        ("lowest of A and B", &[Any, Any], Builtin::Lower),
        ("maximum of DIE", &[Dice], Builtin::Maximum),
        ("reverse SEQUENCE", &[Any], Builtin::Reverse),
        ("sort SEQUENCE", &[Any], Builtin::Sort),
    ]
};

impl Builtin {
    /// The arguments have the types that [`LIBRARY`] gives.
    pub fn apply(self, arguments: &[Value], context: &mut Context<'_>) -> Fallible<Value> {
        let first = &arguments[0];
        let last = &arguments[arguments.len() - 1];
        let budget = context.budget;
        Ok(match (self, first) {
            (Self::Maximum, _) => {
                let total = first.total(context)?;
                first.check_outcomes(context)?;
                Value::Number(total.map_or(0, |die| die.max()))
            }
            (_, Value::Empty) => Value::Empty,
            (Self::Absolute, Value::Dice(dice)) => {
                let absolute = |total: i64| total.checked_abs().ok_or(Error::Overflow);
                dice.total(context)?.map(budget, absolute)?.into()
            }
            (Self::Absolute, _) => {
                Value::Number(first.number(context)?.checked_abs().ok_or(ErrorKind::OVERFLOW)?)
            }
            (Self::Count, _) => count(first, last, context)?,
            (Self::Contains, _) => match count(last, first, context)? {
                Value::Number(count) => Value::Number(count.min(1)),
                counts => on_totals(Operation::Min, &counts, &Value::Number(1), context)?,
            },
            (Self::Explode, _) => match first.total(context)? {
                Some(die) => {
                    first.check_outcomes(context)?;
                    exploded(&die, context)?.into()
                }
                None => Value::Empty,
            },
            (Self::Highest | Self::Lowest | Self::Middle, _) => {
                self.kept(first.number(context)?.max(0) as u64, &arguments[1..], context)?
            }
            (Self::Higher, _) => extreme(Operation::Max, first, last, context)?,
            (Self::Lower, _) => extreme(Operation::Min, first, last, context)?,
            // Each roll is summed in the end, so its order does not matter.
            (Self::Reverse | Self::Sort, Value::Dice(dice)) => dice.total(context)?.clone().into(),
            (Self::Reverse | Self::Sort, _) => {
                let mut sequence = Sequence::of(first.numbers().unwrap_or_default(), context)?;
                if self == Self::Sort {
                    sort(&mut sequence.numbers, context)?;
                }
                if self == Self::Reverse || !context.settings.is_lowest_first {
                    sequence.numbers.reverse();
                }
                sequence.into()
            }
        })
    }

    fn kept(self, kept: u64, pools: &[Value], context: &mut Context<'_>) -> Fallible<Value> {
        let pools: Vec<&Dice> = pools
            .iter()
            .filter_map(|pool| if let Value::Dice(dice) = pool { Some(&**dice) } else { None })
            .collect();
        Ok(match pools[..] {
            [] => Value::Empty,
            [dice] => {
                let spare = dice.count.saturating_sub(kept);
                let skipped = match self {
                    Self::Highest => 0,
                    Self::Middle => spare / 2,
                    _ => spare,
                };
                dice.kept(skipped..skipped + kept, context)?
            }
            _ => {
                let keep = if self == Self::Highest { Keep::Highest } else { Keep::Lowest };
                let pools = pools.into_iter().map(Dice::pool).collect::<Fallible<Vec<_>>>()?;
                let sum = Pool::joined(pools).keep(keep(kept)).sum(context.budget)?;
                sum.distribution().clone().into()
            }
        })
    }
}

fn sort(numbers: &mut [i64], context: &mut Context<'_>) -> Fallible<()> {
    let comparisons = numbers.len() as u64 * u64::from(numbers.len().max(1).ilog2());
    context.charge(WORK_PER_SORT + WORK_PER_COMPARISON * comparisons)?;
    numbers.sort_unstable();
    Ok(())
}

fn extreme(
    operation: Operation,
    left: &Value,
    right: &Value,
    context: &mut Context<'_>,
) -> Fallible<Value> {
    if left.numbers().is_none() || right.numbers().is_none() {
        return on_totals(operation, left, right, context);
    }
    Ok(Value::Number(operation.on(left.number(context)?, right.number(context)?)?))
}

fn count(wanted: &Value, among: &Value, context: &mut Context<'_>) -> Fallible<Value> {
    let wanted = wanted.numbers().unwrap_or_default();
    let mut sorted = Sequence::default();
    if wanted.len() > LONGEST_UNSORTED {
        sorted = Sequence::of(wanted, context)?;
        sort(&mut sorted.numbers, context)?;
    }
    let matches = |face: i64| match &sorted.numbers[..] {
        [] => wanted.iter().filter(|&&number| number == face).count() as i64,
        all => (all.partition_point(|&n| n <= face) - all.partition_point(|&n| n < face)) as i64,
    };
    if let Value::Dice(dice) = among {
        context.charge(WORK_PER_DICE_COUNT)?;
        let scores = dice.die.map(context.budget, |face| Ok(matches(face)))?;
        if let Some(rounder) = context.rounder {
            let mut scored = Dice::new(dice.count, scores, None);
            scored.precision = Precision::of(among);
            let total = rounder.measure(&scored.doubted_pool()?, &Measure::Sum, context.budget)?;
            return Ok(rounding::die_of(&total, rounder));
        }
        return Ok(scores.sum_of(dice.count, context.budget)?.into());
    }
    let Some(numbers) = among.numbers() else { return Ok(Value::Empty) };
    context.charge(numbers.len() as u64 * (1 + MOST_WORK_PER_LOOK_UP.min(wanted.len() as u64)))?;
    Ok(Value::Number(numbers.iter().map(|&face| matches(face)).sum()))
}

fn exploded(die: &Distribution, context: &mut Context<'_>) -> Fallible<Distribution> {
    let budget = context.budget;
    let depth = context.settings.explode_depth;
    let top = die.max();
    if die.as_constant().is_some() {
        return Ok(die.sum_of(depth + 1, budget)?);
    }
    // Each level is longer than the last, so a vast depth can be refused at once.
    budget.spend(depth.saturating_mul(depth))?;
    let stays = (die.weight_of(..top), die.given(budget, |face| face < top)?);
    (0..depth).try_fold(die.clone(), |later, _| {
        let goes_on = later.plus(&Distribution::constant(top), budget)?;
        Ok(Distribution::mixture(&[stays.clone(), (die.weight_of(top..), goes_on)], budget)?)
    })
}
