//! The full-screen game. Keys and clicks all fill in one line of input, which Enter plays.

use super::game::{Reply, SavedGame};
use super::layout::{self, Target};
use super::state::App;
use crate::terminal::screen::{FullScreen, Input, digit_of_french_key};
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use pascaline_core::tabletop::Move;
use pascaline_tabletop::Dice;
use ratatui::layout::Position;
use std::io;
use std::time::{Duration, Instant};

/// Long enough to follow what the computer does.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(900);
const TICK: Duration = Duration::from_millis(100);
const LONGEST_INPUT: usize = 96;

pub fn play(game: &mut SavedGame) -> io::Result<()> {
    // A game that is taken up again opens on its last moves.
    let message = if game.journal.is_empty() { game.narrator().rules() } else { Vec::new() };
    let mut app = App {
        game,
        typed: String::new(),
        picked: Vec::new(),
        cursor: None,
        message,
        scroll: 0,
        moved: Instant::now(),
        is_done: false,
    };
    app.set_typed(String::new());
    let mut screen = FullScreen::open()?;
    let mut targets = Vec::new();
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
        if app.moved.elapsed() > COMPUTERS_PAUSE && app.game.play_for_computer() {
            app.moved = Instant::now();
            app.set_typed(app.typed.clone());
        }
    }
    Ok(())
}

impl App<'_> {
    /// Gives the dice in their places, if they are a person's to play.
    fn faces(&self) -> Vec<u8> {
        let view = self.game.view();
        let is_thrown = view.persons_turn().is_some_and(|turn| !turn.dice.is_empty());
        view.tray.dice().iter().filter(|_| is_thrown).map(|die| die.face).collect()
    }

    /// With nothing typed, the dice that were held stay held.
    fn set_typed(&mut self, typed: String) {
        let view = self.game.view();
        let kept = match typed.parse::<Dice>() {
            _ if view.has_real_dice => Dice::NONE,
            _ if typed.is_empty() => view.held(),
            Ok(kept) if !self.faces().is_empty() => kept,
            _ => Dice::NONE,
        };
        self.picked = view.tray.places_of(kept);
        self.typed = typed;
    }

    /// Gives what is typed to keep the dice that are picked.
    fn picked_faces(&self) -> String {
        let faces = self.faces().into_iter().enumerate();
        let picked = faces.filter(|(die, _)| self.picked.contains(die));
        let typed: String = picked.map(|(_, face)| face.to_string()).collect();
        if typed.is_empty() { "0".to_owned() } else { typed }
    }

    fn toggle(&mut self, die: usize) {
        if self.game.view().has_real_dice || self.faces().is_empty() {
            return;
        }
        if self.picked.contains(&die) {
            self.picked.retain(|&other| other != die);
        } else {
            self.picked.push(die);
        }
        self.typed = self.picked_faces();
    }

    /// In a game with no dice, the points are typed after the box.
    fn spelling(&self, ending: &Move) -> String {
        self.game.narrator().spelling(ending) + if self.game.view().has_no_dice { " " } else { "" }
    }

    /// Moves the input to the next or the previous way of ending the turn.
    fn next_ending(&mut self, is_forward: bool) {
        let offers = self.game.narrator().lines(0, false).into_iter().flat_map(|row| row.offers);
        let mut endings: Vec<_> = offers
            .map(|(_, offer)| offer)
            .chain(self.game.view().board.can_stop().then_some(Move::Stop))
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
        let dice = self.faces().len();
        let typed = self.typed.clone();
        let is_digits = typed.chars().all(|character| character.is_ascii_digit());
        let has_endings = dice > 0 || (self.game.view().has_no_dice && !self.game.view().is_over());
        match key {
            KeyCode::Esc => self.is_done = typed.is_empty(),
            KeyCode::Enter => return self.submit(&typed),
            KeyCode::Tab | KeyCode::Char('?') => return self.click(&Target::Hint),
            KeyCode::PageDown => return self.scroll += 3,
            KeyCode::PageUp => return self.scroll = self.scroll.saturating_sub(3),
            KeyCode::Down if !has_endings => return self.scroll += 1,
            KeyCode::Up if !has_endings => return self.scroll = self.scroll.saturating_sub(1),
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
            Target::Throw => self.submit(&self.picked_faces()),
            Target::Hint if self.faces().is_empty() => {}
            Target::Hint => {
                self.submit("hint");
                if self.game.session.can_play_best() && !self.game.view().is_fair {
                    self.set_typed(self.game.narrator().spelling(&self.game.session.best_move()));
                }
            }
        }
    }

    fn submit(&mut self, typed: &str) {
        self.message.clear();
        self.scroll = 0;
        let was_waiting = self.game.view().is_computers_turn();
        if typed.parse::<Dice>().is_ok() && self.picked.len() < self.faces().len() {
            self.game.session.hold(&self.picked);
        }
        match self.game.execute(typed) {
            Reply::Done => {
                self.moved = Instant::now();
                self.cursor = None;
            }
            Reply::Say(paragraphs) => self.message = paragraphs,
            Reply::Quit => self.is_done = true,
        }
        // Enter spares the wait.
        while was_waiting && self.game.play_for_computer() {}
        self.set_typed(String::new());
    }
}
