//! From yes-or-no probes to a score.

use super::{Node, Searcher};

/// What is known of a score: both ends are included.
#[derive(Clone, Copy)]
pub(crate) struct Interval {
    pub lower: i32,
    pub upper: i32,
}

impl Interval {
    pub(crate) const ANY: Self = Self { lower: -21, upper: 21 };

    fn learn(&mut self, target: i32, bound: i32) {
        if bound >= target {
            self.lower = self.lower.max(bound);
        } else {
            self.upper = self.upper.min(bound);
        }
    }
}

impl Searcher<'_> {
    /// The score of `node`, clamped to `wanted`. `None` if stopped, or past `node_limit` nodes.
    pub(crate) fn score(&mut self, node: &Node, wanted: Interval, node_limit: u64) -> Option<i32> {
        let clamp = |score: i32| score.clamp(wanted.lower, wanted.upper);
        let mut known =
            Interval { lower: clamp(node.lowest_score()), upper: clamp(node.highest_score()) };
        let start = self.nodes();
        // Quick wins are cheap to find from the outside in, and dear to reach from a draw. So
        // that way gets a head start, which grows with the empty cells as the search does.
        let allowance = (node.tokens..30).fold(2, |nodes, _| nodes + nodes / 2);
        while known.lower < known.upper {
            let spent = self.nodes() - start;
            let target = if spent < allowance {
                if known.upper > -known.lower { known.upper } else { known.lower + 1 }
            } else {
                (1 - (node.tokens & 1)).clamp(known.lower + 1, known.upper)
            };
            known.learn(target, self.probe_within(node, target, node_limit.saturating_sub(spent))?);
        }
        Some(clamp(known.lower))
    }
}
