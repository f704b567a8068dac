//! A term's modifiers, sorted into their three stages.

use super::operators::chain;
use crate::diagnostics::Span;
use crate::syntax::{
    Condition, Explode, Expression, Kind, Operator, Pool, Reading, Shaping, Source, Step,
};
use pascaline_dice::Operation;

#[derive(Default)]
pub(super) struct Stages {
    pub shapings: Vec<Shaping>,
    pub steps: Vec<Step>,
    pub counts: Vec<(Condition, i32)>,
}

impl Stages {
    pub(super) fn shape(&mut self, shaping: Shaping) {
        match (self.shapings.last_mut(), shaping) {
            (Some(Shaping::Reroll(known)), Shaping::Reroll(more))
            | (Some(Shaping::RerollOnce(known)), Shaping::RerollOnce(more)) => known.extend(more),
            (_, shaping) => self.shapings.push(shaping),
        }
    }

    /// False if the term already has an explosion that this one does not merge with.
    pub(super) fn explode(&mut self, explosion: Explode, goes_first: bool) -> bool {
        let is_last = |at: usize| at + 1 == self.steps.len();
        match self
            .steps
            .iter()
            .position(|step| matches!(step, Step::Explode(_)))
            .map(|at| (at, goes_first || is_last(at)))
        {
            None => self
                .steps
                .insert(if goes_first { 0 } else { self.steps.len() }, Step::Explode(explosion)),
            Some((at, is_adjacent)) => match &mut self.steps[at] {
                Step::Explode(known)
                    if is_adjacent
                        && (known.kind, known.once) == (explosion.kind, explosion.once) =>
                {
                    known.conditions.extend(explosion.conditions);
                }
                _ => return false,
            },
        }
        true
    }

    pub(super) fn applied_to(self, mut source: Source, span: Span) -> Expression {
        if let Source::Dice(.., shapings) = &mut source {
            *shapings = self.shapings;
        }
        let pool = match source {
            // Counted one by one, named pools need not list their dice.
            Source::Joined(pools)
                if self.steps.is_empty()
                    && !self.counts.is_empty()
                    && are_several_with_a_name(&pools) =>
            {
                return counted_apart(pools, &self.counts, span);
            }
            // Braces around a single pool add nothing to it.
            Source::Joined(mut pools)
                if pools.len() == 1 && pools[0].steps.len() < crate::Roll::DEEPEST =>
            {
                let mut pool = pools.remove(0);
                pool.steps.extend(self.steps);
                Pool { span: span.clone(), ..pool }
            }
            source => Pool { source, steps: self.steps, span: span.clone() },
        };
        let reading =
            if self.counts.is_empty() { Reading::Sum } else { Reading::Count(self.counts) };
        Expression::new(Kind::Read(Box::new(pool), reading), span)
    }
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
    chain(terms.remove(0).1, terms)
}
