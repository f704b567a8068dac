//! What the boxes of a score sheet are called, in both languages.

use crate::i18n::{Language, plain_words};
use crate::say;
use crate::terminal::shortened;
use pascaline_tabletop::yams::{Category, Needs, Paid, Sheet};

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

/// The box with this name in either language, or the only one whose name starts so.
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
    let own_name = own_name.or_else(|| {
        sheet
            .categories()
            .iter()
            .position(|category| category.face().is_some_and(|face| face.to_string() == text))
    });
    if let Some(index) = own_name.or_else(|| names.iter().position(is_called)) {
        return Ok(index);
    }
    let started_in = |language: Language| -> Vec<_> {
        (0..names.len())
            .filter(|&index| {
                !typed.is_empty() && plain(&label(names[index], language)).starts_with(&typed)
            })
            .collect()
    };
    let started = [language, Language::English, Language::French]
        .into_iter()
        .map(started_in)
        .find(|found| !found.is_empty())
        .unwrap_or_default();
    let (key, choices) = match started[..] {
        [only] => return Ok(only),
        [] => {
            let is_near =
                |label: &&String| 4 * strsim::osa_distance(&plain(label), &typed) <= typed.len();
            let near: Vec<_> = labels.iter().filter(is_near).cloned().collect();
            ("yams-unknown-box", if near.is_empty() { labels } else { near })
        }
        _ => ("yams-ambiguous-box", started.iter().map(|&index| labels[index].clone()).collect()),
    };
    Err(say!(
        language,
        key,
        text = shortened(text, 24),
        boxes = language.alternatives(&choices).to_lowercase()
    ))
}

/// "Full house: 3 + 2 alike, for 25"
pub fn described(category: &Category, language: Language) -> String {
    let needs = match category.needs() {
        Needs::Alike(groups) if !groups.is_empty() => say!(
            language,
            "yams-needs-alike",
            groups = groups.iter().map(u8::to_string).collect::<Vec<_>>().join(" + ")
        ),
        Needs::Run(length) => say!(language, "yams-needs-run", length = *length),
        Needs::Faces(faces) => super::spaced(*faces),
        _ => say!(language, "yams-needs-nothing"),
    };
    let needs = if category.takes_five_alike() {
        say!(language, "yams-needs-or-five", needs = needs)
    } else {
        needs
    };
    let (points, dice) = category.pays();
    let dice = match dice {
        Paid::Matching => Some(say!(language, "yams-pays-matching")),
        Paid::All => Some(say!(language, "yams-pays-all")),
        _ => None,
    };
    let pays: Vec<_> = (points > 0)
        .then(|| say!(language, "yams-pays-points", points = points))
        .into_iter()
        .chain(dice)
        .collect();
    say!(
        language,
        "yams-described",
        category = label(category.name(), language),
        needs = needs,
        pays = pays.join(" + ")
    )
}
