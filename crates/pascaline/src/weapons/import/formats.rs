//! Tells which format a file is in.

use super::{Fault, LARGEST_FILE_MB, Table, angband, delimited, json, markdown, workbook};
use crate::terminal::input;
use pascaline_dice::Budget;
use std::path::Path;

/// UTF-8, UTF-16 with or without its mark, or else Windows-1252; with any line ends.
fn decode(bytes: &[u8]) -> Result<String, Fault> {
    use encoding_rs::{UTF_16BE, UTF_16LE};
    let zeros = |parity: usize| {
        4 * bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len()
    };
    let encoding = match () {
        () if zeros(1) => UTF_16LE,
        () if zeros(0) => UTF_16BE,
        () => input::likely_encoding(bytes),
    };
    let text = input::decoded(bytes, encoding);
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=8 | 14..=25)).count();
    if 50 * controls > text.len() {
        Err(Fault::NotText)
    } else {
        Ok(text.replace(['\0', '\x1a'], ""))
    }
}

/// The contents decide the format; the name only settles whether broken JSON is JSON.
pub fn tables(bytes: &[u8], path: &Path, budget: &Budget) -> Result<Vec<Table>, Fault> {
    match bytes {
        _ if bytes.len() as u64 > LARGEST_FILE_MB << 20 => return Err(Fault::TooLarge),
        [b'P', b'K', 3, 4, ..] => return workbook::tables(bytes, budget),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(Fault::OldExcel),
        _ => {}
    }
    let text = decode(bytes)?;
    let is_named_json =
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    if is_named_json || json::is_likely(&text) {
        return json::table(&text).map(|table| vec![table]);
    }
    if angband::is_likely(&text) {
        return angband::table(&text).map(|table| vec![table]);
    }
    let tables = markdown::tables(&text)?;
    if tables.is_empty() { delimited::table(&text).map(|table| vec![table]) } else { Ok(tables) }
}
