//! The search: one thread answering "does the score reach this target?".

mod crew;
mod dispatch;
pub(crate) mod follow_up;
mod narrowing;
mod node;
mod ordering;

pub(crate) use crew::Crew;
pub(crate) use dispatch::InstructionSet;
pub(crate) use narrowing::Interval;
pub(crate) use node::{Children, Node, Root};

use crate::book::Book;
use crate::lanes::{self, LaneSet, Lanes, Portable};
use crate::policy::Network;
use crate::table::{Bounds, Hash, OUT_OF_REACH, Table};
use crate::{Control, Position, bits};
use dispatch::Compiled;
use ordering::Queue;

/// How often the search looks up from its work.
const NODES_BETWEEN_POLLS: u64 = 512;
/// Nodes this near their horizon are cheaper to search again than to fetch from main memory.
const NEAR_HORIZON: i32 = 19;
/// Nodes nearer than this are cheaper to search in a poor order than to ask the network about.
const NETWORK_HORIZON: i32 = 16;
/// The quick merit steadies the network: moves made in a steady order transpose more often.
const QUICK_MERIT_SHARE: i32 = 12;

/// What the threads of a search have in common.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub instructions: InstructionSet,
    pub table: Table<'a>,
    pub book: Option<&'a Book>,
    pub network: &'a Network,
    pub control: &'a Control,
    pub crew: Option<&'a Crew>,
}

pub(crate) struct Searcher<'a> {
    context: Context<'a>,
    /// For nodes near their horizon. It is this thread's own, and stays in its cache.
    near_table: Table<'a>,
    /// Nodes with fewer tokens than this may have children in the book.
    book_depth: i32,
    nodes: u64,
    nodes_reported: u64,
    node_limit: u64,
    next_poll: u64,
    /// Once set, results are meaningless and nothing is stored.
    stopped: bool,
    /// Whether it only stopped because another thread has answered a question that it was on.
    is_overtaken: bool,
    /// With a crew: the children being searched in the shared table, each with its target.
    path: Vec<(Hash, i32)>,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(context: Context<'a>, near_table: Table<'a>) -> Self {
        let book_depth = context.book.map_or(0, |book| book.depth() as i32);
        Self {
            context,
            near_table,
            book_depth,
            nodes: 0,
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

    /// Like [`probe`](Self::probe), or `None` if stopped or not done within `nodes` more nodes.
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
            || self.context.control.is_cancelled()
            || self.context.crew.is_some_and(Crew::is_finished);
        let is_answered = |&(hash, target): &(Hash, i32)| {
            let known = self.context.table.look_up(Portable::from_array([hash.0; 8]), 1);
            let [lower, upper] = [known.lower, known.upper].map(|bound| bound.to_array()[0] as i32);
            lower >= target || upper < target
        };
        self.is_overtaken = !self.stopped && self.path.iter().any(is_answered);
        self.stopped |= self.is_overtaken;
    }

    /// A result of `target` or more is a lower bound on the score; a lesser one, an upper bound.
    #[inline(always)]
    fn probe<L: Compiled>(&mut self, node: &Node, target: i32) -> i32 {
        let (lowest, highest) = (node.lowest_score(), node.highest_score());
        if target <= lowest {
            return lowest;
        }
        if target > highest {
            return highest;
        }
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        let children = Children::<L>::of(node);
        let horizon = node.horizon(target);
        let table = if horizon > NEAR_HORIZON { self.context.table } else { self.near_table };
        let hashes = Hash::of_keys(bits::key(children.theirs, children.taken));
        if children.one_traps() {
            return highest;
        }
        // The highest score is a win with the mover's next token but one, which takes a trap.
        if target == highest && highest > 0 {
            return highest - 1;
        }
        if let Some(score) = follow_up::sure_score(&children, target) {
            return score;
        }

        let mut known = table.look_up(hashes, children.legal);
        if node.tokens < self.book_depth {
            known = self.with_book(known, node, &children);
        }
        let (sure, hoped) = (L::splat(0) - known.upper, L::splat(0) - known.lower);
        let enough = sure.greater(L::number(target - 1)) & children.legal;
        if enough != 0 {
            return sure.where_else(enough, L::number(lowest)).greatest() as i32;
        }
        let hopeless = L::number(target).greater(hoped) & children.legal;
        let mut best = hoped.where_else(hopeless, L::number(lowest)).greatest() as i32;

        let candidates = children.legal & !hopeless;
        let mut merits = ordering::quick_merit(node, &children);
        if horizon > NETWORK_HORIZON && candidates.count_ones() > 1 {
            merits = merits.scale(QUICK_MERIT_SHARE)
                + L::merits(self.context.network, node, target, &children);
        }
        let mut queue = Queue::new(merits, candidates);
        let crew = self.context.crew.filter(|_| horizon > NEAR_HORIZON);
        // The first move is never put off: if it is enough, the others are wasted work.
        let mut may_postpone: LaneSet = 0;
        let mut is_first = true;
        while let Some(lane) = queue.pop() {
            let hash = Hash(hashes.to_array()[lane]);
            if let Some(crew) = crew {
                if may_postpone >> lane & 1 == 1 && crew.is_busy_with(hash) {
                    may_postpone ^= 1 << lane;
                    queue.postpone(lane);
                    continue;
                }
                if std::mem::take(&mut is_first) {
                    may_postpone = candidates;
                }
                crew.enter(hash);
                self.path.push((hash, 1 - target));
            }
            let nodes_before = self.nodes;
            let reply = L::probe(self, &children.node(lane, node), 1 - target);
            if let Some(crew) = crew {
                crew.leave(hash);
                self.path.pop();
            }
            if self.stopped {
                return 0;
            }
            let cost = self.nodes - nodes_before;
            if -reply >= target {
                table.store(hash, -OUT_OF_REACH, reply, cost);
                return -reply;
            }
            table.store(hash, reply, OUT_OF_REACH, cost);
            best = best.max(-reply);
        }
        best
    }

    #[inline(always)]
    fn with_book<L: Lanes>(
        &self,
        known: Bounds<L>,
        node: &Node,
        children: &Children<L>,
    ) -> Bounds<L> {
        let (mut lower, mut upper) = (known.lower.to_array(), known.upper.to_array());
        for lane in lanes::each(children.legal) {
            let Node { mover, taken, .. } = children.node(lane, node);
            if let Some(score) =
                self.context.book.and_then(|book| book.score(Position { mover, taken }))
            {
                (lower[lane], upper[lane]) = (i64::from(score) as u64, i64::from(score) as u64);
            }
        }
        Bounds { lower: L::from_array(lower), upper: L::from_array(upper) }
    }
}
