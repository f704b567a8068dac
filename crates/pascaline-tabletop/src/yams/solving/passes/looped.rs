//! The passes as loops over tables, for WebAssembly.
//!
//! Its vectors hold two lanes, so one address serves four loads. Written out in full, the passes
//! are four times as long as with AVX-512, and the solver takes three times as long as with loops.
//! Skipping the checks of the indices gained nothing.

use super::{KEEPS, LARGER, Lanes, SETS, SMALLER, best, mean};

#[inline(never)]
pub(in crate::yams::solving) fn average(values: &mut [Lanes; SETS]) {
    static TABLE: [[usize; 6]; KEEPS] = LARGER;
    for (keep, &larger) in TABLE.iter().enumerate().rev() {
        values[keep] = mean(values, larger);
    }
}

#[inline(never)]
pub(in crate::yams::solving) fn keep_best(values: &mut [Lanes; SETS]) {
    static TABLE: [(usize, [usize; 5]); SETS] = SMALLER;
    for (set, &smaller) in TABLE.iter().enumerate().skip(1) {
        values[set] = best(values, set, smaller);
    }
}

#[test]
fn the_loops_give_the_same_bits_as_the_passes_written_out() {
    use rand::{Rng, SeedableRng};
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(5);
    for _ in 0..20 {
        let mut looped: [Lanes; SETS] = std::array::from_fn(|_| random.random());
        let mut written_out = looped;
        average(&mut looped);
        super::average(&mut written_out);
        assert_eq!(looped, written_out);
        keep_best(&mut looped);
        super::keep_best(&mut written_out);
        assert_eq!(looped, written_out);
    }
}
