//! One node: "does the score reach this target?", answered in ever dearer ways.

use super::dispatch::Compiled;
use super::ordering::{self, Queue};
use super::{Children, Node, Searcher, follow_up, traps};
use crate::lanes::{self, LaneSet, Lanes};
use crate::table::{Hash, OUT_OF_REACH, ScoreBounds};
use crate::{Position, bits};

/// Nodes this near their horizon are cheaper to search again than to fetch from main memory.
const NEAR_HORIZON: i32 = 16;
/// Nodes nearer than this are cheaper to search in a poor order than to ask the network about.
const NETWORK_HORIZON: i32 = 16;
/// The quick merit steadies the network: moves made in a steady order transpose more often.
const QUICK_MERIT_SHARE: i32 = 12;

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
