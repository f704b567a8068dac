//! How a new game is asked for.

use super::faults::Fault;
use super::strength::Strength;
use crate::games::players::{self, Player, Who};
use crate::input::Invalid;
use crate::refusal::Refusal;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Setup {
    pub players: Option<String>,
    /// These name the people in turn, whatever signs they hold.
    pub names: Vec<String>,
    pub opponent: Option<Who>,
    pub level: Option<Strength>,
    pub first: Option<Who>,
    /// The game starts after these moves.
    pub from: Option<String>,
    /// A fair game has no hint and no undo.
    pub fair: bool,
    #[serde(skip)]
    pub seed: u64,
}

impl Setup {
    /// Gives the one who is to move, then the other. One person alone plays the computer.
    pub(super) fn seats(&self) -> Result<[Player; 2], Refusal<Fault>> {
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
        seats.extend((seats.len() == 1).then_some(Player::COMPUTER));
        players::name_people(&mut seats, &self.names);
        let wants_computer = self.level.is_some() || self.first == Some(Who::Computer);
        match (seats.iter().filter(|seat| seat.computer).count(), seats.try_into()) {
            (0, Ok(_)) if wants_computer => Err(Refusal::Fault(Fault::NoComputer)),
            (0 | 1, Ok(seats)) => Ok(seats),
            _ => Err(Refusal::Fault(Fault::NotTwoPlayers)),
        }
    }
}
