//! `connect4 play`: sets a game up, and hands it to the screen or to the line-by-line dialogue.

use super::game::{self, Game, LEVEL_NAMES};
use super::{Engine, plain, review, screen, searching, words};
use crate::cli::Common;
use crate::cli::values::{BadValue, Who};
use crate::failure::{Failure, Outcome};
use crate::saves::Slot;
use crate::say;
use crate::terminal::{Console, screen::FullScreen};
use pascaline_connect4::{Level, Player};
use std::io::Write;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "WHO", alias = "adversaire")]
    opponent: Option<Who>,
    #[arg(long, value_name = "LEVEL", alias = "niveau", value_parser = level)]
    level: Option<Level>,
    #[arg(long, value_name = "WHO", alias = "premier")]
    first: Option<Who>,
    #[arg(long, value_name = "MOVES", alias = "depuis")]
    from: Option<String>,
    #[arg(long, alias = "reprendre", conflicts_with_all = ["from", "opponent", "level", "first"])]
    resume: bool,
    #[arg(long, alias = "simple")]
    plain: bool,
    #[arg(long, alias = "chiffres")]
    digits: bool,
    #[arg(long, alias = "bilan")]
    review: bool,
}

fn level(text: &str) -> Result<Level, BadValue> {
    let spellings = [
        LEVEL_NAMES,
        ["1", "2", "3", "4", "5"],
        ["débutant", "facile", "moyen", "difficile", "parfait"],
        ["debutant"; 5],
    ];
    let index = spellings
        .iter()
        .find_map(|names| names.iter().position(|&name| name == text.to_lowercase()));
    index.map(|index| Level::ALL[index]).ok_or(BadValue::new("usage-want-level"))
}

fn new_game(arguments: &Arguments, common: &Common, console: &Console) -> Outcome<Game> {
    let moves = arguments.from.as_deref().unwrap_or_default().trim();
    let position = words::position(moves, 1, moves, console.language)?;
    let computer_is_implied = arguments.level.is_some() || arguments.first == Some(Who::Computer);
    if computer_is_implied && arguments.opponent == Some(Who::Human) {
        let flag = if arguments.level.is_some() { "--level" } else { "--first computer" };
        return Err(console.refuse(say!(
            console.language,
            "usage-conflict",
            argument = flag,
            other = "--opponent human"
        )));
    }
    let side: Player = if arguments.first == Some(Who::Computer) {
        position.turn()
    } else {
        position.turn().opponent()
    };
    let computer = (computer_is_implied || arguments.opponent == Some(Who::Computer))
        .then(|| (side, arguments.level.unwrap_or(Level::Medium)));
    Game::new(moves.trim_start_matches('-'), computer, common.seed())
        .ok_or(Failure::Reported(String::new()))
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let language = console.language;
    common.refuse_json("play", console)?;
    let (mut slot, mut game) = if arguments.resume {
        Slot::resume(game::NAME, console, |game: Game| Some(game))?
    } else {
        (Slot::new(game::NAME), new_game(arguments, common, console)?)
    };
    let (mut solver, mut slips) = (Engine::usual().solver(console)?, None);
    if arguments.plain || arguments.digits || !FullScreen::is_possible() {
        plain::play(&mut game, &mut slot, &mut solver, arguments.digits, console, out)?;
    } else {
        slips = screen::play(&mut game, &mut slot, &mut solver, console)?;
        plain::draw(game.position(), console, out)?;
        plain::write_moves(&game, console, out)?;
        if game.is_over() {
            writeln!(out, "{}", words::status(game.position().status(), language))?;
        }
    }
    if slot.is_saved() {
        writeln!(out, "{}", say!(language, "error-saved", game = game::NAME))?;
    }
    if arguments.review && slips.is_none() {
        out.flush()?;
        slips =
            Some(searching(console, |control| review::slips(game.moves(), &mut solver, control))?);
    }
    Ok(slips.map_or(Ok(()), |slips| review::write(out, &slips, console))?)
}
