//! The full-screen game: its state, and what moves and the passing of time do to it.

mod board;
mod keys;
mod layout;
mod thinker;

use super::game::SavedGame;
use crate::failure::Outcome;
use crate::terminal::screen::{FullScreen, Input};
use board::Geometry;
use crossterm::event::{Event, KeyCode};
use pascaline_connect4::Column;
use pascaline_core::Engine;
use pascaline_core::connect4::{Action, Answer, Hint, IllegalMove, Mistake, Question, Scores};
use pascaline_report::connect4::{coach, words};
use std::time::{Duration, Instant};
use thinker::Thinker;

const FALL: Duration = Duration::from_millis(280);
const FRAME: Duration = Duration::from_millis(20);
const IDLE: Duration = Duration::from_millis(250);

struct App<'a> {
    game: &'a mut SavedGame,
    cursor: Column,
    /// When the last token was let go.
    dropped: Option<Instant>,
    shows_outcomes: bool,
    wants_hint: bool,
    /// A reply to the last key.
    message: Option<String>,
    /// The coach said this of the position, or of a person's last move.
    coaching: Option<String>,
    to_confirm: Option<Action>,
    scores: Option<Scores>,
    mistakes: Option<Vec<Mistake>>,
    /// How many lines of the side panel are scrolled past.
    scroll: usize,
    thinking_since: Option<Instant>,
    geometry: Option<Geometry>,
}

/// Gives the review, if the game ended and it was ready.
pub fn play(game: &mut SavedGame, engine: &mut Engine) -> Outcome<Option<Vec<Mistake>>> {
    let mut app = App {
        game,
        cursor: Column::ALL[3],
        dropped: None,
        shows_outcomes: false,
        wants_hint: false,
        message: None,
        coaching: None,
        to_confirm: None,
        scores: None,
        mistakes: None,
        scroll: 0,
        thinking_since: None,
        geometry: None,
    };
    std::thread::scope(|scope| {
        let mut thinker = Thinker::start(scope, engine)?;
        let mut screen = FullScreen::open()?;
        loop {
            app.consult(&mut thinker);
            screen.draw(|frame| app.geometry = layout::draw(frame, &mut app))?;
            match screen.input(if app.fallen().is_some() || thinker.is_busy() {
                FRAME
            } else {
                IDLE
            })? {
                Input::End => break,
                Input::Event(Event::Key(key))
                    if matches!(key.code, KeyCode::Esc | KeyCode::Char('q' | 'Q'))
                        && app.to_confirm.is_none() =>
                {
                    break;
                }
                Input::Event(event) => app.react(&event),
                Input::Nothing => {}
            }
        }
        Ok(app.mistakes)
    })
}

impl App<'_> {
    /// How much of its fall the last token has done, while it falls.
    fn fallen(&self) -> Option<f64> {
        self.dropped
            .map(|dropped| dropped.elapsed().div_duration_f64(FALL))
            .filter(|&time| time < 1.0)
            .map(|time| time * time)
    }

    fn consult(&mut self, thinker: &mut Thinker) {
        let locale = self.game.console.locale;
        let position = self.game.view().position;
        let question = match self.game.session.computers_question() {
            _ if let Some((before, _)) = self.game.to_comment => Some(Question::Columns(before)),
            Some(question) => Some(question),
            None if self.game.view().is_over() && self.game.view().goal.is_some() => None,
            None if self.game.view().is_over() => {
                Some(Question::Review(self.game.view().moves.to_vec()))
            }
            None => (self.shows_outcomes || self.wants_hint).then_some(Question::Columns(position)),
        };
        match thinker.ask(question) {
            Some(Answer::Move(Some(column))) if self.fallen().is_none() => {
                self.act(Action::Drop(column))
            }
            Some(Answer::Columns(_))
                if self.fallen().is_some() && self.game.to_comment.is_some() => {}
            Some(Answer::Columns(scores)) if self.game.to_comment.is_some() => {
                self.coaching = self.game.comment(&scores);
            }
            Some(Answer::Columns(scores)) => {
                self.scores = Some(scores);
                if std::mem::take(&mut self.wants_hint)
                    && let Some(hint) = Hint::new(position, &scores)
                {
                    self.cursor = hint.favourite;
                    self.coaching = Some(coach::hint(&hint, position, locale));
                }
            }
            Some(Answer::Review(mistakes)) => self.mistakes = Some(mistakes),
            _ => {}
        }
        self.thinking_since =
            thinker.is_busy().then(|| self.thinking_since.unwrap_or_else(Instant::now));
    }

    fn play(&mut self, column: Column) {
        self.cursor = column;
        if !self.game.view().is_computers_turn() {
            self.act(Action::Drop(column));
        }
    }

    /// A key that is pressed after the end is not worth hiding the result for.
    fn refuse(&mut self, illegal: IllegalMove) {
        let said = || words::illegal_move(illegal, self.game.console.locale);
        self.message = (illegal != IllegalMove::GameOver).then(said);
    }

    fn act(&mut self, action: Action) {
        let is_computers_move =
            self.game.view().is_computers_turn() && matches!(action, Action::Drop(_));
        if let Err(illegal) = self.game.play(action) {
            return self.refuse(illegal);
        }
        if !is_computers_move {
            self.coaching = None;
        }
        self.dropped = matches!(action, Action::Drop(_)).then(Instant::now);
        self.scores = None;
        self.mistakes = None;
        self.message = None;
        self.to_confirm = None;
        self.wants_hint = false;
        self.scroll = 0;
    }
}
