//! Which move to try first. A poor order costs time and never changes a score.

use super::node::{Children, Node};
use crate::bits::{BOARD, Cells, LID};
use crate::lanes::{BitWeights, LaneSet, Lanes, Register};

/// What each trait of a move is worth. The weights were found by coordinate descent on the node count
/// of random positions.
struct OrderingWeights {
    column: [u8; 8],
    /// These are for the move's row, and then for its being just under a threat of its own side.
    cell: BitWeights,
    /// These are for each threat that cannot be played yet by its row, then for each safe reply, and
    /// for a threat that can be played.
    after: BitWeights,
}

/// The weights for the first player, then for the second.
const WEIGHTS: [OrderingWeights; 2] = [
    OrderingWeights {
        column: [0, 4, 12, 14, 12, 4, 0, 0],
        cell: BitWeights::new([0, 4, 8, 8, 7, 11, -22, 0]),
        after: BitWeights::new([0, 36, 18, 20, 10, 4, -1, 18]),
    },
    OrderingWeights {
        column: [0, 4, 5, 15, 5, 4, 0, 0],
        cell: BitWeights::new([0, -2, 0, 8, 1, 9, -66, 0]),
        after: BitWeights::new([0, 48, 20, 30, 16, 18, -4, 24]),
    },
];

/// Marks the lid of each column that has any of the cells.
#[inline(always)]
fn lids<R: Register>(cells: R) -> R {
    (cells + R::splat(BOARD)) & R::splat(LID)
}

/// Returns a merit that costs a few instructions. Each column's share of it is added up in a byte.
#[inline(always)]
pub(super) fn quick_merit<R: Register, const N: usize>(
    node: &Node,
    children: &Children<R, N>,
) -> Lanes<R, N> {
    let weights = &WEIGHTS[node.tokens as usize & 1];
    let mut merits = Lanes::splat(0);
    for index in 0..N {
        let (played, open) = (children.moves.register(index), children.open.register(index));
        let column =
            (lids(played) - lids(played).down(6)) & R::splat(u64::from_le_bytes(weights.column));
        let cell = played | lids(played & R::splat(node.threats >> 1));
        // A threat just above one of theirs is never reached.
        let threats = children.threats.register(index) & R::splat(!(node.danger << 1));
        let after =
            (threats & !open) | lids(children.replies.register(index)) | lids(threats & open).up(1);
        let bytes = column + cell.weigh_bytes(&weights.cell) + after.weigh_bytes(&weights.after);
        merits.set_register(index, bytes.sum_bytes());
    }
    merits
}

/// Hands out lanes from the highest merit down, without sorting: most nodes need only the first.
pub(super) struct Queue<R: Register> {
    ranks: R::Ranks,
    waiting: LaneSet,
    postponed: LaneSet,
}

impl<R: Register> Queue<R> {
    #[inline(always)]
    pub(super) fn new<const N: usize>(merits: Lanes<R, N>, waiting: LaneSet) -> Self {
        Self { ranks: merits.ranks(), waiting, postponed: 0 }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<usize> {
        if self.waiting == 0 {
            self.waiting = Some(std::mem::take(&mut self.postponed)).filter(|&lanes| lanes != 0)?;
        }
        let lane = R::best(self.ranks, self.waiting);
        self.waiting &= !(1 << lane);
        Some(lane)
    }

    /// Puts a lane back, behind all those that wait.
    #[inline(always)]
    pub(super) fn postpone(&mut self, lane: usize) {
        self.postponed |= 1 << lane;
    }
}
