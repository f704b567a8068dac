//! `pascaline weapons` and `pascaline duel`.

use super::table_rules::TableRuleFlags;
use super::weapons_prompt;
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::flags::values::{choice, integer};
use crate::flags::{Exports, LimitFlags};
use crate::host::{Host, Job};
use crate::terminal::is_interactive;
use pascaline_core::Request;
use pascaline_core::input::Contents;
use pascaline_core::weapons::{Shared, compare, duel, import};
use pascaline_report::say;
use pascaline_report::{Locale, Note};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Compare {
    #[arg(value_name = "WEAPON")]
    weapons: Vec<String>,
    #[arg(long, short, value_name = "FILE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingFlags,
    #[arg(long, value_name = "N|A..B")]
    ac: Option<String>,
    #[command(flatten)]
    shared: SharedFlags,
    #[arg(long, value_name = "N", value_parser = integer)]
    rounds: Option<i64>,
    #[arg(long, value_name = "N", value_parser = integer)]
    models: Option<i64>,
    #[command(flatten)]
    exports: Exports,
}

#[derive(clap::Args)]
pub struct Duel {
    #[arg(value_name = "FIGHTER")]
    first: String,
    #[arg(value_name = "FIGHTER")]
    second: String,
    #[arg(long, value_name = "N")]
    ac: Option<String>,
    #[command(flatten)]
    shared: SharedFlags,
}

#[derive(clap::Args)]
struct ReadingFlags {
    #[arg(long, value_name = "COLUMN")]
    name_column: Option<String>,
    #[arg(long, value_name = "COLUMN")]
    damage_column: Option<String>,
    #[arg(long, value_name = "USE")]
    column: Vec<String>,
    #[arg(long, value_name = "N", value_parser = integer)]
    header_line: Option<i64>,
    #[arg(long, value_name = "SHEET")]
    sheet: Option<String>,
    #[arg(long, value_name = "FORMAT", value_parser = choice::<import::Format>())]
    file_format: Option<import::Format>,
    #[arg(long, value_name = "SIGN")]
    separator: Option<String>,
}

#[derive(clap::Args)]
struct SharedFlags {
    #[arg(long, value_name = "N")]
    hp: Option<String>,
    #[arg(long, value_name = "ROLL", alias = "armour")]
    armor: Option<String>,
    #[arg(long)]
    resist: bool,
    #[arg(long, value_name = "ROLL")]
    to_hit: Option<String>,
    #[arg(long, value_name = "ROLL")]
    roll: Option<String>,
    #[arg(long)]
    advantage: bool,
    #[arg(long)]
    disadvantage: bool,
    #[arg(long, value_name = "P")]
    hit_chance: Option<String>,
    #[arg(long, value_name = "N")]
    crit_range: Option<String>,
    #[arg(long, value_name = "N")]
    crit_margin: Option<String>,
    #[arg(long, value_name = "RULE")]
    crit: Option<String>,
    #[arg(long, value_name = "ROLL")]
    miss: Option<String>,
    #[arg(long, value_name = "N")]
    attacks: Option<String>,
    #[arg(long, value_name = "ROLL")]
    once: Option<String>,
    #[arg(long, value_name = "IMP=1d4")]
    set: Vec<String>,
    #[arg(long, value_name = "WORDS")]
    ignore: Vec<String>,
    #[arg(long = "for", id = "for", value_name = "n=1..10")]
    sweeps: Vec<String>,
    #[command(flatten)]
    table_rules: TableRuleFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

impl From<ReadingFlags> for import::Request {
    fn from(flags: ReadingFlags) -> Self {
        Self {
            name_column: flags.name_column,
            damage_column: flags.damage_column,
            column: flags.column,
            header_line: flags.header_line,
            sheet: flags.sheet,
            file_format: flags.file_format,
            separator: flags.separator,
        }
    }
}

impl From<SharedFlags> for Shared {
    fn from(flags: SharedFlags) -> Self {
        Self {
            hp: flags.hp,
            armor: flags.armor,
            resist: flags.resist,
            to_hit: flags.to_hit,
            roll: flags.roll,
            advantage: flags.advantage,
            disadvantage: flags.disadvantage,
            hit_chance: flags.hit_chance,
            crit_range: flags.crit_range,
            crit_margin: flags.crit_margin,
            crit: flags.crit,
            miss: flags.miss,
            attacks: flags.attacks,
            once: flags.once,
            set: flags.set,
            ignore: flags.ignore,
            sweeps: flags.sweeps,
            table_rules: flags.table_rules.into(),
        }
    }
}

impl Compare {
    pub fn run(self, host: &mut Host<'_>) -> Outcome {
        let console = host.console;
        let limits = self.shared.limits.into();
        let shared = Shared::from(self.shared);
        let mut weapons = self.weapons;
        if weapons.is_empty() && self.file.is_none() {
            if is_interactive() {
                weapons = weapons_prompt::ask(&shared, limits, host)?;
            }
            if weapons.is_empty() {
                let none = Note::new(say!(console.locale, "weapons-none"));
                return Err(none.hint(say!(console.locale, "weapons-none-hint")).into());
            }
        }
        let read = |path| {
            files::read_bytes(path, import::LARGEST_FILE_MB << 20)
                .map_err(|error| console.cannot_read(path, &error))
        };
        let request = compare::Request {
            weapons: weapons.clone(),
            table: Contents(self.file.as_deref().map(read).transpose()?),
            table_name: self
                .file
                .as_ref()
                .map(|path| path.display().to_string())
                .filter(|name| name != "-"),
            reading: self.reading.into(),
            ac: self.ac,
            rounds: self.rounds,
            models: self.models,
            shared,
            wants_rounds: false,
        };
        host.ask(Job { limits, exports: self.exports, ..Job::new(Request::Weapons(request)) })
            .map_err(|failure| with_file_hint(failure, &weapons, console.locale))
    }
}

/// Points to `--file` when a refused question has the name of a file among its weapons.
fn with_file_hint(failure: Failure, texts: &[String], locale: Locale) -> Failure {
    match (failure, texts.iter().find(|text| Path::new(text).is_file())) {
        (Failure::Refused(note), Some(file)) => {
            let note = Note { hints: Vec::new(), ..note };
            note.hint(say!(locale, "weapons-file-hint", file = file)).into()
        }
        (failure, _) => failure,
    }
}

impl Duel {
    pub fn job(self) -> Job {
        let limits = self.shared.limits.into();
        let request = duel::Request {
            first: Some(self.first),
            second: Some(self.second),
            ac: self.ac,
            shared: self.shared.into(),
        };
        Job { limits, ..Job::new(Request::Duel(request)) }
    }
}
