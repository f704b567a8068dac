//! The built-in functions, on dice that lie on the table.

use super::{Held, Interpreter, counted, number, operation};
use crate::Span;
use crate::diagnostics::ErrorKind;
use crate::game::program::{Faces, Maker, Primitive};
use crate::game::stop::Done;
use crate::game::store::{Value, whole};
use crate::syntax::{Expression, Kind, Operator, Pool, PoolFunction, Reading, Source};
use pascaline_dice::{Error, Operation, to_usize};

const WORK_PER_MEMBER: u64 = 20;

fn numbers(members: &[Value]) -> Done<Vec<i64>> {
    members.iter().map(|member| member.number()).collect()
}

fn size(count: usize) -> Done<Held> {
    whole(count).map(number)
}

pub(super) fn one(held: &Held) -> Done<Held> {
    let Held::Pool(members) = held else { return Ok(held.clone()) };
    match (&members[..], numbers(members)) {
        ([only], _) => Ok(Held::One(*only)),
        (_, Ok(numbers)) => whole(numbers.into_iter().map(i128::from).sum::<i128>()).map(number),
        _ => Ok(held.clone()),
    }
}

/// Splits the members of `first` into those that a member of `second` cancels, and the others.
fn cancelled(first: &[Value], second: &[Value]) -> (Vec<Value>, Vec<Value>) {
    let mut others = second.iter().peekable();
    first.iter().partition(|&member| {
        while others.next_if(|other| *other > member).is_some() {}
        others.next_if_eq(&member).is_some()
    })
}

impl Interpreter<'_, '_, '_> {
    pub(super) fn primitive(
        &mut self,
        primitive: &Primitive,
        operands: &[Held],
        span: &Span,
    ) -> Done<Held> {
        let members: usize =
            operands.iter().map(|it| if let Held::Pool(all) = it { all.len() } else { 1 }).sum();
        self.budget.spend(WORK_PER_MEMBER * members as u64)?;
        let rolled =
            |from: usize| operands[from..].iter().map(Held::number).collect::<Done<Vec<_>>>();
        match primitive {
            Primitive::One => one(&operands[0]),
            Primitive::Look => operands[0].members().map(Held::Pool),
            Primitive::Abs => {
                Ok(number(operands[0].number()?.checked_abs().ok_or(Error::Overflow)?))
            }
            Primitive::Tuple => {
                let part = |part: &Held| {
                    if let Held::One(value) = part {
                        Ok(*value)
                    } else {
                        Err(ErrorKind::NotOneValue.into())
                    }
                };
                operands.iter().map(part).collect::<Done<_>>().map(Held::Tuple)
            }
            Primitive::Join => self.joined(operands, span),
            Primitive::Matching => size(
                operands[0].members()?.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0),
            ),
            Primitive::Straight => {
                let mut faces = numbers(&operands[0].members()?)?;
                faces.dedup();
                size(faces.chunk_by(|a, b| a - 1 == *b).map(<[_]>::len).max().unwrap_or(0))
            }
            Primitive::OfPools(function) => self.of_pools(*function, operands, span),
            Primitive::CountUpTo(_) => self.of_pools(PoolFunction::Count, &operands[..2], span),
            Primitive::Comparisons(tests) => {
                let holds = |(test, sides): (_, &[Held])| {
                    operation(&sides[0], Operator::Plain(Operation::Compare(test)), &sides[1])?
                        .number()
                };
                let all = tests.iter().copied().zip(operands.windows(2)).map(holds);
                all.product::<Done<i64>>().map(number)
            }
            Primitive::Modify(_, term) => {
                self.roller.count_rolls(members as u64, span)?;
                let (pool, reading) = term.filled(&rolled(1)?)?;
                let total = |face| Expression::new(Kind::Number(face), span.clone());
                let totals = numbers(&operands[0].members()?)?.into_iter().map(total);
                self.read(
                    &Pool { source: Source::Totals(totals.collect()), ..pool },
                    &reading,
                    true,
                )
            }
            Primitive::Make(_, maker) => self.make(maker, &rolled(0)?, span),
        }
    }

    pub(super) fn joined(&mut self, parts: &[Held], span: &Span) -> Done<Held> {
        let mut all = Vec::new();
        for part in parts {
            all.extend(part.members()?.iter());
            if all.len() as u64 > crate::Throw::MOST_DICE {
                return Err(crate::game::stop::Stop::from(ErrorKind::TooManyDice).at(span));
            }
        }
        Ok(Held::pool(all))
    }

    fn read(&mut self, pool: &Pool, reading: &Reading, gives_a_pool: bool) -> Done<Held> {
        let (result, faces) = self.roller.read(pool, reading)?;
        Ok(match reading {
            Reading::Sum if gives_a_pool => {
                Held::pool(faces.into_iter().map(Value::Number).collect())
            }
            _ => number(result),
        })
    }

    /// Notes a pool that was just rolled or drawn.
    fn noted(&mut self, members: Vec<Value>, span: &Span) -> Held {
        let pool = Held::pool(members);
        self.roller.note(span, pool.shown(self.player.roll), false);
        pool
    }

    fn of_pools(&mut self, function: PoolFunction, operands: &[Held], span: &Span) -> Done<Held> {
        let (first, last) = (operands[0].members()?, &operands[operands.len() - 1]);
        match function {
            PoolFunction::Size => size(first.len()),
            PoolFunction::Count => match last {
                Held::One(wanted) => size(first.iter().filter(|&member| member == wanted).count()),
                _ => Err(ErrorKind::NotOneValue.into()),
            },
            PoolFunction::Nth => {
                let index = to_usize(last.number()?.saturating_sub(1));
                Ok(number(numbers(&first)?.get(index).copied().unwrap_or(0)))
            }
            PoolFunction::Unique => Ok(Held::pool(counted(&first).iter().map(|it| it.0).collect())),
            PoolFunction::Sets => Ok(Held::pool(
                counted(&first).iter().map(|it| Value::Number(it.1.cast_signed())).collect(),
            )),
            PoolFunction::Without => Ok(Held::pool(cancelled(&first, &last.members()?).1)),
            PoolFunction::Common => Ok(Held::pool(cancelled(&first, &last.members()?).0)),
            PoolFunction::Beats => {
                let pairs = numbers(&first)?.into_iter().zip(numbers(&last.members()?)?);
                size(pairs.filter(|(ours, theirs)| ours > theirs).count())
            }
            PoolFunction::Draw => {
                let (drawn, mut cards) = (first[0].count()?, last.members()?.to_vec());
                if drawn > cards.len() as u64 {
                    return Err(ErrorKind::TooFewCards { drawn, held: cards.len() as u64 }.into());
                }
                let mut hand = Vec::new();
                for _ in 0..drawn {
                    let card = self.roller.pick(&[(cards.len() as u64, 1)], span)?;
                    hand.push(cards.swap_remove(to_usize(card)));
                }
                Ok(self.noted(hand, span))
            }
        }
    }

    fn make(&mut self, maker: &Maker, numbers: &[i64], span: &Span) -> Done<Held> {
        let count = || Value::Number(numbers[0]).count();
        let members = |faces: &Faces<'_>, index: u64| -> Vec<(Value, u64)> {
            match faces {
                Faces::Numbers(range) => {
                    vec![(Value::Number(range.start().wrapping_add_unsigned(index)), 1)]
                }
                Faces::Symbols(symbols) => {
                    symbols.iter().map(|&(it, count)| (Value::Label(it), count)).collect()
                }
            }
        };
        let mut all = Vec::new();
        let mut add = |interpreter: &mut Self, (member, count): (Value, u64)| -> Done {
            if count.saturating_add(all.len() as u64) > crate::Throw::MOST_DICE {
                return Err(ErrorKind::TooManyDice.into());
            }
            all.extend(std::iter::repeat_n(member, to_usize(count)));
            Ok(interpreter.budget.spend(WORK_PER_MEMBER * count)?)
        };
        match maker {
            Maker::Dice { term, gives_a_pool } => {
                let (pool, reading) = term.filled(numbers)?;
                self.read(&pool, &reading, *gives_a_pool)
            }
            Maker::Binomial(formula) => {
                let weights = formula.weights(numbers)?.map(|weight| (1, weight));
                let tries = (0..count()?).map(|_| Ok(self.roller.pick(&weights, span)?));
                let successes = whole(tries.sum::<Done<u64>>()?)?;
                self.roller.note(span, crate::Value::Number(successes), false);
                Ok(number(successes))
            }
            Maker::Deck(marks) => {
                for (cards, copies) in Faces::list(marks, numbers)? {
                    (0..cards.count())
                        .try_for_each(|card| add(self, (members(&cards, card)[0].0, copies)))?;
                }
                Ok(Held::pool(all))
            }
            Maker::ListedDice(marks) => {
                let listed = Faces::list(marks, &numbers[1..])?;
                let weights: Vec<_> =
                    listed.iter().map(|(faces, weight)| (faces.count(), *weight)).collect();
                for _ in 0..count()? {
                    let mut index = self.roller.pick(&weights, span)?;
                    for (faces, _) in &listed {
                        let Some(rest) = index.checked_sub(faces.count()) else {
                            members(faces, index)
                                .into_iter()
                                .try_for_each(|member| add(self, member))?;
                            break;
                        };
                        index = rest;
                    }
                }
                Ok(self.noted(all, span))
            }
        }
    }
}
