//! The flags that start or resume a game of 421 or Yams.

use crate::failure::Outcome;
use crate::flags::values::{choice, integer};
use crate::games::tabletop::{self, SavedGame};
use crate::host::Host;
use crate::terminal::Console;
use pascaline_core::Fault;
use pascaline_core::games::players::Who;
use pascaline_core::tabletop::play::{Kind, Record, RulesRequest, Seating};
use pascaline_report::say;

#[derive(clap::Args)]
pub struct SeatingFlags {
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    #[arg(long, value_name = "N", value_parser = integer)]
    computers: Option<i64>,
    #[arg(long, value_name = "WHO", value_parser = choice::<Who>())]
    opponent: Option<Who>,
    #[arg(long, conflicts_with_all = ["players", "computers", "opponent"])]
    resume: bool,
    #[arg(long)]
    plain: bool,
}

impl SeatingFlags {
    /// A saved game has its own rules, so none may be given with `--resume`.
    pub fn refuse_new_rules(&self, are_given: bool, console: &Console) -> Outcome {
        if self.resume && are_given {
            Err(console.refuse(say!(console.locale, "tabletop-rules-are-saved")))
        } else {
            Ok(())
        }
    }

    pub fn play(self, kind: Kind, rules: &RulesRequest, host: &mut Host<'_>) -> Outcome {
        host.refuse_json()?;
        let game = if self.resume {
            SavedGame::resume(kind, host)?
        } else {
            let seating = Seating {
                players: self.players,
                computers: self.computers,
                opponent: self.opponent,
            };
            let record = Record::new(rules, &seating, host.common.seed())
                .map_err(|refusal| host.console.refusal(refusal, Fault::Tabletop))?;
            SavedGame::begin(record, host)?
        };
        tabletop::play(game, self.plain, host.out)
    }
}
