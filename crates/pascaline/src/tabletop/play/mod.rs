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
use crate::i18n::plain_words;
use crate::saves::Slot;
use crate::say;
use crate::terminal::{Console, screen::FullScreen};
use game::{Game, Player};
use serde::Serialize;
use serde::de::DeserializeOwned;
use session::{Record, Session};
use std::io::Write;

const MOST_PLAYERS: usize = 6;

#[derive(clap::Args)]
pub struct Seating {
    #[arg(long, value_name = "NAMES", alias = "joueurs")]
    players: Option<String>,
    #[arg(long, value_name = "N", alias = "ordinateurs", value_parser = whole(0, MOST_PLAYERS))]
    computers: Option<usize>,
    #[arg(long, value_name = "WHO", alias = "adversaire", conflicts_with_all = ["players", "computers"])]
    opponent: Option<Who>,
    #[arg(long, alias = "reprendre", conflicts_with_all = ["players", "computers", "opponent"])]
    resume: bool,
    #[arg(long, alias = "simple")]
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
        let named = |name: &str| match plain_words(name).concat().as_str() {
            "computer" | "ordinateur" => Player { name: None, computer: true },
            _ => Player {
                name: Some(name.trim().to_owned()).filter(|name| !name.is_empty()),
                computer: false,
            },
        };
        let text = self.players.as_deref().unwrap_or(match self.opponent {
            Some(Who::Human) => "2",
            Some(Who::Computer) => ",computer",
            None => "1",
        });
        let mut players: Vec<_> = match text.trim().parse::<i128>() {
            Ok(count) => {
                vec![named(""); count.try_into().unwrap_or(usize::MAX).min(MOST_PLAYERS + 1)]
            }
            Err(_) => text.split(',').map(named).collect(),
        };
        players.extend(vec![
            named("computer");
            self.computers.unwrap_or(usize::from(
                has_opponent && self.players.is_none() && self.opponent.is_none()
            ))
        ]);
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
    common.refuse_json("play", console)?;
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
    if session.is_saved() {
        console.paragraph(
            out,
            &say!(console.language, "error-saved", game = S::NAME),
            anstyle::Style::new(),
        )?;
    }
    Ok(())
}
