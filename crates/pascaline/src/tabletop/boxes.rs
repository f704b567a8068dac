//! What the boxes of a score sheet are called, in both languages.

use crate::i18n::{Language, plain_words};
use crate::say;
use crate::terminal::shortened;
use pascaline_tabletop::yams::Sheet;

/// A box's name in rule files, its message, and other names that people give it.
const KNOWN: [(&str, &str, &[&str]); 15] = [
    ("ones", "yams-box-ones", &["aces", "un"]),
    ("twos", "yams-box-twos", &[]),
    ("threes", "yams-box-threes", &[]),
    ("fours", "yams-box-fours", &[]),
    ("fives", "yams-box-fives", &[]),
    ("sixes", "yams-box-sixes", &[]),
    ("pair", "yams-box-pair", &["one pair"]),
    ("two_pairs", "yams-box-two-pairs", &["double paire"]),
    ("three_of_a_kind", "yams-box-three-of-a-kind", &["trips"]),
    ("four_of_a_kind", "yams-box-four-of-a-kind", &["quads"]),
    ("full_house", "yams-box-full-house", &[]),
    ("small_straight", "yams-box-small-straight", &[]),
    ("large_straight", "yams-box-large-straight", &[]),
    ("five_of_a_kind", "yams-box-five-of-a-kind", &["yam's", "yahtzee", "yatzy"]),
    ("chance", "yams-box-chance", &[]),
];

pub fn label(name: &str, language: Language) -> String {
    match KNOWN.iter().find(|known| known.0 == name) {
        Some((_, key, _)) => say!(language, key),
        None => {
            let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
    }
}

/// The box with this name in either language, or the only one whose name on the screen starts so.
pub fn find(text: &str, sheet: &Sheet, language: Language) -> Result<usize, String> {
    let names: Vec<_> = sheet.categories().iter().map(|category| category.name()).collect();
    let labels: Vec<_> = names.iter().map(|name| label(name, language)).collect();
    let plain = |text: &str| plain_words(text).concat();
    let typed = plain(text);
    let is_called = |name: &&str| {
        let others = KNOWN.iter().filter(|known| known.0 == *name).flat_map(|known| known.2);
        let labels = [Language::English, Language::French].map(|language| label(name, language));
        labels.iter().map(String::as_str).chain(others.copied()).any(|other| plain(other) == typed)
    };
    let own_name = names.iter().position(|name| *name == text);
    if let Some(index) = own_name.or_else(|| names.iter().position(is_called)) {
        return Ok(index);
    }
    let started: Vec<_> = (0..names.len())
        .filter(|&index| !typed.is_empty() && plain(&labels[index]).starts_with(&typed))
        .collect();
    let (key, choices) = match started[..] {
        [only] => return Ok(only),
        [] => ("yams-unknown-box", labels),
        _ => ("yams-ambiguous-box", started.iter().map(|&index| labels[index].clone()).collect()),
    };
    Err(say!(
        language,
        key,
        text = shortened(text, 24),
        boxes = language.alternatives(&choices).to_lowercase()
    ))
}
