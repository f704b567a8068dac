//! Which move to try first. A poor order costs time and never changes a score.

use super::node::{Children, Node};
use crate::bits::{BOTTOM, Cells, EVEN_ROWS, ODD_ROWS};
use crate::lanes::{self, LaneSet, Lanes};

const ROWS_3_AND_4: u64 = BOTTOM * 0b00_1100;
const ROWS_5_AND_6: u64 = BOTTOM * 0b11_0000;

/// What each trait of a move is worth. Found by coordinate descent on the node count of random
/// positions of 12 and 13 tokens.
struct OrderingWeights {
    column: [u64; 8],
    threat: i32,
    threat_on_own_rows: i32,
    distant_threat: i32,
    reply_left: i32,
    own_threat_uncovered: i32,
    in_middle_rows: i32,
    in_top_rows: i32,
    in_even_row: i32,
}

/// The weights for the first player, then for the second.
const WEIGHTS: [OrderingWeights; 2] = [
    OrderingWeights {
        column: [0, 8, 16, 29, 16, 8, 0, 0],
        threat: 32,
        threat_on_own_rows: 4,
        distant_threat: -24,
        reply_left: -1,
        own_threat_uncovered: -28,
        in_middle_rows: 16,
        in_top_rows: 15,
        in_even_row: 0,
    },
    OrderingWeights {
        column: [0, 8, 18, 47, 18, 8, 0, 0],
        threat: 40,
        threat_on_own_rows: 16,
        distant_threat: -12,
        reply_left: -8,
        own_threat_uncovered: -60,
        in_middle_rows: 8,
        in_top_rows: 2,
        in_even_row: 8,
    },
];

/// Returns the sets of cells that a move is judged by, each with what one of its cells is worth.
#[inline(always)]
fn traits<C: Cells>(node: &Node, [taken, open, threats, replies]: [C; 4]) -> [(C, i32); 8] {
    let (weights, own_rows) = (&WEIGHTS[node.tokens as usize & 1], ODD_ROWS << (node.tokens & 1));
    // A threat just above one of theirs is never reached.
    let threats = threats & !C::splat(node.danger << 1);
    let played = taken ^ C::splat(node.taken);
    [
        (threats, weights.threat),
        (threats & C::splat(own_rows), weights.threat_on_own_rows),
        (threats & !open & C::splat(ROWS_5_AND_6), weights.distant_threat),
        (replies, weights.reply_left),
        (played & C::splat(node.threats >> 1), weights.own_threat_uncovered),
        (played & C::splat(ROWS_3_AND_4), weights.in_middle_rows),
        (played & C::splat(ROWS_5_AND_6), weights.in_top_rows),
        (played & C::splat(EVEN_ROWS), weights.in_even_row),
    ]
}

/// Returns a merit that costs a few instructions. Only the given lanes are meaningful.
#[inline(always)]
pub(super) fn quick_merit<L: Lanes>(node: &Node, children: &Children<L>, lanes: LaneSet) -> L {
    let cells = [children.taken, children.open, children.threats, children.replies];
    let mut by_column = WEIGHTS[node.tokens as usize & 1].column;
    if L::IS_NARROW {
        let cells = cells.map(L::to_array);
        for lane in lanes::each(lanes) {
            for (cells, each) in traits(node, cells.map(|words| words[lane])) {
                let worth = i64::from(cells.count_ones() as i32 * each);
                by_column[lane] = by_column[lane].wrapping_add_signed(worth);
            }
        }
        return L::from_array(by_column);
    }
    let mut merits = L::from_array(by_column);
    for (cells, each) in traits(node, cells) {
        merits = merits + cells.count_ones().scale(each);
    }
    merits
}

/// Hands out lanes from the highest merit down, without sorting: most nodes need only the first.
pub(super) struct Queue<L> {
    /// Each lane has a rank of 16 bits, and the least rank is handed out first.
    ranks: L,
    waiting: LaneSet,
}

impl<L: Lanes> Queue<L> {
    /// Merits count up to this size, which leaves the last two ranks free.
    const GREATEST_MERIT: i32 = 30_000;
    const POSTPONED: u64 = 0xfffe;
    const GONE: u64 = 0xffff;

    #[inline(always)]
    pub(super) fn new(merits: L, waiting: LaneSet) -> Self {
        let most = L::number(Self::GREATEST_MERIT);
        Self { ranks: (most - merits.min(most)).min(most + most), waiting }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<usize> {
        if self.waiting == 0 {
            return None;
        }
        let lane = if L::IS_NARROW {
            let ranks = self.ranks.to_array();
            let numbered = lanes::each(self.waiting).map(|lane| ranks[lane] << 3 | lane as u64);
            numbered.fold(u64::MAX, u64::min) as usize & 7
        } else {
            self.ranks.where_else(self.waiting, L::splat(Self::GONE)).first_least()
        };
        self.waiting &= !(1 << lane);
        Some(lane)
    }

    /// Puts a lane back, behind all the others.
    #[inline(always)]
    pub(super) fn postpone(&mut self, lane: usize) {
        self.ranks = L::splat(Self::POSTPONED).where_else(1 << lane, self.ranks);
        self.waiting |= 1 << lane;
    }
}
