//! Wins in three moves, found without a search: most nodes would be this near their horizon.
//!
//! A *trap* is a move that leaves no safe reply, and so wins with the mover's next token. A move
//! wins one token later still if every safe reply to it allows a trap.

use super::node::{Children, Node, safe_replies};
use crate::bits::{self, column};
use crate::lanes::{self, LaneSet, Lanes};

/// Returns whether the mover wins in three moves. The mover must have no trap now, and three more
/// tokens to drop.
#[inline(always)]
pub(crate) fn wins_in_three<L: Lanes>(node: &Node, children: &Children<L>) -> bool {
    for lane in lanes::each(children.legal & !refuted(node, children)) {
        let replies = Children::<L>::of(&children.node(lane, node));
        if replies.legal & !traps(replies.theirs, replies.taken, replies.replies).nonzero() == 0 {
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
    let found = traps_after(children, first);
    if found.nonzero() & children.legal == 0 {
        return children.legal;
    }
    let second = (found & children.replies).or_else(children.replies & !first).or_else(first);
    !(found.nonzero() & traps_after(children, second.lowest_bit()).nonzero())
}

/// Finds the traps after a reply. It is not a closure, which would be compiled without the vector
/// instructions.
#[inline(always)]
fn traps_after<L: Lanes>(children: &Children<L>, reply: L) -> L {
    let taken = children.taken | reply;
    traps(children.mine, taken, bits::playable(taken))
}

/// Returns, in each lane, those of `moves` that are traps for the owner of `tokens`.
#[inline(always)]
fn traps<L: Lanes>(tokens: L, taken: L, moves: L) -> L {
    let mut traps = L::splat(0);
    for index in 0..7 {
        let cell = moves & L::splat(column(index));
        let (threats, open) =
            (bits::threats(tokens | cell, taken | cell), bits::playable(taken | cell));
        traps = traps | cell.only(!safe_replies(threats, open).nonzero());
    }
    traps
}
