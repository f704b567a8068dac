//! Opponents who see only so far ahead.

use crate::score::win_after;
use crate::search::Interval;
use crate::{Cancelled, Column, Control, Position, Score, Solver};

/// How well the computer plays. Within its sight it makes no mistake, so even a beginner takes a
/// win in one and blocks one. Beyond, it guesses, with a liking for the centre.
///
/// ```
/// use pascaline_connect4::{Control, Level, Options, Solver};
///
/// let mut solver = Solver::new(&Options::default())?;
/// let block = solver.choose("12121".parse()?, Level::Beginner, 7, &Control::new())?;
/// assert_eq!(block.map(|column| column.number()), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Sees one move ahead for each side.
    Beginner,
    /// Sees two moves ahead for each side.
    Easy,
    /// Sees four moves ahead for each side.
    Medium,
    /// Sees eight moves ahead for each side.
    Hard,
    /// Sees to the end of the game.
    Perfect,
}

impl Level {
    /// All the levels, from the weakest.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    fn depth(self) -> Option<i32> {
        match self {
            Self::Beginner => Some(1),
            Self::Easy => Some(2),
            Self::Medium => Some(4),
            Self::Hard => Some(8),
            Self::Perfect => None,
        }
    }
}

/// How often each column is guessed, among moves that look alike.
const COLUMN_WEIGHTS: [u64; 7] = [1, 2, 4, 6, 4, 2, 1];

impl Solver {
    /// Returns the move of an opponent of that level, or `None` if the game is over. `luck` is any
    /// random number, and decides between moves that look as good as each other.
    pub fn choose(
        &mut self,
        position: Position,
        level: Level,
        luck: u64,
        control: &Control,
    ) -> Result<Option<Column>, Cancelled> {
        let mut seen = Vec::new();
        for (column, child) in position.moves() {
            let score = match level.depth() {
                Some(moves) => self.score_within(child, moves, control)?,
                None => self.score(child, control)?,
            };
            seen.push((column, -score));
        }
        let best = seen.iter().map(|&(_, score)| score).max();
        let choices = seen.iter().filter(|&&(_, score)| Some(score) == best);
        let tickets: Vec<_> = choices
            .flat_map(|&(column, _)| (0..COLUMN_WEIGHTS[column.index()]).map(move |_| column))
            .collect();
        Ok(luck.checked_rem(tickets.len() as u64).map(|ticket| tickets[ticket as usize]))
    }

    /// Returns the score if either side wins within `moves` moves of its own, the last one played
    /// included, and otherwise 0.
    fn score_within(
        &mut self,
        position: Position,
        moves: i32,
        control: &Control,
    ) -> Result<Score, Cancelled> {
        let tokens = position.tokens() as i32;
        let slowest = |first: i32| win_after(first + 2 * (moves - 1)).max(1);
        let (win, loss) = (slowest(tokens), -slowest(tokens - 1));
        let at_best =
            self.clamped_score(position, Interval { lower: win - 1, ..Interval::ANY }, control)?;
        if at_best.0 >= win {
            return Ok(at_best);
        }
        let at_worst =
            self.clamped_score(position, Interval { upper: loss + 1, ..Interval::ANY }, control)?;
        Ok(if at_worst.0 <= loss { at_worst } else { Score(0) })
    }
}
