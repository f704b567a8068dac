//! What the body of a `let` can see of named dice that it pools with others.

use crate::syntax::{Expression, Kind, Name, Named, Pool, Source, Step};
use pascaline_dice::Keep;

pub(super) struct Uses {
    level: usize,
    /// For each use, this holds the first keep by rank that the dice go through, if any.
    keeps: Vec<Option<Keep>>,
    /// Whether any use is in a roll that is repeated, or is given another name.
    is_shared: bool,
}

impl Uses {
    pub(super) fn of(name: &Name, body: &Expression) -> Self {
        let mut uses = Self { level: name.level, keeps: Vec::new(), is_shared: false };
        uses.in_expression(body, false);
        uses
    }

    /// Returns whether the dice are read once. They then need no name, and share one sweep with the
    /// others of their pool.
    pub(super) fn is_single(&self) -> bool {
        self.keeps.len() == 1 && !self.is_shared
    }

    /// Returns a keep that drops only dice that no use can see.
    pub(super) fn seen(&self) -> Option<Keep> {
        let wider = |left, right| match (left?, right?) {
            (Keep::Highest(left), Keep::Highest(right)) => Some(Keep::Highest(left.max(right))),
            (Keep::Lowest(left), Keep::Lowest(right)) => Some(Keep::Lowest(left.max(right))),
            _ => None,
        };
        self.keeps.iter().cloned().reduce(wider)?
    }

    fn in_expression(&mut self, expression: &Expression, is_shared: bool) {
        match &expression.kind {
            Kind::Read(pool, _) => self.in_pool(pool, None, is_shared),
            Kind::Let(_, named, body) => {
                match &**named {
                    Named::Pool(pool) => self.in_pool(pool, None, true),
                    Named::Number(number) => self.in_expression(number, is_shared),
                }
                self.in_expression(body, is_shared);
            }
            _ => expression.visit(&mut |inner| self.in_expression(inner, is_shared), &mut |_| {}),
        }
    }

    /// `outer` is the keep that comes after the pool's own steps.
    fn in_pool(&mut self, pool: &Pool, outer: Option<&Keep>, is_shared: bool) {
        let keep = match pool.steps.first() {
            Some(Step::Keep(keep @ (Keep::Highest(_) | Keep::Lowest(_)))) => Some(keep),
            Some(_) => None,
            None => outer,
        };
        match &pool.source {
            Source::Name(name) if name.level == self.level => {
                self.keeps.push(keep.cloned());
                self.is_shared |= is_shared;
            }
            Source::Joined(pools) => pools.iter().for_each(|it| self.in_pool(it, keep, is_shared)),
            Source::Repeat(count, each) => {
                self.in_expression(count, is_shared);
                self.in_expression(each, true);
            }
            _ => pool.visit(&mut |inner| self.in_expression(inner, is_shared), &mut |_| {}),
        }
    }
}
