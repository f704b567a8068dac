//! A game being played: its moves, who plays them, and how it is saved.

use super::words;
use crate::players::LONGEST_NAME;
use crate::saves::Slot;
use crate::terminal::shortened;
use pascaline_connect4::{Column, IllegalMove, Level, Player, Position, Status};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};
use std::io;

pub const NAME: &str = "connect4";
/// As saves spell them, in the order of `Level::ALL`.
const LEVEL_NAMES: [&str; 5] = ["beginner", "easy", "medium", "hard", "perfect"];

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Game {
    /// The moves played, then those that were undone and can be redone. All are legal.
    line: Vec<Column>,
    played: usize,
    pub computer: Option<(Player, Level)>,
    /// Those of the people, the first player's first.
    pub names: [Option<String>; 2],
    seed: u64,
}

/// Version 1 of the saved state.
#[derive(Serialize, Deserialize)]
struct Stored {
    moves: String,
    undone: String,
    computer: Option<StoredComputer>,
    #[serde(default)]
    names: [Option<String>; 2],
    seed: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredComputer {
    player: u8,
    level: String,
}

impl From<Game> for Stored {
    fn from(game: Game) -> Self {
        let store = |(player, level): (Player, Level)| StoredComputer {
            player: words::number(player),
            level: LEVEL_NAMES[level as usize].to_owned(),
        };
        Self {
            moves: words::digits(game.moves()),
            undone: words::digits(&game.line[game.played..]),
            computer: game.computer.map(store),
            names: game.names,
            seed: game.seed,
        }
    }
}

impl TryFrom<Stored> for Game {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let load = |computer: StoredComputer| {
            let player = [Player::First, Player::Second]
                .into_iter()
                .find(|&player| words::number(player) == computer.player);
            player
                .zip(
                    LEVEL_NAMES
                        .iter()
                        .position(|&name| name == computer.level)
                        .map(|index| Level::ALL[index]),
                )
                .ok_or("no such computer")
        };
        let game = Self::new(
            &(stored.moves.clone() + &stored.undone),
            stored.computer.map(load).transpose()?,
            stored.seed,
        );
        Ok(Self { played: stored.moves.len(), names: stored.names, ..game.ok_or("illegal moves")? })
    }
}

impl Game {
    /// `None` if the moves are not legal.
    pub fn new(moves: &str, computer: Option<(Player, Level)>, seed: u64) -> Option<Self> {
        let played = moves.parse::<Position>().ok()?.tokens();
        Some(Self {
            line: moves.chars().filter_map(Column::from_digit).collect(),
            played,
            computer,
            names: [None, None],
            seed,
        })
    }

    /// Another game between the same players.
    pub fn next(&self) -> Self {
        Self { line: Vec::new(), played: 0, seed: self.seed.wrapping_add(1), ..self.clone() }
    }

    /// `None` for the computer, and for someone who gave none.
    pub fn name(&self, player: Player) -> Option<String> {
        let is_a_person = self.computer.is_none_or(|(side, _)| side != player);
        let name = self.names[player as usize].as_ref().filter(|_| is_a_person);
        name.map(|name| shortened(name, LONGEST_NAME))
    }

    pub fn swap_sides(&mut self) {
        self.computer = self.computer.map(|(player, level)| (player.opponent(), level));
        self.names.reverse();
    }

    pub fn moves(&self) -> &[Column] {
        &self.line[..self.played]
    }

    pub fn position(&self) -> Position {
        self.moves()
            .iter()
            .fold(Position::EMPTY, |position, &column| position.play(column).unwrap_or(position))
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.position().status(), Status::ToMove(_))
    }

    /// The computer's level, if it is its turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.computer
            .filter(|&(player, _)| self.position().status() == Status::ToMove(player))
            .map(|(_, level)| level)
    }

    /// Depends only on the seed and the number of the move, so a resumed game goes the same way.
    pub fn luck(&self) -> u64 {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(self.played as u64);
        random.next_u64()
    }

    pub fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        self.position().play(column)?;
        if self.line.get(self.played) != Some(&column) {
            self.line.truncate(self.played);
            self.line.push(column);
        }
        self.played += 1;
        Ok(())
    }

    /// Back to the last time that a person had to move. False if there was none.
    pub fn undo(&mut self) -> bool {
        let is_a_persons =
            |played: &usize| Self { played: *played, ..self.clone() }.computer_to_move().is_none();
        (0..self.played).rfind(is_a_persons).map(|played| self.played = played).is_some()
    }

    /// False if nothing was undone.
    pub fn redo(&mut self) -> bool {
        let before = self.played;
        while self.played < self.line.len()
            && (self.played == before || self.computer_to_move().is_some())
        {
            self.played += 1;
        }
        self.played > before
    }

    /// A game that has ended, or not begun, leaves no save.
    pub fn save(&self, slot: &mut Slot) -> io::Result<()> {
        if self.is_over() || self.line.is_empty() {
            slot.discard();
            return Ok(());
        }
        slot.save(self)
    }
}
