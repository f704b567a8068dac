//! Vector arithmetic against plain numbers.

use crate::lanes::{Lanes, Portable};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn check_weighted_sums<L: Lanes>() {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let mut pair =
        || [(); 2].map(|()| [i16::MIN, i16::MAX, random.random()][random.random_range(0..3)]);
    for count in 0..=64 {
        let terms: Vec<_> = (0..count).map(|_| ([(); 32].map(|()| pair()), pair())).collect();
        let plain = std::array::from_fn(|unit| {
            let pairs =
                terms.iter().flat_map(|(weights, factors)| weights[unit].iter().zip(factors));
            pairs.map(|(&weight, &factor)| i64::from(weight) * i64::from(factor)).sum::<i64>()
                as i32
        });
        let sums = L::weighted_sums(terms.iter().map(|(weights, factors)| (weights, factors)));
        assert_eq!(sums, plain, "{count} terms");
    }
}

#[test]
fn weighted_sums_are_the_plain_ones_on_every_instruction_set() {
    check_weighted_sums::<Portable>();
    #[cfg(target_arch = "x86_64")]
    {
        use crate::lanes::{Avx2, Avx512};
        Avx2::is_available().then(check_weighted_sums::<Avx2>);
        Avx512::is_available().then(check_weighted_sums::<Avx512>);
    }
}
