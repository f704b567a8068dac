//! Whole numbers and ranges, as people type them.

use std::str::FromStr;

/// The plain dash comes last, since it is also a minus.
const RANGE_SIGNS: [&str; 9] = ["...", "..", "…", "à", " a ", " to ", "–", "—", "-"];

/// Takes a typographic minus, and spaces between the thousands. `10 25` is two numbers, and is refused.
pub fn integer<T: FromStr>(text: &str) -> Option<T> {
    let text = text.replace('−', "-").replace('_', "");
    let mut groups = text.trim().trim_start_matches(['+', '-']).split_whitespace().skip(1);
    if groups.any(|group| group.len() != 3) {
        return None;
    }
    text.replace(char::is_whitespace, "").parse().ok()
}

fn ends(text: &str) -> Option<(i64, i64)> {
    let places = RANGE_SIGNS.into_iter().flat_map(|sign| text.match_indices(sign));
    let mut splits = places.map(|(at, sign)| (&text[..at], &text[at + sign.len()..]));
    splits.find_map(|(first, last)| integer(first).zip(integer(last)))
}

/// Reads `7`, `1..10`, `1-10` or `1 à 10`, with fewer than `most` steps, in either direction.
pub fn range(text: &str, most: u64) -> Option<Vec<i64>> {
    const LONGEST: usize = 200;
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST)?;
    let (first, last) = integer(text).map(|only| (only, only)).or_else(|| ends(text))?;
    (first.abs_diff(last) < most).then(|| {
        if first <= last { (first..=last).collect() } else { (last..=first).rev().collect() }
    })
}

#[test]
fn a_range_is_read_as_people_write_it() {
    for text in ["10..12", "10-12", "10 - 12", "10 à 12", "10 a 12", "10 to 12", "10–12", "10…12"]
    {
        assert_eq!(range(text, 9), Some(vec![10, 11, 12]), "{text}");
    }
    assert_eq!(range("-3", 9), Some(vec![-3]));
    assert_eq!(range("-3--2", 9), Some(vec![-3, -2]));
    assert_eq!(range("0..-1", 9), Some(vec![0, -1]));
    for text in ["10-", "10 12", "1-2-3", "1..99"] {
        assert_eq!(range(text, 9), None, "{text}");
    }
}

#[test]
fn a_space_only_sets_thousands_apart() {
    let read = ["52 000", "− 1\u{202f}000\u{a0}000", "10 25", "1 2 3"].map(integer::<i64>);
    assert_eq!(read, [Some(52_000), Some(-1_000_000), None, None]);
}
