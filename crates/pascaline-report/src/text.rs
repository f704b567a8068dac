//! Text made fit to be shown: harmless, and cut to a width.

use std::collections::{HashMap, HashSet};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Replaces anything in users' text that a terminal or a viewer would act on.
pub fn printable(text: &str) -> String {
    let replace = |character: char| match character {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{2028}'
        | '\u{2029}'
        | '\u{fffe}'
        | '\u{ffff}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    text.chars().map(replace).collect()
}

/// Makes a text printable, and cuts it with an ellipsis to fit `width` columns.
pub fn shortened(text: &str, width: usize) -> String {
    let text = printable(text);
    if text.width() <= width {
        return text;
    }
    start_of(&text, width.saturating_sub(1)) + "…"
}

/// Gives as much of the start of a text as fits `width` columns.
pub(crate) fn start_of(text: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).collect()
}

/// Shortens each text, so that those that differ still do. They lose their middle if they must,
/// and are left whole if that is not enough.
pub fn shortened_apart(texts: &[&str], width: usize) -> Vec<String> {
    let without_middle = |text: &str| {
        let reversed = |text: &str| text.chars().rev().collect::<String>();
        let end = reversed(&shortened(&reversed(text), width / 2 + 1));
        let start = shortened(text, width - width / 2);
        if text.width() <= width { printable(text) } else { start + end.trim_start_matches('…') }
    };
    let mut labels: Vec<_> = texts.iter().map(|text| shortened(text, width)).collect();
    for longer in [&without_middle as &dyn Fn(&str) -> String, &printable] {
        let mut first_texts = HashMap::new();
        let mut shared = HashSet::new();
        for (label, text) in labels.iter().zip(texts) {
            if *first_texts.entry(label).or_insert(text) != text {
                shared.insert(label.clone());
            }
        }
        for (label, text) in
            labels.iter_mut().zip(texts).filter(|(label, _)| shared.contains(*label))
        {
            *label = longer(text);
        }
    }
    labels
}

/// Works like [`shortened_apart`] where there is no room to spare. Texts that would have to stay whole
/// get their number instead.
pub fn distinct_within<'a>(
    texts: impl IntoIterator<Item = &'a String>,
    width: usize,
) -> Vec<String> {
    let texts: Vec<_> = texts.into_iter().map(String::as_str).collect();
    let fitted = |(number, label): (usize, String)| match label.width() <= width {
        true => label,
        false => shortened(&format!("#{number} {label}"), width),
    };
    (1..).zip(shortened_apart(&texts, width)).map(fitted).collect()
}

/// Adds spaces until the text takes `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// The message of an error has neither a capital nor a full stop.
pub fn as_a_sentence(message: &str) -> String {
    let mut letters = message.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain((!message.ends_with('.')).then_some('.')).collect()
}

#[test]
fn texts_that_differ_stay_different_when_shortened() {
    let texts = ["Long sword of fire", "Long sword of ice", "Long bow of yew", "Dirk"];
    assert_eq!(shortened_apart(&texts, 10), ["Long… fire", "Long…f ice", "Long bow …", "Dirk"]);
    let twins = ["A sword, red, of old", "A sword, big, of old"];
    assert_eq!(shortened_apart(&twins, 10), twins);
}
