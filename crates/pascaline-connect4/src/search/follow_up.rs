//! A lower bound that needs no search: what I get by always answering on top of their move.
//!
//! This joins Allis' claimeven, aftereven and odd-threat rules. They are to move.
//!
//! **The strategy.** Each column has *my rows*: the even ones, or the odd ones in a flipped
//! column. I *claim* the empty cells on my rows that are not playable now; each sits on an empty
//! cell that is not on my rows. A playable cell on my rows is *loose*. When they play under a
//! claimed cell I take it, and when they take a loose cell I take another loose one.
//!
//! **There always is another.** If I am the second player, no column is flipped. An even number
//! of cells is empty, and all but the loose ones are paired, so the loose ones are even in
//! number. If I am the first player, an odd number is empty. I flip one column, where I have a
//! threat on an odd row that is not playable. Its top cell is then unpaired, which makes the loose
//! ones even again, and is never reached, since I win on the threat below it.
//!
//! **What they can get.** I get every claimed cell that is played, and I win on a claimed threat.
//! So they only ever get unclaimed cells that are under my lowest claimed threat of their column.
//! If those and their tokens hold no four, they never win.
//!
//! **When I win.** A claimed threat bars the cells from it upwards. They delay most by filling all
//! but the barred cells and the one under each such threat. With `left` cells then empty, they
//! open a threat and I win, for a score of `left / 2`; with no threat that is 0, a draw. Likewise,
//! if my tokens and claimed cells hold a four in the lowest `8 - 2t` rows, then until I complete
//! it some column has `2t` empty cells at their turn, so I score at least `t`.

use super::node::Children;
use crate::bits::{BOARD, BOTTOM, Cells, EVEN_ROWS, ODD_ROWS, TOP_ROW, fours, under_lowest};
use crate::lanes::{self, Lanes, Register};

const ROW_3: u64 = BOTTOM << 2;

/// Returns a score of `target` or more that one of the moves is sure to get, if the strategy shows
/// one.
#[inline(always)]
pub(crate) fn sure_score<R: Register, const N: usize>(
    children: &Children<R, N>,
    target: i32,
) -> Option<i32> {
    let hidden_threats = children.threats & !children.open;
    let mut reach = under_lowest(hidden_threats & Lanes::splat(EVEN_ROWS));
    let mut my_rows = Lanes::splat(EVEN_ROWS);
    let mut lanes = children.legal;
    let i_am_first = children.tokens & 1 == 1;
    if i_am_first {
        let odd_threats = hidden_threats & Lanes::splat(ODD_ROWS) & reach;
        lanes &= odd_threats.nonzero();
        let low = odd_threats & Lanes::splat(ROW_3);
        let under_chosen = under_lowest(low.or_else(odd_threats).lowest_bit());
        let top_of_flipped = !under_chosen & Lanes::splat(TOP_ROW);
        my_rows = my_rows ^ (top_of_flipped.up(1) - top_of_flipped.down(5));
        reach = reach & under_chosen;
    }
    let empty = Lanes::splat(BOARD) & !children.taken;
    let claimed = empty & my_rows & !children.open;
    lanes &= !fours(children.theirs | (empty & !claimed & reach)).nonzero();
    if lanes == 0 {
        return None;
    }
    let barred = Lanes::splat(BOARD) & !reach;
    let left = |lane| barred.lane(lane).count_ones() + (barred.lane(lane) & TOP_ROW).count_ones();
    let score = lanes::each(lanes).map(left).fold(0, u32::max).cast_signed() / 2;
    if score >= target {
        return Some(score);
    }
    if i_am_first || target > 3 {
        return None;
    }
    let low_rows = Lanes::splat(BOTTOM * (0b11_1111 >> (2 * (target - 1))));
    (fours(children.mine | (claimed & low_rows)).nonzero() & lanes != 0).then_some(target)
}
