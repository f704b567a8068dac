//! What the project's tools need to rebuild the book and the network, and to time the search.
//! Not a stable interface.
#![allow(missing_docs)]

pub use crate::policy::features::{Features, PLANE_BITS, PLANES, set_bits};
pub use crate::policy::{NARROW, SCALE_BITS, WIDE};

use crate::book::{self, Book};
use crate::lanes::Portable;
use crate::search::{Children, InstructionSet, Root, SearchContext, Searcher};
use crate::table::TableMemory;
use crate::{Control, Options, Position, Solver};
use std::io;

/// Names the versions of the search that this processor can run, the fastest first.
pub fn instruction_sets() -> Vec<&'static str> {
    InstructionSet::available().iter().map(|set| set.name).collect()
}

/// Has a solver use one of [`instruction_sets`], and returns whether the name is among them.
pub fn force_instruction_set(solver: &mut Solver, name: &str) -> bool {
    let set = InstructionSet::available().into_iter().find(|set| set.name == name);
    set.inspect(|&set| solver.instructions = set).is_some()
}

pub fn encode_book(scores: impl Iterator<Item = (Position, i32)>) -> Vec<u8> {
    book::encode(scores)
}

pub fn book_entries() -> impl Iterator<Item = (Position, i32)> {
    Book::built_in().entries()
}

/// Returns a number that a position shares with its mirror, and with no other.
pub fn canonical_key(position: Position) -> u64 {
    let key = crate::bits::key(position.mover, position.taken);
    key.min(crate::bits::mirror(key))
}

/// Returns `None` if the score is plain without a search.
pub fn features(position: Position, target: i32) -> Option<Features> {
    let Root::Open(node) = Root::of(position) else { return None };
    Some(Features::of(&node, target, &Children::<Portable, 8>::of(&node)))
}

/// Measures what a search costs when it starts with an empty table.
pub struct Gauge {
    solver: Solver,
    /// The tables are of growing sizes, so that emptying one costs little beside the search that
    /// uses it.
    tables: Vec<TableMemory>,
}

impl Gauge {
    pub fn new() -> io::Result<Self> {
        let tables = (14..26).map(|bits| TableMemory::new(1 << bits)).collect::<Result<_, _>>()?;
        Ok(Self { solver: Solver::new(&Options::default().book(false).table_bytes(0))?, tables })
    }

    /// Returns the nodes that it takes to learn whether the score reaches `target`, and the answer.
    /// The result is `None` if that is more than `limit`.
    pub fn cost(&self, position: Position, target: i32, limit: u64) -> Option<(u64, bool)> {
        let node = match Root::of(position) {
            Root::Settled(score) => return Some((0, score >= target)),
            Root::Open(node) => node,
        };
        let table = self.tables[(limit.max(1).ilog2() as usize).clamp(11, 22) - 11].table();
        table.clear();
        let control = Control::new();
        let mut searcher = Searcher::new(
            SearchContext { table, room: u64::MAX, ..self.solver.context(&control) },
            table,
        );
        let bound = searcher.probe_within(&node, target, limit)?;
        Some((searcher.nodes(), bound >= target))
    }
}
