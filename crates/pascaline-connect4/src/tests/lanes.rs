//! Vector arithmetic against plain numbers.

use crate::bits::Cells;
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

fn check_operations<L: Lanes>() {
    let mut random = ChaCha8Rng::seed_from_u64(8);
    for _ in 0..500 {
        let mut word = || {
            let any = random.random::<u64>();
            [0, 1, 1 << 32, u64::MAX, any, any >> 32][random.random_range(0..6)]
        };
        let [a, b] = [(); 2].map(|()| [(); 8].map(|()| word()));
        let (lanes, factor, bits) = (random.random(), random.random(), random.random_range(0..64));
        macro_rules! results {
            ($lanes:ty) => {{
                let (a, b) = (<$lanes>::from_array(a), <$lanes>::from_array(b));
                let words = [
                    (a + b) ^ (a - b) ^ !(a & b) ^ (a | b).up(bits) ^ b.down(bits),
                    a.where_else(lanes, b),
                    a.or_else(b),
                    a.min(b),
                    a.count_ones(),
                    a.down(8).mirror(),
                    a.wrapping_mul(b.lane(0)),
                    a.scale(factor),
                ];
                (words.map(Lanes::to_array), a.equal(b), a.greater(b), a.down(48).first_least())
            }};
        }
        assert_eq!(results!(L), results!(Portable), "{a:x?} {b:x?}");
    }
}

fn check<L: Lanes>() {
    check_weighted_sums::<L>();
    check_operations::<L>();
}

#[test]
fn every_instruction_set_computes_as_plain_numbers_do() {
    check_weighted_sums::<Portable>();
    #[cfg(target_arch = "x86_64")]
    {
        use crate::lanes::{Avx2, Avx512};
        Avx2::is_available().then(check::<Avx2>);
        Avx512::is_available().then(check::<Avx512>);
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    check::<crate::lanes::Simd128>();
}
