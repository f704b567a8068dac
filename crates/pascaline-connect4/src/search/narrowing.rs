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

    pub(crate) fn clamp(self, score: i32) -> i32 {
        score.clamp(self.lower, self.upper)
    }
}

/// The progress on one score, which one searcher can leave and another take up.
#[derive(Clone, Copy)]
pub(crate) struct ScoreSearch {
    node: Node,
    known: Interval,
    pub nodes: u64,
}

impl ScoreSearch {
    /// Starts on the score of `node`, clamped to `wanted`.
    pub(crate) fn new(node: Node, wanted: Interval) -> Self {
        let [lower, upper] = [node.lowest_score(), node.highest_score()];
        let known = Interval { lower: wanted.clamp(lower), upper: wanted.clamp(upper) };
        Self { node, known, nodes: 0 }
    }

    pub(crate) fn score(&self) -> Option<i32> {
        (self.known.lower == self.known.upper).then_some(self.known.lower)
    }

    /// Takes in what another thread has found.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.known.lower = self.known.lower.max(other.known.lower);
        self.known.upper = self.known.upper.min(other.known.upper);
    }

    /// Chooses the next target to probe. Quick wins are cheap to find from the outside in, and dear
    /// to reach from a draw. So that way gets a head start, which grows with the empty cells as the
    /// search does.
    fn next_target(&self) -> i32 {
        let Self { node, known: Interval { lower, upper }, nodes } = *self;
        if nodes < (node.tokens..30).fold(2, |allowance, _| allowance + allowance / 2) {
            if upper > -lower { upper } else { lower + 1 }
        } else {
            (1 - (node.tokens & 1)).clamp(lower + 1, upper)
        }
    }
}

impl Searcher<'_> {
    /// Probes until the score is known, the searcher is stopped, or `search` has had `node_limit`
    /// nodes in all.
    pub(crate) fn narrow(&mut self, search: &mut ScoreSearch, node_limit: u64) {
        while search.score().is_none() {
            let (target, before) = (search.next_target(), self.nodes());
            let allowed = node_limit.saturating_sub(search.nodes);
            let bound = self.probe_within(&search.node, target, allowed);
            search.nodes += self.nodes() - before;
            match bound {
                Some(bound) if bound >= target => search.known.lower = search.known.clamp(bound),
                Some(bound) => search.known.upper = search.known.clamp(bound),
                None => return,
            }
        }
    }
}
