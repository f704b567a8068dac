//! The running score of games between the same players.

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Series {
    /// So many games were played to their end.
    pub games: u32,
    /// It is indexed by seat, and may stop before the last one.
    wins: Vec<u32>,
}

impl Series {
    pub fn wins_of(&self, seat: usize) -> u32 {
        self.wins.get(seat).copied().unwrap_or(0)
    }

    /// Counts one more game. A draw has no winner.
    pub(crate) fn after(&self, winners: &[usize], seats: usize) -> Self {
        let wins = |seat| self.wins_of(seat).saturating_add(winners.contains(&seat).into());
        Self { games: self.games.saturating_add(1), wins: (0..seats).map(wins).collect() }
    }

    /// Follows two players who change seats.
    pub(crate) fn swap_seats(&mut self) {
        self.wins = vec![self.wins_of(1), self.wins_of(0)];
    }
}
