//! `pascaline weapons` and `pascaline duel`.

mod assumptions;
mod cell;
mod data;
pub mod duel;
mod forge;
mod import;
mod report;
mod settings;
mod text;

use crate::cli::values::{self, BadValue, whole};
use crate::cli::{Common, Limits};
use crate::dice::TableRules;
use crate::failure::{Failure, Outcome};
use crate::plot::PlotFile;
use crate::say;
use crate::terminal::{Console, DIM, tell};
use forge::Forge;
use pascaline_lang::Rules;
use report::{Entry, Report};
use settings::{Key, Written};
use std::io::Write;
use std::path::PathBuf;

const MOST_ARMOR_CLASSES: u64 = 200;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "WEAPON")]
    weapons: Vec<String>,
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
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long, value_name = "FILE", alias = "graphique", value_parser = PlotFile::parse)]
    plot: Option<PlotFile>,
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

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let (forge, refuse) =
        (arguments.shared.forge(console), |note| Failure::Refused(console.error(&note)));
    let is_interactive =
        arguments.weapons.is_empty() && arguments.file.is_none() && crate::prompt::is_possible();
    let texts = if is_interactive { ask(&forge, console, out)? } else { arguments.weapons.clone() };
    let mut entries = Vec::new();
    for text in &texts {
        let all = Written::parse(text, false, &forge.values, console.language).map_err(refuse)?;
        entries.extend(all.into_iter().map(|written| Entry { place: None, written: Ok(written) }));
    }
    let mut imported = arguments
        .file
        .as_ref()
        .map(|file| import::read(file, &arguments.columns, &forge, console))
        .transpose()?
        .unwrap_or_default();
    entries.append(&mut imported.entries);

    let wants_rounds = !(common.json || arguments.csv) || arguments.plot.is_some();
    let budget = forge.limits.budget();
    let report = console
        .computing(&budget, || Report::compute(entries, arguments, wants_rounds, &forge, &budget))
        .map_err(refuse)?;
    imported.warnings.extend(report.warnings());
    imported
        .warnings
        .iter()
        .take(text::LONGEST_LIST)
        .for_each(|warning| tell(&console.warning(warning)));
    if report.weapons.is_empty() || common.json || arguments.csv {
        text::write_skipped(&mut std::io::stderr(), &report, console).unwrap_or_default();
    }
    if report.weapons.is_empty() {
        return Err(refuse(
            crate::terminal::Note::new(say!(console.language, "weapons-none"))
                .hint(say!(console.language, "weapons-none-hint")),
        ));
    }
    if let Some(file) = &arguments.plot {
        file.save(&data::chart(&report, console.language), console)?;
    }
    if common.json {
        data::write_json(out, &report, arguments.rounds.is_some(), &imported.warnings)?;
    } else if arguments.csv {
        data::write_csv(out, &report)?;
    } else {
        text::write(out, &report, &imported.remarks, console)?;
    }
    Ok(())
}
