//! The full-screen game: its state, and what moves and the passing of time do to it.

mod board;
mod keys;
mod layout;
mod thinker;

use super::game::Game;
use super::review::Slip;
use super::words;
use crate::failure::Outcome;
use crate::saves::Slot;
use crate::say;
use crate::terminal::Console;
use crate::terminal::screen::{FullScreen, Input};
use board::Geometry;
use crossterm::event::{Event, KeyCode};
use keys::Upheaval;
use pascaline_connect4::{Column, IllegalMove, Score, Solver};
use std::time::{Duration, Instant};
use thinker::{Answer, Question, Thinker};

const FALL: Duration = Duration::from_millis(280);
const FRAME: Duration = Duration::from_millis(20);
const IDLE: Duration = Duration::from_millis(250);

struct App<'a> {
    game: &'a mut Game,
    slot: &'a mut Slot,
    console: &'a Console,
    cursor: Column,
    /// When the last token was let go.
    dropped: Option<Instant>,
    shows_outcomes: bool,
    wants_hint: bool,
    /// A reply to the last key.
    message: Option<String>,
    to_confirm: Option<Upheaval>,
    save_trouble: Option<String>,
    scores: Option<[Option<Score>; 7]>,
    slips: Option<Vec<Slip>>,
    /// How many lines of the side panel are scrolled past.
    scroll: usize,
    thinking_since: Option<Instant>,
    geometry: Option<Geometry>,
}

/// Gives the review, if the game ended and it was ready.
pub fn play(
    game: &mut Game,
    slot: &mut Slot,
    solver: &mut Solver,
    console: &Console,
) -> Outcome<Option<Vec<Slip>>> {
    let mut app = App {
        game,
        slot,
        console,
        cursor: Column::ALL[3],
        dropped: None,
        shows_outcomes: false,
        wants_hint: false,
        message: None,
        to_confirm: None,
        save_trouble: None,
        scores: None,
        slips: None,
        scroll: 0,
        thinking_since: None,
        geometry: None,
    };
    std::thread::scope(|scope| {
        let (mut thinker, mut screen) = (Thinker::start(scope, solver)?, FullScreen::open()?);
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
        Ok(app.slips)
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
        let position = self.game.position();
        let question = match self.game.computer_to_move() {
            Some(level) => Some(Question::Move { position, level, luck: self.game.luck() }),
            None if self.game.is_over() => Some(Question::Review(self.game.moves().to_vec())),
            None => (self.shows_outcomes || self.wants_hint).then_some(Question::Columns(position)),
        };
        match thinker.ask(question) {
            Some(Answer::Move(Some(column))) if self.fallen().is_none() => self.drop_token(column),
            Some(Answer::Columns(scores)) => {
                self.scores = Some(scores);
                if std::mem::take(&mut self.wants_hint) {
                    self.cursor = words::favourite(&scores).unwrap_or(self.cursor);
                    self.message = Some(words::hint(&scores, position, self.console.language));
                }
            }
            Some(Answer::Review(slips)) => self.slips = Some(slips),
            _ => {}
        }
        self.thinking_since =
            thinker.is_busy().then(|| self.thinking_since.unwrap_or_else(Instant::now));
    }

    fn play(&mut self, column: Column) {
        self.cursor = column;
        if self.game.computer_to_move().is_none() {
            self.drop_token(column);
        }
    }

    fn drop_token(&mut self, column: Column) {
        match self.game.play(column) {
            Ok(()) => {
                self.changed();
                self.dropped = Some(Instant::now());
            }
            Err(IllegalMove::ColumnFull(_)) => {
                self.message = Some(say!(
                    self.console.language,
                    "connect4-choose-another",
                    column = column.number()
                ))
            }
            Err(_) => {}
        }
    }

    fn changed(&mut self) {
        (self.scores, self.slips, self.message, self.dropped, self.wants_hint, self.scroll) =
            (None, None, None, None, false, 0);
        self.to_confirm = None;
        let trouble = self.game.save(self.slot).err();
        self.save_trouble = trouble.map(|error| self.console.cannot_save(&error));
    }
}
