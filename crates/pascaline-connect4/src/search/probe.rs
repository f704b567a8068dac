//! One node: "does the score reach this target?", answered in ever dearer ways.

use super::dispatch::Compiled;
use super::ordering::{self, Queue};
use super::{Children, Node, Searcher, follow_up, traps};
use crate::lanes::{self, LaneSet, Lanes};
use crate::table::{Hash, OUT_OF_REACH, ScoreBounds, TranspositionTable};
use crate::{Position, bits};
use std::hint::select_unpredictable;

/// Nodes this near their horizon are cheaper to search again than to fetch from main memory.
const NEAR_HORIZON: i32 = 16;
/// Nodes nearer than this are cheaper to search in a poor order than to ask the network about.
const NETWORK_HORIZON: i32 = 16;
/// The quick merit steadies the network: moves made in a steady order transpose more often.
const QUICK_MERIT_SHARE: i32 = 12;

/// What the table says of a node's moves.
struct Known {
    /// One move is sure to get this. It only means something if it reaches the target.
    sure: i32,
    /// These moves cannot reach the target.
    hopeless: LaneSet,
    /// None of them gets more than this.
    best: i32,
}

impl Known {
    #[inline(always)]
    fn of<L: Lanes>(bounds: ScoreBounds<L>, legal: LaneSet, target: i32, lowest: i32) -> Self {
        let (sure, hoped) = (L::splat(0) - bounds.upper, L::splat(0) - bounds.lower);
        let enough = sure.greater(L::number(target - 1)) & legal;
        if enough != 0 {
            let sure = sure.where_else(enough, L::number(lowest)).greatest() as i32;
            return Self { sure, hopeless: 0, best: lowest };
        }
        let hopeless = L::number(target).greater(hoped) & legal;
        let best = hoped.where_else(hopeless, L::number(lowest)).greatest() as i32;
        Self { sure: lowest, hopeless, best }
    }

    #[inline(always)]
    fn one_by_one<L: Lanes>(
        table: TranspositionTable<'_>,
        hashes: L,
        legal: LaneSet,
        target: i32,
        lowest: i32,
    ) -> Self {
        let hashes = hashes.to_array();
        let mut known = Self { sure: lowest, hopeless: 0, best: lowest };
        for lane in lanes::each(legal) {
            let ScoreBounds { lower, upper } = table.look_up_one(Hash(hashes[lane]));
            let is_hopeless = -lower < target;
            known.sure = known.sure.max(-upper);
            known.hopeless |= LaneSet::from(is_hopeless) << lane;
            known.best = known.best.max(select_unpredictable(is_hopeless, -lower, lowest));
        }
        known
    }
}

impl Searcher<'_> {
    /// A result of `target` or more is a lower bound on the score; a lesser one, an upper bound.
    #[inline(always)]
    pub(super) fn probe<L: Compiled>(&mut self, node: &Node, target: i32) -> i32 {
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
        if children.one_traps() {
            return highest;
        }
        // The highest score is a win with the mover's next token but one, which takes a trap.
        if target == highest && highest > 0 {
            return highest - 1;
        }
        if target == highest - 1 && target > 0 {
            return if traps::wins_in_three(node, &children) { target } else { target - 1 };
        }
        let horizon = node.horizon(target);
        let is_far = horizon > NEAR_HORIZON;
        let table = if is_far { self.context.table } else { self.near_table };
        let hashes = Hash::of_keys(bits::key(children.theirs, children.taken));
        table.prefetch(hashes);
        if let Some(score) = follow_up::sure_score(&children, target) {
            return score;
        }

        let Known { sure, hopeless, mut best } = if L::IS_NARROW && node.tokens >= self.book_depth {
            Known::one_by_one(table, hashes, children.legal, target, lowest)
        } else {
            let mut bounds = table.look_up(hashes, children.legal);
            if node.tokens < self.book_depth {
                bounds = self.with_book(bounds, node, &children);
            }
            Known::of(bounds, children.legal, target, lowest)
        };
        if sure >= target {
            return sure;
        }

        let candidates = children.legal & !hopeless;
        let mut merits = L::splat(0);
        if candidates.count_ones() > 1 {
            merits = ordering::quick_merit(node, &children, candidates);
            if horizon > NETWORK_HORIZON {
                merits = merits.scale(QUICK_MERIT_SHARE)
                    + L::merits(self.context.network, node, target, &children);
            }
        }
        let mut queue = Queue::new(merits, candidates);
        let threads = self.context.threads.filter(|_| is_far);
        // The first move is never put off: if it is enough, the others are wasted work.
        let mut may_postpone: LaneSet = 0;
        let mut is_first = true;
        while let Some(lane) = queue.pop() {
            let hash = Hash(hashes.lane(lane));
            if let Some(threads) = threads {
                if may_postpone >> lane & 1 == 1 && threads.is_busy_with(hash) {
                    may_postpone ^= 1 << lane;
                    queue.postpone(lane);
                    continue;
                }
                if std::mem::take(&mut is_first) {
                    may_postpone = candidates;
                }
                threads.enter(hash);
                self.path.push((hash, 1 - target));
            }
            let nodes_before = self.nodes;
            let reply = L::probe(self, &children.node(lane, node), 1 - target);
            if let Some(threads) = threads {
                threads.leave(hash);
                self.path.pop();
            }
            if self.stopped {
                return 0;
            }
            let cost = self.nodes - nodes_before;
            self.stores += u64::from(is_far);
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
        known: ScoreBounds<L>,
        node: &Node,
        children: &Children<L>,
    ) -> ScoreBounds<L> {
        let (mut lower, mut upper) = (known.lower.to_array(), known.upper.to_array());
        for lane in lanes::each(children.legal) {
            let Node { mover, taken, .. } = children.node(lane, node);
            if let Some(score) =
                self.context.book.and_then(|book| book.score(Position { mover, taken }))
            {
                (lower[lane], upper[lane]) = (i64::from(score) as u64, i64::from(score) as u64);
            }
        }
        ScoreBounds { lower: L::from_array(lower), upper: L::from_array(upper) }
    }
}
