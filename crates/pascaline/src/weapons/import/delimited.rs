//! CSV and TSV, and plain lists of weapons.

use super::{Fault, Table};
use crate::weapons::cell::looks_like_damage;
use pascaline_lang::Roll;

/// The separator is chosen on so many bytes.
const SAMPLE: usize = 1 << 16;

/// Calls `each` with the line and cells of every record.
fn records(
    text: &str,
    separator: u8,
    mut each: impl FnMut(usize, &csv::StringRecord) -> Result<(), Fault>,
) -> Result<(), Fault> {
    // An unclosed quote would swallow every row after it.
    let has_unclosed_quote = text.rsplit_once('"').is_some_and(|(before, after)| {
        before.matches('"').count().is_multiple_of(2)
            && after.trim().contains('\n')
            && (before.is_empty() || before.ends_with(['\n', char::from(separator)]))
    });
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(!has_unclosed_quote)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).map_err(|_| Fault::NotText)? {
        // The position is that of any blank lines before the record.
        let (line, byte) = record
            .position()
            .map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        each(
            line + text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count(),
            &record,
        )?;
    }
    Ok(())
}

/// The separator that sets apart the most rolls, and then that splits the most rows.
fn separator(sample: &str) -> u8 {
    let merit = |&separator: &u8| {
        let (mut rolls, mut split_rows) = (0, 0);
        let _ = records(sample, separator, |_, record| {
            let is_whole_roll =
                |cell: &&str| looks_like_damage(cell.trim()) && !cell.contains([';', '\t', '|']);
            rolls +=
                usize::from(record.len() > 1 && record.iter().any(|cell| is_whole_roll(&cell)));
            split_rows += usize::from(record.len() > 1);
            Ok(())
        });
        (rolls, split_rows)
    };
    [b'|', b',', b';', b'\t'].into_iter().max_by_key(merit).unwrap_or(b',')
}

/// Lines such as `Sword: 2d6; to-hit=3`.
fn is_list(sample: &str) -> bool {
    let is_weapon = |line: &&str| {
        let (name, damage) = Roll::split_name(line.split(';').next().unwrap_or_default());
        let is_one_cell =
            name.is_some_and(|name| !name.contains(['\t', '"'])) && !damage.contains(['\t', ',']);
        is_one_cell
            && looks_like_damage(damage)
            && line.split(';').skip(1).all(|setting| setting.contains('='))
    };
    2 * sample.lines().filter(is_weapon).count()
        > sample.lines().filter(|line| !line.trim().is_empty()).count()
}

pub fn table(text: &str) -> Result<Table, Fault> {
    let (mut table, sample) = (Table::default(), &text[..text.floor_char_boundary(SAMPLE)]);
    if is_list(sample) {
        (1..).zip(text.lines()).try_for_each(|(line, weapon)| table.push(line, [weapon]))?;
        return Ok(table);
    }
    // Excel's own way to say it.
    let declared = text
        .lines()
        .next()
        .and_then(|line| line.trim_matches('"').strip_prefix("sep="))
        .and_then(|rest| rest.bytes().next())
        .filter(u8::is_ascii);
    records(text, declared.unwrap_or_else(|| separator(sample)), |line, record| {
        // A space before a quote hides it from the reader.
        let cells = record.iter().map(|cell| {
            cell.trim()
                .strip_prefix('"')
                .and_then(|cell| cell.strip_suffix('"'))
                .filter(|_| cell.starts_with(' '))
                .unwrap_or(cell)
        });
        if declared.is_some() && line == 1 { Ok(()) } else { table.push(line, cells) }
    })?;
    Ok(table)
}
