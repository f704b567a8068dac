//! What a pool can really hold, however deep its explosions go.

use super::{ExplosionKind, Keep, Node, Pool};
use crate::estimate::Bounds;

#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    /// The bounds on the number of dice.
    pub size: Bounds,
    pub faces: Bounds,
}

impl Shape {
    const EMPTY: Self =
        Self { size: Bounds { low: 0, high: 0 }, faces: Bounds { low: 0, high: 0 } };

    pub(super) fn keep(self, keep: &Keep) -> Self {
        let size = match *keep {
            Keep::Highest(count) | Keep::Lowest(count) => {
                self.size.through([].into_iter(), |size| size.min(count.into()))
            }
            Keep::DropHighest(count) | Keep::DropLowest(count) => {
                self.size.through([].into_iter(), |size| (size - i128::from(count)).max(0))
            }
            Keep::Only(_) => Bounds::new(0, self.size.high),
        };
        Self { size, ..self }
    }
}

impl Pool {
    pub(super) fn shape(&self) -> Shape {
        match &*self.0 {
            Node::Dice { count, die } => Shape { size: count.range(), faces: die.range() },
            Node::Joined(pools) => {
                let join = |a: Shape, b: Shape| Shape {
                    size: a.size + b.size,
                    faces: a.faces.hull(b.faces),
                };
                pools.iter().map(Self::shape).reduce(join).unwrap_or(Shape::EMPTY)
            }
            Node::Mixed(parts) => {
                let either = |a: Shape, b: Shape| Shape {
                    size: a.size.hull(b.size),
                    faces: a.faces.hull(b.faces),
                };
                parts.iter().map(|(_, pool)| pool.shape()).reduce(either).unwrap_or(Shape::EMPTY)
            }
            Node::Kept(pool, keep) => pool.shape().keep(keep),
            Node::Unsure(_, shape) => *shape,
            Node::Exploded(pool, explosion) => {
                let Shape { size, faces } = pool.shape();
                let (extra_dice, extra_faces) = explosion.extras();
                match explosion.kind() {
                    ExplosionKind::Compound => {
                        Shape { size, faces: faces + extra_dice * extra_faces }
                    }
                    _ => Shape { size: size + size * extra_dice, faces: faces.hull(extra_faces) },
                }
            }
        }
    }

    /// Returns whether one more die, anywhere in the tree, never removes or lowers one of the
    /// result.
    pub(super) fn only_gains_from_more_dice(&self) -> bool {
        match &*self.0 {
            Node::Dice { .. } => true,
            Node::Joined(pools) => pools.iter().all(Self::only_gains_from_more_dice),
            Node::Mixed(parts) => parts.iter().all(|(_, pool)| pool.only_gains_from_more_dice()),
            Node::Kept(pool, keep) => favours_high_dice(keep) && pool.only_gains_from_more_dice(),
            Node::Exploded(pool, _) => matches!(&*pool.0, Node::Dice { .. }),
            Node::Unsure(..) => false,
        }
    }
}

pub(super) fn favours_high_dice(keep: &Keep) -> bool {
    matches!(keep, Keep::Highest(_) | Keep::DropLowest(_))
}
