//! Rule files in words: why one was refused, and a built-in one in the reader's language.

use super::rules::title;
use crate::i18n::Locale;
use crate::note::Note;
use crate::say;
use crate::text::shortened;
use pascaline_core::input::Language;
use pascaline_core::tabletop::boxes;
use pascaline_tabletop::yams::{BadSheet, Pad, Sheet, SheetFault, french_word};

/// The TOML parser only speaks English, so its words are sorted into a few cases.
fn syntax(words: &str, locale: Locale) -> String {
    let spelt = |(index, word)| match locale.language {
        Language::French if index > 0 || words.starts_with("missing") => french_word(word),
        _ => word,
    };
    let quoted = words.split('`').skip(1).step_by(2).enumerate().map(spelt);
    let quoted: Vec<_> = quoted.map(|word| format!("`{}`", shortened(word, 40))).collect();
    let key = match words.split(' ').take(2).collect::<Vec<_>>()[..] {
        ["unknown", "field" | "variant"] => "yams-file-unknown",
        ["missing", "field"] => "yams-file-missing",
        ["invalid", "type:" | "value:"] => "yams-file-value",
        ["duplicate", _] => "yams-file-twice",
        _ => "yams-file-syntax",
    };
    say!(
        locale,
        key,
        word = quoted.first().map_or("", String::as_str),
        choices = locale.alternatives(quoted.get(1..).unwrap_or_default())
    )
}

#[deny(clippy::wildcard_enum_match_arm)]
pub fn refusal(bad: &BadSheet, text: &str, locale: Locale) -> Note {
    let said = |key| say!(locale, key, most = Sheet::MOST_CATEGORIES);
    let message = match &bad.fault {
        SheetFault::Syntax(words) => syntax(words, locale),
        SheetFault::Version => said("yams-file-version"),
        SheetFault::BoxCount => said("yams-file-box-count"),
        SheetFault::Name => said("yams-file-name"),
        SheetFault::Needs => said("yams-file-needs"),
        SheetFault::Pays => said("yams-file-pays"),
        SheetFault::Threshold => said("yams-file-threshold"),
        SheetFault::Repeat => said("yams-file-repeat"),
        SheetFault::NewerKey => said("yams-file-newer-key"),
        SheetFault::Above => said("yams-file-above"),
        SheetFault::BoundCount => say!(locale, "yams-file-bound-count", most = Sheet::MOST_BOUNDS),
        SheetFault::ColumnCount => say!(locale, "yams-file-column-count", most = Pad::MOST_COLUMNS),
        SheetFault::ColumnName => said("yams-file-column-name"),
        _ => said("error-unknown"),
    };
    let start = text.floor_char_boundary(bad.span.start);
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let span =
        [start, bad.span.end].map(|at| line.floor_char_boundary(at.saturating_sub(line_start)));
    Note::new(message)
        .on_line(text[..start].matches('\n').count() + 1, line, span[0]..span[1])
        .hint(say!(locale, "yams-file-hint"))
}

/// Puts one line of a built-in file in French. Such a line is a header or one key, or is empty.
fn french_line(line: &str, header: &str, locale: Locale) -> String {
    let Some((key, value)) = line.split_once(" = ") else {
        let name = line.trim_matches(['[', ']']);
        return line.replacen(name, french_word(name), 1);
    };
    let text = value.trim_matches('"');
    let french = match (key, header) {
        ("version", _) => "2".to_owned(),
        ("name", "") => title(text, locale),
        ("name", "[[column]]") => boxes::column_label(text, locale.language),
        ("name" | "box" | "above", _) => boxes::label(text, locale.language),
        _ => french_word(text).to_owned(),
    };
    format!("{} = {}", french_word(key), value.replacen(text, &french, 1))
}

/// Gives a built-in rule file to start from, with its keys explained.
pub fn explained(text: &str, locale: Locale) -> String {
    let mut lines = vec![say!(locale, "yams-file-guide"), String::new()];
    let mut header = "";
    for line in text.lines() {
        header = if line.starts_with('[') { line } else { header };
        lines.push(match locale.language {
            Language::English => line.to_owned(),
            Language::French => french_line(line, header, locale),
        });
    }
    lines.join("\n") + "\n"
}
