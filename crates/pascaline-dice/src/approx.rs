//! Rounded numbers for display, with no limit on how small they get.

use crate::big::Limbs;
use crate::casts::whole_part;
use crate::kernels::limbs;
use crate::powers::power_of_ten;
use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;
use std::cmp::Ordering;
use std::fmt;

/// A number with the precision of an `f64` and an exponent that never runs out.
///
/// It is within one unit of its last place, and is 0 or 1 only if the exact number is. It prints
/// as a JSON number, such as `0.25` or `7.05895541533466e-779`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Approx {
    /// The mantissa is zero, or its absolute value is at least 1 and under 2.
    mantissa: f64,
    exponent: i64,
}

/// This is log10(2) × 2^96.
const LOG10_OF_2: i128 = 0x4d10_4d42_7de7_fbcc_47c4_acd6;

/// Returns the top 128 bits of a non-zero number, and the power of two that they stand for.
fn leading_bits(limbs: &[u64]) -> (u128, i64) {
    let limb =
        |down: usize| u128::from(limbs.len().checked_sub(down).map_or(0, |index| limbs[index]));
    let top = limb(1) << 64 | limb(2);
    let zeros = top.leading_zeros();
    (top << zeros | limb(3) << zeros >> 64, 64 * (limbs.len() as i64 - 2) - i64::from(zeros))
}

impl Approx {
    const ZERO: Self = Self { mantissa: 0.0, exponent: 0 };

    pub(crate) fn of_limbs(numerator: &[u64], denominator: &[u64]) -> Self {
        let (numerator, denominator) = (limbs::trimmed(numerator), limbs::trimmed(denominator));
        if numerator.is_empty() {
            return Self::ZERO;
        }
        let ((top, up), (bottom, down)) = (leading_bits(numerator), leading_bits(denominator));
        let bottom = bottom >> 64;
        // The low bit records a remainder, so that the conversion rounds the right way.
        let quotient = (top / bottom) | u128::from(!top.is_multiple_of(bottom));
        let rounded = Self::new(quotient as f64, up - down - 64);
        if rounded.to_f64() != 1.0 {
            return rounded;
        }
        match numerator.len().cmp(&denominator.len()).then(limbs::compare(numerator, denominator)) {
            Ordering::Less => Self::from(1_f64.next_down()),
            Ordering::Equal => rounded,
            Ordering::Greater => Self::from(1_f64.next_up()),
        }
    }

    /// Rounds `numerator / denominator`, which need not be in lowest terms. A denominator of zero
    /// gives zero.
    #[doc(hidden)]
    pub fn ratio(numerator: &UBig, denominator: &UBig) -> Self {
        if denominator.is_zero() {
            Self::ZERO
        } else {
            Self::of_limbs(&numerator.limbs(), &denominator.limbs())
        }
    }

    /// Returns `value × 2^exponent`.
    pub(crate) fn new(value: f64, exponent: i64) -> Self {
        if !value.is_normal() {
            return Self::ZERO;
        }
        let own = (value.to_bits() >> 52 & 0x7ff) as i64 - 1023;
        Self {
            mantissa: f64::from_bits(value.to_bits() & !(0x7ff << 52) | 1023 << 52),
            exponent: exponent + own,
        }
    }

    /// Returns the nearest `f64`, which is zero or infinite if the number is out of its range.
    pub fn to_f64(self) -> f64 {
        let power = |exponent: i64| f64::from_bits(((exponent + 1023) as u64) << 52);
        let exponent = self.exponent.clamp(-2000, 2000);
        self.mantissa * power(exponent / 2) * power(exponent - exponent / 2)
    }

    /// Returns whether the exact number is zero.
    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// Returns one over the number, or zero if the number is zero.
    #[doc(hidden)]
    pub fn inverse(self) -> Self {
        Self::new(self.mantissa.recip(), -self.exponent)
    }

    /// Returns the square root of the absolute value.
    #[doc(hidden)]
    pub fn sqrt(self) -> Self {
        Self::new(
            (self.mantissa.abs() * (1 + (self.exponent & 1)) as f64).sqrt(),
            self.exponent >> 1,
        )
    }

    /// Returns a mantissa from 1 to 10 in size, good to 15 digits, and its power of ten.
    #[doc(hidden)]
    pub fn scientific(self) -> (f64, i64) {
        let logarithm = i128::from(self.exponent) * LOG10_OF_2;
        let fraction = (logarithm & ((1 << 96) - 1)) as f64 / 2_f64.powi(96);
        let mantissa = self.mantissa * power_of_ten(fraction);
        let power = (logarithm >> 96) as i64;
        if mantissa.abs() >= 10.0 { (mantissa / 10.0, power + 1) } else { (mantissa, power) }
    }
}

impl From<f64> for Approx {
    /// Anything but a normal number becomes zero.
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl From<&RBig> for Approx {
    fn from(fraction: &RBig) -> Self {
        let size = Self::ratio(&fraction.numerator().unsigned_abs(), fraction.denominator());
        Self {
            mantissa: if *fraction < RBig::ZERO { -size.mantissa } else { size.mantissa },
            ..size
        }
    }
}

impl fmt::Display for Approx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exponent {
            -16..=50 => write!(f, "{}", self.to_f64()),
            -1022..=1023 => write!(f, "{:e}", self.to_f64()),
            _ => {
                const UNIT: u64 = 10_u64.pow(14);
                let (mantissa, power) = self.scientific();
                let digits = whole_part((mantissa.abs() * UNIT as f64).round()).min(10 * UNIT - 1);
                let sign = if mantissa < 0.0 { "-" } else { "" };
                write!(f, "{sign}{}.{:014}e{power}", digits / UNIT, digits % UNIT)
            }
        }
    }
}
