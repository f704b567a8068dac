//! Wins in three moves, found without a search: most nodes would be this near their horizon.
//!
//! A *trap* is a move that leaves no safe reply, and so wins with the mover's next token. A move
//! wins one token later still if every safe reply to it allows a trap.

use super::dispatch::Compiled;
use super::node::{Children, Node};
use crate::bits::{self, BOARD, Cells, LID, TOP_ROW};
use crate::lanes::{self, LaneSet, Lanes, Register};

/// Answers a probe whose target is a win with one of the mover's next three tokens.
#[inline(always)]
pub(super) fn quick_win<C: Compiled, R: Register, const N: usize>(node: &Node, target: i32) -> i32 {
    let (children, highest) = (Children::<R, N>::of(node), node.highest_score());
    // The highest score is a win with the mover's next token but one, which takes a trap.
    if children.one_traps() {
        highest
    } else if target < highest && wins_in_three::<C, R, N>(node, &children) {
        target
    } else {
        target - 1
    }
}

/// Returns whether the mover wins in three moves. The mover must have no trap now, and three more
/// tokens to drop.
#[inline(always)]
pub(crate) fn wins_in_three<C: Compiled, R: Register, const N: usize>(
    node: &Node,
    children: &Children<R, N>,
) -> bool {
    for lane in lanes::each(children.legal & !refuted(children)) {
        if C::every_reply_allows_a_trap(&children.node(lane, node)) {
            return true;
        }
    }
    false
}

/// The node is that of the side that replies.
#[inline(always)]
pub(super) fn every_reply_allows_a_trap<R: Register, const N: usize>(node: &Node) -> bool {
    let replies = Children::<R, N>::of(node);
    let found = traps(replies.theirs, replies.taken, Lanes::splat(node.danger), replies.legal);
    replies.legal & !(found & replies.replies).nonzero() == 0
}

/// Returns the moves to which a guessed reply leaves no trap. The first guess is on top of the
/// move, and the second takes the cell of a trap. Unsafe traps count too, which can only leave a
/// move out.
#[inline(always)]
fn refuted<R: Register, const N: usize>(children: &Children<R, N>) -> LaneSet {
    let Children { legal, moves, mine, taken, threats, replies, .. } = *children;
    let first = (moves.up(1) & replies).or_else(replies.lowest_bit());
    let found = traps(mine, taken | first, threats, legal);
    let doubtful = found.nonzero() & legal;
    if doubtful == 0 {
        return legal;
    }
    let second = (found & replies).or_else(replies & !first).or_else(first).lowest_bit();
    !(doubtful & traps(mine, taken | second, threats, doubtful).nonzero())
}

/// Works like [`traps_of`] on the board of each lane. Only the wanted lanes are meaningful.
#[inline(always)]
fn traps<R: Register, const N: usize>(
    tokens: Lanes<R, N>,
    taken: Lanes<R, N>,
    threats: Lanes<R, N>,
    wanted: LaneSet,
) -> Lanes<R, N> {
    let mut traps = Lanes::splat(0);
    for index in lanes::registers::<R>(if N == 1 { 1 } else { wanted }) {
        let found =
            traps_of(tokens.register(index), taken.register(index), threats.register(index));
        traps.set_register(index, found);
    }
    traps
}

/// Returns the cells that have one of `cells` this many bits further on.
#[inline(always)]
fn before<C: Cells>(cells: C, bits: i32) -> C {
    if bits < 0 { cells.up(bits.unsigned_abs()) } else { cells.down(bits.unsigned_abs()) }
}

/// Returns the cells where a token would make a threat one step further along a line, then two and
/// three steps further.
#[inline(always)]
fn threatening<C: Cells>(tokens: C, step: i32) -> [C; 3] {
    let (behind, next) = (before(tokens, -step), before(tokens, step));
    let (second, third) = (before(tokens, 2 * step), before(tokens, 3 * step));
    [
        (behind & (before(tokens, -2 * step) | second)) | (second & third),
        next & (behind | third),
        next & second,
    ]
}

/// What the other side faces after each move. Each column's byte is about the move in that column.
struct Replies<C> {
    /// The lid is set if at least one reply is forced, and in `twice` if two are.
    once: C,
    twice: C,
    /// These are the replies that are forced and just under a threat.
    fatal: C,
    /// These are the replies that are not just under a threat.
    calm: C,
}

impl<C: Cells> Replies<C> {
    #[inline(always)]
    fn add(&mut self, forced: C, calm: C) {
        let is_forced = forced + C::splat(BOARD);
        self.twice = self.twice | (self.once & is_forced);
        self.once = self.once | is_forced;
        self.fatal = self.fatal | (forced & !calm);
        self.calm = self.calm | calm;
    }

    /// Adds the replies in the three columns on one side of each move, which is 1 or -1.
    #[inline(always)]
    fn add_side(&mut self, side: i32, tokens: C, open: C, calm: C) {
        let falling = threatening(tokens, 7 * side);
        let level = threatening(tokens, 8 * side);
        let rising = threatening(tokens, 9 * side);
        for index in 0..3 {
            let columns = side * (index as i32 + 1);
            let threats = before(open & falling[index], columns)
                | (open & level[index])
                | before(open & rising[index], -columns);
            let under_threats = (threats & C::splat(BOARD)).down(1);
            self.add(
                threats & before(open, 8 * columns),
                before(calm, 8 * columns) & !under_threats,
            );
        }
    }
}

/// Returns the moves that are traps for the owner of `tokens`, who cannot win at once. All the moves
/// are tried together, since each only changes the three columns on either side of it.
#[inline(always)]
pub(crate) fn traps_of<C: Cells>(tokens: C, taken: C, threats: C) -> C {
    let open = bits::playable(taken);
    let calm = open & !threats.down(1);
    let (none, board) = (C::splat(0), C::splat(BOARD));
    let far_right = (calm | calm.down(8) | calm.down(16)).down(32);
    let far_left = (calm | calm.up(8) | calm.up(16)).up(32);
    let mut replies = Replies { once: none, twice: none, fatal: none, calm: far_left | far_right };
    let with_room = open & !C::splat(TOP_ROW);
    let under_threat = threats.down(1) | (tokens.up(1) & tokens.up(2));
    replies.add(with_room & under_threat, with_room & !threats.down(2));
    replies.add_side(1, tokens, open, calm);
    replies.add_side(-1, tokens, open, calm);
    let lids = (replies.twice | (replies.fatal + board) | !(replies.calm + board)) & C::splat(LID);
    open & (lids - lids.down(6))
}
