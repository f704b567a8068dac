//! What keys and clicks do.

use super::App;
use crate::terminal::screen::digit_of_french_key;
use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use pascaline_connect4::Column;
use pascaline_core::connect4::{Action, IllegalMove};
use pascaline_report::say;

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
        let locale = self.game.console.locale;
        self.message = None;
        let key = if let KeyCode::Char(letter) = key {
            KeyCode::Char(letter.to_ascii_lowercase())
        } else {
            key
        };
        if let (Some(action), KeyCode::Enter) = (self.to_confirm.take(), key) {
            return self.act(action);
        }
        match key {
            KeyCode::Left => self.cursor = Column::ALL[self.cursor.index().saturating_sub(1)],
            KeyCode::Right => self.cursor = Column::ALL[self.cursor.number().min(6)],
            KeyCode::Up => self.scroll = self.scroll.saturating_sub(1),
            KeyCode::Down if self.game.view().is_over() => self.scroll += 1,
            KeyCode::Down | KeyCode::Enter | KeyCode::Char(' ') => self.play(self.cursor),
            KeyCode::Tab | KeyCode::Char('h' | 'c' | '?' | 'o' | 'v')
                if self.game.view().is_fair =>
            {
                self.refuse(IllegalMove::FairGame);
            }
            KeyCode::Tab | KeyCode::Char('h' | 'c' | '?') => self.wants_hint = true,
            KeyCode::Char('o' | 'v') => self.shows_outcomes ^= true,
            KeyCode::Char('u' | 'a') | KeyCode::Backspace => self.act(Action::Undo),
            KeyCode::Char('r') => self.act(Action::Redo),
            KeyCode::Char('l' | 'd') => self.ask_for(Action::NextOpponent),
            KeyCode::Char('s' | 'i') => self.ask_for(Action::SwapSides),
            KeyCode::Char('n') => self.ask_for(Action::NewGame),
            KeyCode::Char('q') => {}
            KeyCode::Char(typed) => {
                match Column::from_digit(digit_of_french_key(typed).unwrap_or(typed)) {
                    Some(column) => self.play(column),
                    None => self.message = Some(say!(locale, "connect4-type-a-column")),
                }
            }
            _ => {}
        }
    }

    /// In mid-game these actions wait for Enter, since a word typed by mistake is sure to hold one.
    fn ask_for(&mut self, action: Action) {
        if self.game.view().moves.is_empty() || self.game.view().is_over() {
            return self.act(action);
        }
        let key = match action {
            Action::NextOpponent => "connect4-confirm-opponent",
            Action::SwapSides => "connect4-confirm-swap",
            _ => "connect4-confirm-new",
        };
        self.to_confirm = Some(action);
        self.message = Some(say!(self.game.console.locale, key));
    }
}
