//! The two passes of a turn over the 462 sets of up to five dice, for eight turns at once.
//!
//! Each is written out in full when it is compiled, so that every address is a constant: reading
//! them from a table took as long as the arithmetic. Additions are made in the same order
//! everywhere, so every processor gets the same bits.

#[cfg(not(target_family = "wasm"))]
use multiversion::multiversion;
use seq_macro::seq;

#[cfg(any(test, target_family = "wasm"))]
mod looped;
#[cfg(target_family = "wasm")]
pub(super) use looped::{average, keep_best};

pub(super) const LANES: usize = 8;
pub(super) const KEEPS: usize = 210;
pub(super) const SETS: usize = 462;

pub(super) type Lanes = [f64; LANES];

/// For each keep, the sets with one more die, numbered as the lattice numbers them.
const LARGER: [[usize; 6]; KEEPS] = {
    // A set's key has a digit in base 6 for each face, which counts its dice.
    let (mut larger, mut keys, mut numbers) = ([[0; 6]; KEEPS], [0; SETS], [0_u16; 46_656]);
    let (mut link, mut found) = (0, 1);
    while link < 6 * KEEPS {
        let key = keys[link / 6] + 6_usize.pow(link as u32 % 6);
        if numbers[key] == 0 {
            (keys[found], numbers[key], found) = (key, found as u16, found + 1);
        }
        larger[link / 6][link % 6] = numbers[key] as usize;
        link += 1;
    }
    larger
};

/// For each set, this holds the number of sets with one die fewer, and their indices.
#[allow(clippy::large_const_arrays, reason = "it is read at compile time, or copied once")]
const SMALLER: [(usize, [usize; 5]); SETS] = {
    let (mut smaller, larger, mut link) = ([(0, [0; 5]); SETS], &LARGER, 0);
    while link < 6 * KEEPS {
        let (count, sets) = &mut smaller[larger[link / 6][link % 6]];
        sets[*count] = link / 6;
        (*count, link) = (*count + 1, link + 1);
    }
    smaller
};

#[inline(always)]
pub(super) fn higher(a: Lanes, b: Lanes) -> Lanes {
    std::array::from_fn(|lane| if b[lane] > a[lane] { b[lane] } else { a[lane] })
}

#[inline(always)]
pub(super) fn plus(a: Lanes, b: Lanes) -> Lanes {
    std::array::from_fn(|lane| a[lane] + b[lane])
}

/// Works like [`higher`], for a result that replaces `old` in memory. Adding zero keeps the compiler
/// from making that a masked store, which on AMD's processors doubles the time of a turn.
#[inline(always)]
pub(super) fn raised(old: Lanes, other: Lanes) -> Lanes {
    plus(higher(other, old), [0.0; LANES])
}

#[inline(always)]
fn mean(values: &[Lanes; SETS], [a, b, c, d, e, f]: [usize; 6]) -> Lanes {
    let sum = plus(
        plus(plus(values[a], values[b]), plus(values[c], values[d])),
        plus(values[e], values[f]),
    );
    std::array::from_fn(|lane| sum[lane] * (1.0 / 6.0))
}

#[inline(always)]
fn best(values: &[Lanes; SETS], set: usize, (count, smaller): (usize, [usize; 5])) -> Lanes {
    let mut best = values[set];
    if count == 1 {
        return raised(best, values[smaller[0]]);
    }
    seq!(N in 0..5 {
        if N < count {
            best = higher(values[smaller[N]], best);
        }
    });
    best
}

/// Gives each keep the value of throwing from it, working back from the hands a die at a time.
#[cfg(not(target_family = "wasm"))]
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
pub(super) fn average(values: &mut [Lanes; SETS]) {
    seq!(N in 1..=210 {
        values[KEEPS - N] = mean(values, const { LARGER[KEEPS - N] });
    });
}

/// Gives each set the value of its best part, removing a die at a time.
#[cfg(not(target_family = "wasm"))]
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
pub(super) fn keep_best(values: &mut [Lanes; SETS]) {
    seq!(N in 1..462 {
        values[N] = best(values, N, const { SMALLER[N] });
    });
}

#[test]
fn the_sets_are_numbered_as_in_the_lattice() {
    assert!(crate::lattice::FIVE_DICE.larger.iter().map(|sets| sets.map(usize::from)).eq(LARGER));
}
