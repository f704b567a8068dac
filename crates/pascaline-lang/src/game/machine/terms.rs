//! Dice terms, decks and chances, once their numbers are known.

use super::Machine;
use crate::diagnostics::{Error, ErrorKind};
use crate::evaluator;
use crate::game::pools::{Derivation, Reading};
use crate::game::program::{Faces, Maker, Term};
use crate::game::stop::Done;
use crate::game::store::{Value, arithmetic, whole};
use crate::game::table::{EXPLOSION_BITS, Outcomes, Rolled};
use crate::syntax::{self, Explode, Expression, Kind, Marks, Operator, Pool, Sides, Source, Step};
use pascaline_dice::{Approx, Distribution, ExplosionKind, Keep, Operation, UBig, to_usize};

const WORK_PER_FILLING: u64 = 400;
const BYTES_PER_FACE: usize = 100;

fn explosion_tolerance() -> f64 {
    0.5_f64.powi(EXPLOSION_BITS.into())
}

impl<'a> Machine<'a> {
    fn numbers(&self, start: usize) -> Done<Vec<i64>> {
        self.operands[start..].iter().map(|value| value.number()).collect()
    }

    pub(super) fn make(&mut self, maker: &Maker, start: usize) -> Done<Rolled> {
        let numbers = self.numbers(start)?;
        let count = || Value::Number(numbers[0]).count();
        match maker {
            Maker::Dice { term, gives_a_pool: true } => {
                self.dice_term(&term.filled(&numbers)?.0, count()?)
            }
            Maker::Dice { term, .. } => {
                let (pool, reading) = term.filled(&numbers)?;
                let read =
                    Expression::new(Kind::Read(Box::new(pool), reading), term.pool.span.clone());
                let budget = &self.store.meter.budget;
                let exact = &pascaline_dice::Rounder::exact();
                let odds = evaluator::odds(&read, self.roll, explosion_tolerance(), exact, budget)?;
                Ok(self.store.table_of(&odds.estimate)?.into())
            }
            Maker::ListedDice(marks) => {
                let faces = self.faces(marks, &numbers[1..])?;
                self.pools.dice(count()?, &faces, &mut self.store).map(Rolled::Sure)
            }
            Maker::Deck(marks) => {
                let cards = self.faces(marks, &numbers)?.into_iter().map(|(card, count)| {
                    Ok((self.store.one(card)?, u64::try_from(count).unwrap_or(u64::MAX)))
                });
                let cards = cards.collect::<Done<_>>()?;
                Ok(Rolled::Sure(Value::Pool(self.store.pool(cards)?)))
            }
            Maker::Binomial(formula) => {
                let weights = formula.weights(&numbers)?;
                let budget = &self.store.meter.budget;
                let sum =
                    Distribution::weighted((0..).zip(weights), budget)?.sum_of(count()?, budget)?;
                Ok(self.store.table_of(&sum.into())?.into())
            }
        }
    }

    fn faces(&mut self, marks: &[Marks], numbers: &[i64]) -> Done<Outcomes> {
        let listed = Faces::list(marks, numbers)?;
        let count =
            listed.iter().fold(0, |count: u64, (faces, _)| count.saturating_add(faces.count()));
        self.store.meter.hold(to_usize(count), BYTES_PER_FACE)?;
        self.store.meter.spend_each(to_usize(count), BYTES_PER_FACE as u64)?;
        let mut all = Vec::new();
        for (faces, weight) in listed {
            match faces {
                Faces::Numbers(range) => {
                    all.extend(range.map(|face| (Value::Number(face), weight.into())))
                }
                Faces::Symbols(symbols) => {
                    let members =
                        symbols.iter().map(|&(label, count)| (Value::Label(label), count));
                    all.push((Value::Pool(self.store.pool(members.collect())?), weight.into()));
                }
            }
        }
        Ok(all)
    }

    /// Returns the pool of a term whose numbers are all written out.
    fn dice_term(&mut self, term: &Pool, count: u64) -> Done<Rolled> {
        let Source::Dice(_, sides, shapings) = &term.source else {
            unreachable!("only called on dice")
        };
        let highest = match sides {
            Sides::UpTo(Expression { kind: Kind::Number(highest), .. }) => *highest,
            _ => 1,
        };
        let budget = &self.store.meter.budget;
        let die = evaluator::shape_die(sides, highest, shapings, false, &term.span, budget)?;
        let die = &die[die.len() - 1];
        let faces = self.store.table_of(&die.clone().into())?;
        let mut pools = self.dice(count, faces.into())?;
        for step in &term.steps {
            pools = match step {
                Step::Explode(explode) => self.exploded(pools, explode, die, count)?,
                _ => self.then(pools, &mut |machine, pool| machine.kept(pool, step))?,
            };
        }
        Ok(pools)
    }

    fn exploded(
        &mut self,
        pools: Rolled,
        explode: &Explode,
        die: &Distribution,
        count: u64,
    ) -> Done<Rolled> {
        let faces = evaluator::faces_of(&explode.conditions, (die.min(), die.max()));
        let explodes = |face: Value| face.number().is_ok_and(|face| faces.contains(face));
        let table = self.store.table_of(&die.clone().into())?;
        let weight: UBig = table.outcomes.iter().filter(|it| explodes(it.0)).map(|it| &it.1).sum();
        let limit =
            [self.roll.explode_depth, explode.once.then_some(1)].into_iter().flatten().min();
        let refusal = |kind| Err(Error::new(kind, explode.conditions[0].span.clone()).into());
        if weight.is_zero() {
            return refusal(ErrorKind::NoFaceMeets);
        } else if weight == table.total && limit.is_none() {
            return refusal(ErrorKind::NeverEnds);
        }
        let again = Approx::ratio(&weight, &table.total).to_f64();
        let merge = |machine: &mut Self, face: Value, more: &Rolled| match explode.kind {
            ExplosionKind::Compound => {
                machine.operation(Rolled::Sure(face), Operator::Plain(Operation::Add), more.clone())
            }
            _ => machine.joined(&[Rolled::Sure(face), more.clone()]),
        };
        // This is all that an explosion brings, built from its last roll back to its first.
        let nothing =
            if explode.kind == ExplosionKind::Compound { Value::Number(0) } else { Value::EMPTY };
        let mut more = Rolled::Sure(if limit.is_some() { nothing } else { Value::Unknown });
        let (mut depth, mut cut) = (0, count as f64);
        while limit.map_or(cut > explosion_tolerance(), |limit| depth < limit) {
            more = self.then(table.clone().into(), &mut |machine, face| {
                let less = (explode.kind == ExplosionKind::Penetrating).into();
                let shown = Value::Number(arithmetic(
                    Operator::Plain(Operation::Subtract),
                    face.number()?,
                    less,
                )?);
                if explodes(face) { merge(machine, shown, &more) } else { Ok(Rolled::Sure(shown)) }
            })?;
            (depth, cut) = (depth + 1, cut * again);
        }
        self.then(pools, &mut |machine, pool| {
            machine.mapped(pool, &mut |machine, face| {
                if explodes(face) { merge(machine, face, &more) } else { Ok(Rolled::Sure(face)) }
            })
        })
    }

    fn kept(&mut self, pool: Value, step: &Step) -> Done<Rolled> {
        let Step::Keep(keep) = step else { unreachable!("our notation only keeps by rank") };
        let pool = self.store.as_a_pool(pool)?;
        let shape = self.pools.shape(pool, &self.store);
        if shape.has_labels {
            return Err(ErrorKind::NotANumber.into());
        }
        let (start, end) = match (keep, shape.size) {
            (Keep::Highest(count), _) => (0, *count),
            (Keep::DropHighest(count), _) => (*count, u64::MAX),
            (_, Some(size)) => {
                let ranks = keep.ranks(0..size);
                (size - ranks.end, size - ranks.start)
            }
            (_, None) => {
                let rolls = self.look(pool)?;
                return self.then(rolls, &mut |machine, pool| machine.kept(pool, step));
            }
        };
        whole(start)?;
        self.derived(Derivation::Ranks(start, end), vec![pool])
    }

    pub(super) fn modify(&mut self, index: usize, term: &Term, start: usize) -> Done<Rolled> {
        let mut pools = Rolled::Sure(self.operands[start]);
        if !term.pool.steps.is_empty() {
            self.store.meter.spend(WORK_PER_FILLING)?;
            for step in &term.filled(&self.numbers(start + 1)?)?.0.steps {
                pools = self.then(pools, &mut |machine, pool| machine.kept(pool, step))?;
            }
        }
        // This gives the index of the points that are counted, if any are.
        let points = self.remembered(
            |machine| &mut machine.made,
            index,
            start + 1,
            |machine| {
                machine.store.meter.spend(WORK_PER_FILLING)?;
                let syntax::Reading::Count(counts) = term.filled(&machine.numbers(start + 1)?)?.1
                else {
                    return Ok(Rolled::Sure(Value::Unknown));
                };
                let points = counts
                    .iter()
                    .map(|(condition, points)| (condition.test.faces((0, 0)), *points));
                Ok(Rolled::Sure(Value::Number(whole(machine.pools.points(points.collect()))?)))
            },
        )?;
        let Rolled::Sure(Value::Number(points)) = points else { return Ok(pools) };
        self.then(pools, &mut |machine, pool| {
            machine.read_one(Reading::Points(to_usize(points)), pool)
        })
    }
}
