//! The full-screen game: what keys, clicks and the passing of time do to it.

mod board;
mod layout;
mod thinker;

use super::game::Game;
use super::review::Slip;
use super::words;
use crate::failure::Outcome;
use crate::saves::Slot;
use crate::say;
use crate::terminal::Console;
use crate::terminal::screen::{FullScreen, Input, digit_of_french_key};
use board::Geometry;
use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use pascaline_connect4::{Column, IllegalMove, Level, Score, Solver};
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
                    if matches!(key.code, KeyCode::Esc | KeyCode::Char('q' | 'Q')) =>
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
                    self.cursor = words::best(&scores)
                        .into_iter()
                        .min_by_key(|column| column.index().abs_diff(3))
                        .unwrap_or(self.cursor);
                    self.message = Some(words::hint(&scores, position, self.console.language));
                }
            }
            Some(Answer::Review(slips)) => self.slips = Some(slips),
            _ => {}
        }
        self.thinking_since =
            thinker.is_busy().then(|| self.thinking_since.unwrap_or_else(Instant::now));
    }

    fn react(&mut self, event: &Event) {
        match event {
            Event::Key(key) => self.press(key.code),
            Event::Mouse(mouse) => {
                let Some(column) =
                    self.geometry.and_then(|geometry| geometry.column_at(mouse.column))
                else {
                    return;
                };
                self.cursor = column;
                if mouse.kind == MouseEventKind::Down(MouseButton::Left) {
                    self.play(column);
                }
            }
            _ => {}
        }
    }

    fn press(&mut self, key: KeyCode) {
        let language = self.console.language;
        self.message = None;
        let key = if let KeyCode::Char(letter) = key {
            KeyCode::Char(letter.to_ascii_lowercase())
        } else {
            key
        };
        match key {
            KeyCode::Left => self.cursor = Column::ALL[self.cursor.index().saturating_sub(1)],
            KeyCode::Right => self.cursor = Column::ALL[self.cursor.number().min(6)],
            KeyCode::Up => self.scroll = self.scroll.saturating_sub(1),
            KeyCode::Down if self.game.is_over() => self.scroll += 1,
            KeyCode::Down | KeyCode::Enter | KeyCode::Char(' ') => self.play(self.cursor),
            KeyCode::Char('h' | 'c' | '?') => self.wants_hint = true,
            KeyCode::Char('o' | 'v') => self.shows_outcomes ^= true,
            KeyCode::Char('u' | 'a') | KeyCode::Backspace if self.game.undo() => self.changed(),
            KeyCode::Char('u' | 'a') | KeyCode::Backspace => {
                self.message = Some(say!(language, "connect4-nothing-to-undo"))
            }
            KeyCode::Char('r') if self.game.redo() => self.changed(),
            KeyCode::Char('r') => self.message = Some(say!(language, "connect4-nothing-to-redo")),
            KeyCode::Char('l' | 'd') => self.next_opponent(),
            KeyCode::Char('s' | 'i') => {
                self.game.computer =
                    self.game.computer.map(|(player, level)| (player.opponent(), level));
                self.changed();
            }
            // An unfinished game keeps its save.
            KeyCode::Char('n') => {
                (*self.game, *self.slot) = (self.game.next(), self.slot.another());
                self.changed();
            }
            KeyCode::Char(typed) => {
                match Column::from_digit(digit_of_french_key(typed).unwrap_or(typed)) {
                    Some(column) => self.play(column),
                    None => self.message = Some(say!(language, "connect4-type-a-column")),
                }
            }
            _ => {}
        }
    }

    /// A person, then each level in turn.
    fn next_opponent(&mut self) {
        self.game.computer = match self.game.computer {
            None => Some((self.game.position().turn().opponent(), Level::Beginner)),
            Some((player, level)) => Level::ALL.get(level as usize + 1).map(|&next| (player, next)),
        };
        self.changed();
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
        let trouble = self.game.save(self.slot).err();
        self.save_trouble = trouble.map(|error| self.console.cannot_save(&error));
    }
}
