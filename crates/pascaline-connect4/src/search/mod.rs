//! The search: one thread, what it shares with the others, and when it stops.

mod dispatch;
pub(crate) mod follow_up;
mod narrowing;
mod node;
mod ordering;
mod probe;
mod threads;
pub(crate) mod traps;

pub(crate) use dispatch::InstructionSet;
pub(crate) use narrowing::{Interval, ScoreSearch};
pub(crate) use node::{Children, Node, Root};
pub(crate) use threads::SearchThreads;

use crate::Control;
use crate::book::Book;
use crate::policy::Network;
use crate::table::{Hash, ScoreBounds, TranspositionTable};

/// The search checks whether it should stop once in this many nodes.
const NODES_BETWEEN_POLLS: u64 = 512;

/// What the threads of a search have in common.
#[derive(Clone, Copy)]
pub(crate) struct SearchContext<'a> {
    pub instructions: InstructionSet,
    pub table: TranspositionTable<'a>,
    /// A thread stops after this many stores in the table, so that the table can grow.
    pub room: u64,
    pub book: Option<&'a Book>,
    pub network: &'a Network,
    pub control: &'a Control,
    pub threads: Option<&'a SearchThreads>,
}

pub(crate) struct Searcher<'a> {
    context: SearchContext<'a>,
    /// This table is for nodes near their horizon. It is this thread's own, and stays in its cache.
    near_table: TranspositionTable<'a>,
    /// Nodes with fewer tokens than this may have children in the book.
    book_depth: i32,
    nodes: u64,
    stores: u64,
    nodes_reported: u64,
    node_limit: u64,
    next_poll: u64,
    /// Once set, results are meaningless and nothing is stored.
    stopped: bool,
    /// Whether it only stopped because another thread has answered a question that it was on.
    is_overtaken: bool,
    /// When several threads search, this lists the children being searched in the shared table,
    /// each with its target.
    path: Vec<(Hash, i32)>,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(context: SearchContext<'a>, near_table: TranspositionTable<'a>) -> Self {
        let book_depth = context.book.map_or(0, |book| book.depth() as i32);
        Self {
            context,
            near_table,
            book_depth,
            nodes: 0,
            stores: 0,
            nodes_reported: 0,
            node_limit: 0,
            next_poll: 0,
            stopped: false,
            is_overtaken: false,
            path: Vec::new(),
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Returns the number of stores in the shared table.
    pub(crate) fn stores(&self) -> u64 {
        self.stores
    }

    /// Works like [`probe`](Self::probe), but returns `None` if it is stopped or not done within
    /// `nodes` more nodes.
    pub(crate) fn probe_within(&mut self, node: &Node, target: i32, nodes: u64) -> Option<i32> {
        self.node_limit = self.nodes.saturating_add(nodes);
        loop {
            self.poll();
            let bound = self.context.instructions.probe(self, node, target);
            self.report();
            // What was finished is in the tables, so starting again costs little.
            if !self.is_overtaken {
                return (!self.stopped).then_some(bound);
            }
        }
    }

    fn report(&mut self) {
        self.context.control.count(self.nodes - self.nodes_reported);
        self.nodes_reported = self.nodes;
    }

    #[cold]
    fn poll(&mut self) {
        self.report();
        self.next_poll = self.node_limit.min(self.nodes + NODES_BETWEEN_POLLS);
        self.stopped = self.nodes >= self.node_limit
            || self.stores >= self.context.room
            || self.context.control.is_cancelled()
            || self.context.threads.is_some_and(SearchThreads::is_finished);
        let is_answered = |&(hash, target): &(Hash, i32)| {
            let ScoreBounds { lower, upper } = self.context.table.look_up_one(hash);
            lower >= target || upper < target
        };
        self.is_overtaken = !self.stopped && self.path.iter().any(is_answered);
        self.stopped |= self.is_overtaken;
    }
}
