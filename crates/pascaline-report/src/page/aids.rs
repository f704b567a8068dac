//! What the page needs to let someone correct a question: places, names and tables.

use crate::i18n::Locale;
use crate::note::Note;
use crate::present::Present;
use crate::text::shortened;
use crate::weapons::{skipped_row, table_caption};
use pascaline_core::weapons::import::{Findings, Place, Preview, PreviewColumn};
use pascaline_core::weapons::{self, WeaponError};
use pascaline_core::{Error, Fault, Part, Refusal, Report, tabletop};
use serde::Serialize;
use std::collections::BTreeSet;

const MOST_SKIPPED: usize = 2000;
const MOST_NAMES: usize = 12;
const LONGEST_CELL: usize = 40;

#[derive(Default, Serialize)]
pub struct Aids {
    /// The key of the field that is at fault.
    field: Option<&'static str>,
    /// The text that is at fault: before, at and after the fault.
    source: Option<[String; 3]>,
    /// Weapons use these names, which have no value.
    unset_names: BTreeSet<String>,
    tables: Vec<TableAid>,
    /// Each has its line, its name and its reason.
    skipped: Vec<[String; 3]>,
    skipped_count: usize,
    has_csv: bool,
}

#[derive(Serialize)]
struct TableAid {
    caption: String,
    lines: Vec<usize>,
    columns: Vec<ColumnAid>,
}

#[derive(Serialize)]
struct ColumnAid {
    title: String,
    label: String,
    role: Option<&'static str>,
    cells: Vec<String>,
}

fn table(preview: &Preview, locale: Locale) -> TableAid {
    let column = |column: &PreviewColumn| ColumnAid {
        title: shortened(&column.title, LONGEST_CELL),
        label: column.label.clone(),
        role: column.role.map(|role| role.name()),
        cells: column.cells.iter().map(|cell| shortened(cell, LONGEST_CELL)).collect(),
    };
    TableAid {
        caption: table_caption(preview, locale),
        lines: preview.lines.clone(),
        columns: preview.columns.iter().map(column).collect(),
    }
}

impl Aids {
    fn of_table(findings: &Findings, skipped: &[(Place, WeaponError)], locale: Locale) -> Self {
        let names = skipped.iter().filter_map(|(_, error)| error.unset_name());
        let rows = skipped.iter().take(MOST_SKIPPED);
        Self {
            unset_names: BTreeSet::from_iter(names).into_iter().take(MOST_NAMES).collect(),
            tables: findings.previews.iter().map(|preview| table(preview, locale)).collect(),
            skipped: rows.map(|(place, error)| skipped_row(place, error, locale)).collect(),
            skipped_count: skipped.len(),
            ..Self::default()
        }
    }

    pub fn of_report(report: &Report, locale: Locale) -> Self {
        let aids = match report {
            Report::Weapons(report) if Part::Files.is_built() => {
                Self::of_table(&report.findings, &report.skipped, locale)
            }
            _ => Self::default(),
        };
        Self { has_csv: crate::commands::presented(report).has_csv(), ..aids }
    }

    /// An answer that is too long to show can still be saved.
    pub fn of_long_answer(report: &dyn Present) -> Self {
        Self { has_csv: report.has_csv(), ..Self::default() }
    }

    pub fn of_error(error: &Error, note: &Note, locale: Locale) -> Self {
        let aids = match error {
            Refusal::Invalid(invalid) => {
                Self { field: invalid.field().map(|field| field.0), ..Self::default() }
            }
            Refusal::Fault(Fault::Tabletop(tabletop::Fault::Dice(field, _))) => {
                Self { field: Some(field.0), ..Self::default() }
            }
            Refusal::Fault(Fault::Weapons(fault)) if Part::Weapons.is_built() => {
                Self::of_weapons(fault, locale)
            }
            _ => Self::default(),
        };
        let source = note.place.as_ref().and_then(|place| {
            let (before, rest) = place.text.split_at_checked(place.span.start)?;
            let (marked, after) = rest.split_at_checked(place.span.len())?;
            Some([before, marked, after].map(str::to_owned))
        });
        Self { source, ..aids }
    }

    fn of_weapons(fault: &weapons::Fault, locale: Locale) -> Self {
        match fault {
            weapons::Fault::Weapon { error, .. } => Self {
                field: error.field().map(|field| field.0),
                unset_names: error.unset_name().into_iter().collect(),
                ..Self::default()
            },
            weapons::Fault::Table(rejected, _) => Self::of_table(&rejected.findings, &[], locale),
            weapons::Fault::NoWeapons { skipped, findings } => {
                Self::of_table(findings, skipped, locale)
            }
        }
    }
}
