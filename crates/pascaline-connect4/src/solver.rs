//! The questions that a solver answers.

use crate::book::Book;
use crate::policy::Network;
use crate::search::{InstructionSet, Interval};
use crate::table::TableMemory;
use crate::{Cancelled, Column, Control, Outcome, Position, Score};
use std::io;

/// About the size of a core's own cache.
const NEAR_TABLE_BYTES: usize = 1 << 20;

/// How to set up a [`Solver`].
#[derive(Clone, Debug)]
pub struct Options {
    table_bytes: usize,
    threads: usize,
    book: bool,
}

impl Default for Options {
    /// Uses one thread, the opening book, and 128 MiB of table.
    fn default() -> Self {
        Self { table_bytes: 128 << 20, threads: 1, book: true }
    }
}

impl Options {
    /// The shared table grows with the search, to the largest power of two within this size, and
    /// 16 KiB at least. Each thread adds 1 MiB.
    pub fn table_bytes(self, table_bytes: usize) -> Self {
        Self { table_bytes, ..self }
    }

    /// Sets how many threads share the work on a position. Zero is taken as one.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Sets whether to use the opening book. Scores are the same either way.
    pub fn book(self, book: bool) -> Self {
        Self { book, ..self }
    }
}

/// Gives exact scores. It remembers what it has proved, so keep one for a whole game or file.
pub struct Solver {
    pub(crate) instructions: InstructionSet,
    pub(crate) table: TableMemory,
    /// There is one of these small tables for each thread.
    pub(crate) near_tables: Vec<TableMemory>,
    pub(crate) book: Option<&'static Book>,
    pub(crate) network: &'static Network,
    /// Whether any position has needed the shared table yet.
    pub(crate) uses_table: bool,
}

impl Solver {
    /// Makes a solver. It fails if the system refuses the memory.
    pub fn new(options: &Options) -> io::Result<Self> {
        let near_bytes = NEAR_TABLE_BYTES.min(options.table_bytes);
        Ok(Self {
            instructions: InstructionSet::fastest(),
            table: TableMemory::growing(options.table_bytes)?,
            near_tables: (0..options.threads)
                .map(|_| TableMemory::new(near_bytes))
                .collect::<Result<_, _>>()?,
            book: options.book.then(Book::built_in),
            network: Network::built_in(),
            uses_table: false,
        })
    }

    /// Returns the exact score for the side to move. A finished game has one too.
    pub fn score(&mut self, position: Position, control: &Control) -> Result<Score, Cancelled> {
        self.clamped_score(position, Interval::ANY, control)
    }

    /// Returns whether the side to move wins, draws or loses. This is quicker than finding the
    /// score.
    pub fn outcome(&mut self, position: Position, control: &Control) -> Result<Outcome, Cancelled> {
        Ok(self.clamped_score(position, Interval { lower: -1, upper: 1 }, control)?.outcome())
    }

    /// Returns what the side to move scores by playing each column, or `None` where it cannot play.
    pub fn columns(
        &mut self,
        position: Position,
        control: &Control,
    ) -> Result<[Option<Score>; 7], Cancelled> {
        let mut scores = [None; 7];
        for (column, child) in position.moves() {
            let twin = scores[6 - column.index()].filter(|_| position == position.mirrored());
            scores[column.index()] = Some(match twin {
                Some(score) => score,
                None => -self.score(child, control)?,
            });
        }
        Ok(scores)
    }

    /// Returns perfect play by both sides to the end of the game. Of equal moves, it takes the most
    /// central.
    pub fn best_line(
        &mut self,
        mut position: Position,
        control: &Control,
    ) -> Result<Vec<Column>, Cancelled> {
        let mut score = self.score(position, control)?;
        let mut line = Vec::new();
        'game: loop {
            // No move leaves the opponent less than this, and the best ones leave no more.
            score = -score;
            let wanted = Interval { lower: score.0, upper: score.0 + 1 };
            for (column, child) in position.moves() {
                if self.clamped_score(child, wanted, control)? == score {
                    line.push(column);
                    position = child;
                    continue 'game;
                }
            }
            return Ok(line);
        }
    }
}
