//! Connect Four on arrays, solved by trying every move. It shares nothing with the solver.

use std::collections::HashMap;

/// By column, then row: 0 for empty, 1 and 2 for the players.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Grid([[u8; 6]; 7]);

impl Grid {
    pub(super) fn after(moves: &str) -> Self {
        moves
            .bytes()
            .fold(Self::default(), |grid, digit| grid.play(usize::from(digit - b'1')).unwrap().0)
    }

    fn tokens(&self) -> i32 {
        self.0.as_flattened().iter().filter(|&&cell| cell != 0).count() as i32
    }

    /// Returns the next grid, and whether the move wins.
    fn play(mut self, column: usize) -> Option<(Self, bool)> {
        let (row, player) =
            (self.0[column].iter().position(|&cell| cell == 0)?, 1 + self.tokens() as u8 % 2);
        self.0[column][row] = player;
        let run = |right: isize, up: isize| {
            let cell = |steps: isize| {
                self.0
                    .get(column.checked_add_signed(right * steps)?)?
                    .get(row.checked_add_signed(up * steps)?)
            };
            (1..).take_while(|&steps| cell(steps) == Some(&player)).count()
        };
        let wins = [(1, 0), (0, 1), (1, 1), (1, -1)]
            .iter()
            .any(|&(right, up)| run(right, up) + run(-right, -up) >= 3);
        Some((self, wins))
    }
}

#[derive(Default)]
pub(super) struct Minimax(HashMap<Grid, i32>);

impl Minimax {
    pub(super) fn columns(&mut self, grid: Grid) -> [Option<i32>; 7] {
        std::array::from_fn(|column| {
            let (next, wins) = grid.play(column)?;
            Some(if wins { 22 - (grid.tokens() / 2 + 1) } else { -self.score(next) })
        })
    }

    pub(super) fn score(&mut self, grid: Grid) -> i32 {
        if let Some(&score) = self.0.get(&grid) {
            return score;
        }
        let score = self.columns(grid).into_iter().flatten().max().unwrap_or(0);
        self.0.insert(grid, score);
        score
    }
}
