//! CSV and TSV, and plain lists of weapons.

use super::SAMPLE;
use crate::weapons::cell::{has_dice, looks_like_damage};
use crate::weapons::import::error::ImportError;
use crate::weapons::import::grid::{Cell, Flaw, Grid, Shape};
use crate::weapons::import::meter::{MOST_COLUMNS, Meter};
use crate::weapons::import::titles::{self, Meaning};
use csv::StringRecord;
use pascaline_lang::Roll;

/// Of separators that do as well, the last is taken.
const SEPARATORS: [u8; 4] = [b'|', b',', b';', b'\t'];
/// A header is looked for among so many records, to tell the format.
const OPENING_RECORDS: usize = 100;

fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    // A last quote that is never closed is a character like any other.
    let has_unclosed_quote = text.rsplit_once('"').is_some_and(|(before, after)| {
        before.matches('"').count().is_multiple_of(2)
            && after.trim().contains('\n')
            && (before.is_empty() || before.ends_with(['\n', char::from(separator)]))
    });
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(!has_unclosed_quote);
    // Valid text from memory leaves the reader no way to fail.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// Excel's own way to name the separator is a first line such as `sep=;`.
fn declared_separator(text: &str) -> Option<u8> {
    let declared = text.lines().next()?.trim_matches('"').strip_prefix("sep=")?;
    declared.bytes().next().filter(u8::is_ascii)
}

fn is_header(record: &StringRecord) -> bool {
    let is_known = |title| {
        let meaning = titles::meaning(title);
        meaning.gives_damage() || matches!(meaning, Meaning::Name | Meaning::Weapon)
    };
    let is_one_title = |title: &&str| !title.contains([';', '\t', '|', ',', ':', '=']);
    record.len() > 1 && record.iter().take(MOST_COLUMNS).filter(is_one_title).any(is_known)
}

/// How well a separator suits a text: whether it sets a header's titles apart, how many records it
/// gives a whole roll, and how many it splits.
fn merit(sample: &str, separator: u8) -> (bool, usize, usize) {
    let is_whole_roll =
        |cell: &str| looks_like_damage(cell.trim()) && !cell.contains([';', '\t', '|']);
    let split: Vec<_> = records(sample, separator).filter(|record| record.len() > 1).collect();
    let rolls = split.iter().filter(|record| record.iter().any(is_whole_roll)).count();
    let is_table_header = |record: &StringRecord| {
        is_header(record)
            && 2 * split.iter().filter(|row| row.len() >= record.len()).count() > split.len()
    };
    let has_header = split.iter().take(OPENING_RECORDS).any(is_table_header);
    // A sentence above the table can have a comma and a known word, and split nothing else.
    (has_header && (split.len() > 1 || sample.trim().lines().count() == 1), rolls, split.len())
}

fn likeliest_separator(sample: &str) -> u8 {
    let best = SEPARATORS.into_iter().max_by_key(|&separator| {
        let (has_header, rolls, split) = merit(sample, separator);
        (rolls > 0 && has_header, rolls, has_header, split)
    });
    declared_separator(sample).or(best).unwrap_or(b',')
}

pub fn has_a_header(sample: &str) -> bool {
    merit(sample, likeliest_separator(sample)).0
}

fn filled_lines(sample: &str) -> impl Iterator<Item = &str> + Clone {
    sample.lines().filter(|line| !line.trim().is_empty())
}

/// A text with no header must be split on most of its lines to pass for a table.
pub fn is_likely(sample: &str) -> bool {
    let separator = likeliest_separator(sample);
    let (has_header, _, split) = merit(sample, separator);
    let is_regular = || {
        let mut widths: Vec<_> = records(sample, separator).map(|record| record.len()).collect();
        widths.sort_unstable();
        let usual = widths[widths.len() / 2];
        usual > 1 && 2 * widths.iter().filter(|&&width| width == usual).count() >= widths.len()
    };
    has_header || (split > 0 && is_regular())
}

/// Lines such as `Sword: 2d6; to-hit=3`, or rolls alone.
pub fn is_list(sample: &str) -> bool {
    // In `P:0:2d5` the colons part fields.
    let is_a_name =
        |name: &str| !name.contains(['\t', '"']) && !name.replace(": ", "").contains(':');
    let is_weapon = |line: &&str| {
        let mut parts = line.split(';');
        let (name, damage) = Roll::split_name(parts.next().unwrap_or_default());
        let is_title = titles::meaning(line).gives_damage() && !line.contains([',', '\t', '|']);
        let is_amount = looks_like_damage(damage.trim()) || damage.trim().parse::<u32>().is_ok();
        let is_one_cell = name.is_none_or(is_a_name)
            && !damage.contains(['\t', '|', ':'])
            && (!damage.contains(',') || damage.contains(['{', '(']));
        let is_setting = |part: &str| part.contains('=') || part.contains("vantage");
        (is_title && !line.contains(';')) || (is_one_cell && is_amount && parts.all(is_setting))
    };
    let lines = filled_lines(sample).filter(|line| !line.starts_with('#'));
    let has_amounts = has_dice(sample)
        || titles::meaning(sample.lines().next().unwrap_or("")).gives_damage()
        || sample.lines().any(|line| looks_like_damage(Roll::split_name(line).1.trim()));
    has_amounts && 2 * lines.clone().filter(is_weapon).count() > lines.count()
}

pub fn read_list(text: &str, meter: &mut Meter<'_>) -> Result<Grid, ImportError> {
    let mut grid = Grid::default();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        let line = line.trim_start();
        let item = ["- ", "* ", "• "].into_iter().find_map(|bullet| line.strip_prefix(bullet));
        meter.push(&mut grid, number, vec![Cell::new(item.unwrap_or(line))])?;
    }
    Ok(grid)
}

pub fn read(text: &str, separator: Option<u8>, meter: &mut Meter<'_>) -> Result<Grid, ImportError> {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let separator = separator.unwrap_or_else(|| likeliest_separator(sample));
    // The reader keeps the end of each cell of a record, however many there are.
    let longest_line = text.lines().map(str::len).max().unwrap_or(0);
    let _record = meter.borrow(32 * longest_line as u64)?;
    let mut grid = Grid::of_shape(Shape::Delimited);
    for record in records(text, separator).skip(usize::from(declared_separator(text).is_some())) {
        // The position is that of any blank lines before the record.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let blank_lines =
            text.as_bytes()[byte as usize..].iter().take_while(|&&byte| byte == b'\n');
        meter.is_too_wide |= record.iter().skip(MOST_COLUMNS).any(|text| !text.trim().is_empty());
        let cells = record.iter().take(MOST_COLUMNS).map(|text| cell(text, separator)).collect();
        meter.push(&mut grid, line as usize + blank_lines.count(), cells)?;
    }
    Ok(grid)
}

fn cell(text: &str, separator: u8) -> Cell {
    // A space before a quote hides it from the reader, and `="1-8"` keeps Excel from making a date.
    let unquoted = text.strip_prefix([' ', '=']).and_then(|rest| rest.trim().strip_prefix('"'));
    let cell = Cell::new(unquoted.and_then(|rest| rest.strip_suffix('"')).unwrap_or(text));
    let is_a_row =
        |line: &str| line.split(char::from(separator)).skip(1).any(looks_like_damage_at_once);
    if text.lines().skip(1).any(is_a_row) { cell.flawed(Flaw::RunsOn) } else { cell }
}

/// Prose puts a space after its commas, and a table does not.
fn looks_like_damage_at_once(text: &str) -> bool {
    !text.starts_with(' ') && looks_like_damage(text)
}
