//! Markdown tables, wherever they are in a page.

use super::{Fault, Table};
use regex_lite::Regex;

fn is_rule(line: &str) -> bool {
    line.contains('|')
        && line.contains('-')
        && line.chars().all(|character| "|-: \t".contains(character))
}

pub fn tables(text: &str) -> Result<Vec<Table>, Fault> {
    let markup =
        Regex::new(r"\[([^\]]*)\]\([^)]*\)|\[\^\w+\]|<sup>.*?</sup>|</?[a-z]+ ?/?>|`|\*\*|__")
            .expect("the pattern is valid");
    let plain = |cell: &str| {
        let cell = markup
            .replace_all(cell, "$1")
            .replace("&nbsp;", " ")
            .replace("&amp;", "&")
            .replace("\\*", "*")
            .replace('\0', "|");
        let emphasised = ['*', '_']
            .into_iter()
            .find_map(|mark| cell.trim().strip_prefix(mark)?.strip_suffix(mark));
        emphasised.unwrap_or(&cell).to_owned()
    };
    let (mut tables, mut lines, mut is_inside) =
        (Vec::<Table>::new(), (1..).zip(text.lines()).peekable(), false);
    let mut rows = 0;
    while let Some((number, line)) = lines.next() {
        if line.contains('|') && !is_inside && lines.next_if(|(_, next)| is_rule(next)).is_some() {
            tables.push(Table::default());
            is_inside = true;
        }
        is_inside &= line.contains('|');
        let Some(table) = tables.last_mut().filter(|_| is_inside) else { continue };
        let line = line.trim().replace("\\|", "\0");
        let line = line.strip_prefix('|').unwrap_or(&line);
        let cells: Vec<_> =
            line.strip_suffix('|').unwrap_or(line).split('|').take(super::MOST_COLUMNS).collect();
        // A row with one bold cell is a title, however few the columns.
        let is_title = cells[0].trim().starts_with("**")
            && cells[1..].iter().all(|cell| cell.trim().is_empty());
        table.push(
            number,
            cells.iter().take(if is_title { 1 } else { cells.len() }).map(|cell| plain(cell)),
        )?;
        rows += 1;
        if rows > 2 * super::MOST_ROWS {
            return Err(Fault::TooManyRows);
        }
    }
    Ok(tables)
}
