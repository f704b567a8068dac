//! What people type that the argument parser would not take as it is.

use pascaline_lang::Rules;
use pascaline_report::i18n::english_flag;
use std::ffi::OsString;

/// A word of letters is no roll, so is better reported as a mistake in the name of a command.
fn is_like_a_command(word: &str) -> bool {
    let is_a_word = word.chars().take(3).filter(|character| character.is_alphabetic()).count() == 3;
    (is_a_word || matches!(&*word.to_lowercase(), "p4" | "c4")) && Rules::is_free_name(word)
}

/// `--cible=7` becomes `--target=7`.
fn in_english(word: &str) -> Option<String> {
    let flag = word.strip_prefix("--")?;
    let (name, value) = flag.split_at(flag.find('=').unwrap_or(flag.len()));
    Some(format!("--{}{value}", english_flag(name)))
}

/// The digits after `--dice` or `--from` are one value, however they are spaced.
fn with_digits_joined(words: Vec<OsString>) -> Vec<OsString> {
    let is_a_digit = |word: &OsString| {
        word.to_str()
            .is_some_and(|word| matches!(word.trim_end_matches(',').as_bytes(), [b'0'..=b'9']))
    };
    let mut joined: Vec<OsString> = Vec::new();
    let mut words = words.into_iter().peekable();
    while let Some(mut word) = words.next() {
        let is_a_list = joined
            .last()
            .is_some_and(|flag| ["--dice", "--held", "--from"].iter().any(|known| flag == known));
        if is_a_list && is_a_digit(&word) {
            while let Some(next) = words.next_if(is_a_digit) {
                word.push(" ");
                word.push(next);
            }
        }
        joined.push(word);
    }
    joined
}

/// Gives flags their English names. Puts in the program's name, and `dice` or `run` if no command is named.
pub fn expand(mut words: Vec<OsString>) -> Vec<OsString> {
    for word in words.iter_mut().take_while(|word| *word != "--") {
        if let Some(flag) = word.to_str().and_then(in_english) {
            *word = flag.into();
        }
    }
    let mut words = with_digits_joined(words);
    // A roll may start with a minus. Behind a space, it no longer looks like a flag.
    for word in &mut words {
        let after_minus = word.to_str().and_then(|word| word.strip_prefix('-'));
        if let Some(rest) = after_minus.filter(|rest| {
            rest.starts_with(|next: char| next.is_ascii_digit() || "dD({ ".contains(next))
                && !rest.starts_with("di")
        }) {
            *word = format!(" -{rest}").into();
        }
    }
    let mut at = 0;
    while let Some(word) = words.get(at).map(|word| word.to_string_lossy()) {
        match word.split('=').next().unwrap_or_default() {
            "--json" => at += 1,
            "--lang" | "--seed" => at += if word.contains('=') { 1 } else { 2 },
            "-h" | "--help" | "-V" | "--version" => break,
            "help" | "aide" => {
                words.remove(at);
                words.push("--help".into());
            }
            _ if word.ends_with(".dice") => {
                words.insert(at, "run".into());
                break;
            }
            _ if word.ends_with(".roll") => {
                words.splice(at..at, ["dice".into(), "--file".into()]);
                break;
            }
            _ if word == "421" || is_like_a_command(&word) => break,
            _ => {
                words.insert(at, "dice".into());
                break;
            }
        }
    }
    words.insert(0, "pascaline".into());
    words
}
