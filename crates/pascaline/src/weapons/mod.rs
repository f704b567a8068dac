//! `pascaline weapons` and `pascaline duel`.

mod assumptions;
mod cell;
mod data;
pub mod duel;
mod forge;
mod import;
mod remarks;
mod report;
mod sentences;
mod settings;
mod text;

use crate::cli::values::{self, BadValue, whole};
use crate::cli::{Common, Limits};
use crate::dice::TableRules;
use crate::failure::{Failure, Outcome};
use crate::i18n::Language;
use crate::output::{Answer, Exports};
use crate::plot::Chart;
use crate::say;
use crate::terminal::{Console, DIM, Note, tell};
use forge::Forge;
use pascaline_dice::Budget;
use pascaline_lang::Rules;
use report::{Entry, Report};
use settings::{Key, Written};
use std::io::{self, Write};
use std::path::PathBuf;

const MOST_ARMOR_CLASSES: u64 = 200;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "WEAPON")]
    pub weapons: Vec<String>,
    #[arg(long, short, value_name = "FILE", alias = "fichier")]
    file: Option<PathBuf>,
    #[command(flatten)]
    columns: import::Choices,
    #[arg(long, value_name = "N|A..B", alias = "ca", value_parser = armor_classes)]
    ac: Option<ArmorClasses>,
    #[command(flatten)]
    shared: Shared,
    #[arg(long, value_name = "N", alias = "tours", requires = "hp", value_parser = whole(1_usize, 1000))]
    rounds: Option<usize>,
    #[command(flatten)]
    exports: Exports,
}

#[derive(Clone)]
struct ArmorClasses(Vec<i64>);

fn armor_classes(text: &str) -> Result<ArmorClasses, BadValue> {
    let mut classes = values::range(text, MOST_ARMOR_CLASSES).ok_or(BadValue::between(
        "usage-want-range",
        1,
        MOST_ARMOR_CLASSES,
    ))?;
    classes.sort_unstable();
    Ok(ArmorClasses(classes))
}

/// Settings for every weapon or fighter that does not have its own.
#[derive(clap::Args)]
struct Shared {
    #[arg(long, value_name = "N", alias = "pv")]
    hp: Option<String>,
    #[arg(long, value_name = "ROLL", aliases = ["armour", "armure"])]
    armor: Option<String>,
    #[arg(long, alias = "résistance")]
    resist: bool,
    #[arg(long, value_name = "ROLL", alias = "toucher")]
    to_hit: Option<String>,
    #[arg(long, value_name = "ROLL")]
    roll: Option<String>,
    #[arg(long, alias = "avantage", conflicts_with_all = ["roll", "disadvantage"])]
    advantage: bool,
    #[arg(long, alias = "désavantage", conflicts_with = "roll")]
    disadvantage: bool,
    #[arg(long, value_name = "P")]
    hit_chance: Option<String>,
    #[arg(long, value_name = "N")]
    crit_range: Option<String>,
    #[arg(long, value_name = "RULE")]
    crit: Option<String>,
    #[arg(long, value_name = "ROLL")]
    miss: Option<String>,
    #[arg(long, value_name = "N", alias = "attaques")]
    attacks: Option<String>,
    #[arg(long, value_name = "ROLL")]
    once: Option<String>,
    #[arg(long, value_name = "IMP=1d4", value_parser = named_value)]
    set: Vec<(String, String)>,
    #[command(flatten)]
    table_rules: TableRules,
    #[command(flatten)]
    limits: Limits,
}

fn named_value(text: &str) -> Result<(String, String), BadValue> {
    let pair = text
        .split_once('=')
        .map(|(name, value)| (name.trim().to_lowercase(), value.trim().to_owned()));
    pair.filter(|(name, value)| Rules::is_free_name(name) && (1..1000).contains(&value.len()))
        .ok_or(BadValue::new("usage-want-named-roll"))
}

impl Shared {
    fn forge(&self, console: &Console) -> Forge {
        let with_edge = [(self.advantage, "2d20kh1"), (self.disadvantage, "2d20kl1")]
            .into_iter()
            .find(|edge| edge.0)
            .map(|edge| edge.1.to_owned());
        let flags = [
            (Key::HitPoints, &self.hp),
            (Key::Armor, &self.armor),
            (Key::Resist, &self.resist.then(String::new)),
            (Key::ToHit, &self.to_hit),
            (Key::Roll, &with_edge.or(self.roll.clone())),
            (Key::HitChance, &self.hit_chance),
            (Key::CritRange, &self.crit_range),
            (Key::Crit, &self.crit),
            (Key::Miss, &self.miss),
            (Key::Attacks, &self.attacks),
            (Key::Once, &self.once),
        ];
        let defaults = flags
            .into_iter()
            .filter_map(|(key, value)| Some((key, value.as_ref()?.trim().to_owned())))
            .collect();
        Forge {
            rules: self.table_rules.rules(),
            values: self.set.clone(),
            defaults,
            limits: self.limits,
            language: console.language,
        }
    }
}

/// Asks for weapons until an empty line. A faulty one is asked for again.
fn ask(forge: &Forge, console: &Console, out: &mut dyn Write) -> Outcome<Vec<String>> {
    console.paragraph(out, &say!(console.language, "weapons-ask-intro"), DIM)?;
    out.flush()?;
    let (mut editor, mut texts) = (
        rustyline::DefaultEditor::new().map_err(|error| Failure::Broken(error.to_string()))?,
        Vec::new(),
    );
    loop {
        let line = match editor.readline(&format!(
            "{} ",
            say!(console.language, "weapons-ask", number = texts.len() + 1)
        )) {
            Ok(line) if !line.trim().is_empty() => line,
            Err(rustyline::error::ReadlineError::Interrupted) => {
                return Err(Failure::Broken(String::new()));
            }
            _ => return Ok(writeln!(out).map(|()| texts)?),
        };
        let _ = editor.add_history_entry(&line);
        let is_sound = |all: Vec<Written>| {
            all.iter().try_for_each(|written| {
                forge.forge(written, false, &forge.limits.budget()).map(drop)
            })
        };
        match Written::parse(&line, false, &forge.values, console.language).and_then(is_sound) {
            Ok(()) => texts.push(line),
            Err(note) => tell(&console.error(&note)),
        }
    }
}

pub struct Comparison {
    report: Report,
    /// How the table was read.
    remarks: Vec<String>,
    warnings: Vec<Note>,
    lists_rounds: bool,
}

impl Answer for Comparison {
    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        text::write(out, &self.report, &self.remarks, console)
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        data::write_json(out, &self.report, self.lists_rounds, &self.warnings)
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        data::write_csv(out, &self.report)
    }

    fn chart(&self, language: Language) -> Option<Chart> {
        Some(data::chart(&self.report, language))
    }

    fn warnings(&self) -> &[Note] {
        &self.warnings
    }

    fn write_aside(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        remarks::write_skipped(out, &self.report, console)
    }
}

/// `table` is what the file holds. Text and plots want the chance to kill by each round.
pub fn answer(
    arguments: &Arguments,
    texts: &[String],
    table: Option<&[u8]>,
    wants_rounds: bool,
    budget: &Budget,
    console: &Console,
) -> Outcome<Comparison> {
    let (forge, language, mut entries) =
        (arguments.shared.forge(console), console.language, Vec::new());
    for text in texts {
        let all = Written::parse(text, false, &forge.values, language)?;
        entries.extend(all.into_iter().map(|written| Entry { place: None, written: Ok(written) }));
    }
    let read = |(bytes, path): (&[u8], &PathBuf)| {
        import::read(bytes, path, &arguments.columns, &forge, console)
    };
    let mut imported =
        table.zip(arguments.file.as_ref()).map(read).transpose()?.unwrap_or_default();
    entries.append(&mut imported.entries);
    let report = console
        .computing(budget, || Report::compute(entries, arguments, wants_rounds, &forge, budget))?;
    if report.weapons.is_empty() {
        let none = Note {
            trail: remarks::skipped(&report, language),
            ..Note::new(say!(language, "weapons-none"))
        };
        return Err(none.hint(say!(language, "weapons-none-hint")).into());
    }
    imported.warnings.extend(report.warnings(language));
    Ok(Comparison {
        report,
        remarks: imported.remarks,
        warnings: imported.warnings,
        lists_rounds: arguments.rounds.is_some(),
    })
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let Arguments { weapons, file, shared, exports, .. } = arguments;
    let is_interactive = weapons.is_empty() && file.is_none() && crate::prompt::is_possible();
    let texts =
        if is_interactive { ask(&shared.forge(console), console, out)? } else { weapons.clone() };
    let table = file.as_ref().map(|file| import::contents(file, console)).transpose()?;
    let wants_rounds = !(common.json || exports.csv) || exports.plot.is_some();
    let comparison = answer(
        arguments,
        &texts,
        table.as_deref(),
        wants_rounds,
        &shared.limits.budget(),
        console,
    )?;
    if common.json {
        comparison.write_aside(&mut io::stderr(), console).unwrap_or_default();
    }
    exports.show(&comparison, common, console, out)
}
