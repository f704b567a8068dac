//! Puts back together rolls that the shell split at their spaces, as in `pascaline 2d6 + 3`.

use super::spellings;
use pascaline_lang::{Roll, Rules};

const OPERATORS: [char; 8] = ['+', '-', '*', '/', '×', '−', '=', ':'];

fn is_a_command(text: &str) -> bool {
    text.strip_prefix(['/', '!']).is_some_and(|name| name.chars().all(char::is_alphabetic))
}

fn continues(last: &str, word: &str) -> bool {
    let is_operator =
        word == "x" || (!word.is_empty() && word.chars().all(|sign| OPERATORS.contains(&sign)));
    // The error for `3d8 e8` names the spelling, and that for `e8` alone could not.
    let is_a_spelling = || {
        let rules = Rules::default();
        let is_short = last.len() + word.len() < spellings::LONGEST;
        let is_bare =
            word.starts_with(char::is_alphabetic) && word.chars().all(char::is_alphanumeric);
        is_short
            && is_bare
            && Roll::parse(word, &rules).is_err()
            && spellings::respelled(&format!("{last} {word}"), &rules).is_some()
    };
    is_operator
        || (word.starts_with(['+', '-', '−']) && !word.contains(':'))
        || last.ends_with(OPERATORS)
        || [" x", " dé", " dés"].iter().any(|end| last.ends_with(end))
        || (last.parse::<u64>().is_ok() && word.starts_with(['d', 'D']))
        || (is_a_command(last) && !word.starts_with(['/', '!']))
        || is_a_spelling()
}

pub fn rejoined(words: &[String]) -> Vec<String> {
    let mut rolls: Vec<String> = Vec::new();
    let mut starts_anew = false;
    for (index, word) in words.iter().map(|word| word.trim()).enumerate() {
        let is_between = index > 0 && index + 1 < words.len();
        match rolls.last_mut() {
            _ if is_between && spellings::is_versus(word) => {}
            Some(last) if !starts_anew && continues(last, word) => *last += &format!(" {word}"),
            _ => rolls.push(word.to_owned()),
        }
        starts_anew = spellings::is_versus(word);
    }
    rolls
}

#[test]
fn words_become_rolls() {
    for (words, rolls) in [
        ("2d6 + 3 d8", "2d6 + 3|d8"),
        ("2D6 vs -1+D12", "2D6|-1+D12"),
        ("2 dés 6", "2 dés 6"),
        ("3d8 e8 1d20 adv", "3d8 e8|1d20 adv"),
        ("/r 1d20 /r 2d6", "/r 1d20|/r 2d6"),
    ] {
        let words: Vec<_> = words.split(' ').map(str::to_owned).collect();
        assert_eq!(rejoined(&words).join("|"), rolls);
    }
}
