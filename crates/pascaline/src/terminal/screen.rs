//! The whole terminal, borrowed for a game and always given back.

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEventKind, KeyModifiers,
};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::{DefaultTerminal, Frame};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

pub struct FullScreen {
    terminal: DefaultTerminal,
    told_to_end: Arc<AtomicBool>,
    /// Once the screen is given back, those signals end the program again.
    given_back: Arc<AtomicBool>,
}

pub enum Input {
    Event(Event),
    Nothing,
    /// Ctrl-C, Ctrl-D, or a signal to end.
    End,
}

impl FullScreen {
    pub fn is_possible() -> bool {
        super::console::is_interactive()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    pub fn open() -> io::Result<Self> {
        let told_to_end = Arc::<AtomicBool>::default();
        let given_back = Arc::<AtomicBool>::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&told_to_end))?;
            if signal != signal_hook::consts::SIGINT || !super::progress::catches_interrupts() {
                signal_hook::flag::register_conditional_default(signal, Arc::clone(&given_back))?;
            }
        }
        let screen = Self { terminal: ratatui::try_init()?, told_to_end, given_back };
        crossterm::execute!(io::stdout(), EnableMouseCapture)?;
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }

    pub fn input(&self, patience: Duration) -> io::Result<Input> {
        if self.told_to_end.load(Relaxed) {
            return Ok(Input::End);
        }
        Ok(match event::poll(patience)?.then(event::read).transpose()? {
            Some(Event::Key(key)) if key.kind == KeyEventKind::Release => Input::Nothing,
            Some(Event::Key(key))
                if key.modifiers == KeyModifiers::CONTROL
                    && matches!(key.code, KeyCode::Char('c' | 'd')) =>
            {
                Input::End
            }
            Some(event) => Input::Event(event),
            None => Input::Nothing,
        })
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        let _ = crossterm::execute!(io::stdout(), DisableMouseCapture);
        let _ = (self.terminal.show_cursor(), ratatui::try_restore());
        self.given_back.store(true, Relaxed);
    }
}

pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    super::wrap::wrap(text, width.into(), true)
        .into_iter()
        .map(|line| Line::styled(line, style))
        .collect()
}

/// A list of keys, two spaces apart, broken only between them.
pub fn key_lines(keys: &str, width: u16) -> Vec<Line<'static>> {
    wrapped(&keys.replace(' ', "\u{a0}").replace("\u{a0}\u{a0}", "  "), width, Style::new().dim())
}

/// The top row of a French keyboard gives these without Shift.
pub fn digit_of_french_key(key: char) -> Option<char> {
    "à&é\"'(-è".chars().zip('0'..).find(|&(other, _)| other == key).map(|(_, digit)| digit)
}
