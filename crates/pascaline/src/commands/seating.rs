//! The flags that start or resume a game of 421 or Yams.

use crate::failure::Outcome;
use crate::flags::values::{choice, integer};
use crate::games::tabletop::{self, SavedGame};
use crate::host::Host;
use crate::terminal::Console;
use pascaline_core::Fault;
use pascaline_core::games::players::Who;
use pascaline_core::tabletop::play::{Kind, Record, RulesRequest, Seating, Skill};
use pascaline_report::say;

#[derive(clap::Args)]
pub struct SeatingFlags {
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    #[arg(long, value_name = "N", value_parser = integer)]
    computers: Option<i64>,
    #[arg(long, value_name = "WHO", value_parser = choice::<Who>())]
    opponent: Option<Who>,
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = choice::<Skill>())]
    level: Option<Skill>,
    #[arg(long)]
    fair: bool,
    #[arg(long, conflicts_with = "fair")]
    costs: bool,
    #[arg(long, value_name = "GAME", conflicts_with_all = ["players", "computers", "opponent", "level", "fair"])]
    resume: Option<Option<String>>,
    #[arg(long)]
    plain: bool,
}

impl SeatingFlags {
    /// A saved game has its own rules, so none may be given with `--resume`.
    pub fn refuse_new_rules(&self, are_given: bool, console: &Console) -> Outcome {
        if self.resume.is_some() && are_given {
            Err(console.refuse(say!(console.locale, "tabletop-rules-are-saved")))
        } else {
            Ok(())
        }
    }

    pub fn play(self, kind: Kind, rules: &RulesRequest, host: &mut Host<'_>) -> Outcome {
        host.refuse_json()?;
        let mut game = if let Some(which) = &self.resume {
            SavedGame::resume(kind, which.as_deref(), host)?
        } else {
            let seating = Seating {
                players: self.players,
                names: Vec::new(),
                computers: self.computers,
                opponent: self.opponent,
                level: self.level,
                fair: self.fair,
            };
            let record = Record::new(rules, &seating, host.common.seed())
                .map_err(|refusal| host.console.refusal(refusal, Fault::Tabletop))?;
            SavedGame::begin(record, host)?
        };
        game.shows_costs = self.costs;
        tabletop::play(game, self.plain, host.out)
    }
}
