//! A game being played. It is its rules, a seed and its moves: all else is replayed from them.

use super::game::{Game, Turn};
use super::review::{self, Slip};
use crate::players::{self, Player};
use crate::saves::Slot;
use crate::say;
use crate::tabletop::moves::Move;
use crate::terminal::Console;
use pascaline_tabletop::Dice;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// Version 1 of the saved state.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Record {
    pub rules: serde_json::Value,
    pub players: Vec<Player>,
    pub seed: u64,
    pub moves: Vec<Move>,
}

pub struct Session {
    pub game: Box<dyn Game>,
    pub console: Console,
    pub names: Vec<String>,
    /// All that has happened, a sentence at a time.
    pub journal: Vec<String>,
    pub save_trouble: Option<String>,
    record: Record,
    pub slot: Slot,
    /// The moves that were undone, and can be redone: a list for each step back.
    undone: Vec<Vec<Move>>,
    /// The places in the record of people's moves.
    by_people: Vec<usize>,
    slips: Vec<Slip>,
}

impl Session {
    /// A game with no move yet.
    pub fn begin(game: Box<dyn Game>, record: Record, slot: Slot, console: Console) -> Self {
        let names = players::names(&record.players, console.language);
        let mut session = Self {
            game,
            console,
            names,
            journal: Vec::new(),
            save_trouble: None,
            record,
            slot,
            undone: Vec::new(),
            by_people: Vec::new(),
            slips: Vec::new(),
        };
        session.replay(&[]);
        session
    }

    /// `None` if a move of the record is not legal.
    pub fn new(game: Box<dyn Game>, record: Record, slot: Slot, console: Console) -> Option<Self> {
        let moves = record.moves.clone();
        let mut session = Self::begin(game, record, slot, console);
        session.replay(&moves).then_some(session)
    }

    pub fn saved_in(self, slot: Slot) -> Self {
        Self { slot, ..self }
    }

    /// Each step has a stream of its own, so no throw depends on how many dice went before.
    fn random(&self, step: usize) -> impl FnMut() -> u64 + use<> {
        let mut random = ChaCha8Rng::seed_from_u64(self.record.seed);
        random.set_stream(step as u64);
        move || random.next_u64()
    }

    fn replay(&mut self, moves: &[Move]) -> bool {
        (self.record.moves, self.journal, self.by_people, self.slips) = Default::default();
        self.game.restart(&mut self.random(0));
        moves.iter().all(|chosen| self.apply(chosen).is_some())
    }

    fn apply(&mut self, chosen: &Move) -> Option<()> {
        let (turn, step) = (self.persons_turn(), self.record.moves.len());
        let slip = turn.and_then(|turn| Slip::of(turn, chosen.choice(), &self.game.advice()));
        self.game.turn()?;
        self.journal.extend(self.game.play(chosen, &mut self.random(step + 1))?);
        self.by_people.extend(turn.map(|_| step));
        self.slips.extend(slip);
        self.record.moves.push(chosen.clone());
        Some(())
    }

    pub fn persons_turn(&self) -> Option<Turn> {
        self.game.turn().filter(|turn| !self.record.players[turn.player].computer)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.game.turn().is_some() && self.persons_turn().is_none()
    }

    pub fn best_move(&self) -> Move {
        self.game.advice().options.into_iter().next().map_or(Move::Keep(Dice::NONE), |best| best.0)
    }

    /// False if the move is not legal.
    pub fn play(&mut self, chosen: &Move) -> bool {
        // The computer's moves can be worked out again, so only people's need saving at once.
        let is_a_persons = self.persons_turn().is_some();
        let is_legal = self.apply(chosen).is_some();
        if is_legal && is_a_persons {
            self.undone.clear();
        }
        if is_legal && (is_a_persons || self.game.turn().is_none()) {
            self.save();
        }
        is_legal
    }

    /// Takes back the last move of a person. False if there was none.
    pub fn undo(&mut self) -> bool {
        let Some(&step) = self.by_people.last() else { return false };
        let mut moves = std::mem::take(&mut self.record.moves);
        self.undone.push(moves.split_off(step));
        self.replay(&moves);
        self.save();
        true
    }

    /// False if nothing was undone.
    pub fn redo(&mut self) -> bool {
        let Some(moves) = self.undone.pop() else { return false };
        moves.iter().for_each(|chosen| _ = self.apply(chosen));
        self.save();
        true
    }

    /// Another game between the same players. An unfinished one keeps its save.
    pub fn begin_another(&mut self) {
        let is_kept = self.slot.is_saved();
        (self.record.seed, self.slot) = (self.record.seed.wrapping_add(1), self.slot.another());
        self.undone.clear();
        self.replay(&[]);
        self.journal.extend(is_kept.then(|| say!(self.console.language, "game-last-is-kept")));
    }

    fn save(&mut self) {
        if self.game.turn().is_none() || self.by_people.is_empty() {
            return self.slot.discard();
        }
        let trouble = self.slot.save(&self.record).err();
        self.save_trouble = trouble.map(|error| self.console.cannot_save(&error));
    }

    /// The result and the review; nothing while the game goes on.
    pub fn ending(&self) -> Vec<String> {
        if self.game.turn().is_some() {
            return Vec::new();
        }
        let review = |player: usize| {
            review::sentences(self, player, self.record.players[player].computer, &self.slips)
        };
        let heading = [self.game.result(), say!(self.console.language, "game-review-heading")];
        heading.into_iter().chain((0..self.names.len()).flat_map(review)).collect()
    }
}
