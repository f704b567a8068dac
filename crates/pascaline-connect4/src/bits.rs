//! Sets of cells as bits: a byte for each column, a bit for each row.
//!
//! ```text
//!  7 15 23 31 39 47 55   spare
//!  6 14 22 30 38 46 54   spare: stops carries and lines from crossing columns
//!  5 13 21 29 37 45 53   row 6
//!  4 12 20 28 36 44 52
//!  3 11 19 27 35 43 51
//!  2 10 18 26 34 42 50
//!  1  9 17 25 33 41 49
//!  0  8 16 24 32 40 48   row 1
//! ```
//!
//! The functions are generic, so that one definition serves one board and eight at once.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

pub(crate) const CELLS: i32 = 42;
pub(crate) const BOTTOM: u64 = 0x0001_0101_0101_0101;
pub(crate) const BOARD: u64 = BOTTOM * 0b11_1111;
pub(crate) const TOP_ROW: u64 = BOTTOM << 5;
/// The spare bit just above each column.
pub(crate) const LID: u64 = BOTTOM << 6;
/// Rows 1, 3 and 5.
pub(crate) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// Rows 2, 4 and 6.
pub(crate) const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// One set of cells, or several side by side. Sums and differences wrap.
pub(crate) trait Cells:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    fn splat(bits: u64) -> Self;
    fn up(self, bits: u32) -> Self;
    fn down(self, bits: u32) -> Self;
}

impl Cells for u64 {
    #[inline(always)]
    fn splat(bits: u64) -> Self {
        bits
    }
    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        self << bits
    }
    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        self >> bits
    }
}

pub(crate) const fn column(index: usize) -> u64 {
    0b11_1111 << (8 * index)
}

#[inline(always)]
pub(crate) fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// Returns the lowest empty cell of each column that has one.
#[inline(always)]
pub(crate) fn playable<C: Cells>(taken: C) -> C {
    (taken + C::splat(BOTTOM)) & C::splat(BOARD)
}

/// Returns the cells under the lowest of `marks` in each column, or all six if it has no mark.
#[inline(always)]
pub(crate) fn under_lowest<C: Cells>(marks: C) -> C {
    let marks = marks | C::splat(LID);
    (marks - C::splat(BOTTOM)) & !marks
}

/// Returns the first cell of each four in a line whose cells are `step` bits apart.
#[inline(always)]
pub(crate) fn fours_along<C: Cells>(cells: C, step: u32) -> C {
    let pairs = cells & cells.down(step);
    pairs & pairs.down(2 * step)
}

/// Returns the first cell of each four in a line.
#[inline(always)]
pub(crate) fn fours<C: Cells>(cells: C) -> C {
    fours_along(cells, 1) | fours_along(cells, 7) | fours_along(cells, 8) | fours_along(cells, 9)
}

#[inline(always)]
fn completions_along<C: Cells>(tokens: C, step: u32) -> C {
    let (before, after) = (tokens.up(step), tokens.down(step));
    (before & tokens.up(2 * step) & (tokens.up(3 * step) | after))
        | (after & tokens.down(2 * step) & (tokens.down(3 * step) | before))
}

/// Returns the empty cells that would give `tokens` four in a line.
#[inline(always)]
pub(crate) fn threats<C: Cells>(tokens: C, taken: C) -> C {
    let stacked = tokens.up(1) & tokens.up(2) & tokens.up(3);
    let lines =
        completions_along(tokens, 7) | completions_along(tokens, 8) | completions_along(tokens, 9);
    (stacked | lines) & C::splat(BOARD) & !taken
}

/// Identifies a position: in each column, the mover's tokens under a bit that marks the height.
#[inline(always)]
pub(crate) fn key<C: Cells>(mover: C, taken: C) -> C {
    mover + taken + C::splat(BOTTOM)
}
