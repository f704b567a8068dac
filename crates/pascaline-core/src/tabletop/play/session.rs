//! A game being played, with its history.

use super::game::{Board, Coach, Event, Turn};
use super::record::Record;
use super::review::{Mistake, Review};
use crate::engine::Engine;
use crate::games::players::Player;
use crate::games::random_stream;
use crate::refusal::Refusal;
use crate::tabletop::advice::Advice;
use crate::tabletop::faults::Fault;
use crate::tabletop::moves::Move;
use pascaline_dice::Budget;
use pascaline_tabletop::Dice;

pub struct Session {
    record: Record,
    board: Board,
    coach: Coach,
    journal: Vec<Event>,
    /// These moves were undone, and can be redone. There is a list for each step back.
    undone: Vec<Vec<Move>>,
    /// These are the places in the record of people's moves.
    by_people: Vec<usize>,
    mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Move),
    /// Takes back the last move of a person, and the computer's moves since.
    Undo,
    Redo,
    /// Starts another game between the same players.
    NewGame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IllegalMove {
    AgainstTheRules,
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub board: &'a Board,
    pub players: &'a [Player],
    /// It holds all that has happened in this game.
    pub journal: &'a [Event],
}

impl View<'_> {
    pub fn is_over(self) -> bool {
        self.board.turn().is_none()
    }

    pub fn persons_turn(self) -> Option<Turn> {
        self.board.turn().filter(|turn| !self.players[turn.player].computer)
    }

    pub fn is_computers_turn(self) -> bool {
        !self.is_over() && self.persons_turn().is_none()
    }
}

impl Session {
    /// Solves the game and replays the record. It gives `None` if a move of the record is not legal.
    pub fn open(
        mut record: Record,
        engine: &Engine,
        budget: &Budget,
    ) -> Result<Option<Self>, Refusal<Fault>> {
        let moves = std::mem::take(&mut record.moves);
        let mut session = Self::begin(record, engine, budget)?;
        Ok(moves.iter().all(|chosen| session.apply(chosen).is_some()).then_some(session))
    }

    /// Solves the game, and starts it before any move of the record.
    pub fn begin(record: Record, engine: &Engine, budget: &Budget) -> Result<Self, Refusal<Fault>> {
        let board =
            Board::new(&record.rules, record.players.len(), &mut random_stream(record.seed, 0))?;
        Ok(Self {
            record: Record { moves: Vec::new(), ..record },
            coach: Coach::new(&board, engine.threads, budget)?,
            board,
            journal: Vec::new(),
            undone: Vec::new(),
            by_people: Vec::new(),
            mistakes: Vec::new(),
        })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// A game that has ended, or in which no person has moved, has nothing to go on with.
    pub fn is_worth_saving(&self) -> bool {
        !self.view().is_over() && !self.by_people.is_empty()
    }

    pub fn view(&self) -> View<'_> {
        View { board: &self.board, players: &self.record.players, journal: &self.journal }
    }

    pub fn advice(&self) -> Advice {
        self.coach.advice(&self.board)
    }

    pub fn best_move(&self) -> Move {
        self.advice().options.into_iter().next().map_or(Move::Keep(Dice::NONE), |(best, _)| best)
    }

    pub fn review(&self, player: usize) -> Review<'_> {
        Review::new(player, &self.mistakes, &self.board, &self.coach)
    }

    /// Gives the events that the action added to the journal. An undo and a new game add none.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, IllegalMove> {
        match action {
            Action::Play(chosen) => {
                let is_a_persons = self.view().persons_turn().is_some();
                let events = self.apply(&chosen).ok_or(IllegalMove::AgainstTheRules)?;
                if is_a_persons {
                    self.undone.clear();
                }
                Ok(events)
            }
            Action::Undo => {
                let &step = self.by_people.last().ok_or(IllegalMove::NothingToUndo)?;
                let mut moves = std::mem::take(&mut self.record.moves);
                self.undone.push(moves.split_off(step));
                self.restart();
                self.replay(&moves);
                Ok(Vec::new())
            }
            Action::Redo => {
                let moves = self.undone.pop().ok_or(IllegalMove::NothingToRedo)?;
                Ok(self.replay(&moves))
            }
            Action::NewGame => {
                self.record.seed = self.record.seed.wrapping_add(1);
                self.undone.clear();
                self.restart();
                Ok(Vec::new())
            }
        }
    }

    fn restart(&mut self) {
        self.record.moves.clear();
        self.journal.clear();
        self.by_people.clear();
        self.mistakes.clear();
        self.board.restart(self.record.players.len(), &mut random_stream(self.record.seed, 0));
    }

    /// These moves were played from the same place before, so they are legal.
    fn replay(&mut self, moves: &[Move]) -> Vec<Event> {
        moves.iter().filter_map(|chosen| self.apply(chosen)).flatten().collect()
    }

    fn apply(&mut self, chosen: &Move) -> Option<Vec<Event>> {
        let step = self.record.moves.len();
        let turn = self.view().persons_turn();
        let mistake = turn.and_then(|turn| Mistake::of(turn, chosen.choice(), &self.advice()));
        let events = self.board.play(chosen, &mut random_stream(self.record.seed, step + 1))?;
        self.journal.extend_from_slice(&events);
        self.by_people.extend(turn.map(|_| step));
        self.mistakes.extend(mistake);
        self.record.moves.push(chosen.clone());
        Some(events)
    }
}
