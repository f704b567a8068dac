//! Powers in floating point that have the same digits on every target.
//!
//! `powf` comes from the system, and two systems may differ in its last place. These are worked out
//! in integers to some 70 bits, so they are all but always the nearest `f64`.

use crate::approx::Approx;

/// This is ln(10) × 2^126.
const LN_10: u128 = 0x935d_8ddd_aaa8_ac16_ea56_d62b_82d3_0a28;
/// `10^x` is the series for `10^(x / 2^HALVINGS)`, squared that many times.
const HALVINGS: u32 = 8;
const SERIES_TERMS: usize = 9;

/// The number `bits × 2^(exponent − 127)`, where the top bit of `bits` is set.
#[derive(Clone, Copy)]
struct Wide {
    bits: u128,
    exponent: i64,
}

impl Wide {
    const ONE: Self = Self { bits: 1 << 127, exponent: 0 };

    fn times(self, other: Self) -> Self {
        let bits = high_product(self.bits, other.bits);
        let zeros = bits.leading_zeros();
        let exponent = self.exponent.saturating_add(other.exponent);
        Self { bits: bits << zeros, exponent: exponent.saturating_add(1 - i64::from(zeros)) }
    }

    fn to_f64(self) -> f64 {
        Approx::new(self.bits as f64, self.exponent.max(i32::MIN.into()) - 127).to_f64()
    }
}

fn high_product(left: u128, right: u128) -> u128 {
    left.carrying_mul(right, 0).1
}

/// Returns a chance to a power.
pub(crate) fn power_of_chance(chance: f64, mut exponent: u64) -> f64 {
    if !chance.is_normal() {
        return match exponent {
            0 => 1.0,
            1 => chance,
            _ => 0.0,
        };
    }
    let mut square = Wide {
        bits: u128::from(chance.to_bits() << 11 | 1 << 63) << 64,
        exponent: (chance.to_bits() >> 52).cast_signed() - 1023,
    };
    let mut power = Wide::ONE;
    while exponent > 0 {
        if exponent & 1 == 1 {
            power = power.times(square);
        }
        square = square.times(square);
        exponent >>= 1;
    }
    power.to_f64()
}

/// Returns ten to a power from 0 to 1.
#[expect(clippy::cast_possible_truncation, reason = "the exponent is at most 1")]
pub(crate) fn power_of_ten(exponent: f64) -> f64 {
    /// These are 1/k!, times 2^127.
    const COEFFICIENTS: [u128; SERIES_TERMS] = {
        let mut coefficients = [Wide::ONE.bits; SERIES_TERMS];
        let mut k = 1;
        while k < SERIES_TERMS {
            coefficients[k] = coefficients[k - 1] / k as u128;
            k += 1;
        }
        coefficients
    };
    let exponent = (exponent * (1_u128 << 126) as f64) as u128;
    // The product is times 2^124, and the logarithm is times 2^128.
    let logarithm = high_product(exponent, LN_10) >> (HALVINGS - 4);
    let horner = |sum, coefficient| coefficient + high_product(sum, logarithm);
    let root = Wide { bits: COEFFICIENTS.into_iter().rev().fold(0, horner), exponent: 0 };
    (0..HALVINGS).fold(root, |root, _| root.times(root)).to_f64()
}

#[test]
fn powers_are_those_of_the_system_to_the_last_place() {
    use rand::{Rng, SeedableRng};
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(7);
    let is_close = |own: f64, system: f64| own.to_bits().abs_diff(system.to_bits()) <= 1;
    for _ in 0..10_000 {
        let (fraction, exponent) = (random.random::<f64>(), random.random_range(0..200_u8));
        assert!(is_close(power_of_ten(fraction), 10_f64.powf(fraction)), "{fraction}");
        let power = power_of_chance(fraction, exponent.into());
        assert!(is_close(power, fraction.powf(exponent.into())), "{fraction}^{exponent}");
    }
    assert_eq!([0.0, 0.5, 1.0].map(power_of_ten), [1.0, 10_f64.sqrt(), 10.0]);
    assert_eq!(
        [0.0, 1e-300, 0.5, 1.0].map(|chance| power_of_chance(chance, u64::MAX)),
        [0.0, 0.0, 0.0, 1.0]
    );
}
