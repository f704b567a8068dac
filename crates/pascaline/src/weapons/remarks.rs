//! What comes under a comparison: the rows that were skipped, and the rules that were assumed.

use super::assumptions;
use super::report::{Place, Rated, Report};
use super::sentences::names;
use super::settings::Key;
use crate::i18n::Language;
use crate::say;
use crate::terminal::{Console, Note, printable, shortened};
use anstyle::Style;
use std::io::{self, Write};

/// Longer lists of faults and rules are cut, with a count of the rest.
const LONGEST_LIST: usize = 20;

pub fn skipped(report: &Report, language: Language) -> Vec<String> {
    // A long list keeps its faults before the rows that simply have no damage, which can be most of a file.
    let (faults, plain): (Vec<_>, Vec<_>) = report
        .skipped
        .iter()
        .partition(|(_, note)| note.place.is_some() || note.all_hints().next().is_some());
    let said = |(place, note): &(Place, Note)| {
        let line = place.sheet.as_ref().map_or(place.line.to_string(), |sheet| {
            format!("{} ({})", place.line, shortened(sheet, 20))
        });
        let cell = note
            .place
            .as_ref()
            .map_or(String::new(), |place| format!(" `{}`", shortened(&place.text, 30)));
        printable(&say!(
            language,
            "weapons-skipped-line",
            line = line,
            name = shortened(&place.name, 30) + &cell,
            reason = note.sentence()
        ))
    };
    let more = report.skipped.len().saturating_sub(LONGEST_LIST);
    let more = (more > 0).then(|| say!(language, "weapons-skipped-more", count = more));
    let mut shown: Vec<_> = faults.into_iter().chain(plain).take(LONGEST_LIST).collect();
    shown.sort_by_key(|(place, _)| (&place.sheet, place.line));
    shown.into_iter().map(said).chain(more).collect()
}

pub fn write_skipped(out: &mut dyn Write, report: &Report, console: &Console) -> io::Result<()> {
    if !report.skipped.is_empty() {
        writeln!(
            out,
            "\n{}",
            say!(console.language, "weapons-skipped", count = report.skipped.len())
        )?;
    }
    skipped(report, console.language)
        .iter()
        .try_for_each(|line| console.paragraph(out, line, Style::new()))
}

pub fn rules(report: &Report, language: Language) -> Vec<String> {
    let mut groups: Vec<(String, Vec<&Rated>)> = Vec::new();
    let mut indices = std::collections::HashMap::new();
    for weapon in &report.weapons {
        let index = *indices.entry(&weapon.forged.settings).or_insert_with(|| {
            groups.push((
                assumptions::of_weapon(&weapon.forged, report.armor_class.is_some(), language),
                Vec::new(),
            ));
            groups.len() - 1
        });
        groups[index].1.push(weapon);
    }
    let whose = |weapons: &[&Rated]| {
        if groups.len() == 1 { say!(language, "weapons-assumed") } else { names(weapons, language) }
    };
    let mut lines: Vec<_> = groups
        .iter()
        .take(LONGEST_LIST)
        .map(|(rules, weapons)| {
            say!(language, "weapons-rules-of", whose = whose(weapons), rules = rules)
        })
        .collect();
    let target = assumptions::of_target(
        &report.target,
        report.armor_class,
        report.target.contains_key(&Key::Resist),
        language,
    );
    lines.push(say!(
        language,
        "weapons-rules-of",
        whose = say!(language, "weapons-target"),
        rules = target
    ));
    lines.push(say!(language, "weapons-rounded"));
    lines
}
