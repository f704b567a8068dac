//! Which rules are in force: a built-in sheet or a file, and what may be wrong with it.

use crate::failure::{Failure, Outcome};
use crate::i18n::Language;
use crate::say;
use crate::terminal::{Console, Note, input};
use pascaline_tabletop::yams::{BadSheet, Joker, Sheet, SheetFault};
use std::path::Path;

const LARGEST_FILE: u64 = 64 << 10;

#[derive(Default, PartialEq, clap::Args)]
pub struct Choice {
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    #[arg(long, value_name = "RULE")]
    joker: Option<JokerRule>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
enum JokerRule {
    #[value(aliases = ["forcé", "force"])]
    Forced,
    #[value(alias = "libre")]
    Free,
    #[value(alias = "prime-seule")]
    BonusOnly,
    #[value(alias = "aucun")]
    None,
}

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Source {
    #[serde(rename = "sheet")]
    pub text: String,
    joker: Option<JokerRule>,
}

pub fn built_in(name: &str) -> Option<&'static str> {
    match name.to_lowercase().as_str() {
        "yams" | "yam's" => Some(Sheet::YAMS),
        "yahtzee" => Some(Sheet::YAHTZEE),
        "yatzy" => Some(Sheet::YATZY),
        _ => None,
    }
}

impl Choice {
    pub fn named(name: &str) -> Self {
        Self { rules: Some(name.to_owned()), joker: None }
    }

    pub fn source(&self, console: &Console) -> Outcome<Source> {
        let name = self.rules.as_deref().unwrap_or("yams");
        let unreadable = |error: std::io::Error| {
            let note = Note::new(say!(
                console.language,
                "error-cannot-read",
                file = name,
                cause = console.cause(&error)
            ));
            Failure::from(note.hint(say!(console.language, "yams-built-in")))
        };
        let text = match built_in(name) {
            Some(text) => Some(text.to_owned()),
            None => input::read_text(Path::new(name), LARGEST_FILE).map_err(unreadable)?,
        };
        let too_large = || {
            console.refuse(say!(
                console.language,
                "yams-file-too-large",
                limit = LARGEST_FILE >> 10
            ))
        };
        // As text copied from a page or a word processor has them.
        let text = text.ok_or_else(too_large)?.replace('\u{a0}', " ").replace(['“', '”'], "\"");
        Ok(Source { text, joker: self.joker })
    }

    pub fn sheet(&self, console: &Console) -> Outcome<Sheet> {
        self.source(console)?.sheet(console)
    }
}

impl Source {
    pub fn sheet(&self, console: &Console) -> Outcome<Sheet> {
        let sheet = Sheet::from_toml(&self.text)
            .map_err(|bad| Failure::from(note(&bad, &self.text, console.language)))?;
        let Some(joker) = self.joker else { return Ok(sheet) };
        let joker = [Joker::Forced, Joker::Free, Joker::BonusOnly, Joker::None][joker as usize];
        match sheet.repeat_category() {
            None if joker == Joker::None => Some(sheet),
            _ => sheet.with_joker(joker),
        }
        .ok_or_else(|| console.refuse(say!(console.language, "yams-no-joker")))
    }
}

/// The TOML parser only speaks English, so its words are sorted into a few cases.
fn syntax(words: &str, language: Language) -> String {
    let quoted: Vec<_> =
        words.split('`').skip(1).step_by(2).map(|word| format!("`{word}`")).collect();
    let key = match words.split(' ').take(2).collect::<Vec<_>>()[..] {
        ["unknown", "field" | "variant"] => "yams-file-unknown",
        ["missing", "field"] => "yams-file-missing",
        ["invalid", "type:" | "value:"] => "yams-file-value",
        ["duplicate", _] => "yams-file-twice",
        _ => "yams-file-syntax",
    };
    say!(
        language,
        key,
        word = quoted.first().map_or("", String::as_str),
        choices = language.alternatives(quoted.get(1..).unwrap_or_default())
    )
}

fn note(bad: &BadSheet, text: &str, language: Language) -> Note {
    let said = |key| say!(language, key, most = Sheet::MOST_CATEGORIES);
    let message = match &bad.fault {
        SheetFault::Syntax(words) => syntax(words, language),
        SheetFault::Version => said("yams-file-version"),
        SheetFault::BoxCount => said("yams-file-box-count"),
        SheetFault::Name => said("yams-file-name"),
        SheetFault::Needs => said("yams-file-needs"),
        SheetFault::Pays => said("yams-file-pays"),
        SheetFault::Threshold => said("yams-file-threshold"),
        _ => said("yams-file-repeat"),
    };
    let start = text.floor_char_boundary(bad.span.start);
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let span =
        [start, bad.span.end].map(|at| line.floor_char_boundary(at.saturating_sub(line_start)));
    Note::new(message)
        .on_line(text[..start].matches('\n').count() + 1, line, span[0]..span[1])
        .hint(say!(language, "yams-file-hint"))
}
