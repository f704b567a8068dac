//! A game being played: its moves, and who plays them.

use super::faults::Fault;
use super::moves::{self, digits, player_number};
use super::puzzle::Puzzle;
use super::record::{Computer, Goal, Record};
use super::setup::Setup;
use super::strength::Strength;
use super::thinking::Question;
use crate::games::random_stream;
use crate::games::save::{self, SaveError};
use crate::games::series::Series;
use crate::refusal::Refusal;
use pascaline_connect4::{Column, Player, Position, Status};

#[derive(Clone)]
pub struct Session {
    /// It holds the moves played, then those that were undone and can be redone. All are legal.
    line: Vec<Column>,
    played: usize,
    computer: Option<(Player, Strength)>,
    names: [Option<String>; 2],
    seed: u64,
    is_fair: bool,
    /// It counts the games before this one.
    series: Series,
    goal: Option<Goal>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Drop(Column),
    /// Goes back to the last time that a person had to move.
    Undo,
    Redo,
    /// After the end this starts another game too, so that the win stays with its winner.
    SwapSides,
    /// Goes from a person to each level of the computer in turn, and back to a person.
    NextOpponent,
    /// Starts another game between the same players.
    NewGame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Dropped(Player, Column),
    Won(Player),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IllegalMove {
    ColumnFull(Column),
    GameOver,
    NothingToUndo,
    NothingToRedo,
    /// A fair game cannot be taken back, and keeps its players until it ends.
    FairGame,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub position: Position,
    pub moves: &'a [Column],
    pub computer: Option<(Player, Strength)>,
    pub is_fair: bool,
    /// Only a puzzle has one.
    pub goal: Option<Goal>,
    names: &'a [Option<String>; 2],
}

impl<'a> View<'a> {
    /// It is `None` for the computer, and for someone who gave no name.
    pub fn name(self, player: Player) -> Option<&'a str> {
        let is_a_person = self.computer.is_none_or(|(side, _)| side != player);
        self.names[seat(player)].as_deref().filter(|_| is_a_person)
    }

    pub fn is_over(self) -> bool {
        !matches!(self.position.status(), Status::ToMove(_))
    }

    pub fn is_computers_turn(self) -> bool {
        self.computer.is_some_and(|(player, _)| self.position.status() == Status::ToMove(player))
    }
}

fn seat(player: Player) -> usize {
    usize::from(player == Player::Second)
}

impl Session {
    fn after(line: Vec<Column>, seed: u64) -> Self {
        Self {
            played: line.len(),
            line,
            computer: None,
            names: [None, None],
            seed,
            is_fair: false,
            series: Series::default(),
            goal: None,
        }
    }

    pub fn begin(setup: &Setup) -> Result<Self, Refusal<Fault>> {
        let line = moves::line(setup.from.as_deref().unwrap_or_default())?;
        let mut session = Self { is_fair: setup.fair, ..Self::after(line, setup.seed) };
        let next = session.view().position.turn();
        for (side, player) in [next, next.opponent()].into_iter().zip(setup.seats()?) {
            if player.computer {
                session.computer = Some((side, setup.level.unwrap_or_default()));
            }
            session.names[seat(side)] = player.name;
        }
        Ok(session)
    }

    /// The computer defends as long as it can.
    pub fn of_puzzle(puzzle: &Puzzle, seed: u64) -> Self {
        Self {
            computer: Some((puzzle.position.turn().opponent(), Strength::Perfect)),
            goal: Some(Goal { start: puzzle.moves.len(), win_in: puzzle.win_in }),
            ..Self::after(puzzle.moves.clone(), seed)
        }
    }

    /// Opens the text of a saved game.
    pub fn read(text: &str) -> Result<Self, SaveError> {
        Self::resume(save::read(text, super::NAME)?).ok_or(SaveError::Damaged)
    }

    /// Gives `None` if the record is not that of a legal game.
    fn resume(record: Record) -> Option<Self> {
        let text = record.moves.clone() + &record.undone;
        text.parse::<Position>().ok()?;
        let computer = match record.computer {
            None => None,
            Some(Computer { player: 1, level }) => Some((Player::First, level)),
            Some(Computer { player: 2, level }) => Some((Player::Second, level)),
            Some(_) => return None,
        };
        Some(Self {
            line: moves::columns(&text),
            played: record.moves.len(),
            computer,
            names: record.names,
            seed: record.seed,
            is_fair: record.fair,
            series: record.series,
            goal: record.goal,
        })
    }

    pub fn record(&self) -> Record {
        let (moves, undone) = self.line.split_at(self.played);
        Record {
            moves: digits(moves),
            undone: digits(undone),
            computer: self
                .computer
                .map(|(player, level)| Computer { player: player_number(player), level }),
            names: self.names.clone(),
            seed: self.seed,
            fair: self.is_fair,
            series: self.series.clone(),
            goal: self.goal,
        }
    }

    /// A puzzle, and a game that has ended or not begun, have nothing to go on with.
    pub fn is_worth_saving(&self) -> bool {
        !self.view().is_over() && !self.line.is_empty() && self.goal.is_none()
    }

    /// It counts this game too, once it is over.
    pub fn series(&self) -> Series {
        match self.view().position.status() {
            _ if self.goal.is_some() => Series::default(),
            Status::ToMove(_) => self.series.clone(),
            Status::Won(winner) => self.series.after(&[seat(winner)], 2),
            Status::Drawn => self.series.after(&[], 2),
        }
    }

    pub fn view(&self) -> View<'_> {
        self.view_after(self.played)
    }

    fn view_after(&self, played: usize) -> View<'_> {
        let moves = &self.line[..played];
        let Self { computer, is_fair, goal, .. } = *self;
        View { position: moves::after(moves), moves, computer, is_fair, goal, names: &self.names }
    }

    /// This is what to ask the engine if it is the computer's turn. It depends only on the seed and
    /// the moves, so a resumed game goes the same way.
    pub fn computers_question(&self) -> Option<Question> {
        let view = self.view();
        let (_, level) = self.computer.filter(|_| view.is_computers_turn())?;
        let random = random_stream(self.seed, self.played)();
        Some(Question::Move { position: view.position, level, random })
    }

    /// Gives how many moves had been played when a person last had to move.
    fn last_choice(&self) -> Option<usize> {
        let start = self.goal.map_or(0, |goal| goal.start);
        (start..self.played).rfind(|&played| !self.view_after(played).is_computers_turn())
    }

    pub fn can_undo(&self) -> bool {
        !self.is_fair && self.last_choice().is_some()
    }

    /// Gives the last move of a person, with the position that it was played in.
    pub fn last_decision(&self) -> Option<(Position, Column)> {
        self.last_choice().map(|played| (self.view_after(played).position, self.line[played]))
    }

    /// Only a drop gives events. After any other action, the view says where the game stands.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, IllegalMove> {
        let is_under_way = self.played > 0 && !self.view().is_over();
        match action {
            Action::Drop(column) => return self.drop_token(column),
            Action::Undo | Action::Redo if self.is_fair => return Err(IllegalMove::FairGame),
            Action::SwapSides | Action::NextOpponent if self.is_fair && is_under_way => {
                return Err(IllegalMove::FairGame);
            }
            Action::Undo => self.played = self.last_choice().ok_or(IllegalMove::NothingToUndo)?,
            Action::Redo if self.played == self.line.len() => {
                return Err(IllegalMove::NothingToRedo);
            }
            Action::Redo => {
                let mut later = self.played + 1..self.line.len();
                let next = later.find(|&played| !self.view_after(played).is_computers_turn());
                self.played = next.unwrap_or(self.line.len());
            }
            Action::SwapSides => {
                if self.view().is_over() {
                    self.play(Action::NewGame)?;
                }
                self.computer = self.computer.map(|(player, level)| (player.opponent(), level));
                self.names.reverse();
                self.series.swap_seats();
            }
            Action::NextOpponent => {
                self.series = Series::default();
                self.computer = match self.computer {
                    None => Some((self.view().position.turn().opponent(), Strength::Child)),
                    Some((player, level)) => level.next().map(|next| (player, next)),
                };
            }
            Action::NewGame => {
                self.series = self.series();
                self.goal = None;
                self.line.clear();
                self.played = 0;
                self.seed = self.seed.wrapping_add(1);
            }
        }
        Ok(Vec::new())
    }

    fn drop_token(&mut self, column: Column) -> Result<Vec<Event>, IllegalMove> {
        let position = self.view().position;
        let Status::ToMove(player) = position.status() else { return Err(IllegalMove::GameOver) };
        let next = position.play(column).map_err(|_| IllegalMove::ColumnFull(column))?;
        // Playing the move that was undone keeps the later ones, which can still be redone.
        if self.line.get(self.played) != Some(&column) {
            self.line.truncate(self.played);
            self.line.push(column);
        }
        self.played += 1;
        let ending = match next.status() {
            Status::ToMove(_) => None,
            Status::Won(winner) => Some(Event::Won(winner)),
            Status::Drawn => Some(Event::Drawn),
        };
        Ok([Event::Dropped(player, column)].into_iter().chain(ending).collect())
    }
}
