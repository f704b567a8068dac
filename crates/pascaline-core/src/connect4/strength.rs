//! How well the computer plays.

use crate::input::{Choice, choice};
use pascaline_connect4::{Cancelled, Column, Control, Level, Position, Solver};

choice! {
    #[derive(Default)]
    pub enum Strength {
        Child = "child" | "enfant",
        Careless = "careless" | "étourdi" | "etourdi",
        Beginner = "beginner" | "débutant" | "debutant" | "1",
        Easy = "easy" | "facile" | "2",
        #[default]
        Medium = "medium" | "moyen" | "3",
        Hard = "hard" | "difficile" | "4",
        Perfect = "perfect" | "parfait" | "5",
    }
}

impl Strength {
    /// Gives how far it sees when it looks at the board, and on how many moves in four it does.
    fn sight(self) -> (Level, u64) {
        match self {
            Self::Child => (Level::Beginner, 1),
            Self::Careless => (Level::Beginner, 3),
            Self::Beginner => (Level::Beginner, 4),
            Self::Easy => (Level::Easy, 4),
            Self::Medium => (Level::Medium, 4),
            Self::Hard => (Level::Hard, 4),
            Self::Perfect => (Level::Perfect, 4),
        }
    }

    pub(super) fn next(self) -> Option<Self> {
        Self::all().skip_while(|&strength| strength != self).nth(1)
    }

    /// It is `None` once the game is over.
    pub(super) fn choose(
        self,
        position: Position,
        random: u64,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Option<Column>, Cancelled> {
        let (level, looks) = self.sight();
        if random >> 62 < looks {
            return solver.choose(position, level, random, control);
        }
        let columns: Vec<_> = position.moves().map(|(column, _)| column).collect();
        Ok(random.checked_rem(columns.len() as u64).map(|index| columns[index as usize]))
    }
}
