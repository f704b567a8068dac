//! One node: "does the score reach this target?", answered in ever dearer ways.

use super::dispatch::Compiled;
use super::ordering::{self, Queue};
use super::{Children, Node, Searcher, follow_up, traps};
use crate::Position;
use crate::bits::Cells;
use crate::lanes::{self, LaneSet, Lanes, Register};
use crate::policy::features::Features;
use crate::table::{Entries, Hash, OUT_OF_REACH};

/// Nodes this near their horizon are cheaper to search again than to fetch from main memory.
const NEAR_HORIZON: i32 = 16;
/// Nodes nearer than this are cheaper to search in a poor order than to ask the network about.
const NETWORK_HORIZON: i32 = 16;
/// The quick merit steadies the network: moves made in a steady order transpose more often.
const QUICK_MERIT_SHARE: u64 = 24;

impl Searcher<'_> {
    /// A result of `target` or more is a lower bound on the score; a lesser one, an upper bound.
    #[inline(always)]
    pub(super) fn probe<C: Compiled, R: Register, const N: usize>(
        &mut self,
        node: &Node,
        target: i32,
    ) -> i32 {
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
        if target > 0 && target >= highest - 1 {
            return traps::quick_win::<C, R, N>(node, target);
        }
        let horizon = node.horizon(target);
        let is_far = horizon > NEAR_HORIZON;
        let table = if is_far { self.context.table } else { self.near_table };
        let hashes = Children::<R, N>::hashes(node);
        table.prefetch(hashes);
        let children = Children::<R, N>::of(node);
        if children.one_traps() {
            return highest;
        }
        if let Some(score) = follow_up::sure_score(&children, target) {
            return score;
        }

        let mut entries = table.look_up(hashes);
        if node.tokens < self.book_depth {
            self.add_book(&mut entries, node, &children);
        }
        if let Some(lane) = lanes::each(entries.at_most(-target) & children.legal).next() {
            return -entries.bounds(lane).upper;
        }

        let hopeless = entries.at_least(1 - target) & children.legal;
        let candidates = children.legal & !hopeless;
        let mut merits = Lanes::<R, N>::splat(0);
        if candidates.count_ones() > 1 {
            merits = ordering::quick_merit(node, &children);
            if horizon > NETWORK_HORIZON {
                merits = merits.wrapping_mul(QUICK_MERIT_SHARE)
                    + Lanes::from_array(C::merits(
                        self.context.network,
                        &Features::of(node, target, &children),
                    ));
            }
        }
        let mut queue = Queue::new(merits, candidates);
        let threads = self.context.threads.filter(|_| is_far);
        // The first move is never put off: if it is enough, the others are wasted work.
        let mut may_postpone: LaneSet = 0;
        let mut is_first = true;
        let mut best = lowest;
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
            let reply = C::probe(self, &children.node(lane, node), 1 - target);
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
        lanes::each(hopeless).fold(best, |best, lane| best.max(-entries.bounds(lane).lower))
    }

    #[inline(always)]
    fn add_book<R: Register, const N: usize>(
        &self,
        entries: &mut Entries<R, N>,
        node: &Node,
        children: &Children<R, N>,
    ) {
        for lane in lanes::each(children.legal) {
            let Node { mover, taken, .. } = children.node(lane, node);
            if let Some(score) =
                self.context.book.and_then(|book| book.score(Position { mover, taken }))
            {
                entries.set_score(lane, score);
            }
        }
    }
}
