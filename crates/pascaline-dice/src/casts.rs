//! Conversions to narrower integers that never cut a number.
//!
//! A `usize` may have 32 bits, where `as usize` would turn a user's 4294967297 into 1. The crates
//! that handle such numbers deny `clippy::cast_possible_truncation`, and use these.

/// Returns the number, or `usize::MAX` if it is too large or negative. No list has that index, and
/// no budget has room for that length.
#[inline(always)]
pub fn to_usize(number: impl TryInto<usize>) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

/// Returns the index of an item of a list, in half the room.
///
/// # Panics
///
/// If the list has over four billion items.
#[inline(always)]
pub fn short_index(index: usize) -> u32 {
    index.try_into().expect("a list has under 2^32 items")
}

pub(crate) fn nearest_i64(number: i128) -> i64 {
    number.try_into().unwrap_or(if number < 0 { i64::MIN } else { i64::MAX })
}

/// Rounds towards zero, and stops at 0 and at `u64::MAX`.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "a cast from floating point saturates")]
pub(crate) fn whole_part(number: f64) -> u64 {
    number as u64
}

/// Returns the low limb of a number and its high limb.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "the high bits are in the other limb")]
pub(crate) fn two_limbs(number: u128) -> [u64; 2] {
    [number as u64, (number >> 64) as u64]
}
