//! Critical hits as d20 tables write them: `19-20`, `x3` or `19-20/x2`.

use super::Vocabulary;
use super::tokens::{self, Token, has, number_at};

/// No table gives a wider threat. A lower bound under this one starts a range of damage.
const LOWEST_THREAT: i64 = 11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    /// The lowest natural roll that is critical.
    pub from: Option<i64>,
    pub factor: Option<i64>,
}

/// The threat that the tokens start with, and how many tokens it takes.
fn threat(tokens: &[Token]) -> Option<(usize, Threat)> {
    let (from, length) = match tokens::range(tokens) {
        Some((from @ LOWEST_THREAT..=20, 20)) => (Some(from), 3),
        _ => match number_at(tokens, 0) {
            Some(from @ LOWEST_THREAT..=20) if has(tokens, 1, &["+"]) && !is_a_sum(tokens) => {
                (Some(from), 2)
            }
            Some(20) => (Some(20), 1),
            _ => (None, 0),
        },
    };
    let is_bracketed = length > 0 && has(tokens, length, &["("]) && has(tokens, length + 3, &[")"]);
    let sign =
        length + usize::from(is_bracketed || (length > 0 && has(tokens, length, &["/", ","])));
    match number_at(tokens, sign + 1).filter(|_| has(tokens, sign, &["x"])) {
        Some(factor @ 1..=9) => {
            Some((sign + 2 + usize::from(is_bracketed), Threat { from, factor: Some(factor) }))
        }
        _ => (length > 1).then_some((length, Threat { from, factor: None })),
    }
}

/// Whether `19+` goes on, as `19+1d6` does.
fn is_a_sum(tokens: &[Token]) -> bool {
    tokens.get(2).is_some_and(|next| !next.is_any(&["/", ",", ")", "x"]) && !has(tokens, 3, &["x"]))
}

/// A threat after the damage: `/19-20`, `/x3`, ` 19-20/x2` or `(crit x3)`.
pub(super) fn suffix(tokens: &[Token]) -> Option<(usize, Threat)> {
    let first = tokens.first()?;
    let mut start = usize::from(first.is_any(&["/", ",", ";", "("]));
    start += usize::from(has(tokens, start, &["crit", "critical", "critique"]));
    let (length, threat) = threat(&tokens[start..])?;
    let end = start + length;
    if first.is("(") {
        return has(tokens, end, &[")"]).then_some((end + 1, threat));
    }
    (start > 0 || (first.is_spaced && threat.from.is_some())).then_some((end, threat))
}

/// The threats of a cell that holds nothing else. `x3/x4` gives one to each end of a weapon.
pub fn threats(text: &str) -> Option<Vec<Threat>> {
    let tokens = tokens::split(text, &Vocabulary::default());
    let mut rest = &tokens[..];
    let mut threats = Vec::new();
    loop {
        let (length, threat) = threat(rest)?;
        threats.push(threat);
        rest = match &rest[length..] {
            [] => return Some(threats),
            [slash, rest @ ..] if slash.is_any(&["/", "or", "ou"]) => rest,
            _ => return None,
        };
    }
}
