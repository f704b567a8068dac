//! The values of a game. Pools, tuples and tails are kept here, so that a value is cheap to copy.

use super::meter::Meter;
use super::slices::Slices;
use super::stop::{Done, Stop};
use crate::diagnostics::ErrorKind;
use crate::syntax::Operator;
use pascaline_dice::{Comparison, Distribution, Error, Estimate, Operation, RBig};

const WORK_PER_MEMBER: u64 = 20;
const BYTES_PER_TAIL: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value {
    Number(i64),
    Label(usize),
    Tuple(usize),
    Pool(usize),
    /// A pool that is not rolled yet, or whose dice have not been looked at. It is a recipe's index.
    Lazy(usize),
    /// The condition of `given` does not hold.
    Rejected,
    /// It stands for the rare numbers that were cut off, of which the range is known.
    Tail(usize),
    /// It stands for the rare results that were cut off, of which nothing is known.
    Unknown,
}

/// A distinct member of a pool, and how many times the pool holds it.
pub(crate) type Member = (Value, u64);

impl Value {
    pub(super) const EMPTY: Self = Self::Pool(0);

    pub(super) fn is_cut(self) -> bool {
        matches!(self, Self::Tail(_) | Self::Unknown)
    }

    #[inline]
    pub(super) fn number(self) -> Done<i64> {
        match self {
            Self::Number(number) => Ok(number),
            _ => Err(self.refusal(ErrorKind::NotANumber)),
        }
    }

    pub(super) fn count(self) -> Done<u64> {
        Ok(u64::try_from(self.number()?).map_err(|_| Error::NegativeCount)?)
    }

    /// Checks that it can be a member of a pool.
    pub(super) fn member(self) -> Done<Self> {
        match self {
            Self::Number(_) | Self::Label(_) => Ok(self),
            _ => Err(self.refusal(ErrorKind::NotOneValue)),
        }
    }

    pub(super) fn refusal(self, kind: ErrorKind) -> Stop {
        if self.is_cut() { Stop::Unsure } else { kind.into() }
    }
}

pub(crate) fn whole(number: impl TryInto<i64>) -> Done<i64> {
    Ok(number.try_into().map_err(|_| Error::Overflow)?)
}

/// Applies any operator of our notation but `and` and `or`.
#[inline]
pub(crate) fn arithmetic(operator: Operator, left: i64, right: i64) -> Done<i64> {
    match operator {
        Operator::Plain(operation) => Ok(operation.on(left, right)?),
        Operator::Modulo if right == 0 => Err(Error::DivisionByZero.into()),
        Operator::Modulo => {
            let rest = left.wrapping_rem(right);
            Ok(if rest != 0 && (rest < 0) != (right < 0) { rest + right } else { rest })
        }
        _ => Err(ErrorKind::FractionNotAllowed.into()),
    }
}

pub(crate) struct Store {
    pub meter: Meter,
    /// The members of each pool run from the highest to the lowest. Labels come before numbers.
    pools: Slices<Member>,
    tuples: Slices<Value>,
    tails: Vec<Estimate>,
}

impl Store {
    pub(super) fn new(meter: Meter) -> Self {
        let mut pools = Slices::default();
        pools.insert(&[]);
        Self { meter, pools, tuples: Slices::default(), tails: Vec::new() }
    }

    #[inline]
    pub(super) fn members(&self, pool: usize) -> &[Member] {
        self.pools.get(pool)
    }

    pub(super) fn size(&self, pool: usize) -> u64 {
        self.members(pool).iter().fold(0, |size, member| size.saturating_add(member.1))
    }

    pub(super) fn count(&self, pool: usize, face: Value) -> u64 {
        let members = self.members(pool);
        members.binary_search_by(|member| face.cmp(&member.0)).map_or(0, |at| members[at].1)
    }

    /// Returns the index of a pool whose members are distinct, in order and really there.
    pub(super) fn sorted_pool(&mut self, members: &[Member]) -> Done<usize> {
        self.meter.spend_each(members.len() + 2, WORK_PER_MEMBER)?;
        let (pool, is_new) = self.pools.insert(members);
        if is_new {
            self.meter.keep(Slices::<Member>::bytes(members.len()))?;
        }
        Ok(pool)
    }

    pub(super) fn pool(&mut self, mut members: Vec<Member>) -> Done<usize> {
        members.retain(|member| member.1 > 0);
        members.sort_by_key(|member| std::cmp::Reverse(member.0));
        whole(members.iter().map(|member| u128::from(member.1)).sum::<u128>())?;
        members.dedup_by(|next, kept| {
            kept.1 += if next.0 == kept.0 { next.1 } else { 0 };
            next.0 == kept.0
        });
        self.sorted_pool(&members)
    }

    /// Returns a pool or a lazy pool. One value is a pool of one.
    #[inline]
    pub(super) fn as_a_pool(&mut self, value: Value) -> Done<Value> {
        match value {
            Value::Pool(_) | Value::Lazy(_) => Ok(value),
            _ => self.sorted_pool(&[(value.member()?, 1)]).map(Value::Pool),
        }
    }

    /// Returns the sum of a pool of numbers, or the symbol of a pool of one. Any other value stays.
    pub(super) fn one(&self, value: Value) -> Done<Value> {
        let Value::Pool(pool) = value else { return Ok(value) };
        match self.members(pool) {
            [(only, 1)] => Ok(*only),
            [(Value::Label(_), _), ..] => Ok(value),
            members => {
                let term =
                    |&(face, count): &Member| Ok(i128::from(face.number()?) * i128::from(count));
                whole(members.iter().map(term).sum::<Done<i128>>()?).map(Value::Number)
            }
        }
    }

    pub(super) fn parts(&self, tuple: usize) -> &[Value] {
        self.tuples.get(tuple)
    }

    pub(super) fn tuple(&mut self, parts: &[Value]) -> Done<Value> {
        parts.iter().try_for_each(|part| part.member().map(drop))?;
        let (tuple, is_new) = self.tuples.insert(parts);
        self.meter.keep(if is_new { Slices::<Value>::bytes(parts.len()) } else { 0 })?;
        Ok(Value::Tuple(tuple))
    }

    /// Returns what is known of a number or a tail.
    pub(super) fn estimate(&self, value: Value) -> Done<Estimate> {
        match value {
            Value::Tail(tail) => Ok(self.tails[tail].clone()),
            _ => value.number().map(Estimate::from),
        }
    }

    /// Returns a tail whose numbers lie between `ends` and have this mean, where these are known.
    pub(super) fn tail(&mut self, ends: [Option<i64>; 2], mean: Option<RBig>) -> Done<Value> {
        match ends {
            [Some(low), Some(high)] if low == high => return Ok(Value::Number(low)),
            [None, None] if mean.is_none() => return Ok(Value::Unknown),
            _ => {}
        }
        self.meter.keep(BYTES_PER_TAIL)?;
        let shown = Distribution::constant(ends[0].or(ends[1]).unwrap_or(0));
        self.tails.push(Estimate::cut(shown, ends, mean));
        Ok(Value::Tail(self.tails.len() - 1))
    }

    pub(super) fn tail_like(&mut self, estimate: &Estimate) -> Done<Value> {
        let mean = estimate.mean();
        self.tail([estimate.min(), estimate.max()], mean.is_exact.then_some(mean.value))
    }

    /// Applies an operator to two values, of which one at least is not a plain number.
    pub(super) fn apply(&mut self, operator: Operator, left: Value, right: Value) -> Done<Value> {
        let equality = match operator {
            Operator::Plain(Operation::Compare(Comparison::Equal)) => Some(true),
            Operator::Plain(Operation::Compare(Comparison::NotEqual)) => Some(false),
            _ => None,
        };
        match (left, right, operator, equality) {
            (Value::Number(left), Value::Number(right), ..) => {
                arithmetic(operator, left, right).map(Value::Number)
            }
            (Value::Unknown, ..) | (_, Value::Unknown, ..) => Ok(Value::Unknown),
            (Value::Pool(_), _, _, Some(_)) | (_, Value::Pool(_), _, Some(_)) => {
                Err(ErrorKind::NotOneValue.into())
            }
            (Value::Label(_) | Value::Tuple(_), _, _, Some(wanted))
            | (_, Value::Label(_) | Value::Tuple(_), _, Some(wanted)) => {
                Ok(Value::Number(((left == right) == wanted).into()))
            }
            (_, _, Operator::Plain(operation), _) => {
                let result = self.estimate(left)?.apply(
                    operation,
                    &self.estimate(right)?,
                    &self.meter.budget,
                );
                match result {
                    // Two tails may be one and the same roll, so a product has no sure mean.
                    Ok(result)
                        if left.is_cut() && right.is_cut() && operation == Operation::Multiply =>
                    {
                        self.tail([result.min(), result.max()], None)
                    }
                    Ok(result) => self.tail_like(&result),
                    Err(Error::DivisionByZero) if right.is_cut() => Ok(Value::Unknown),
                    Err(error) => Err(error.into()),
                }
            }
            _ => self.estimate(left).and(self.estimate(right)).map(|_| Value::Unknown),
        }
    }
}
