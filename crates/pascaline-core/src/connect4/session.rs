//! A game being played: its moves, and who plays them.

use super::faults::Fault;
use super::moves::{self, digits, player_number};
use super::record::{Computer, Record, Strength};
use super::thinking::Question;
use crate::games::players::{self, Who};
use crate::games::random_stream;
use crate::input::Invalid;
use crate::refusal::Refusal;
use pascaline_connect4::{Column, Player, Position, Status};

/// How a new game is asked for.
#[derive(Clone, Default)]
pub struct Setup {
    pub players: Option<String>,
    pub opponent: Option<Who>,
    pub level: Option<Strength>,
    pub first: Option<Who>,
    /// The game starts after these moves.
    pub from: Option<String>,
    pub seed: u64,
}

#[derive(Clone)]
pub struct Session {
    /// It holds the moves played, then those that were undone and can be redone. All are legal.
    line: Vec<Column>,
    played: usize,
    computer: Option<(Player, Strength)>,
    names: [Option<String>; 2],
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Drop(Column),
    /// Goes back to the last time that a person had to move.
    Undo,
    Redo,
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
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub position: Position,
    pub moves: &'a [Column],
    pub computer: Option<(Player, Strength)>,
    names: &'a [Option<String>; 2],
}

impl<'a> View<'a> {
    /// It is `None` for the computer, and for someone who gave no name.
    pub fn name(self, player: Player) -> Option<&'a str> {
        let is_a_person = self.computer.is_none_or(|(side, _)| side != player);
        self.names[usize::from(player_number(player)) - 1].as_deref().filter(|_| is_a_person)
    }

    pub fn is_over(self) -> bool {
        !matches!(self.position.status(), Status::ToMove(_))
    }

    pub fn is_computers_turn(self) -> bool {
        self.computer.is_some_and(|(player, _)| self.position.status() == Status::ToMove(player))
    }
}

impl Setup {
    /// Gives the one who is to move, then the other. One person alone plays the computer.
    fn seats(&self) -> Result<[players::Player; 2], Refusal<Fault>> {
        for other in [("opponent", self.opponent.is_some()), ("first", self.first.is_some())] {
            Invalid::unless_alone(&[("players", self.players.is_some()), other])?;
        }
        let usual = match (self.opponent, self.first) {
            (Some(Who::Human), _) => "2",
            (_, Some(Who::Computer)) => "computer,",
            _ if self.opponent.is_some() || self.level.is_some() => "1",
            _ => "2",
        };
        let mut seats = players::listed(self.players.as_deref().unwrap_or(usual));
        seats.extend((seats.len() == 1).then_some(players::Player::COMPUTER));
        let wants_computer = self.level.is_some() || self.first == Some(Who::Computer);
        match (seats.iter().filter(|seat| seat.computer).count(), seats.try_into()) {
            (0, Ok(_)) if wants_computer => Err(Refusal::Fault(Fault::NoComputer)),
            (0 | 1, Ok(seats)) => Ok(seats),
            _ => Err(Refusal::Fault(Fault::NotTwoPlayers)),
        }
    }
}

fn columns(moves: &str) -> Vec<Column> {
    moves.chars().filter_map(Column::from_digit).collect()
}

impl Session {
    pub fn begin(setup: &Setup) -> Result<Self, Refusal<Fault>> {
        let moves = setup.from.as_deref().unwrap_or_default().trim();
        let next = moves::position(moves, moves)?.turn();
        let line = columns(moves);
        let mut session = Self {
            played: line.len(),
            line,
            computer: None,
            names: [None, None],
            seed: setup.seed,
        };
        for (side, seat) in [next, next.opponent()].into_iter().zip(setup.seats()?) {
            if seat.computer {
                session.computer = Some((side, setup.level.unwrap_or_default()));
            }
            session.names[usize::from(player_number(side)) - 1] = seat.name;
        }
        Ok(session)
    }

    /// Gives `None` if the record is not that of a legal game.
    pub fn resume(record: Record) -> Option<Self> {
        let line = record.moves.clone() + &record.undone;
        line.parse::<Position>().ok()?;
        let computer = match record.computer {
            None => None,
            Some(Computer { player: 1, level }) => Some((Player::First, level)),
            Some(Computer { player: 2, level }) => Some((Player::Second, level)),
            Some(_) => return None,
        };
        Some(Self {
            line: columns(&line),
            played: record.moves.len(),
            computer,
            names: record.names,
            seed: record.seed,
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
        }
    }

    /// A game that has ended, or not begun, has nothing to go on with.
    pub fn is_worth_saving(&self) -> bool {
        !self.view().is_over() && !self.line.is_empty()
    }

    pub fn view(&self) -> View<'_> {
        self.view_after(self.played)
    }

    fn view_after(&self, played: usize) -> View<'_> {
        let moves = &self.line[..played];
        let position = moves
            .iter()
            .fold(Position::EMPTY, |position, &column| position.play(column).unwrap_or(position));
        View { position, moves, computer: self.computer, names: &self.names }
    }

    /// This is what to ask the engine if it is the computer's turn. It depends only on the seed and
    /// the moves, so a resumed game goes the same way.
    pub fn computers_question(&self) -> Option<Question> {
        let view = self.view();
        let (_, strength) = self.computer.filter(|_| view.is_computers_turn())?;
        let random = random_stream(self.seed, self.played)();
        Some(Question::Move { position: view.position, level: strength.level(), random })
    }

    /// Only a drop gives events. After any other action, the view says where the game stands.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, IllegalMove> {
        match action {
            Action::Drop(column) => return self.drop_token(column),
            Action::Undo => {
                let last =
                    (0..self.played).rfind(|&played| !self.view_after(played).is_computers_turn());
                self.played = last.ok_or(IllegalMove::NothingToUndo)?;
            }
            Action::Redo if self.played == self.line.len() => {
                return Err(IllegalMove::NothingToRedo);
            }
            Action::Redo => {
                let mut later = self.played + 1..self.line.len();
                let next = later.find(|&played| !self.view_after(played).is_computers_turn());
                self.played = next.unwrap_or(self.line.len());
            }
            Action::SwapSides => {
                self.computer = self.computer.map(|(player, level)| (player.opponent(), level));
                self.names.reverse();
            }
            Action::NextOpponent => {
                self.computer = match self.computer {
                    None => Some((self.view().position.turn().opponent(), Strength::Beginner)),
                    Some((player, level)) => level.next().map(|next| (player, next)),
                };
            }
            Action::NewGame => {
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
