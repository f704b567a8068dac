//! Duels, for people and for programs.

use super::{assumptions, data, sentences, warnings};
use crate::blocks::{Column, Document, TableRole};
use crate::i18n::Locale;
use crate::json::{self, Quantity, keyed};
use crate::note::Note;
use crate::present::Present;
use crate::say;
use crate::text::{printable, shortened_apart};
use pascaline_core::notation::sweep::{described, full_name};
use pascaline_core::weapons::duel::{Duel, Report, Side};
use pascaline_dice::Approx;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};

/// Floating point keeps its digits down to about this chance.
const LEAST_CHANCE: f64 = 1e-290;

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        match &self.duels[..] {
            [only] => write_one(only, doc),
            duels => write_several(duels, doc),
        }
    }

    fn write_json(&self, out: &mut dyn Write, locale: Locale) -> io::Result<()> {
        let warnings = self.warnings(locale);
        match &self.duels[..] {
            [only] if only.setting.is_empty() => json::write(out, &as_json(only), &warnings),
            duels => json::write(
                out,
                &keyed("duels", duels.iter().map(as_json).collect::<Vec<_>>()),
                &warnings,
            ),
        }
    }

    fn warnings(&self, locale: Locale) -> Vec<Note> {
        warnings::all(&self.warnings, locale)
    }
}

#[derive(Serialize)]
struct DuelJson<'a> {
    #[serde(rename = "for", skip_serializing_if = "BTreeMap::is_empty")]
    setting: BTreeMap<&'a str, i64>,
    first_wins: Quantity,
    second_wins: Quantity,
}

fn as_json(duel: &Duel) -> DuelJson<'_> {
    let [first_wins, second_wins] = duel.chances.each_ref().map(Quantity::from);
    DuelJson { setting: data::by_name(&duel.setting), first_wins, second_wins }
}

/// Two fighters of the same name are numbered in the order in which they strike.
fn names(duel: &Duel) -> Vec<String> {
    let names = shortened_apart(&duel.sides.each_ref().map(|side| side.name.as_str()), 32);
    if names[0] != names[1] {
        return names;
    }
    (1..).zip(names).map(|(number, name)| format!("{name} ({number})")).collect()
}

/// Floating point errs by a share of a chance, so even a tiny one is shown.
fn percent(duel: &Duel, side: usize, locale: Locale) -> String {
    let chance = &duel.chances[side];
    match chance.is_exact || duel.sides.iter().any(|side| side.is_cut) {
        true => sentences::percent(chance, locale),
        false => locale.percent_within(Approx::from(&chance.value), LEAST_CHANCE),
    }
}

fn write_one(duel: &Duel, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let Duel { sides, chances, .. } = duel;
    let names = names(duel);
    let favourite = usize::from(chances[1].value > chances[0].value);
    let verdict = match chances[0].value == chances[1].value {
        true if chances[0].value.is_zero() => say!(locale, "weapons-duel-endless"),
        true => say!(locale, "weapons-duel-even"),
        false => say!(
            locale,
            "weapons-duel-verdict",
            name = &names[favourite],
            chance = percent(duel, favourite, locale),
            rival = &names[1 - favourite]
        ),
    };
    doc.verdict(&verdict)?;
    doc.gap()?;
    let rounds = |side: &Side| match &side.rounds_to_kill {
        Some(rounds) => locale.rounded(rounds),
        None => say!(locale, "weapons-never-kills"),
    };
    let damage = sides.iter().map(|side| locale.rounded(&side.per_round));
    let columns = vec![
        Column::left(String::new(), names),
        Column::right(
            say!(locale, "weapons-duel-wins"),
            [0, 1].map(|side| percent(duel, side, locale)),
        ),
        Column::right(say!(locale, "weapons-per-round"), damage),
        Column::right(say!(locale, "weapons-rounds"), sides.iter().map(rounds)),
    ];
    doc.table(TableRole::Figures, columns)?;
    write_notes(std::slice::from_ref(duel), doc)
}

fn write_several(duels: &[Duel], doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    doc.verdict(&say!(locale, "weapons-duel-chances"))?;
    doc.gap()?;
    let settings =
        duels.iter().map(|duel| printable(&described(&duel.setting).unwrap_or_default()));
    let mut columns = vec![Column::left(say!(locale, "weapons-for"), settings)];
    for (side, name) in names(&duels[0]).into_iter().enumerate() {
        columns.push(Column::right(name, duels.iter().map(|duel| percent(duel, side, locale))));
    }
    doc.table(TableRole::Figures, columns)?;
    write_notes(duels, doc)
}

/// The rules are those of the first duel.
fn write_notes(duels: &[Duel], doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let Duel { sides, setting, .. } = &duels[0];
    let names = names(&duels[0]);
    let mut notes = vec![say!(locale, "weapons-duel-order", name = &names[0])];
    for (index, name) in names.iter().enumerate() {
        let own = &sides[index];
        let rival = &sides[1 - index];
        let attacks = assumptions::of_weapon(&own.built, own.armor_class.is_some(), locale);
        let defences = assumptions::of_target(
            &rival.defences,
            None,
            rival.armor_class,
            rival.is_resisted,
            locale,
        );
        let rules = [attacks, defences].join(locale.semicolon());
        let whose = full_name(name, setting);
        notes.push(say!(locale, "weapons-rules-of", whose = whose, rules = rules));
    }
    let are_exact = duels.iter().all(|duel| duel.chances[0].is_exact);
    notes.push(say!(locale, if are_exact { "weapons-rounded" } else { "weapons-duel-not-exact" }));
    doc.gap()?;
    notes.iter().try_for_each(|note| doc.note(&printable(note)))
}
