//! Weapon tables as people keep them.
//!
//! A file becomes [`grid`]s of cells, whatever its format. Each grid is cut into [`sections`] at
//! its headers, the [`columns`] of each section are given their roles, and its [`rows`] are read.
//! Nothing here has a language: errors and findings are facts, which are worded elsewhere.

mod choices;
mod columns;
mod error;
mod findings;
mod formats;
mod grid;
mod meter;
mod preview;
mod rows;
mod sections;
mod titles;

pub use choices::{Choices, Format, Request, Role};
pub use error::{ColumnProblem, ImportError, TablePlace};
pub use findings::{Caution, Findings, Reading};
pub use grid::Flaw;
pub use meter::{
    DEEPEST, LARGEST_FILE_MB, LARGEST_UNPACKED_MB, MOST_CELLS, MOST_COLUMNS, MOST_ROWS,
};
pub use preview::{Preview, PreviewColumn};
pub(super) use rows::{Entry, Source};
pub use rows::{Place, RowFault};

use columns::Layout;
use grid::Grid;
use meter::Meter;
use pascaline_dice::{Budget, Reservation};
use sections::Section;
use std::path::Path;

pub(super) struct Imported {
    pub entries: Vec<Entry>,
    pub findings: Findings,
    /// The entries' text counts against the budget for as long as they are kept.
    _held: Reservation,
}

/// The findings say what was left out even when the file is refused.
#[derive(Debug)]
pub struct Rejected {
    pub error: ImportError,
    pub findings: Findings,
}

/// `path` is not opened: its extension is only a clue to the format.
pub(super) fn read(
    bytes: &[u8],
    path: &Path,
    choices: &Choices,
    budget: &Budget,
) -> Result<Imported, Box<Rejected>> {
    let mut findings = Findings::default();
    let mut read = || {
        let mut meter = Meter::new(budget)?;
        let document = formats::read(bytes, path, choices, &mut meter)?;
        findings.cautions = document.left_out;
        let grids: Vec<_> = document.grids.into_iter().map(sections::upright).collect();
        let entries = entries(&grids, choices, &mut meter, &mut findings)?;
        let held = budget.hold(entries.iter().map(Entry::bytes).sum())?;
        Ok((entries, held))
    };
    match read() {
        Ok((entries, _held)) => Ok(Imported { entries, findings, _held }),
        Err(error) => Err(Box::new(Rejected { error, findings })),
    }
}

/// There is no layout if the columns could not be given their roles.
fn preview(section: &Section<'_>, layout: Option<&Layout>) -> Preview {
    let rows = &section.rows[..section.rows.len().min(Preview::MOST_ROWS)];
    let column = |index: usize| PreviewColumn {
        title: section.title(index).to_owned(),
        label: section.label(index),
        role: layout.and_then(|layout| layout.role_of(index)),
        cells: rows.iter().map(|row| row.text(index).to_owned()).collect(),
    };
    Preview {
        place: section.place(),
        columns: section.columns.clone().take(Preview::MOST_COLUMNS).map(column).collect(),
        lines: rows.iter().map(|row| row.line).collect(),
        row_count: section.rows.len(),
    }
}

fn entries(
    grids: &[Grid],
    choices: &Choices,
    meter: &mut Meter<'_>,
    findings: &mut Findings,
) -> Result<Vec<Entry>, ImportError> {
    let mut tables: Vec<(Section<'_>, Result<Layout, ColumnProblem>)> = Vec::new();
    for grid in grids {
        for section in sections::split(grid, choices, meter)? {
            if section.is_preamble() {
                section.rows.iter().for_each(|row| findings.title(row.line, row.texts().next()));
                continue;
            }
            meter.spend(columns::work(&section))?;
            match columns::layout(&section, choices) {
                Err(problem @ ColumnProblem::Several(..)) if section.has_titles() => {
                    findings.preview(|| preview(&section, None));
                    return Err(ImportError::Columns(section.place(), problem));
                }
                layout => tables.push((section, layout)),
            }
        }
    }
    if let Some(line) = choices.header_line
        && !tables.iter().any(|(section, _)| section.has_titles() && section.line == line)
    {
        return Err(ImportError::NoSuchLine(line));
    }
    // Beside a table whose titles name its damage, dice under other titles are something else.
    let has_titled = tables.iter().flat_map(|(_, layout)| layout).any(|layout| !layout.is_guessed);
    let mut entries = Vec::new();
    let mut passed_over = Vec::new();
    for (section, layout) in tables {
        match layout {
            Ok(layout) if layout.is_guessed && has_titled => {
                passed_over.push((section, ColumnProblem::Untitled));
            }
            Ok(layout) => {
                layout.report(&section, findings);
                findings.preview(|| preview(&section, Some(&layout)));
                rows::read(&section, &layout, meter, &mut entries, findings)?;
            }
            Err(problem) => passed_over.push((section, problem)),
        }
    }
    if entries.is_empty() {
        let likeliest = passed_over.into_iter().min_by_key(|(section, _)| {
            (!section.has_dice(), std::cmp::Reverse(section.rows.len()))
        });
        return Err(likeliest.map_or(ImportError::Empty, |(section, problem)| {
            findings.preview(|| preview(&section, None));
            ImportError::Columns(section.place(), problem)
        }));
    }
    for (section, problem) in passed_over {
        findings.pass_over(section.place(), section.has_dice(), problem);
    }
    Ok(entries)
}
