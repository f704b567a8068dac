//! Connect Four, on the whole screen or line by line.

mod game;
mod plain;
mod screen;

use crate::failure::Outcome;
use crate::flags::Threads;
use crate::host::Host;
use crate::terminal::BOLD;
use crate::terminal::Tokens;
use crate::terminal::screen::FullScreen;
use pascaline_core::Fault;
use pascaline_core::connect4::{Answer, Question};
use pascaline_report::connect4::{review, words};
use pascaline_report::say;

pub use game::SavedGame;

#[derive(Clone, Copy)]
pub struct Options {
    pub is_plain: bool,
    pub tokens: Tokens,
    pub wants_review: bool,
}

pub fn play(mut game: SavedGame, options: Options, host: &mut Host<'_>) -> Outcome {
    let console = host.console;
    let mut engine = host.engine(Threads::default().count());
    engine.prepare_solver().map_err(|refusal| console.refusal(refusal, Fault::Connect4))?;
    let mut mistakes = None;
    if options.is_plain || !FullScreen::is_possible() {
        plain::play(&mut game, &mut engine, options.tokens, host)?;
    } else {
        mistakes = screen::play(&mut game, &mut engine)?;
        console.board(host.out, &words::grid(game.view().position), Tokens::Shapes)?;
    }
    let view = game.view();
    let result = view.is_over().then(|| words::status_of(view, console.locale));
    let saved = game.slot.exit_message(console.locale);
    for line in [words::moves(view, console.locale), result, saved].into_iter().flatten() {
        writeln!(host.out, "{line}")?;
    }
    if options.wants_review
        && mistakes.is_none()
        && let Answer::Review(found) =
            plain::think(&Question::Review(view.moves.to_vec()), &mut engine, host)?
    {
        mistakes = Some(found);
    }
    if let Some(mistakes) = mistakes {
        writeln!(host.out, "\n{}", console.paint(&say!(console.locale, "game-review"), BOLD))?;
        for sentence in review::sentences(&mistakes, console.locale) {
            console.paragraph(host.out, &sentence, anstyle::Style::new())?;
        }
    }
    Ok(())
}
