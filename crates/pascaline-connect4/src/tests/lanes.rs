//! Vector arithmetic against plain numbers.

use crate::bits::Cells;
use crate::lanes::{self, BitWeights, LaneSet, Lanes, Portable, Register};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::array::from_fn;
use std::sync::atomic::AtomicU64;

fn check_weighted_sums<R: Register>() {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let mut pair =
        || [(); 2].map(|()| [i16::MIN, i16::MAX, random.random()][random.random_range(0..3)]);
    for count in 0..=64 {
        let terms: Vec<_> = (0..count).map(|_| ([(); 32].map(|()| pair()), pair())).collect();
        let plain = from_fn(|unit| {
            let pairs =
                terms.iter().flat_map(|(weights, factors)| weights[unit].iter().zip(factors));
            pairs.map(|(&weight, &factor)| i64::from(weight) * i64::from(factor)).sum::<i64>()
                as i32
        });
        let sums = R::weighted_sums(terms.iter().map(|(weights, factors)| (weights, factors)));
        assert_eq!(sums, plain, "{count} terms");
    }
}

fn lanes_where(holds: impl Fn(usize) -> bool) -> LaneSet {
    (0..8).filter(|&lane| holds(lane)).map(|lane| 1 << lane).sum()
}

/// `N` registers must hold eight lanes.
fn check_operations<R: Register, const N: usize>() {
    const WEIGHTS: [i32; 8] = [3, -7, 0, 40, -66, 9, 1, 24];
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let buckets: Vec<_> = (0..16).map(|index| [index, !index].map(AtomicU64::new)).collect();
    for _ in 0..500 {
        let mut word = || {
            let any = random.random::<u64>();
            let small = (any % 80_000).wrapping_sub(40_000);
            [0, 1, 1 << 32, u64::MAX, any, any >> 32, small][random.random_range(0..7)]
        };
        let [a, b] = [(); 2].map(|()| [(); 8].map(|()| word()));
        let (set, bits): (LaneSet, u32) =
            (random.random_range(1..=255), random.random_range(0..64));
        let [left, right] = [a, b].map(Lanes::<R, N>::from_array);
        let check = |lanes: Lanes<R, N>, plain: &dyn Fn(u64, u64) -> u64| {
            assert_eq!(lanes.to_array(), from_fn(|at| plain(a[at], b[at])), "{a:x?} {b:x?}");
        };
        check(left + right, &u64::wrapping_add);
        check(left - right, &u64::wrapping_sub);
        check(!(left & right) ^ (left | right).up(bits), &|a, b| !(a & b) ^ (a | b) << bits);
        check(left.down(bits), &|a, _| a >> bits);
        check(left.or_else(right), &|a, b| if a == 0 { b } else { a });
        check(left.down(1).min(right.down(1)), &|a, b| a.min(b) >> 1);
        check(left.down(8).mirror(), &|a, _| crate::bits::mirror(a >> 8));
        let factor = b[0];
        check(left.wrapping_mul(factor), &|a, _| a.wrapping_mul(factor));
        let [first, second] = left.down(60).load_pairs(&buckets);
        check(first, &|a, _| a >> 60);
        check(second, &|a, _| !(a >> 60));

        let mut weighed = left;
        for index in 0..N {
            let bytes = left.register(index).weigh_bytes(&BitWeights::new(WEIGHTS));
            weighed.set_register(index, bytes.sum_bytes());
        }
        let weight = |word: u64, bit: usize| WEIGHTS[bit % 8] * (word >> bit & 1) as i32;
        check(weighed, &|a, _| (8 * 73 + (0..64).map(|bit| weight(a, bit)).sum::<i32>()) as u64);

        assert_eq!(from_fn(|lane| left.lane(lane)), a);
        assert_eq!(left.nonzero(), lanes_where(|lane| a[lane] != 0), "{a:x?}");
        assert_eq!(left.negative(), lanes_where(|lane| a[lane] >> 63 == 1), "{a:x?}");
        let best = lanes::each(set).min_by_key(|&lane| -(a[lane] as i32).clamp(-32_767, 32_767));
        assert_eq!(Some(R::best(left.ranks(), set)), best, "{a:x?} {set:b}");
    }
}

fn check<R: Register, const N: usize>() {
    check_weighted_sums::<R>();
    check_operations::<R, N>();
}

#[test]
fn every_instruction_set_computes_as_plain_numbers_do() {
    check::<Portable, 8>();
    #[cfg(target_arch = "x86_64")]
    {
        lanes::Avx2::is_available().then(check::<lanes::Avx2, 2>);
        lanes::Avx512::is_available().then(check::<lanes::Avx512, 1>);
    }
    #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
    check::<lanes::Neon, 4>();
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    check::<lanes::Simd128, 4>();
}
