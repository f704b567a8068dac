//! A position as the search sees it, and its children side by side.

use crate::bits::{self, CELLS, Cells, column};
use crate::lanes::{LaneSet, Lanes, Register};
use crate::score::win_after;
use crate::table::Hash;
use crate::{Position, Status};

/// A position where the side to move cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub mover: u64,
    pub taken: u64,
    /// The empty cells that would win for the mover.
    pub threats: u64,
    /// The empty cells that would win for the other side.
    pub danger: u64,
    /// The moves after which the other side cannot win at once. There is always at least one.
    pub safe_moves: u64,
    pub tokens: i32,
}

/// Either a position needs a search, or its score is plain to see.
pub(crate) enum Root {
    Open(Node),
    Settled(i32),
}

impl Root {
    pub(crate) fn of(position: Position) -> Self {
        let Position { mover, taken } = position;
        let tokens = position.tokens() as i32;
        let (open, danger) = (bits::playable(taken), bits::threats(position.waiter(), taken));
        let threats = bits::threats(mover, taken);
        let safe_moves = match (open & danger).count_ones() {
            0 => open,
            1 => open & danger,
            _ => 0,
        } & !(danger >> 1);
        match position.status() {
            Status::Won(_) => Self::Settled(-win_after(tokens - 1)),
            Status::Drawn => Self::Settled(0),
            _ if threats & open != 0 => Self::Settled(win_after(tokens)),
            _ if safe_moves == 0 => Self::Settled(-win_after(tokens + 1)),
            _ => Self::Open(Node { mover, taken, threats, danger, safe_moves, tokens }),
        }
    }
}

impl Node {
    /// The mover has a safe move, so loses no sooner than with the fourth token from now.
    #[inline(always)]
    pub(crate) fn lowest_score(&self) -> i32 {
        -win_after(self.tokens + 3)
    }

    /// The mover cannot win at once, so wins no sooner than with the third token from now.
    #[inline(always)]
    pub(crate) fn highest_score(&self) -> i32 {
        win_after(self.tokens + 2)
    }

    /// Returns how many more tokens can bear on whether the score reaches `target`: a guide to the
    /// cost.
    #[inline(always)]
    pub(crate) fn horizon(&self, target: i32) -> i32 {
        CELLS - self.tokens - 2 * (target - 1).max(-target)
    }
}

const COLUMNS: [u64; 8] =
    [column(0), column(1), column(2), column(3), column(4), column(5), column(6), 0];

/// Gives each move a lane, in the order of the columns. Eight lanes leave those of the other columns
/// empty. Fewer lanes are filled from the first, and there must be enough of them.
#[inline(always)]
fn spread<R: Register, const N: usize>(moves: u64) -> Lanes<R, N> {
    let mut left = Lanes::splat(moves);
    if Lanes::<R, N>::COUNT == COLUMNS.len() {
        return left & Lanes::from_array(COLUMNS);
    }
    for first in 1..Lanes::<R, N>::COUNT {
        let mut ones = [0; 8];
        ones[first..].fill(1);
        left = left & (left - Lanes::from_array(ones));
    }
    left.lowest_bit()
}

/// A lane for each safe move. "Mine" is the side that has just made the move.
#[derive(Clone, Copy)]
pub(crate) struct Children<R: Register, const N: usize> {
    /// The lanes that have a move. The others hold nothing of use.
    pub legal: LaneSet,
    /// The cell that is played, if any.
    pub moves: Lanes<R, N>,
    pub mine: Lanes<R, N>,
    pub theirs: Lanes<R, N>,
    pub taken: Lanes<R, N>,
    /// The cells that they can play next.
    pub open: Lanes<R, N>,
    /// The empty cells that would win for me.
    pub threats: Lanes<R, N>,
    /// Their safe moves.
    pub replies: Lanes<R, N>,
    pub tokens: i32,
}

/// A reply is unsafe, and loses to my next token, in three cases: it ignores my playable
/// threat, I have two of those, or it is just under a threat. No reply wins instead, because
/// my move was safe.
#[inline(always)]
fn safe_replies<R: Register, const N: usize>(
    threats: Lanes<R, N>,
    open: Lanes<R, N>,
) -> Lanes<R, N> {
    let forced = open & threats;
    (forced.or_else(open) & !threats.down(1)).unless(forced & (forced - Lanes::splat(1)))
}

impl<R: Register, const N: usize> Children<R, N> {
    #[inline(always)]
    pub(crate) fn of(node: &Node) -> Self {
        let moves = spread(node.safe_moves);
        let (mine, taken) = (Lanes::splat(node.mover) | moves, Lanes::splat(node.taken) | moves);
        let (threats, open) = (bits::threats(mine, taken), bits::playable(taken));
        let replies = safe_replies(threats, open);
        let theirs = Lanes::splat(node.mover ^ node.taken);
        Self {
            legal: moves.nonzero(),
            moves,
            mine,
            theirs,
            taken,
            open,
            threats,
            replies,
            tokens: node.tokens + 1,
        }
    }

    /// Returns the hashes of the children alone, so that their buckets can be fetched early. A lane
    /// with no move gets 0, whose bucket stays in the cache.
    #[inline(always)]
    pub(crate) fn hashes(node: &Node) -> Lanes<R, N> {
        let moves = spread(node.safe_moves);
        let hashes =
            Hash::of_keys(Lanes::splat(bits::key(node.mover ^ node.taken, node.taken)) + moves);
        hashes ^ hashes.unless(moves)
    }

    /// Returns whether some move leaves no safe reply.
    #[inline(always)]
    pub(crate) fn one_traps(&self) -> bool {
        self.legal & !self.replies.nonzero() != 0
    }

    #[inline(always)]
    pub(crate) fn node(&self, lane: usize, parent: &Node) -> Node {
        let taken = self.taken.lane(lane);
        Node {
            mover: parent.mover ^ parent.taken,
            taken,
            threats: parent.danger & !taken,
            danger: self.threats.lane(lane),
            safe_moves: self.replies.lane(lane),
            tokens: self.tokens,
        }
    }
}
