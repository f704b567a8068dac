//! What comes with a comparison: the rows that were skipped, and the rules that were assumed.

use super::labels::Labels;
use super::{assumptions, faults, files};
use crate::blocks::Document;
use crate::i18n::Locale;
use crate::note::Note;
use crate::refusals::Allowance;
use crate::say;
use crate::text::{printable, shortened};
use pascaline_core::weapons::import::Place;
use pascaline_core::weapons::{Key, Rated, Report, WeaponError};
use std::collections::HashMap;
use std::hash::Hash;
use std::io;

/// Longer lists of causes and rules are cut, with a count of the rest.
const LONGEST_LIST: usize = 20;

/// The items of each key, in the order in which the keys first come.
fn grouped<T, K: Hash + Eq>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    let mut indices = HashMap::new();
    for item in items {
        let index = *indices.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(index + 1), Vec::new);
        groups[index].push(item);
    }
    groups
}

/// Says what the ranking lacks, and what was left out of the table.
pub fn cautions(report: &Report, locale: Locale) -> Vec<Note> {
    let has_points = report.hit_points.is_some();
    let without_rounds =
        report.weapons.iter().filter(|weapon| has_points && weapon.profile.kill.is_none());
    let counts = [
        ("weapons-some-skipped", report.skipped.len()),
        ("weapons-some-without-rounds", without_rounds.count()),
        (
            "weapons-no-soonest",
            usize::from(has_points && report.soonest.len() < report.sweep.len()),
        ),
    ];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    let lacks = counts.map(|(key, count)| Note::new(say!(locale, key, count = count)));
    lacks.chain(files::cautions(&report.findings, report.armor_class.is_some(), locale)).collect()
}

/// Gives one line for each cause.
pub fn skipped(rows: &[(Place, WeaponError)], locale: Locale) -> Vec<String> {
    let worded =
        rows.iter().map(|(place, error)| (place, faults::error(error, Allowance::USUAL, locale)));
    let mut groups = grouped(worded, |(_, note)| note.sentence());
    // Faults come before the rows that simply have no damage, which can be most of a file.
    groups.sort_by_key(|rows| rows[0].1.place.is_none() && rows[0].1.hints.is_empty());
    let row = |(place, note): &(&Place, Note)| {
        let cell = note.place.as_ref().map(|cell| format!("`{}`", shortened(cell.text.trim(), 30)));
        let words = [Some(shortened(&place.name, 30)).filter(|name| !name.is_empty()), cell];
        match words.into_iter().flatten().collect::<Vec<_>>().join(" ") {
            words if words.is_empty() => files::line(place),
            words => format!("{} ({words})", files::line(place)),
        }
    };
    let said = |rows: &Vec<(&Place, Note)>| {
        let lines = files::listed(rows.iter().map(row), locale);
        let reason = rows[0].1.clauses(locale);
        printable(&say!(
            locale,
            "weapons-skipped-lines",
            count = rows.len(),
            lines = lines,
            reason = reason
        ))
    };
    let more: usize = groups.iter().skip(LONGEST_LIST).map(Vec::len).sum();
    let more = (more > 0).then(|| say!(locale, "weapons-skipped-more", count = more));
    groups.iter().take(LONGEST_LIST).map(said).chain(more).collect()
}

/// Gives a skipped row's line, name and reason.
pub fn skipped_row(place: &Place, error: &WeaponError, locale: Locale) -> [String; 3] {
    let note = faults::error(error, Allowance::USUAL, locale);
    let cell = note.place.as_ref().map(|cell| format!("`{}` · ", shortened(cell.text.trim(), 40)));
    let reason = cell.unwrap_or_default() + &printable(&note.message);
    [files::line(place), shortened(&place.name, 60), reason]
}

pub fn write_skipped(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    if !report.skipped.is_empty() {
        doc.gap()?;
        doc.line(&say!(doc.locale, "weapons-skipped", count = report.skipped.len()))?;
    }
    skipped(&report.skipped, doc.locale).iter().try_for_each(|line| doc.body(line))
}

pub fn rules(report: &Report, labels: &Labels, locale: Locale) -> Vec<String> {
    let groups = grouped(report.weapons.iter(), |weapon| &weapon.profile.built.settings);
    let said = |weapons: &Vec<&Rated>| {
        let whose = if groups.len() == 1 {
            say!(locale, "weapons-assumed")
        } else {
            labels.list(weapons, locale)
        };
        let rules =
            assumptions::of_weapon(&weapons[0].profile.built, report.armor_class.is_some(), locale);
        say!(locale, "weapons-rules-of", whose = whose, rules = rules)
    };
    let mut lines: Vec<_> = groups.iter().take(LONGEST_LIST).map(said).collect();
    let target = assumptions::of_target(
        &report.target,
        report.models,
        report.armor_class,
        report.target.contains_key(&Key::Resist),
        locale,
    );
    lines.push(say!(
        locale,
        "weapons-rules-of",
        whose = say!(locale, "weapons-target"),
        rules = target
    ));
    lines.push(say!(locale, "weapons-rounded"));
    lines
}
