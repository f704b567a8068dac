//! Reads the rows of a table, once it is known which column holds what.

use super::columns::{Amount, Layout};
use super::error::ImportError;
use super::findings::Findings;
use super::grid::{Flaw, Row, Shape};
use super::meter::Meter;
use super::sections::Section;
use super::titles;
use crate::input::plain_words;
use crate::weapons::cell::{has_dice, is_blank, looks_like_damage};
use crate::weapons::settings::{Key, Settings};
use std::ops::RangeInclusive;

const WORK_PER_ROW: u64 = 1500;
const BYTES_PER_ENTRY: usize = 400;
/// The numbers that a spreadsheet stores for the days from 1982 to 2064.
const DATES: RangeInclusive<u32> = 30_000..=60_000;
const TOTALS: [&str; 9] =
    ["total", "totals", "totaux", "sum", "somme", "average", "mean", "moyenne", "subtotal"];

/// Where in a file a weapon is.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub sheet: Option<String>,
    pub line: usize,
    /// It is empty if the row has none.
    pub name: String,
}

/// A weapon's text, before any of it is read as a roll.
pub enum Source {
    /// `Name: damage; key=value`
    Line(String),
    Cells {
        damage: String,
        bonuses: Vec<String>,
        settings: Settings,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowFault {
    Flawed(Flaw),
    /// It sums up the others.
    Total,
    /// It has more cells than the header.
    Shifted,
    /// It has one half of a count and sides, or of a minimum and a maximum.
    HalfAPair,
}

pub struct Entry {
    pub place: Place,
    pub source: Result<Source, RowFault>,
}

impl Entry {
    pub fn bytes(&self) -> u64 {
        let source = match &self.source {
            Ok(Source::Line(text)) => text.len(),
            Ok(Source::Cells { damage, bonuses, settings }) => {
                let others = bonuses.iter().chain(settings.values());
                damage.len() + others.map(|text| 40 + text.len()).sum::<usize>()
            }
            Err(_) => 0,
        };
        let sheet = self.place.sheet.as_ref().map_or(0, String::len);
        (BYTES_PER_ENTRY + sheet + self.place.name.len() + source) as u64
    }
}

struct RowReader<'a> {
    section: &'a Section<'a>,
    layout: &'a Layout,
    amount_columns: Vec<usize>,
    /// Whether the table gives its damage as rolls more than as numbers.
    has_rolls: bool,
    has_factors: bool,
}

pub fn read(
    section: &Section<'_>,
    layout: &Layout,
    meter: &mut Meter<'_>,
    entries: &mut Vec<Entry>,
    findings: &mut Findings,
) -> Result<(), ImportError> {
    let amount_columns = layout.amount.columns();
    let is_roll = |row: &Row| amount_columns.iter().any(|&at| looks_like_damage(row.text(at)));
    let has_rolls = section.rows.iter().any(is_roll);
    let has_factors = layout
        .settings
        .iter()
        .any(|&(key, column)| key == Key::Crit && titles::names_a_factor(section.title(column)));
    let reader = RowReader { section, layout, amount_columns, has_rolls, has_factors };
    for row in section.rows {
        meter.spend(WORK_PER_ROW)?;
        if section.columns.clone().all(|at| row.cells.get(at).is_none_or(|cell| cell.is_empty())) {
            continue;
        }
        if reader.is_title(row) {
            findings.title(row.line, row.texts().next());
            continue;
        }
        let name = layout.name.and_then(|column| row.cells.get(column));
        let name = name.map_or(String::new(), |name| name.one_line());
        let source = reader.check(row, &name).and_then(|()| reader.source(row));
        let place = Place { sheet: section.grid.sheet.clone(), line: row.line, name };
        let entry = Entry { place, source };
        meter.hold(entry.bytes())?;
        entries.push(entry);
    }
    Ok(())
}

impl RowReader<'_> {
    /// Words alone on their row are a title. Beside one other column they may as well be a weapon
    /// without damage, and are listed as that.
    fn is_title(&self, row: &Row) -> bool {
        let is_merged = row.texts().count() > 1;
        let is_amount = |&column: &usize| {
            let text = row.text(column);
            let has_digits = text.starts_with(|first: char| first.is_ascii_digit());
            looks_like_damage(text) || has_digits || row.flaw(column).is_some()
        };
        self.section.grid.shape != Shape::Records
            && !matches!(self.layout.amount, Amount::Line(_))
            && row.is_lone()
            && (is_merged || self.section.columns.len() > 2 || row.cells.len() == 1)
            && (is_merged || !self.amount_columns.iter().any(is_amount))
            && !row.texts().any(|text| !looks_like_damage(text) && has_dice(text) && !is_merged)
    }

    fn check(&self, row: &Row, name: &str) -> Result<(), RowFault> {
        let settings = self.layout.settings.iter().filter(|(key, _)| !key.needs_an_armor_class());
        let used = (self.amount_columns.iter().chain(&self.layout.bonuses))
            .chain(settings.map(|(_, column)| column));
        let of_the_row = row.cells.iter().filter_map(|cell| cell.flaw);
        let of_the_name = self.layout.name.and_then(|column| row.flaw(column));
        let flaw = (of_the_row.filter(|flaw| matches!(flaw, Flaw::RunsOn | Flaw::NotAWeapon)))
            .chain(of_the_name.filter(|&flaw| flaw == Flaw::Struck))
            .chain(used.filter_map(|&column| row.flaw(column)))
            .next();
        if let Some(flaw) = flaw {
            return Err(RowFault::Flawed(flaw));
        }
        let amounts = || self.amount_columns.iter().map(|&column| row.text(column));
        let is_roll = amounts().any(looks_like_damage);
        let is_date = |text: &str| text.parse().is_ok_and(|number| DATES.contains(&number));
        if self.has_rolls && amounts().any(is_date) {
            return Err(RowFault::Flawed(Flaw::Date));
        }
        if !is_roll && plain_words(name).iter().any(|word| TOTALS.contains(&word.as_str())) {
            return Err(RowFault::Total);
        }
        let mut beyond = row.cells.iter().skip(self.section.header.len()).map(|cell| cell.text());
        let is_delimited = self.section.grid.shape == Shape::Delimited && self.section.has_titles();
        if is_delimited && beyond.any(|text| !text.is_empty() && (!is_roll || has_dice(text))) {
            return Err(RowFault::Shifted);
        }
        Ok(())
    }

    fn source(&self, row: &Row) -> Result<Source, RowFault> {
        let filled = |column: usize| Some(row.text(column)).filter(|text| !is_blank(text));
        let pair = |first: usize, second: usize| match (filled(first), filled(second)) {
            (Some(first), Some(second)) => Ok(Some((first, second))),
            (None, None) => Ok(None),
            _ => Err(RowFault::HalfAPair),
        };
        let damage = match self.layout.amount {
            Amount::Line(column) => return Ok(Source::Line(row.text(column).to_owned())),
            Amount::Rolls(ref columns) => {
                let roll = columns.iter().find_map(|&column| filled(column));
                roll.unwrap_or(row.text(columns[0])).to_owned()
            }
            Amount::Dice { count: Some(count), sides } => {
                pair(count, sides)?.map_or(String::new(), dice)
            }
            Amount::Dice { count: None, sides } => {
                filled(sides).map_or(String::new(), |sides| dice(("1", sides)))
            }
            Amount::Range { min, max } => {
                pair(min, max)?.map_or(String::new(), |(min, max)| format!("{min}-{max}"))
            }
        };
        let bonuses = self.layout.bonuses.iter().filter_map(|&column| filled(column));
        let setting = |&(key, column): &(Key, usize)| {
            let text = match (key, row.flaw(column)) {
                (_, Some(Flaw::Struck)) => return None,
                // No setting can be read from this, so the row is skipped if the setting counts.
                (_, Some(_)) => format!("{}?", row.text(column)),
                (Key::Crit, _) if self.has_factors && filled(column)?.parse::<u8>().is_ok() => {
                    format!("x{}", row.text(column))
                }
                _ => filled(column)?.to_owned(),
            };
            let key = if key == Key::ToHit && text.ends_with('%') { Key::HitChance } else { key };
            Some((key, text))
        };
        Ok(Source::Cells {
            damage,
            bonuses: bonuses
                .filter(|bonus| !matches!(*bonus, "0" | "+0"))
                .map(str::to_owned)
                .collect(),
            settings: self.layout.settings.iter().filter_map(setting).collect(),
        })
    }
}

/// A count that is more than a number, such as `1+1`, must not be glued to the sides.
fn dice((count, sides): (&str, &str)) -> String {
    let sides = sides.trim_start_matches(['d', 'D']);
    if count.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("{count}d{sides}")
    } else {
        format!("({count})d{sides}")
    }
}
