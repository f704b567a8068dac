//! What keys and clicks do.

use super::App;
use crate::say;
use crate::terminal::screen::digit_of_french_key;
use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use pascaline_connect4::{Column, Level};

/// In mid-game these wait for Enter, since a word typed by mistake is sure to hold one.
#[derive(Clone, Copy)]
pub enum Upheaval {
    NextOpponent,
    SwapSides,
    NewGame,
}

impl App<'_> {
    pub(super) fn react(&mut self, event: &Event) {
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
        if let (Some(upheaval), KeyCode::Enter) = (self.to_confirm.take(), key) {
            return self.carry_out(upheaval);
        }
        match key {
            KeyCode::Left => self.cursor = Column::ALL[self.cursor.index().saturating_sub(1)],
            KeyCode::Right => self.cursor = Column::ALL[self.cursor.number().min(6)],
            KeyCode::Up => self.scroll = self.scroll.saturating_sub(1),
            KeyCode::Down if self.game.is_over() => self.scroll += 1,
            KeyCode::Down | KeyCode::Enter | KeyCode::Char(' ') => self.play(self.cursor),
            KeyCode::Tab | KeyCode::Char('h' | 'c' | '?') => self.wants_hint = true,
            KeyCode::Char('o' | 'v') => self.shows_outcomes ^= true,
            KeyCode::Char('u' | 'a') | KeyCode::Backspace if self.game.undo() => self.changed(),
            KeyCode::Char('u' | 'a') | KeyCode::Backspace => {
                self.message = Some(say!(language, "game-nothing-to-undo"))
            }
            KeyCode::Char('r') if self.game.redo() => self.changed(),
            KeyCode::Char('r') => self.message = Some(say!(language, "game-nothing-to-redo")),
            KeyCode::Char('l' | 'd') => self.ask_for(Upheaval::NextOpponent),
            KeyCode::Char('s' | 'i') => self.ask_for(Upheaval::SwapSides),
            KeyCode::Char('n') => self.ask_for(Upheaval::NewGame),
            KeyCode::Char('q') => {}
            KeyCode::Char(typed) => {
                match Column::from_digit(digit_of_french_key(typed).unwrap_or(typed)) {
                    Some(column) => self.play(column),
                    None => self.message = Some(say!(language, "connect4-type-a-column")),
                }
            }
            _ => {}
        }
    }

    fn ask_for(&mut self, upheaval: Upheaval) {
        if self.game.moves().is_empty() || self.game.is_over() {
            return self.carry_out(upheaval);
        }
        let key = match upheaval {
            Upheaval::NextOpponent => "connect4-confirm-opponent",
            Upheaval::SwapSides => "connect4-confirm-swap",
            Upheaval::NewGame => "connect4-confirm-new",
        };
        (self.to_confirm, self.message) = (Some(upheaval), Some(say!(self.console.language, key)));
    }

    fn carry_out(&mut self, upheaval: Upheaval) {
        let game = &mut *self.game;
        match upheaval {
            // A person, then each level in turn.
            Upheaval::NextOpponent => {
                game.computer = match game.computer {
                    None => Some((game.position().turn().opponent(), Level::Beginner)),
                    Some((player, level)) => {
                        Level::ALL.get(level as usize + 1).map(|&next| (player, next))
                    }
                }
            }
            Upheaval::SwapSides => game.swap_sides(),
            // An unfinished game keeps its save.
            Upheaval::NewGame => (*game, *self.slot) = (game.next(), self.slot.another()),
        }
        self.changed();
    }
}
