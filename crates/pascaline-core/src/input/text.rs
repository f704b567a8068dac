//! Text as people save and type it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use regex_lite::RegexBuilder;
use unicode_normalization::UnicodeNormalization;

/// The text that a browser would see in these bytes, with `\n` for any line end.
pub fn decoded(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The words of a text, in lower case and without accents.
pub fn plain_words(text: &str) -> Vec<String> {
    let plain: String = text
        .nfd()
        .filter(|&character| !unicode_normalization::char::is_combining_mark(character))
        .collect();
    plain
        .to_lowercase()
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Applies each pattern and its replacement in turn.
pub fn rewritten(text: &str, rewrites: &[(&str, &str)], ignores_case: bool) -> Option<String> {
    rewrites.iter().try_fold(text.to_owned(), |text, &(pattern, ours)| {
        let pattern = RegexBuilder::new(pattern).case_insensitive(ignores_case).build().ok()?;
        Some(pattern.replace_all(&text, ours).into_owned())
    })
}
