//! Dice that have been rolled together and not yet added up.
//!
//! A pool is a lazy tree. Sums and counts without keeps never look at single rolls. Anything else
//! is split into cases with a fixed number of dice, each of which is swept face by face.

mod cases;
mod explosion;
mod facts;
mod fixed;
mod keep;
mod measure;
mod placing;
mod rounded;
mod shape;
mod sweep;

pub use explosion::{Explosion, ExplosionKind};
pub use keep::Keep;
pub use measure::{Fact, Measure};

use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::error::{Error, Result};
use crate::estimate::{Bounds, Estimate};
use crate::operation::Operation;
use dashu_int::UBig;
use measure::Scoring;
use shape::Shape;
use std::sync::Arc;

/// What it costs to visit one node of a pool's tree.
const WORK_PER_NODE: u64 = 200;

/// A handful of dice, to keep some of, count, or add up. Building one computes nothing.
///
/// ```
/// use pascaline_dice::{Budget, Distribution, Measure, Pool};
///
/// let budget = Budget::default();
/// let pool = Pool::of(5, Distribution::die(6, &budget)?);
/// let successes = pool.measure(&Measure::Count(vec![((5..).into(), 1)]), &budget)?;
/// assert_eq!(successes.mean().value.to_string(), "5/3");
/// let alike = pool.measure(&Measure::Matching, &budget)?;
/// assert_eq!(alike.chance(5..).value.to_string(), "1/1296");
/// # Ok::<(), pascaline_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pool(Arc<Node>);

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nodes are behind an Arc, and most are dice")]
enum Node {
    Dice {
        count: Estimate,
        die: Estimate,
    },
    Joined(Vec<Pool>),
    Kept(Pool, Keep),
    Exploded(Pool, Explosion),
    Mixed(Vec<(UBig, Pool)>),
    /// The real pool may differ from this one in any way that fits the shape.
    Unsure(Pool, Shape),
}

impl Pool {
    fn new(node: Node) -> Self {
        Self(Arc::new(node))
    }

    /// Builds a pool of `count` dice that are alike. The count and the die may each be any roll,
    /// and the count is rolled once.
    pub fn of(count: impl Into<Estimate>, die: impl Into<Estimate>) -> Self {
        Self::new(Node::Dice { count: count.into(), die: die.into() })
    }

    /// Returns the dice of all these pools together.
    pub fn joined(pools: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Node::Joined(pools.into_iter().collect()))
    }

    /// Mixes the pools, each of which is picked with a chance in proportion to its weight.
    #[doc(hidden)]
    pub fn mixed(parts: impl IntoIterator<Item = (UBig, Self)>) -> Self {
        Self::new(Node::Mixed(parts.into_iter().filter(|(weight, _)| !weight.is_zero()).collect()))
    }

    /// Rolls the number of sides once, then the pool that goes with it.
    #[doc(hidden)]
    pub fn by_sides<E>(
        sides: &Estimate,
        mut pool: impl FnMut(i64) -> std::result::Result<Self, E>,
    ) -> std::result::Result<Self, E> {
        let mut parts = Vec::new();
        for (weight, sides) in sides.cases() {
            let mut part = pool(sides.distribution().min())?;
            if let Some(doubt) = sides.doubt() {
                let Shape { size, faces } = part.shape();
                part = Self::new(Node::Unsure(
                    part,
                    Shape { size, faces: faces.hull(Bounds::new(1, doubt.high)) },
                ));
            }
            parts.push((weight, part));
        }
        Ok(if parts.len() == 1 { parts.remove(0).1 } else { Self::new(Node::Mixed(parts)) })
    }

    /// Keeps some of the dice.
    pub fn keep(self, keep: Keep) -> Self {
        Self::new(Node::Kept(self, keep))
    }

    /// Returns the pool after its dice have exploded.
    pub fn explode(self, explosion: Explosion) -> Self {
        Self::new(Node::Exploded(self, explosion))
    }

    /// Returns the sum of the dice.
    pub fn sum(&self, budget: &Budget) -> Result<Estimate> {
        self.measure(&Measure::Sum, budget)
    }

    /// Returns one number read from the dice.
    pub fn measure(&self, measure: &Measure, budget: &Budget) -> Result<Estimate> {
        match measure.scoring() {
            Some(scoring) => self.total(&scoring, budget),
            None => facts::one(self, &measure.reading(), budget),
        }
    }

    /// Reads several facts from the same roll, and returns each way that they can turn out
    /// together, with its weight. Only these facts are tracked, so it is far quicker than
    /// [`rolls`](Self::rolls).
    #[doc(hidden)]
    pub fn facts(&self, facts: &[Fact], budget: &Budget) -> Result<Vec<(UBig, Vec<Estimate>)>> {
        facts::jointly(self, facts, budget)
    }

    /// Returns every sorted roll with its weight, as a pool whose dice are settled.
    #[doc(hidden)]
    pub fn rolls(&self, budget: &Budget) -> Result<Vec<(UBig, Self)>> {
        cases::rolls(self, budget)
    }

    fn total(&self, scoring: &Scoring, budget: &Budget) -> Result<Estimate> {
        budget.spend(WORK_PER_NODE)?;
        match &*self.0 {
            Node::Dice { count, die } => scoring.of_die(die, budget)?.sum_of(count, budget),
            Node::Joined(pools) => pools.iter().try_fold(Estimate::from(0), |sum, pool| {
                sum.apply(Operation::Add, &pool.total(scoring, budget)?, budget)
            }),
            Node::Mixed(parts) => {
                let totals = parts
                    .iter()
                    .map(|(weight, pool)| Ok((weight.clone(), pool.total(scoring, budget)?)));
                Estimate::mixture(&totals.collect::<Result<Vec<_>>>()?, budget)
            }
            Node::Kept(pool, Keep::Only(faces)) => pool.total(&scoring.only(faces), budget),
            Node::Unsure(pool, shape) => {
                let computed: Distribution = pool.total(scoring, budget)?.distribution().clone();
                Ok(Estimate::doubting(
                    computed,
                    Some(shape.size * scoring.bounds(shape.faces)),
                    || None,
                ))
            }
            Node::Exploded(pool, explosion) => match explosion.total(pool, scoring, budget)? {
                Some(total) => Ok(total),
                None => facts::one(self, &scoring.reading(), budget),
            },
            Node::Kept(..) => facts::one(self, &scoring.reading(), budget),
        }
    }
}

fn count_of(value: i64) -> Result<u64> {
    value.try_into().map_err(|_| Error::NegativeCount)
}
