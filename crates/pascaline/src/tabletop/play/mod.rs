//! Playing a dice game: seats the players, and hands the game to the screen or to the dialogue.

mod commands;
mod faces;
pub mod game;
mod layout;
mod plain;
mod review;
mod screen;
mod session;

use crate::cli::Common;
use crate::cli::values::{Who, whole};
use crate::failure::Outcome;
use crate::players::{self, MOST_PLAYERS, Player};
use crate::saves::Slot;
use crate::say;
use crate::terminal::{Console, screen::FullScreen};
use game::Game;
use serde::Serialize;
use serde::de::DeserializeOwned;
use session::{Record, Session};
use std::io::Write;

#[derive(clap::Args)]
pub struct Seating {
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    #[arg(long, value_name = "N", value_parser = whole(0, MOST_PLAYERS))]
    computers: Option<usize>,
    #[arg(long, value_name = "WHO", conflicts_with_all = ["players", "computers"])]
    opponent: Option<Who>,
    #[arg(long, conflicts_with_all = ["players", "computers", "opponent"])]
    resume: bool,
    #[arg(long)]
    plain: bool,
}

impl Seating {
    /// A saved game has its own.
    pub fn refuse_new_rules(&self, are_given: bool, console: &Console) -> Outcome {
        if self.resume && are_given {
            Err(console.refuse(say!(console.language, "tabletop-rules-are-saved")))
        } else {
            Ok(())
        }
    }

    fn players(&self, has_opponent: bool, console: &Console) -> Outcome<Vec<Player>> {
        let mut players = players::listed(self.players.as_deref().unwrap_or(match self.opponent {
            Some(Who::Human) => "2",
            Some(Who::Computer) => ",computer",
            None => "1",
        }));
        let is_alone = has_opponent && self.players.is_none() && self.opponent.is_none();
        players.extend(vec![Player::COMPUTER; self.computers.unwrap_or(is_alone.into())]);
        if (1..=MOST_PLAYERS).contains(&players.len()) {
            return Ok(players);
        }
        Err(console.refuse(say!(console.language, "tabletop-player-count", most = MOST_PLAYERS)))
    }
}

/// The rules of a game as they are saved.
pub trait Setup: Serialize + DeserializeOwned {
    /// The game's command, and its name in saves.
    const NAME: &'static str;

    fn game(&self, players: &[Player], console: &Console) -> Outcome<Box<dyn Game>>;
}

/// `None` if the record is not that of a legal game.
pub fn take_up<S: Setup>(record: Record, console: &Console) -> Option<Session> {
    let setup = S::deserialize(&record.rules)
        .ok()
        .filter(|_| (1..=MOST_PLAYERS).contains(&record.players.len()))?;
    Session::new(setup.game(&record.players, console).ok()?, record, Slot::new(S::NAME), *console)
}

/// `setup` is only asked, with the number of players, for a new game. If no player is named,
/// one person plays, against the computer if `has_opponent`.
pub fn run<S: Setup>(
    seating: &Seating,
    setup: impl FnOnce(usize) -> Outcome<S>,
    has_opponent: bool,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    common.refuse_json(console)?;
    let mut session = if seating.resume {
        let (slot, session) =
            Slot::resume(S::NAME, console, |record| take_up::<S>(record, console))?;
        session.saved_in(slot)
    } else {
        let players = seating.players(has_opponent, console)?;
        let setup = setup(players.len())?;
        let game = setup.game(&players, console)?;
        let rules = serde_json::to_value(setup).map_err(std::io::Error::from)?;
        Session::begin(
            game,
            Record { rules, players, seed: common.seed(), moves: Vec::new() },
            Slot::new(S::NAME),
            *console,
        )
    };
    if seating.plain || !FullScreen::is_possible() {
        plain::play(&mut session, out)?;
    } else {
        screen::play(&mut session)?;
    }
    writeln!(out)?;
    plain::write_board(&session, out)?;
    for sentence in session.ending() {
        console.paragraph(out, &sentence, anstyle::Style::new())?;
    }
    let farewell = session.slot.farewell(console.language);
    Ok(farewell.iter().try_for_each(|text| console.paragraph(out, text, anstyle::Style::new()))?)
}
