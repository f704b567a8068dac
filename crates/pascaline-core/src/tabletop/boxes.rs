//! What the boxes of a score sheet are called, in both languages.

use crate::input::{Language, plain_words};
use pascaline_tabletop::yams::Sheet;

/// Each box has its name in rule files, its English and French labels, and other names.
const KNOWN: [(&str, [&str; 2], &[&str]); 15] = [
    ("ones", ["Ones", "As"], &["aces", "un"]),
    ("twos", ["Twos", "Deux"], &[]),
    ("threes", ["Threes", "Trois"], &[]),
    ("fours", ["Fours", "Quatre"], &[]),
    ("fives", ["Fives", "Cinq"], &[]),
    ("sixes", ["Sixes", "Six"], &[]),
    ("pair", ["Pair", "Paire"], &["one pair"]),
    ("two_pairs", ["Two pairs", "Deux paires"], &["double paire"]),
    ("three_of_a_kind", ["Three of a kind", "Brelan"], &["trips"]),
    ("four_of_a_kind", ["Four of a kind", "Carré"], &["quads"]),
    ("full_house", ["Full house", "Full"], &[]),
    ("small_straight", ["Small straight", "Petite suite"], &[]),
    ("large_straight", ["Large straight", "Grande suite"], &[]),
    ("five_of_a_kind", ["Five of a kind", "Yams"], &["yam's", "yahtzee", "yatzy"]),
    ("chance", ["Chance", "Chance"], &[]),
];

/// A text that is not the name of one box.
#[derive(Clone, Debug, PartialEq)]
pub struct BoxError {
    pub text: String,
    /// Whether several names start with the text.
    pub is_ambiguous: bool,
    /// The text may have meant one of these boxes, which are given by their names in the rule file.
    pub choices: Vec<String>,
}

pub fn label(name: &str, language: Language) -> String {
    match KNOWN.iter().find(|known| known.0 == name) {
        Some(&(_, [english, french], _)) => match language {
            Language::English => english.to_owned(),
            Language::French => french.to_owned(),
        },
        None => {
            let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
    }
}

/// Finds the box with this name in either language, or the only one whose name starts so.
pub(super) fn find(text: &str, sheet: &Sheet, language: Language) -> Result<usize, BoxError> {
    let names: Vec<_> = sheet.categories().iter().map(|category| category.name()).collect();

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
    let is_near = |&index: &usize| {
        4 * strsim::osa_distance(&plain(&label(names[index], language)), &typed) <= typed.len()
    };
    let all = 0..names.len();
    let choices = match started[..] {
        [only] => return Ok(only),
        [] if all.clone().any(|index| is_near(&index)) => all.filter(is_near).collect(),
        [] => all.collect(),
        _ => started.clone(),
    };
    Err(BoxError {
        text: text.to_owned(),
        is_ambiguous: !started.is_empty(),
        choices: choices.into_iter().map(|index| names[index].to_owned()).collect(),
    })
}
