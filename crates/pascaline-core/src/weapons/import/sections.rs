//! Cuts a grid into tables: each header starts one, below another or beside it.

use super::choices::Choices;
use super::error::{ImportError, TablePlace};
use super::grid::{Cell, Grid, Row, Shape};
use super::meter::Meter;
use super::titles::{self, Meaning};
use crate::input::plain_words;
use crate::weapons::cell::{self, has_dice, looks_like_damage};
use std::ops::Range;

/// A header that has numbers or dice among its titles is only looked for in so many rows.
const OPENING_ROWS: usize = 100;
/// A table with a column for each weapon has no more rows.
const MOST_TURNED_ROWS: usize = 40;

/// One table: a header, if it has one, and the rows under it.
#[derive(Clone)]
pub struct Section<'a> {
    pub grid: &'a Grid,
    pub line: usize,
    /// By column of the grid.
    pub header: Vec<String>,
    pub rows: &'a [Row],
    pub columns: Range<usize>,
}

impl Section<'_> {
    pub fn place(&self) -> TablePlace {
        TablePlace { sheet: self.grid.sheet.clone(), line: self.line.max(1) }
    }

    pub fn has_titles(&self) -> bool {
        !self.header.is_empty()
    }

    /// Whether it is only lines of text above a header.
    pub fn is_preamble(&self) -> bool {
        !self.has_titles()
            && self.rows.len() < self.grid.rows.len()
            && self.rows.iter().all(Row::is_lone)
    }

    pub fn has_dice(&self) -> bool {
        self.rows.iter().any(|row| self.columns.clone().any(|at| looks_like_damage(row.text(at))))
    }

    pub fn title(&self, column: usize) -> &str {
        self.header.get(column).map_or("", String::as_str)
    }

    /// Its title, or its number if that would not tell it from the others.
    pub fn label(&self, column: usize) -> String {
        let title = self.title(column);
        let namesakes = self.columns.clone().filter(|&other| self.title(other) == title);
        if title.is_empty() || namesakes.count() > 1 {
            (column + 1).to_string()
        } else {
            title.to_owned()
        }
    }
}

fn starts_as_an_amount(text: &str) -> bool {
    text.trim_start_matches(['+', '-']).starts_with(|first: char| first.is_ascii_digit())
        || looks_like_damage(text)
}

struct Splitter<'a> {
    grid: &'a Grid,
    choices: &'a Choices,
    meter: &'a Meter<'a>,
    /// The titles that the user named.
    asked: Vec<Vec<String>>,
    is_narrow: bool,
}

impl Splitter<'_> {
    /// `previous` is the header in force. `has_data` says whether any damage came before.
    fn is_header(
        &self,
        index: usize,
        previous: &[String],
        has_data: bool,
    ) -> Result<bool, ImportError> {
        let row = &self.grid.rows[index];
        match self.choices.header_line {
            Some(line) if row.line <= line => return Ok(row.line == line),
            _ if row.is_lone() && !self.is_narrow => return Ok(false),
            _ => {}
        }
        let is_repeated = |(text, title): (&Cell, &String)| text.text() == title;
        if row.cells.len() == previous.len() && row.cells.iter().zip(previous).all(is_repeated) {
            return Ok(true);
        }
        let is_first = previous.is_empty();
        let has_amounts = row.texts().any(starts_as_an_amount);
        if has_amounts && !(is_first && index < OPENING_ROWS) {
            return Ok(false);
        }
        self.meter.spend(titles::WORK * row.texts().count() as u64)?;
        let texts: Vec<_> = row.texts().collect();
        // One letter alone could be a value, but a profile's letters together are its titles.
        let letters = texts.iter().filter(|text| text.len() == 1).count();
        let meanings = titles::meanings(&texts).into_iter().zip(&texts);
        let meanings: Vec<_> = meanings
            .filter(|(_, text)| text.len() > 1 || letters > 2)
            .map(|(meaning, _)| meaning)
            .collect();
        let has = |wanted: &[Meaning]| meanings.iter().any(|meaning| wanted.contains(meaning));
        let has_name = has(&[Meaning::Name, Meaning::Weapon]);
        let has_damage = meanings.iter().any(|meaning| meaning.gives_damage());
        let is_asked = !self.asked.is_empty()
            && row.texts().any(|text| self.asked.contains(&plain_words(text)));
        if has_amounts {
            return Ok(is_asked || (has_name && has_damage));
        }
        let is_sure =
            is_asked || has(&[Meaning::Name, Meaning::Damage]) || (has_name && has_damage);
        let follows_amounts = || {
            let mut above = self.grid.rows[..index]
                .iter()
                .rev()
                .take(OPENING_ROWS)
                .filter(|row| !row.is_lone());
            above.next().is_some_and(|row| row.texts().any(starts_as_an_amount))
        };
        let is_first_known = is_first && !has_data && (has_name || has_damage);
        Ok(is_sure
            || is_first_known
            || ((has_data || !is_first && follows_amounts())
                && self.starts_another_table(index, previous)))
    }

    /// A row of words heads a table of other things if it has a title in common with the last
    /// header, or if it comes after a blank line and is as full as a header is.
    fn starts_another_table(&self, index: usize, previous: &[String]) -> bool {
        let row = &self.grid.rows[index];
        let is_title =
            |text: &str| text.contains(char::is_alphabetic) && !cell::is_said_of_weapons(text);
        let shared = row.texts().filter(|text| previous.iter().any(|title| title == text)).count();
        let is_after_a_blank = matches!(self.grid.shape, Shape::Delimited | Shape::Sheet)
            && self.grid.rows[..index]
                .iter()
                .rev()
                .take(3)
                .zip(1..)
                .find(|(above, _)| !above.is_lone())
                .is_some_and(|(above, rows)| above.line + rows < row.line);
        shared > 1 || ((shared == 1 || is_after_a_blank) && row.texts().all(is_title))
    }
}

/// Turns a table that has a column for each weapon, and its titles down the first one.
pub fn upright(grid: Grid) -> Grid {
    let is_damage = |row: &&Row| {
        row.texts().skip(1).any(looks_like_damage)
            && titles::meaning(row.text(0)) == Meaning::Damage
    };
    let rows = if grid.rows.len() <= MOST_TURNED_ROWS { &grid.rows[..] } else { &[] };
    let Some(line) = rows.iter().find(is_damage).map(|row| row.line) else { return grid };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let column = |index: usize| {
        let cells = rows.iter().map(|row| row.cells.get(index).cloned().unwrap_or_default());
        Row { line, cells: cells.collect() }
    };
    Grid { rows: (0..width).map(column).collect(), shape: Shape::Records, sheet: grid.sheet }
}

/// Whether `lower` goes on with the titles of `upper`, as `S` and `M` do under `Damage`.
fn is_second_header_row(upper: &Row, lower: &Row) -> bool {
    let first = upper.cells.iter().zip(&lower.cells).find(|(a, b)| !a.is_empty() || !b.is_empty());
    let shares_its_first_title =
        first.is_some_and(|(a, b)| a.is_empty() || b.is_empty() || a.text() == b.text());
    let is_a_repeat = upper.texts().eq(lower.texts());
    shares_its_first_title
        && !is_a_repeat
        && !lower.is_lone()
        && !lower.texts().any(|text| has_dice(text) || text.parse::<f64>().is_ok())
}

fn joined_header(upper: &Row, lower: &Row) -> Vec<String> {
    let mut group = "";
    let title = |column| {
        let above = upper.text(column);
        let below = lower.text(column);
        // A title that spans several columns is only in the first of them, unless they are merged.
        if !above.is_empty() || below.is_empty() {
            group = if below.is_empty() { "" } else { above };
        }
        let stands_alone = below == above || titles::meaning(below) != Meaning::Unknown;
        match below {
            "" => above.to_owned(),
            _ if stands_alone && !titles::meaning(group).gives_damage() => below.to_owned(),
            _ if below == group || titles::meaning(below).is_its_own_subject() => below.to_owned(),
            _ => format!("{group} {below}").trim().to_owned(),
        }
    };
    (0..upper.cells.len().max(lower.cells.len())).map(title).collect()
}

/// Tables side by side start at each repeat of the title of names.
fn side_by_side(section: Section<'_>) -> Vec<Section<'_>> {
    let meanings: Vec<_> = section.header.iter().map(|title| titles::meaning(title)).collect();
    let first =
        meanings.iter().position(|meaning| matches!(meaning, Meaning::Name | Meaning::Weapon));
    let Some(first) = first else { return vec![section] };
    let repeats =
        (first + 1..meanings.len()).filter(|&at| section.title(at) == section.title(first));
    let bounds: Vec<_> = [0].into_iter().chain(repeats).chain([section.columns.end]).collect();
    let parts: Vec<_> = bounds.windows(2).map(|pair| pair[0]..pair[1]).collect();
    let has_damage = |part: &Range<usize>| {
        meanings.iter().take(part.end).skip(part.start).any(|meaning| meaning.gives_damage())
    };
    if !parts.iter().all(has_damage) {
        return vec![section];
    }
    parts.into_iter().map(|columns| Section { columns, ..section.clone() }).collect()
}

pub fn split<'a>(
    grid: &'a Grid,
    choices: &Choices,
    meter: &Meter<'_>,
) -> Result<Vec<Section<'a>>, ImportError> {
    let titles_of = |row: &Row| row.cells.iter().map(Cell::one_line).collect::<Vec<_>>();
    let section = |line, header: Vec<String>, rows: &'a [Row]| {
        let width = rows.iter().map(|row| row.cells.len()).fold(header.len(), usize::max);
        Section { grid, line, header, rows, columns: 0..width }
    };
    let Some(first) = grid.rows.first() else { return Ok(Vec::new()) };
    if grid.shape == Shape::Records {
        let line = grid.rows.get(1).map_or(1, |row| row.line);
        let sections = [section(line, titles_of(first), &grid.rows[1..])];
        return Ok(sections.into_iter().filter(|section| !section.rows.is_empty()).collect());
    }
    let asked = choices.columns().map(|(_, asked)| asked);
    let asked = asked.filter(|asked| !asked.is_empty() && asked.parse::<usize>().is_err());
    let is_narrow = grid.rows.iter().all(Row::is_lone);
    let splitter =
        Splitter { grid, choices, meter, asked: asked.map(plain_words).collect(), is_narrow };
    let mut sections = Vec::new();
    let mut header = Vec::new();
    let mut line = first.line;
    let mut start = 0;
    let mut has_data = false;
    for (index, row) in grid.rows.iter().enumerate() {
        if index < start || !splitter.is_header(index, &header, has_data)? {
            has_data |= !row.is_lone() && row.texts().any(looks_like_damage);
            continue;
        }
        sections.push(section(line, std::mem::take(&mut header), &grid.rows[start..index]));
        let lower = grid.rows.get(index + 1).filter(|lower| is_second_header_row(row, lower));
        header = lower.map_or_else(|| titles_of(row), |lower| joined_header(row, lower));
        line = row.line;
        start = index + 1 + usize::from(lower.is_some());
        meter.spend(4 * titles::WORK * header.len() as u64)?;
    }
    sections.push(section(line, header, &grid.rows[start..]));
    sections.retain(|section| !section.rows.is_empty());
    Ok(sections.into_iter().flat_map(side_by_side).collect())
}
