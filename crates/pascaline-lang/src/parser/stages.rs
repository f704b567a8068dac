//! A term's modifiers in their three stages: one die, the pool, and the result.

use super::modifiers::{Action, Modifier};
use super::operators::chain;
use super::{Parsed, names};
use crate::diagnostics::{Error, ErrorKind, Span, Warning, WarningKind};
use crate::syntax::{
    Condition, Explode, Expression, Kind, Operator, Pool, Reading, Shaping, Source, Step, Test,
};
use pascaline_dice::{Comparison, ExplosionKind, Keep, Operation};

#[derive(Default)]
pub(super) struct Stages {
    pub shapings: Vec<Shaping>,
    pub steps: Vec<Step>,
    /// This is `None` if the dice are summed.
    pub reading: Option<Reading>,
    /// Foundry's margin of success, which is taken from the result.
    pub margin: Option<Condition>,
    /// Where the first step is written.
    pub first_step: Span,
}

impl Stages {
    /// Puts each modifier in its stage, wherever it is written.
    pub(super) fn sorted(modifiers: Vec<Modifier>, explosions_go_first: bool) -> Parsed<Self> {
        let mut stages = Self::default();
        for Modifier { action, span, .. } in modifiers {
            if stages.steps.is_empty() {
                stages.first_step = span.clone();
            }
            match (action, &mut stages.reading) {
                (Action::Reroll { condition, repeats, .. }, _) => {
                    stages.reroll(condition, repeats, true)
                }
                (Action::AtLeast(face), _) => stages.shapings.push(Shaping::AtLeast(face)),
                (Action::AtMost(face), _) => stages.shapings.push(Shaping::AtMost(face)),
                (Action::Rank(keep), _) => stages.steps.push(Step::Keep(keep)),
                (Action::Explode { explode, .. }, _) => {
                    stages.explode(explode, explosions_go_first, span)?
                }
                (Action::Count(condition, points), Some(Reading::Count(counts))) => {
                    counts.push((condition, points))
                }
                (Action::Count(condition, points), None) => {
                    stages.reading = Some(Reading::Count(vec![(condition, points)]))
                }
                (Action::Sets(size, condition), None) => {
                    stages.reading = Some(Reading::Sets(size, condition))
                }
                (Action::Nothing, _) => {}
                _ => return Err(Error::new(ErrorKind::UnsupportedOrder, span)),
            }
        }
        Ok(stages)
    }

    /// Adds a reroll. If `merges` is true, it joins a reroll of the same kind just before it.
    pub(super) fn reroll(&mut self, condition: Condition, repeats: bool, merges: bool) {
        match (self.shapings.last_mut(), repeats) {
            (Some(Shaping::Reroll(known)), true) | (Some(Shaping::RerollOnce(known)), false)
                if merges =>
            {
                known.push(condition);
            }
            (_, true) => self.shapings.push(Shaping::Reroll(vec![condition])),
            (_, false) => self.shapings.push(Shaping::RerollOnce(vec![condition])),
        }
    }

    /// Adds an explosion. It is refused if the term already has an explosion that it does not merge
    /// with.
    pub(super) fn explode(
        &mut self,
        explosion: Explode,
        goes_first: bool,
        span: Span,
    ) -> Parsed<()> {
        let last = self.steps.len().saturating_sub(1);
        let earlier = self.steps.iter_mut().enumerate().find_map(|(at, step)| match step {
            Step::Explode(known) => Some((goes_first || at == last, known)),
            _ => None,
        });
        match earlier {
            None => self
                .steps
                .insert(if goes_first { 0 } else { self.steps.len() }, Step::Explode(explosion)),
            Some((true, known)) if (known.kind, known.once) == (explosion.kind, explosion.once) => {
                known.conditions.extend(explosion.conditions);
            }
            Some(_) => return Err(Error::new(ErrorKind::SecondExplosion, span).suggest("")),
        }
        Ok(())
    }

    pub(super) fn endless_explosions(&self) -> usize {
        self.steps
            .iter()
            .filter(|step| matches!(step, Step::Explode(Explode { once: false, .. })))
            .count()
    }

    /// Warns of a drop that leaves no die, as when the `+` of `2d6+d4` is forgotten.
    pub(super) fn drop_of_every_die(&self, source: &Source, text: &str) -> Option<Warning> {
        let Source::Dice(Expression { kind: Kind::Number(dice @ 1..), .. }, ..) = source else {
            return None;
        };
        let Step::Keep(keep @ (Keep::DropLowest(_) | Keep::DropHighest(_))) = self.steps.first()?
        else {
            return None;
        };
        let written = &text[self.first_step.clone()];
        let suggestion = names::is_dice(&written.to_lowercase()).then(|| format!("+{written}"));
        let warning = Warning {
            kind: WarningKind::DropsEveryDie,
            span: self.first_step.clone(),
            mend: suggestion,
        };
        (keep.ranks(0..dice.unsigned_abs()).is_empty() && !written.is_empty()).then_some(warning)
    }

    pub(super) fn applied_to(self, mut source: Source, span: Span) -> Parsed {
        if let Source::Dice(.., shapings) = &mut source {
            *shapings = self.shapings;
        }
        let pool = match (source, &self.reading) {
            // Counted one by one, named pools need not list their dice.
            (Source::Joined(pools), Some(Reading::Count(counts)))
                if self.steps.is_empty() && are_several_with_a_name(&pools) =>
            {
                return Ok(counted_apart(pools, counts, span));
            }
            // Braces around a single pool add nothing to it.
            (Source::Joined(mut pools), _)
                if pools.len() == 1 && pools[0].steps.len() < crate::Roll::DEEPEST =>
            {
                let mut pool = pools.remove(0);
                pool.steps.extend(self.steps);
                Pool { span: span.clone(), ..pool }
            }
            (source, _) => Pool { source, steps: self.steps, span: span.clone() },
        };
        let reading = self.reading.unwrap_or(Reading::Sum);
        refuse_what_cannot_be_read(&pool, &reading)?;
        let read = Expression::new(Kind::Read(Box::new(pool), reading), span.clone());
        let Some(Condition { test: Test::Is(comparison, target @ 1..), .. }) = self.margin else {
            return Ok(read);
        };
        let target = Expression::new(Kind::Number(target), span);
        let [left, right] = match comparison {
            Comparison::Less | Comparison::AtMost => [target, read],
            _ => [read, target],
        };
        Ok(chain(left, vec![(Operator::Plain(Operation::Subtract), right)]))
    }
}

fn refuse_what_cannot_be_read(pool: &Pool, reading: &Reading) -> Parsed<()> {
    let is_by_rank = pool.steps.iter().all(|step| matches!(step, Step::Keep(_)));
    let changes_faces = |step: &Step| matches!(step, Step::Explode(explode) if explode.kind != ExplosionKind::Extra);
    let kind = match (&pool.source, reading) {
        _ if pool.has_fractions() && !(is_by_rank && matches!(reading, Reading::Sum)) => {
            ErrorKind::FractionNotAllowed
        }
        (Source::Name(_), Reading::Union(_)) => ErrorKind::UnsupportedOrder,
        (_, Reading::Sets(..)) if pool.steps.iter().any(changes_faces) => {
            ErrorKind::UnsupportedOrder
        }
        _ => return Ok(()),
    };
    Err(Error::new(kind, pool.span.clone()))
}

fn are_several_with_a_name(pools: &[Pool]) -> bool {
    matches!(pools, [Pool { source: Source::Joined(parts), steps, .. }] if steps.is_empty() && parts.iter().any(|part| matches!(part.source, Source::Name(_))))
}

fn counted_apart(pools: Vec<Pool>, counts: &[(Condition, i32)], span: Span) -> Expression {
    let parts = pools
        .into_iter()
        .flat_map(|pool| if let Source::Joined(parts) = pool.source { parts } else { Vec::new() });
    let counted = |part| {
        Expression::new(Kind::Read(Box::new(part), Reading::Count(counts.to_vec())), span.clone())
    };
    let mut terms: Vec<_> =
        parts.map(|part| (Operator::Plain(Operation::Add), counted(part))).collect();
    let (_, first) = terms.remove(0);
    chain(first, terms)
}
