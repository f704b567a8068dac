//! What every column leads to.

use pascaline_connect4::{Column, Score};

/// A full column has no score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scores(pub [Option<Score>; 7]);

impl Scores {
    pub fn best_score(&self) -> Option<Score> {
        self.0.into_iter().flatten().max()
    }

    pub fn best_columns(&self) -> Vec<Column> {
        let best = self.best_score();
        Column::ALL
            .into_iter()
            .filter(|column| best.is_some() && self.0[column.index()] == best)
            .collect()
    }
}
