//! Text made fit for a screen: harmless, wrapped and cut.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Lines that keep French marks with their word, and a hand of dice together.
pub(super) fn wrap(text: &str, width: usize, breaks_words: bool) -> Vec<String> {
    let letters: Vec<_> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    // A letter for private use stands in for a glued space.
    let glue = |around: &[char]| match *around {
        [_, ' ', '%' | ':' | ';' | '?' | '!' | '»']
        | ['«', ' ', _]
        | ['1'..='6', ' ', '1'..='6'] => '\u{e000}',
        _ => around[1],
    };
    let options = textwrap::Options::new(width)
        .break_words(breaks_words)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let glued = letters.windows(3).map(glue).collect::<String>();
    textwrap::wrap(&glued, options).iter().map(|line| line.replace('\u{e000}', " ")).collect()
}

/// Users' text with nothing in it that a terminal or a viewer would act on.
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

/// Printable, and cut with an ellipsis to fit `width` columns.
pub fn shortened(text: &str, width: usize) -> String {
    let text = printable(text);
    if text.width() <= width {
        return text;
    }
    let mut used = 1;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
