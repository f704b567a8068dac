//! Solves a game in which a call needs its own results for more than a sum.
//!
//! Such a body is worked out for the results that have been found so far. That finds more results,
//! for which it is worked out again, until the chances stop changing.

use super::Solver;
use crate::diagnostics::ErrorKind;
use crate::game::graph::{Kind, Play, Sorted, Spread, mean_so_far, rounded_table};
use crate::game::machine::Machine;
use crate::game::stop::Done;
use crate::game::store::Value;
use crate::game::table::Table;
use rustc_hash::FxHashMap;
use std::rc::Rc;

const FIRST_CALLS: usize = 1 << 10;
const FEWEST_SWEEPS: usize = 2;
/// The chances have stopped changing once none moves by more than this in a sweep.
const STILL: f64 = 2e-16;
/// Once they have, a game whose results lack more than this may go on for ever.
const MOST_LOST: f64 = 1e-12;

impl Solver<'_> {
    pub(super) fn solve_tangled(&mut self, root: u32) -> Done<Rc<Table>> {
        let mut known: FxHashMap<u32, (Spread, u32)> = FxHashMap::default();
        let (mut calls, mut sweeps, mut may_be_exact) = (FIRST_CALLS, FEWEST_SWEEPS, true);
        let mut culprit = root;
        loop {
            let mut search = self.search_from(root);
            search.checkpoint =
                calls.saturating_sub(known.len()) + self.reset_tangled_calls(&mut culprit);
            self.explore(&mut search)?;
            let Machine { graph, store, .. } = &mut self.machine;
            let sorted = graph.sorted(root, store)?;
            let mut play = Play::new(&sorted);
            let mut spreads = vec![Spread::new(); sorted.len()];
            for (node, origin) in sorted.origin.iter().enumerate() {
                (spreads[node], play.options[node]) = known.remove(origin).unwrap_or_default();
            }
            let progress = sorted.approach(&mut spreads, &mut play, sweeps, store);
            let progress = progress.map_err(|stop| self.blamed_in(stop, &sorted, &play))?;
            let has_grown = self.widen_supports(&sorted, &spreads);
            let is_whole = !(has_grown || progress.has_new_results || progress.has_dropped_results);
            if is_whole && !sorted.has_a_frontier && std::mem::take(&mut may_be_exact) {
                let exact = self.in_fractions(|store| sorted.solved(&spreads, store));
                if let Some(chances) = exact.map_err(|stop| self.blamed(stop, culprit))?.flatten() {
                    let outcomes = self.machine.store.whole_weights(chances)?;
                    return self.machine.store.table(outcomes);
                }
            }
            if has_grown {
                sweeps = FEWEST_SWEEPS;
            } else if progress.change > STILL {
                sweeps = sweeps.saturating_mul(2);
            } else {
                let mut chances = spreads[sorted.len() - 1].clone();
                let unknown: f64 = chances.extract_if(.., |it| it.0.is_cut()).map(|it| it.1).sum();
                let lost = 1.0 - chances.iter().map(|chance| chance.1).sum::<f64>();
                if sorted.has_a_frontier && unknown > self.tolerance {
                    calls = calls.saturating_mul(4);
                } else if lost > MOST_LOST {
                    return Err(self.blamed(ErrorKind::MayNeverEnd.into(), culprit));
                } else {
                    self.is_rounded = true;
                    self.note_decisions(&sorted, &play, &|link, store| {
                        mean_so_far(&spreads, link, store).unwrap_or(f64::NAN)
                    })?;
                    let is_cut = unknown > 0.0 || progress.has_dropped_results;
                    chances.extend(is_cut.then_some((Value::Unknown, lost.max(0.0))));
                    return rounded_table(chances, &mut self.machine.store);
                }
            }
            let all = sorted.origin.iter().zip(spreads.into_iter().zip(play.options));
            known = all
                .filter(|(node, _)| self.machine.is_a_call(**node))
                .map(|(node, it)| (*node, it))
                .collect();
        }
    }

    /// Makes pending again the calls that were worked out from too few results, and counts them.
    fn reset_tangled_calls(&mut self, last: &mut u32) -> usize {
        let mut tangled = std::mem::take(&mut self.machine.calls.tangled);
        tangled.dedup();
        for &call in &tangled {
            *last = self.machine.calls.node(call);
            self.machine.graph.set(*last, Kind::Pending, &[]);
        }
        tangled.len()
    }

    /// Notes the results that calls have been found to have, and returns whether any is new.
    fn widen_supports(&mut self, sorted: &Sorted, spreads: &[Spread]) -> bool {
        let mut has_grown = false;
        for (&node, spread) in sorted.origin.iter().zip(spreads) {
            if !self.machine.is_a_call(node) {
                continue;
            }
            let support = self.machine.supports.get_or_insert_default().entry(node).or_default();
            let mut values: Vec<_> =
                spread.iter().map(|known| known.0).chain(support.iter().copied()).collect();
            values.sort_unstable();
            values.dedup();
            has_grown |= values.len() > support.len();
            *support = Rc::new(values);
        }
        has_grown
    }
}
