//! A game being played, with its history.

use super::board::{Board, Turn};
use super::coach::Coach;
use super::event::Event;
use super::reasons::Reason;
use super::record::Record;
use super::review::{Decision, Review};
use super::skill::Skill;
use super::tray::Tray;
use crate::engine::Engine;
use crate::games::players::Player;
use crate::games::random_stream;
use crate::games::series::Series;
use crate::refusal::Refusal;
use crate::tabletop::advice::Advice;
use crate::tabletop::faults::Fault;
use crate::tabletop::moves::Move;
use pascaline_dice::Budget;
use pascaline_tabletop::Dice;
use std::sync::{Arc, OnceLock};

pub struct Session {
    record: Record,
    board: Board,
    coach: Arc<Coach>,
    journal: Vec<Event>,
    /// The events of the last move start here in the journal.
    last_events: usize,
    /// These moves were undone, and can be redone. There is a list for each step back.
    undone: Vec<Vec<Move>>,
    /// These are the places in the record of people's moves.
    by_people: Vec<usize>,
    /// Judging takes far longer than playing, so it waits until a review is asked for.
    decisions: OnceLock<Vec<Decision>>,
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
    /// A fair game has no undo, which would show the dice to come.
    FairGame,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub board: &'a Board,
    pub tray: &'a Tray,
    pub players: &'a [Player],
    /// It holds all that has happened in this game.
    pub journal: &'a [Event],
    /// These are the events of the last move.
    pub latest: &'a [Event],
    pub moves: usize,
    pub level: Skill,
    pub is_fair: bool,
    /// Whether people type in the dice that they throw.
    pub has_real_dice: bool,
    /// Whether people only write their points.
    pub has_no_dice: bool,
    /// Whether the pad is too large to solve, so that the coach estimates until near the end.
    pub is_estimated: bool,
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

    /// These dice stay on the table at the next throw, unless the player says otherwise.
    pub fn held(self) -> Dice {
        let can_keep = |turn: Turn| !turn.dice.is_empty() && turn.throws_left > 0;
        if self.board.turn().is_some_and(can_keep) { self.tray.held() } else { Dice::NONE }
    }
}

/// Plays the move that has this place in the record, with the dice that its seed holds for it.
fn play_step(record: &Record, board: &mut Board, step: usize, chosen: &Move) -> Option<Vec<Event>> {
    if record.rules.has_no_dice() != matches!(chosen, Move::Write { .. }) {
        return None;
    }
    board.play(chosen, record.rules.has_real_dice(), &mut random_stream(record.seed, step + 1))
}

impl Session {
    /// Solves the game and replays the record. It gives `None` if a move of the record is not legal.
    pub fn open(
        record: Record,
        engine: &Engine,
        budget: &Budget,
    ) -> Result<Option<Self>, Refusal<Fault>> {
        let mut session = Self::begin(record.clone(), engine, budget)?;
        if !record.moves.iter().all(|chosen| session.apply(chosen).is_some()) {
            return Ok(None);
        }
        // The moves do not say which of two dice alike was held.
        if record.tray.has_the_faces_of(&session.record.tray) {
            session.record.tray = record.tray;
        }
        Ok(Some(session))
    }

    /// Solves the game, and starts it before any move of the record.
    pub fn begin(record: Record, engine: &Engine, budget: &Budget) -> Result<Self, Refusal<Fault>> {
        let board =
            Board::new(&record.rules, record.players.len(), &mut random_stream(record.seed, 0))?;
        if record.rules.has_no_dice() && record.players.iter().any(|player| player.computer) {
            return Err(Fault::ComputerWithoutDice.into());
        }
        Ok(Self {
            coach: engine.coaches.of(&record.rules, &board, engine.threads, budget)?,
            record: Record { moves: Vec::new(), tray: Tray::default(), ..record },
            board,
            journal: Vec::new(),
            last_events: 0,
            undone: Vec::new(),
            by_people: Vec::new(),
            decisions: OnceLock::new(),
        })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// A game that has ended, or in which no person has moved, has nothing to go on with.
    pub fn is_worth_saving(&self) -> bool {
        !self.view().is_over() && !self.by_people.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        !self.record.fair && !self.by_people.is_empty()
    }

    pub fn view(&self) -> View<'_> {
        View {
            board: &self.board,
            tray: &self.record.tray,
            players: &self.record.players,
            journal: &self.journal,
            latest: &self.journal[self.last_events..],
            moves: self.record.moves.len(),
            level: self.record.level,
            is_fair: self.record.fair,
            has_real_dice: self.record.rules.has_real_dice(),
            has_no_dice: self.record.rules.has_no_dice(),
            is_estimated: matches!(&*self.coach, Coach::Yams(coach) if !coach.is_whole()),
        }
    }

    /// It counts this game too, once it is over.
    pub fn series(&self) -> Series {
        if self.view().is_over() {
            self.record.series.after(&self.board.winners(), self.record.players.len())
        } else {
            self.record.series.clone()
        }
    }

    pub fn advice(&self) -> Advice {
        self.coach.advice(&self.board)
    }

    /// It is `None` unless this is Yams for several players, near its end.
    pub fn advice_to_win(&self) -> Option<Advice> {
        self.coach.advice_to_win(&self.board)
    }

    pub fn best_move(&self) -> Move {
        self.advised_move(false)
    }

    /// With `to_win`, it is the best for winning at Yams, where that is known.
    pub fn advised_move(&self, to_win: bool) -> Move {
        let advice = to_win.then(|| self.advice_to_win()).flatten();
        Skill::Expert.choose(advice.unwrap_or_else(|| self.advice()), 0)
    }

    /// Says why the best move is the best, once there are dice on the table.
    pub fn reason(&self) -> Option<Reason> {
        Reason::of(&self.advice().options.first()?.0, &self.board, &self.coach)
    }

    /// It depends only on the seed and the moves, so a resumed game goes the same way.
    pub fn computers_move(&self) -> Option<Move> {
        // The seed is inverted, so that the choice tells nothing of the dice.
        let random = random_stream(!self.record.seed, self.record.moves.len())();
        self.view().is_computers_turn().then(|| match self.record.level {
            Skill::Champion => self.advised_move(true),
            level => level.choose(self.advice(), random),
        })
    }

    pub fn review(&self, player: usize) -> Review<'_> {
        let decisions = self.decisions.get_or_init(|| self.decisions_from(0));
        Review::new(player, decisions, &self.board, &self.coach)
    }

    /// It is `None` unless the last move was a choice.
    pub fn last_decision(&self) -> Option<Decision> {
        self.decisions_from(self.record.moves.len().checked_sub(1)?).pop()
    }

    fn decisions_from(&self, first: usize) -> Vec<Decision> {
        let mut board = self.first_board();
        let mut decisions = Vec::new();
        for (step, chosen) in self.record.moves.iter().enumerate() {
            if step >= first {
                let is_a_persons = self.by_people.contains(&step);
                decisions.extend(Decision::of(chosen, is_a_persons, &board, &self.coach));
            }
            play_step(&self.record, &mut board, step, chosen);
        }
        decisions
    }

    /// Says which dice the player is about to keep, since two of them may be alike.
    pub fn hold(&mut self, places: &[usize]) {
        self.record.tray.hold(places);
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
            Action::Undo | Action::Redo if self.record.fair => Err(IllegalMove::FairGame),
            Action::Undo => {
                let &step = self.by_people.last().ok_or(IllegalMove::NothingToUndo)?;
                self.undone.push(self.record.moves[step..].to_vec());
                self.rewind(step);
                Ok(Vec::new())
            }
            Action::Redo => {
                let moves = self.undone.pop().ok_or(IllegalMove::NothingToRedo)?;
                Ok(self.replay(&moves))
            }
            Action::NewGame => {
                self.record.series = self.series();
                self.record.seed = self.record.seed.wrapping_add(1);
                self.undone.clear();
                self.rewind(0);
                Ok(Vec::new())
            }
        }
    }

    /// Forgets all but the first moves.
    pub fn rewind(&mut self, kept: usize) {
        let mut moves = std::mem::take(&mut self.record.moves);
        moves.truncate(kept);
        self.board = self.first_board();
        self.record.tray = Tray::default();
        self.journal.clear();
        self.last_events = 0;
        self.by_people.clear();
        self.decisions.take();
        self.replay(&moves);
    }

    fn first_board(&self) -> Board {
        self.board.restarted(self.record.players.len(), &mut random_stream(self.record.seed, 0))
    }

    /// These moves were played from the same place before, so they are legal.
    fn replay(&mut self, moves: &[Move]) -> Vec<Event> {
        moves.iter().filter_map(|chosen| self.apply(chosen)).flatten().collect()
    }

    fn apply(&mut self, chosen: &Move) -> Option<Vec<Event>> {
        let step = self.record.moves.len();
        let is_a_persons = self.view().persons_turn().is_some();
        let events = play_step(&self.record, &mut self.board, step, chosen)?;
        if let Some(&Event::Threw { kept, hand, .. }) = events.first() {
            self.record.tray.throw(kept, hand);
        }
        self.last_events = self.journal.len();
        self.journal.extend_from_slice(&events);
        self.by_people.extend(is_a_persons.then_some(step));
        self.decisions.take();
        self.record.moves.push(chosen.clone());
        Some(events)
    }
}
