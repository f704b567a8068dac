//! What the network sees of a node: sets of cells, called planes. Each set bit is one input.

use crate::bits::{self, BOARD, Cells};
use crate::lanes::{Lanes, Register};
use crate::search::{Children, Node};

/// The number of planes.
pub const PLANES: usize = 18;
/// The number of inputs in a plane, which has a byte for each column.
pub const PLANE_BITS: usize = 56;

/// A node and its target, ready for the network.
#[derive(Clone, Copy)]
pub struct Features {
    /// Tokens, threats, playable cells, the target, and the lines still open.
    pub planes: [u64; PLANES],
    /// 0 if the first player is to move, else 1.
    pub side: usize,
    /// The cell that each lane's move fills, or 0 if it has none. The tools get a lane for each column.
    pub moves: [u64; 8],
    /// The threats that each lane's move adds.
    pub new_threats: [u64; 8],
}

impl Features {
    /// Planes go by colour, not by turn, because odd and even rows matter by colour.
    #[inline(always)]
    pub(crate) fn of<R: Register, const N: usize>(
        node: &Node,
        target: i32,
        children: &Children<R, N>,
    ) -> Self {
        let side = node.tokens as usize & 1;
        let by_colour = |mover, waiter| if side == 0 { [mover, waiter] } else { [waiter, mover] };
        let [first, second] = by_colour(node.mover, node.mover ^ node.taken);
        let [first_threats, second_threats] = by_colour(node.threats, node.danger);
        let goal = 1 << ((target.clamp(-13, 14) + 13) as usize * 2 + side);
        let mut planes = [0; PLANES];
        planes[..6].copy_from_slice(&[
            first,
            second,
            first_threats,
            second_threats,
            bits::playable(node.taken),
            goal,
        ]);
        for (at, step) in [(6, 7), (10, 8), (14, 9)] {
            [planes[at], planes[at + 1]] = live_lines(first, second, step);
            [planes[at + 2], planes[at + 3]] = live_lines(second, first, step);
        }
        Self {
            planes,
            side,
            moves: children.moves.to_array(),
            new_threats: (children.threats & Lanes::splat(!node.threats)).to_array(),
        }
    }
}

/// Returns the first cells of the lines that `own` can still complete: with one token, then with
/// more.
#[inline(always)]
fn live_lines(own: u64, other: u64, step: u32) -> [u64; 2] {
    let live = bits::fours_along(BOARD & !other, step);
    let (either, both) = (own | own >> step, own & own >> step);
    let several = both | both >> (2 * step) | (either & either >> (2 * step));
    [live & (either | either >> (2 * step)) & !several, live & several]
}

/// Returns the index of each set bit, ascending.
#[inline(always)]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}
