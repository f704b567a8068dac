//! Arithmetic on single fractions, for real throws and for constants.

use crate::diagnostics::ErrorKind;
use crate::syntax::{Expression, Kind, Operator, Unary};
use pascaline_dice::{Error, IBig, Limbs, Operation, RBig, Rounding, UBig, numerator_limb_count};

/// No whole number but 0, 1 and -1 has a higher power that fits in 64 bits.
pub(crate) const HIGHEST_POWER: i64 = 64;
/// A fraction is refused once its numerator or denominator takes more words than this.
const MOST_WORDS: usize = 8;

pub(crate) fn decimal(digits: i64, places: u32) -> RBig {
    RBig::from_parts(digits.into(), UBig::from(10_u8).pow(places as usize))
}

pub(crate) fn whole(number: &RBig) -> Option<i64> {
    if number.is_int() { number.numerator().try_into().ok() } else { None }
}

fn rounded(number: &RBig, rounding: Rounding) -> IBig {
    match rounding {
        Rounding::Up => number.ceil(),
        Rounding::Nearest => (number + decimal(5, 1)).floor(),
        _ => number.floor(),
    }
}

pub(crate) fn unary(unary: Unary, number: RBig) -> RBig {
    match unary {
        Unary::Negate => -number,
        Unary::Not => u8::from(number.is_zero()).into(),
        Unary::Abs => (-&number).max(number),
        Unary::Round(rounding) => rounded(&number, rounding).into(),
        Unary::Truncate => number.trunc().into(),
        Unary::RoundTotal => number.floor().into(),
    }
}

pub(crate) fn binary(left: RBig, operator: Operator, right: RBig) -> Result<RBig, ErrorKind> {
    let quotient = || {
        if right.is_zero() {
            Err(ErrorKind::Engine(Error::DivisionByZero))
        } else {
            Ok(&left / &right)
        }
    };
    let result = match operator {
        Operator::Plain(Operation::Add) => left + right,
        Operator::Plain(Operation::Subtract) => left - right,
        Operator::Plain(Operation::Multiply) => left * right,
        Operator::Plain(Operation::Divide(rounding)) => rounded(&quotient()?, rounding).into(),
        Operator::Plain(Operation::Compare(test)) => u8::from(test.holds(left.cmp(&right))).into(),
        Operator::Plain(Operation::Min) => left.min(right),
        Operator::Plain(_) => left.max(right),
        Operator::And => u8::from(!left.is_zero() && !right.is_zero()).into(),
        Operator::Or => u8::from(!left.is_zero() || !right.is_zero()).into(),
        Operator::Over => quotient()?,
        Operator::Modulo => &left - &right * quotient()?.floor(),
        Operator::Remainder => &left - &right * quotient()?.trunc(),
        Operator::Power => {
            let power = whole(&right).filter(|power| (0..=HIGHEST_POWER).contains(power));
            (0..power.ok_or(ErrorKind::BadPower)?).fold(RBig::ONE, |product, _| product * &left)
        }
    };
    let words = numerator_limb_count(&result).max(result.denominator().limb_count());
    if words > MOST_WORDS { Err(ErrorKind::Engine(Error::Overflow)) } else { Ok(result) }
}

/// Returns the value of an expression that depends on no roll.
pub(crate) fn constant(expression: &Expression) -> Option<RBig> {
    match &expression.kind {
        Kind::Number(number) => Some((*number).into()),
        Kind::Decimal(digits, places) => Some(decimal(*digits, *places)),
        Kind::Unary(operator, inner) => Some(unary(*operator, constant(inner)?)),
        Kind::Chain(first, rest) => {
            rest.iter().try_fold(constant(first)?, |left, (operator, right)| {
                binary(left, *operator, constant(right)?).ok()
            })
        }
        _ => None,
    }
}
