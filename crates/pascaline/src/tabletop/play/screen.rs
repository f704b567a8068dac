//! The full-screen game. Keys and clicks all fill in one line of input, which Enter plays.

use super::commands::Reply;
use super::layout::{self, Target};
use super::session::Session;
use crate::tabletop::boxes;
use crate::tabletop::moves::Move;
use crate::terminal::screen::{FullScreen, Input, digit_of_french_key};
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use pascaline_tabletop::Dice;
use ratatui::layout::Position;
use std::io;
use std::time::{Duration, Instant};

/// Long enough to follow what the computer does.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(900);
const TICK: Duration = Duration::from_millis(100);
const LONGEST_INPUT: usize = 48;

pub struct App<'a> {
    pub session: &'a mut Session,
    pub typed: String,
    /// A bit for each die on the table that the input keeps.
    pub picked: u8,
    /// The die that the arrows are on, once they are used.
    pub cursor: Option<usize>,
    /// The reply to the last input.
    pub message: Vec<String>,
    /// How many lines of a long reply are scrolled past.
    pub scroll: usize,
    moved: Instant,
    is_done: bool,
}

pub fn play(session: &mut Session) -> io::Result<()> {
    // A game that is taken up again opens on its last moves.
    let message = if session.journal.is_empty() { session.game.rules() } else { Vec::new() };
    let mut app = App {
        session,
        typed: String::new(),
        picked: 0,
        cursor: None,
        message,
        scroll: 0,
        moved: Instant::now(),
        is_done: false,
    };
    let (mut screen, mut targets) = (FullScreen::open()?, Vec::new());
    while !app.is_done {
        screen.draw(|frame| targets = layout::draw(frame, &mut app))?;
        match screen.input(TICK)? {
            Input::End => break,
            Input::Event(Event::Key(key)) if key.modifiers == KeyModifiers::CONTROL => {
                app.set_typed(String::new())
            }
            Input::Event(Event::Key(key)) => app.press(key.code),
            Input::Event(Event::Mouse(mouse))
                if mouse.kind == MouseEventKind::Down(MouseButton::Left) =>
            {
                let hit = targets
                    .iter()
                    .find(|(area, _)| area.contains(Position::new(mouse.column, mouse.row)));
                hit.into_iter().for_each(|(_, target)| app.click(target));
            }
            _ => {}
        }
        if app.session.is_computers_turn() && app.moved.elapsed() > COMPUTERS_PAUSE {
            app.session.play(&app.session.best_move());
            app.moved = Instant::now();
        }
    }
    Ok(())
}

impl App<'_> {
    fn faces(&self) -> Vec<u8> {
        self.session.persons_turn().map_or(Dice::NONE, |turn| turn.dice).faces().collect()
    }

    /// What is typed to make a move.
    pub fn spelling(&self, choice: &Move) -> String {
        match choice {
            Move::Score(name) => boxes::label(name, self.session.console.language),
            Move::Keep(Dice::NONE) => "0".to_owned(),
            Move::Keep(kept) | Move::Real { kept, .. } => kept.to_string(),
            Move::Stop => "stop".to_owned(),
        }
    }

    fn set_typed(&mut self, typed: String) {
        let keeps = typed.parse::<Dice>().ok().filter(|_| !self.session.game.has_real_dice());
        let mut wanted: Vec<_> = keeps.unwrap_or_default().faces().collect();
        let mut take = |face: u8| {
            wanted
                .iter()
                .position(|&other| other == face)
                .map(|index| wanted.remove(index))
                .is_some()
        };
        self.picked = self
            .faces()
            .into_iter()
            .enumerate()
            .map(|(die, face)| u8::from(take(face)) << die)
            .sum();
        self.typed = typed;
    }

    fn toggle(&mut self, die: usize) {
        if !self.session.game.has_real_dice() {
            self.picked ^= 1 << die;
            let picked =
                self.faces().into_iter().enumerate().filter(|(die, _)| self.picked >> die & 1 == 1);
            self.typed = picked.map(|(_, face)| face.to_string()).collect();
        }
    }

    /// Moves the input to the next or the previous way of ending the turn.
    fn next_ending(&mut self, is_forward: bool) {
        let offers = self.session.game.board(0).into_iter().filter_map(|row| row.offer);
        let mut endings: Vec<_> = offers
            .chain(self.session.game.read("stop").ok().filter(|end| *end == Move::Stop))
            .map(|end| self.spelling(&end))
            .collect();
        if !is_forward {
            endings.reverse();
        }
        let next = endings
            .iter()
            .position(|ending| *ending == self.typed)
            .map_or(0, |at| (at + 1) % endings.len());
        self.set_typed(endings.get(next).cloned().unwrap_or_default());
    }

    fn press(&mut self, key: KeyCode) {
        let (dice, typed) = (self.faces().len(), self.typed.clone());
        let is_digits = typed.chars().all(|character| character.is_ascii_digit());
        match key {
            KeyCode::Esc => self.is_done = typed.is_empty(),
            KeyCode::Enter => return self.submit(&typed),
            KeyCode::Tab | KeyCode::Char('?') => return self.click(&Target::Hint),
            KeyCode::PageDown => return self.scroll += 3,
            KeyCode::PageUp => return self.scroll = self.scroll.saturating_sub(3),
            KeyCode::Down if dice == 0 => return self.scroll += 1,
            KeyCode::Up if dice == 0 => return self.scroll = self.scroll.saturating_sub(1),
            KeyCode::Up | KeyCode::Down => return self.next_ending(key == KeyCode::Down),
            KeyCode::Left | KeyCode::Right if dice > 0 => {
                let step = if key == KeyCode::Right { 1 } else { dice - 1 };
                return self.cursor = Some(self.cursor.map_or(0, |die| (die + step) % dice));
            }
            KeyCode::Char(' ') if is_digits && let Some(die) = self.cursor => {
                return self.toggle(die);
            }
            KeyCode::Char(character) if typed.len() < LONGEST_INPUT && !character.is_control() => {
                let digit = digit_of_french_key(character).filter(|_| is_digits);
                return self.set_typed(format!("{typed}{}", digit.unwrap_or(character)));
            }
            KeyCode::Backspace => {
                return self.set_typed(
                    typed.chars().take(typed.chars().count().saturating_sub(1)).collect(),
                );
            }
            _ => return,
        }
        self.set_typed(String::new());
    }

    fn click(&mut self, target: &Target) {
        match target {
            Target::Die(die) => self.toggle(*die),
            Target::Offer(choice) if self.spelling(choice) != self.typed => {
                self.set_typed(self.spelling(choice))
            }
            Target::Offer(choice) => self.submit(&self.spelling(choice)),
            Target::Stop => self.submit("stop"),
            Target::Throw if self.faces().is_empty() => self.submit(""),
            Target::Throw => {
                self.submit(&if self.picked == 0 { "0".to_owned() } else { self.typed.clone() })
            }
            Target::Hint if self.faces().is_empty() => {}
            Target::Hint => {
                self.submit("hint");
                let best = self.session.best_move();
                if !(self.session.game.has_real_dice() && matches!(best, Move::Keep(_))) {
                    self.set_typed(self.spelling(&best));
                }
            }
        }
    }

    fn submit(&mut self, typed: &str) {
        (self.message, self.scroll) = (Vec::new(), 0);
        let was_waiting = self.session.is_computers_turn();
        match self.session.obey(typed) {
            Reply::Done => (self.moved, self.cursor) = (Instant::now(), None),
            Reply::Say(paragraphs) => self.message = paragraphs,
            Reply::Quit => self.is_done = true,
        }
        // Enter spares the wait.
        while was_waiting
            && self.session.is_computers_turn()
            && self.session.play(&self.session.best_move())
        {}
        self.set_typed(String::new());
    }
}
