//! An answer or a refusal, in the format asked for and within a size.

use super::question::{Format, Question};
use crate::failure::{Failure, Outcome};
use crate::i18n::{Language, english_flag};
use crate::output::{Answer, Csv};
use crate::plot::svg;
use crate::say;
use crate::terminal::{Console, Note, blocks};
use hyper::StatusCode;
use pascaline_dice::Budget;
use regex_lite::{Captures, Regex};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::sync::LazyLock;

pub const JSON: &str = "application/json";
const LARGEST_REPLY_MB: usize = 8;
/// A browser is slow to lay out more.
const LARGEST_PAGE_MB: usize = 1;

pub struct Reply {
    pub status: StatusCode,
    pub kind: &'static str,
    pub body: Vec<u8>,
}

/// Fails when it is full, or when the request is cancelled.
struct Capped<'a> {
    bytes: Vec<u8>,
    most: usize,
    budget: &'a Budget,
}

impl Write for Capped<'_> {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + more.len() > self.most
            || self.budget.spend(more.len() as u64).is_err()
        {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A flag is named as its key, and advice that only suits the command line is left out.
fn described(note: &Note) -> Value {
    static FLAG: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(^|[ `])--([^\s`,;:=.]+)( <[^>]*>)?").expect("the pattern is valid")
    });
    let key = |found: &Captures<'_>| match english_flag(&found[2]) {
        "file" => format!("{}table", &found[1]),
        flag => found[1].to_owned() + &flag.replace('-', "_"),
    };
    let as_keys = |text: &String| FLAG.replace_all(text, key).into_owned();
    let (message, hints) = (as_keys(&note.message), note.hints.iter().map(as_keys).collect());
    crate::output::json::note(&Note { message, hints, terminal_hint: None, ..note.clone() })
}

fn write_page(
    out: &mut Capped<'_>,
    answer: &dyn Answer,
    width: f64,
    console: &Console,
) -> io::Result<()> {
    answer.write_text(out, console)?;
    let text = String::from_utf8_lossy(&std::mem::take(&mut out.bytes)).into_owned();
    let mut chart = answer.chart(console.language);
    let too_many = chart.take_if(|chart| chart.series.len() > svg::MOST_SERIES);
    let too_many = too_many.map(|_| {
        Note::new(say!(console.language, "error-too-many-series", limit = svg::MOST_SERIES))
    });
    let page = json!({
        "blocks": blocks::read(&text),
        "warnings": answer.first_warnings().iter().chain(&too_many).map(described).collect::<Vec<_>>(),
        "chart": chart.map(|chart| svg::draw(&chart, width, console.language)),
    });
    Ok(serde_json::to_writer(&mut out.bytes, &page)?)
}

fn write(out: &mut Capped<'_>, question: &Question) -> Outcome<&'static str> {
    let console = Console::for_page(question.language);
    let answer = question.answer(out.budget, &console)?;
    Ok(match question.format {
        Format::Json => answer.write_json(out).map(|()| JSON),
        Format::Page(width) => write_page(out, &*answer, width, &console).map(|()| JSON),
        Format::Csv { has_decimal_comma } => answer
            .write_csv(&mut Csv::new(out, has_decimal_comma))
            .map(|()| "text/csv; charset=utf-8"),
        Format::Svg => out
            .write_all(crate::plot::drawn(answer.chart(console.language), &console)?.as_bytes())
            .map(|()| "image/svg+xml"),
    }?)
}

impl Reply {
    pub fn new(kind: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: StatusCode::OK, kind, body: body.into() }
    }

    pub fn error(status: StatusCode, note: &Note) -> Self {
        let mut error = described(note);
        if status.is_server_error() {
            error["code"] = "server".into();
        }
        Self { status, ..Self::new(JSON, json!({ "error": error }).to_string() + "\n") }
    }

    pub fn to(question: &Question, budget: &Budget) -> Self {
        let limit = if matches!(question.format, Format::Page(_)) {
            LARGEST_PAGE_MB
        } else {
            LARGEST_REPLY_MB
        };
        let mut out = Capped { bytes: Vec::new(), most: limit << 20, budget };
        match write(&mut out, question) {
            Ok(kind) => Self::new(kind, out.bytes),
            Err(failure) => Self::error(
                StatusCode::UNPROCESSABLE_ENTITY,
                &refusal(failure, limit, question.language),
            ),
        }
    }
}

fn refusal(failure: Failure, limit: usize, language: Language) -> Note {
    let further = say!(language, "web-go-further");
    match failure {
        Failure::Refused(note) if note.is_over_budget => note.hint(further),
        Failure::Refused(note) => note,
        Failure::Output(_) => {
            Note::over_budget(say!(language, "web-reply-too-large", limit = limit)).hint(further)
        }
        Failure::Reported(message) | Failure::Broken(message) => Note::new(message),
    }
}
