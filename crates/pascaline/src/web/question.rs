//! A request's keys become a command line, so both are checked and answered by the same code.

use crate::cli::{self, Cli, Command, Limits};
use crate::failure::{Failure, Outcome};
use crate::i18n::Language;
use crate::output::Answer;
use crate::tabletop::{quatre21, yams};
use crate::terminal::{Console, Note, shortened};
use crate::{anydice, classics, dice, say, weapons};
use base64::Engine;
use clap::Parser;
use pascaline_dice::Budget;
use serde_json::{Map, Value};

pub const LIMITS: Limits = Limits { max_work: 5, max_memory: 256 };
const MOST_WORDS: usize = 10_000;
/// These only change what the page shows.
const PAGE_KEYS: [&str; 3] = ["all", "exact", "chart_width"];
const COMMON_KEYS: [&str; 3] = ["lang", "format", "chart_width"];

#[derive(Clone, Copy)]
pub struct Topic {
    command: &'static str,
    /// The keys that hold the question itself. The first is the command's arguments.
    subjects: &'static [&'static str],
    /// The flags that may be given. None of them names a file.
    flags: &'static str,
}

const TOPICS: [Topic; 6] = [
    Topic {
        command: "dice",
        subjects: &["rolls"],
        flags: "target view all exact for explode_depth dialect",
    },
    Topic { command: "run", subjects: &["program"], flags: "target view all exact transposed" },
    Topic {
        command: "weapons",
        subjects: &["weapons", "table", "table_base64"],
        flags: "ac hp rounds armor resist to_hit roll advantage disadvantage hit_chance crit_range crit miss attacks once set explode_depth dialect name_column damage_column",
    },
    Topic { command: "421/odds", subjects: &[], flags: "throws target beat exact nenette" },
    Topic { command: "yams/odds", subjects: &[], flags: "rules dice exact" },
    Topic { command: "classics/mere", subjects: &[], flags: "" },
];

impl Topic {
    pub fn at(path: &str) -> Option<Self> {
        TOPICS.into_iter().find(|topic| path.strip_prefix("/api/") == Some(topic.command))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Json,
    Csv,
    Svg,
    /// What the page shows, for a chart of this width. Its shape is no promise.
    Page(f64),
}

pub struct Question {
    pub language: Language,
    pub format: Format,
    command: Option<Command>,
    /// An AnyDice program, or a table of weapons.
    contents: Option<Vec<u8>>,
}

/// A number, a text, or a list of them.
fn words(value: &Value) -> Option<Vec<String>> {
    let word = |value: &Value| match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    match value {
        Value::Null => Some(Vec::new()),
        Value::Array(items) => {
            items.iter().map(word).collect::<Option<_>>().filter(|_| items.len() <= MOST_WORDS)
        }
        _ => word(value).map(|word| vec![word]),
    }
}

impl Question {
    pub fn read(topic: Topic, body: &[u8], usual: Language) -> Result<Self, Box<Note>> {
        let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        let keys: Map<String, Value> =
            serde_json::from_slice(if body.is_empty() { b"{}" } else { body }).map_err(
                |error| {
                    Note::new(say!(
                        usual,
                        "web-not-json",
                        line = error.line(),
                        column = error.column()
                    ))
                },
            )?;
        let given = |key: &str| keys.get(key).filter(|value| !value.is_null());
        let bad_in =
            |key: &str, language: Language| Note::new(say!(language, "web-bad-value", key = key));
        let language = given("lang")
            .map_or(Some(usual), |code| Language::of_code(code.as_str()?))
            .ok_or_else(|| bad_in("lang", usual))?;
        let bad = |key: &str| bad_in(key, language);
        let text = |key: &str| {
            given(key).map(|value| value.as_str().ok_or_else(|| Box::new(bad(key)))).transpose()
        };
        let known = || {
            topic.subjects.iter().copied().chain(topic.flags.split_whitespace()).chain(COMMON_KEYS)
        };
        if let Some(key) = keys.keys().find(|key| !known().any(|known| known == *key)) {
            let choices = language.alternatives(
                &known()
                    .filter(|&key| !PAGE_KEYS.contains(&key))
                    .map(str::to_owned)
                    .collect::<Vec<_>>(),
            );
            return Err(Note::new(say!(language, "web-unknown-key", key = shortened(key, 40)))
                .hint(say!(language, "usage-choices", choices = choices))
                .into());
        }
        let format = match text("format")? {
            None | Some("json") => Format::Json,
            Some("csv") => Format::Csv,
            Some("svg") => Format::Svg,
            Some("page") => Format::Page(
                given("chart_width")
                    .and_then(Value::as_f64)
                    .unwrap_or(900.0)
                    .clamp(280.0, 1200.0)
                    .round(),
            ),
            _ => return Err(bad("format").into()),
        };
        if text("rules")?.is_some_and(|name| yams::sheets::built_in(name).is_none()) {
            return Err(bad("rules").hint(say!(language, "yams-built-in")).into());
        }
        let packed = text("table_base64")?
            .map(|packed| base64::prelude::BASE64_STANDARD.decode(packed))
            .transpose()
            .map_err(|_| bad("table_base64"))?;
        let contents = packed.or(text("program")?.or(text("table")?).map(Vec::from));

        let mut line: Vec<String> =
            ["pascaline"].into_iter().chain(topic.command.split('/')).map(str::to_owned).collect();
        for (key, value) in
            topic.flags.split_whitespace().filter_map(|key| Some((key, given(key)?)))
        {
            let flag = format!("--{}", key.replace('_', "-"));
            match value {
                Value::Bool(is_set) => line.extend(is_set.then_some(flag)),
                Value::Array(_) if !matches!(key, "for" | "set") => return Err(bad(key).into()),
                _ => line.extend(
                    words(value)
                        .ok_or_else(|| bad(key))?
                        .iter()
                        .map(|word| format!("{flag}={word}")),
                ),
            }
        }
        if let Some(&subject) = topic.subjects.first() {
            line.extend([
                format!("--max-work={}", LIMITS.max_work),
                format!("--max-memory={}", LIMITS.max_memory),
            ]);
            let arguments =
                given(subject).map_or(Some(Vec::new()), words).ok_or_else(|| bad(subject))?;
            // The command's file is never opened: it is handed the contents.
            match (subject, &contents) {
                (_, None) if arguments.is_empty() => {
                    return Err(Note::new(say!(language, "web-missing-key", key = subject)).into());
                }
                ("program", _) => line.push("-".to_owned()),
                _ => line.extend(
                    contents
                        .iter()
                        .map(|_| "--file=-".to_owned())
                        .chain(["--".to_owned()])
                        .chain(arguments),
                ),
            }
        }
        let command =
            Cli::try_parse_from(line).map_err(|error| cli::errors::note(&error, language))?.command;
        Ok(Self { language, format, command, contents })
    }

    pub fn answer(&self, budget: &Budget, console: &Console) -> Outcome<Box<dyn Answer>> {
        let contents = self.contents.as_deref();
        Ok(match &self.command {
            Some(Command::Dice(arguments)) => Box::new(dice::answer(arguments, budget, console)?),
            Some(Command::Run(arguments)) => Box::new(anydice::answer(
                arguments,
                &String::from_utf8_lossy(contents.unwrap_or_default()),
                1,
                budget,
                console,
            )?),
            Some(Command::Weapons(arguments)) => Box::new(weapons::answer(
                arguments,
                &arguments.weapons,
                contents,
                true,
                budget,
                console,
            )?),
            Some(Command::Quatre21(quatre21::Command::Odds(arguments))) => {
                Box::new(quatre21::odds::Report::new(arguments, console)?)
            }
            Some(Command::Yams(yams::Command::Odds(arguments))) => {
                Box::new(yams::odds::Report::new(arguments, console)?)
            }
            Some(Command::Classics(_)) => Box::new(classics::Bets::new()?),
            _ => return Err(Failure::Broken(String::new())),
        })
    }
}
