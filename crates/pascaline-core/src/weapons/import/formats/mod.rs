//! Tells which format a file is in, and hands it to that format's reader.

mod angband;
mod delimited;
mod html;
mod markdown;
mod rich_text;
mod sheet;
mod tree;
mod workbook;

use super::choices::{Choices, Format};
use super::error::ImportError;
use super::findings::Caution;
use super::grid::Document;
use super::meter::{LARGEST_FILE_MB, Meter};
use crate::input;
use std::path::Path;

/// The work of decoding one byte, and of looking at it to tell the format.
const WORK_PER_BYTE: u64 = 30;
/// Some formats are told by so many bytes at the start.
const SAMPLE: usize = 1 << 16;

pub fn read(
    bytes: &[u8],
    path: &Path,
    choices: &Choices,
    meter: &mut Meter<'_>,
) -> Result<Document, ImportError> {
    let mut document = match bytes {
        _ if bytes.len() as u64 > LARGEST_FILE_MB << 20 => Err(ImportError::TooLarge),
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes, choices.sheet.as_deref(), meter),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(ImportError::OldExcel),
        _ => read_text(bytes, path, choices, meter),
    }?;
    document.left_out.extend(meter.is_too_wide.then_some(Caution::TooManyColumns));
    Ok(document)
}

fn read_text(
    bytes: &[u8],
    path: &Path,
    choices: &Choices,
    meter: &mut Meter<'_>,
) -> Result<Document, ImportError> {
    meter.spend(WORK_PER_BYTE * bytes.len() as u64)?;
    let _text = meter.borrow(2 * bytes.len() as u64)?;
    let text = input::decoded(bytes).replace(['\0', '\x1a'], "");
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=8 | 14..=25)).count();
    if 50 * controls > text.len() || text.starts_with("%PDF") {
        return Err(ImportError::NotText);
    }
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    if let Some(sheet) = &choices.sheet {
        return Err(ImportError::NoSuchSheet(sheet.clone(), Vec::new()));
    }
    let chosen = choices.file_format.or(choices.separator.map(|_| Format::Csv));
    let format = chosen.or_else(|| recognised(&text, path)).ok_or(ImportError::UnknownFormat)?;
    match format {
        Format::Csv => delimited::read(&text, choices.separator, meter).map(Document::from),
        Format::List => delimited::read_list(&text, meter).map(Document::from),
        Format::Markdown => markdown::read(&text, meter),
        Format::Html => html::read(&text, meter),
        Format::Json | Format::Yaml | Format::Toml => tree::read(&text, format, meter),
        Format::Angband => angband::read(&text, meter).map(Document::from),
    }
}

/// The extension is believed where broken contents could pass for another format.
fn recognised(text: &str, path: &Path) -> Option<Format> {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_named = |extensions: &[&str]| extensions.contains(&extension.as_str());
    let is_markdown = || is_named(&["md", "markdown"]) || markdown::has_a_rule(text);
    let tests: [(Format, &dyn Fn() -> bool); 11] = [
        (Format::Json, &|| is_named(&["json"]) || tree::json::is_likely(sample)),
        (Format::Yaml, &|| is_named(&["yaml", "yml"])),
        (Format::Toml, &|| is_named(&["toml"])),
        (Format::Csv, &|| is_named(&["csv", "tsv"]) && delimited::has_a_header(sample)),
        (Format::Angband, &|| angband::is_likely(text)),
        (Format::Html, &|| html::is_likely(text) && !is_markdown()),
        (Format::Markdown, &|| markdown::is_likely(text)),
        (Format::Toml, &|| tree::toml::is_likely(sample)),
        (Format::Yaml, &|| tree::yaml::is_likely(sample)),
        (Format::List, &|| delimited::is_list(sample)),
        (Format::Csv, &|| delimited::is_likely(sample)),
    ];
    tests.into_iter().find(|(_, is_likely)| is_likely()).map(|(format, _)| format)
}
