//! Breaks a paragraph into lines.

/// The lines keep French marks with their word, and a hand of dice together.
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
