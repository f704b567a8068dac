//! Reports and errors in each of their forms, with no host.

mod errors;
mod forms;
mod games;
mod lessons;
mod programs;
mod roles;
mod routes;
mod tables;

use pascaline_core::input::{Keys, Language};
use pascaline_core::{Command, Engine, Form, Limits, Report, Request};
use pascaline_report::blocks::{Block, Detail, Document};
use pascaline_report::csv::{Csv, Style};
use pascaline_report::{Allowance, Locale, Naming, Note, presented};
use serde_json::Value;

const ENGLISH: Locale = Locale { language: Language::English, naming: Naming::Flags };
const FRENCH: Locale = Locale { language: Language::French, naming: Naming::Flags };

fn read(command: Command, keys: Value) -> Request {
    let mut keys = Keys::new(serde_json::from_value(keys).unwrap());
    let request = command.read(&mut keys).unwrap();
    keys.finish().unwrap();
    request
}

fn ask(request: &Request, limits: Limits, locale: Locale) -> Result<Report, Note> {
    let budget = limits.budget();
    let report = Engine::default().answer(request, &budget);
    report
        .map_err(|error| pascaline_report::error(&error, Allowance::after(limits, &budget), locale))
}

fn answer(command: Command, keys: Value) -> Report {
    let mut request = read(command, keys);
    request.prepare_for(Form::Blocks);
    ask(&request, Limits::USUAL, ENGLISH).unwrap()
}

fn refusal(command: Command, keys: Value, locale: Locale) -> Note {
    ask(&read(command, keys), Limits::USUAL, locale).err().expect("the request is refused")
}

fn json_text(report: &Report, locale: Locale) -> String {
    let mut out = Vec::new();
    presented(report).write_json(&mut out, locale).unwrap();
    String::from_utf8(out).unwrap()
}

fn json(report: &Report) -> Value {
    serde_json::from_str(&json_text(report, ENGLISH)).unwrap()
}

fn csv(report: &Report, has_decimal_comma: bool) -> String {
    let mut out = Vec::new();
    let style = Style { decimal_comma: has_decimal_comma, french_titles: false };
    presented(report).write_csv(&mut Csv::new(&mut out, style)).unwrap();
    String::from_utf8(out).unwrap()
}

fn blocks(report: &Report, locale: Locale, detail: Detail) -> Vec<Block> {
    let mut blocks = Vec::new();
    let sink = &mut |block| {
        blocks.push(block);
        Ok(())
    };
    presented(report).write_blocks(&mut Document { locale, width: 80, detail, sink }).unwrap();
    blocks.retain(|block| !matches!(block, Block::Gap));
    blocks
}
