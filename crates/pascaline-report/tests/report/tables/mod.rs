//! Tables of weapons, in every format.

mod every_format;
mod layouts;
mod oversized;
mod writers;

use crate::{ENGLISH, ask, json, read};
use pascaline_core::input::Contents;
use pascaline_core::{Command, Limits, Report, Request};
use pascaline_report::Note;
use serde_json::Value;
use std::io::{Cursor, Write};

/// `keys` holds the other keys of the request, each with its value. A key may come twice.
fn with_file(
    contents: impl AsRef<[u8]>,
    keys: &[(&str, &str)],
    limits: Limits,
) -> Result<Report, Note> {
    let mut values = serde_json::json!({});
    for &(key, value) in keys {
        values[key] = match values[key].take() {
            Value::Null => value.into(),
            first => vec![first, value.into()].into(),
        };
    }
    let mut request = read(Command::Weapons, values);
    if let Request::Weapons(request) = &mut request {
        request.table = Contents(Some(contents.as_ref().to_vec()));
    }
    ask(&request, limits, ENGLISH)
}

/// Each weapon with its mean per round, then the skipped lines.
fn summary(contents: impl AsRef<[u8]>, keys: &[(&str, &str)]) -> String {
    let report = report(contents, keys);
    let weapons = report["weapons"]
        .as_array()
        .unwrap()
        .iter()
        .map(|weapon| format!("{}={}", weapon["name"], weapon["per_round"]["exact"]));
    let skipped =
        report["skipped"].as_array().unwrap().iter().map(|row| format!("!{}", row["line"]));
    weapons.chain(skipped).collect::<Vec<_>>().join(" ").replace('"', "")
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn report(contents: impl AsRef<[u8]>, keys: &[(&str, &str)]) -> Value {
    json(&with_file(contents, keys, Limits::USUAL).unwrap())
}

fn warnings(contents: impl AsRef<[u8]>, keys: &[(&str, &str)]) -> String {
    report(contents, keys)["warnings"].to_string()
}

/// Gives the message, its hints and its details.
fn refusal(contents: impl AsRef<[u8]>, keys: &[(&str, &str)]) -> String {
    let note = with_file(contents, keys, Limits::USUAL).err().expect("the file is refused");
    [vec![note.sentence()], note.trail].concat().join("; ")
}
