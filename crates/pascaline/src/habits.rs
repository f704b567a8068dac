//! Rewrites spellings that people bring from elsewhere.

use regex_lite::RegexBuilder;

/// Applies each pattern and its replacement in turn.
pub fn rewritten(text: &str, rewrites: &[(&str, &str)], ignores_case: bool) -> Option<String> {
    rewrites.iter().try_fold(text.to_owned(), |text, &(pattern, ours)| {
        let pattern = RegexBuilder::new(pattern).case_insensitive(ignores_case).build().ok()?;
        Some(pattern.replace_all(&text, ours).into_owned())
    })
}
