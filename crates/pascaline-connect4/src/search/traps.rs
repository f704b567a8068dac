//! Wins in three moves, found without a search: most nodes would be this near their horizon.
//!
//! A *trap* is a move that leaves no safe reply, and so wins with the mover's next token. A move
//! wins one token later still if every safe reply to it allows a trap.

use super::node::{Children, Node, safe_replies};
use crate::bits::{self, column};
use crate::lanes::{self, LaneSet, Lanes};
use std::hint::select_unpredictable;

/// Returns whether the mover wins in three moves. The mover must have no trap now, and three more
/// tokens to drop.
#[inline(always)]
pub(crate) fn wins_in_three<L: Lanes>(node: &Node, children: &Children<L>) -> bool {
    for lane in lanes::each(children.legal & !refuted(node, children)) {
        let replies = Children::<L>::of(&children.node(lane, node));
        let found = traps(replies.theirs, replies.taken, replies.replies, replies.legal);
        if replies.legal & !found.nonzero() == 0 {
            return true;
        }
    }
    false
}

/// Returns the moves to which a guessed reply leaves no trap. The first guess is on top of the
/// move, and the second takes the cell of a trap. Unsafe traps count too, which can only leave a
/// move out.
#[inline(always)]
fn refuted<L: Lanes>(node: &Node, children: &Children<L>) -> LaneSet {
    let on_top = (children.taken ^ L::splat(node.taken)).up(1) & children.replies;
    let first = on_top.or_else(children.replies.lowest_bit());
    let found = traps_after(children, first, children.legal);
    let doubtful = found.nonzero() & children.legal;
    if doubtful == 0 {
        return children.legal;
    }
    let second = (found & children.replies).or_else(children.replies & !first).or_else(first);
    !(doubtful & traps_after(children, second.lowest_bit(), doubtful).nonzero())
}

/// Finds the traps after a reply. It is not a closure, which would be compiled without the vector
/// instructions.
#[inline(always)]
fn traps_after<L: Lanes>(children: &Children<L>, reply: L, wanted: LaneSet) -> L {
    let taken = children.taken | reply;
    traps(children.mine, taken, bits::playable(taken), wanted)
}

/// Works like [`traps`] on one board.
#[inline(always)]
fn traps_on_one(tokens: u64, taken: u64, mut moves: u64) -> u64 {
    let mut traps = 0;
    while moves != 0 {
        let cell = moves & moves.wrapping_neg();
        moves ^= cell;
        let (threats, open) =
            (bits::threats(tokens | cell, taken | cell), bits::playable(taken | cell));
        let forced = open & threats;
        let replies = select_unpredictable(forced == 0, open, forced) & !(threats >> 1);
        let are_several_forced = forced & forced.wrapping_sub(1) != 0;
        traps |= select_unpredictable(are_several_forced | (replies == 0), cell, 0);
    }
    traps
}

/// Returns those of `moves` that are traps for the owner of `tokens`. Only the wanted lanes are
/// meaningful.
#[inline(always)]
fn traps<L: Lanes>(tokens: L, taken: L, moves: L, wanted: LaneSet) -> L {
    if L::IS_NARROW {
        let [tokens, taken, moves] = [tokens, taken, moves].map(L::to_array);
        let mut traps = [0; 8];
        for lane in lanes::each(wanted) {
            traps[lane] = traps_on_one(tokens[lane], taken[lane], moves[lane]);
        }
        return L::from_array(traps);
    }
    let mut traps = L::splat(0);
    for index in 0..7 {
        let cell = moves & L::splat(column(index));
        let (threats, open) =
            (bits::threats(tokens | cell, taken | cell), bits::playable(taken | cell));
        traps = traps | cell.only(!safe_replies(threats, open).nonzero());
    }
    traps
}
