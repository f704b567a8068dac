//! Numbers as people read them.

use super::Locale;
use pascaline_core::input::Language;
use pascaline_dice::{Approx, Figure, RBig, UBig};

/// A fraction's terms are shortened beyond this many digits.
const LONGEST_TERM: usize = 19;
/// A figure's fraction is shown beside its decimal up to this length.
const READABLE_FRACTION: usize = 21;

impl Locale {
    fn localised(self, number: String) -> String {
        if self.language == Language::French { number.replace('.', ",") } else { number }
    }

    /// Writes exactly so many decimals. Halves go up, even when binary holds them a hair under.
    pub fn fixed(self, value: f64, decimals: usize) -> String {
        let nudged = if value.abs() < 1e9 { value * (1.0 + 4.0 * f64::EPSILON) } else { value };
        self.localised(format!("{nudged:.decimals$}"))
    }

    fn scientific(self, value: Approx, shift: i64) -> String {
        let (mantissa, power) = value.scientific();
        let (mantissa, power) =
            if mantissa.abs() >= 9.95 { (mantissa / 10.0, power + 1) } else { (mantissa, power) };
        format!("{}e{}", self.fixed(mantissa, 1), power + shift)
    }

    /// Rounds to two decimals, or to three digits if the value is small, without trailing zeros.
    pub fn decimal(self, value: Approx) -> String {
        let decimals = match value.scientific().1 {
            _ if value.is_zero() => return "0".to_owned(),
            power @ -4..0 => 2 - power,
            0..13 => 2,
            _ => return self.scientific(value, 0),
        };
        self.fixed(value.to_f64(), decimals as usize)
            .trim_end_matches('0')
            .trim_end_matches(['.', ','])
            .to_owned()
    }

    /// Sets the thousands apart.
    pub fn count(self, count: u64) -> String {
        let digits = count.to_string();
        let groups: Vec<_> =
            digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        groups.join(if self.language == Language::French { "\u{a0}" } else { "," })
    }

    /// Only what is impossible is 0 %, and only what is certain is 100 %.
    pub fn percent(self, chance: Approx) -> String {
        let percent = 100.0 * chance.to_f64();
        let number = match chance.scientific().1 {
            _ if chance.is_zero() => "0".to_owned(),
            _ if chance.to_f64() == 1.0 => "100".to_owned(),
            _ if percent >= 99.994_999 => format!(">{}", self.fixed(99.99, 2)),
            -4.. => self.fixed(percent, 2),
            -5 => self.fixed(percent, 4),
            _ => self.scientific(chance, 2),
        };
        number + " %"
    }

    /// Writes a chance that may be off by `error`.
    pub fn percent_within(self, chance: Approx, error: f64) -> String {
        match chance.to_f64() {
            _ if error == 0.0 => self.percent(chance),
            computed if computed < 20.0 * error => {
                format!("<{}", self.percent((1.05 * (computed + error)).into()))
            }
            computed => self.percent(computed.min(1.0 - error.max(f64::EPSILON)).into()),
        }
    }

    /// Writes the N of "1 in N".
    pub fn odds(self, chance: Approx) -> String {
        match chance.inverse().to_f64() {
            ..100.0 => self.decimal(chance.inverse()),
            many @ ..1e12 => self.count(many.round() as u64),
            _ => self.scientific(chance.inverse(), 0),
        }
    }

    /// Writes a fraction in lowest terms. Long terms lose their middle unless `whole`.
    pub fn fraction(self, fraction: &RBig, whole: bool) -> String {
        self.terms(&fraction.to_string(), whole)
    }

    /// Writes so many ways out of all, as `6/36`. Long terms lose their middle unless `whole`.
    pub fn ways(self, ways: &UBig, all: &UBig, whole: bool) -> String {
        self.terms(&format!("{ways}/{all}"), whole)
    }

    fn terms(self, fraction: &str, whole: bool) -> String {
        let shortened = |term: &str| match term.len() {
            length if length > LONGEST_TERM && !whole => {
                format!("{}…{}", &term[..6], &term[length - 4..])
            }
            _ => term.to_owned(),
        };
        fraction.split('/').map(shortened).collect::<Vec<_>>().join("/")
    }

    /// Writes `7`, `3.5` or `≈ 12.24`.
    pub fn rounded(self, figure: &Figure) -> String {
        if figure.is_exact && figure.value.is_int() {
            return figure.value.to_string();
        }
        let is_exact = figure.is_exact
            && (&figure.value * RBig::from(100)).is_int()
            && Approx::from(&figure.value).to_f64().abs() < 1e13;
        format!("{}{}", if is_exact { "" } else { "≈ " }, self.decimal(Approx::from(&figure.value)))
    }

    /// Writes `7`, `7/2 = 3.5` or `15869/1296 ≈ 12.24`. A long fraction is left out unless `whole`.
    pub fn figure(self, figure: &Figure, whole: bool) -> String {
        let rounded = self.rounded(figure);
        let is_short = u64::try_from(figure.value.denominator()).is_ok()
            && figure.value.to_string().len() <= READABLE_FRACTION;
        if !figure.is_exact || figure.value.is_int() || !(whole || is_short) {
            return rounded;
        }
        format!("{} {}{rounded}", figure.value, if rounded.starts_with('≈') { "" } else { "= " })
    }
}
