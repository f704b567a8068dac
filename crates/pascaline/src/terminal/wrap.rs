//! Breaks a paragraph into lines.

/// Replaces with `glue` each space that must not end a line: those that keep French marks with
/// their word, and a hand of dice together.
pub fn glued(text: &str, glue: char) -> String {
    let letters: Vec<_> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    let middle = |around: &[char]| match *around {
        [_, ' ', '%' | ':' | ';' | '?' | '!' | '»']
        | ['«', ' ', _]
        | ['1'..='6', ' ', '1'..='6'] => glue,
        _ => around[1],
    };
    letters.windows(3).map(middle).collect()
}

pub(super) fn wrap(text: &str, width: usize, breaks_words: bool) -> Vec<String> {
    // A letter for private use stands in for a glued space.
    const GLUE: char = '\u{e000}';
    let options = textwrap::Options::new(width)
        .break_words(breaks_words)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&glued(text, GLUE), options).iter().map(|line| line.replace(GLUE, " ")).collect()
}
