//! From an explored graph to the chances of its root: the play first, then where chance leads.

use super::Solver;
use crate::diagnostics::ErrorKind;
use crate::game::graph::{Chain, Kind, Means, Play, Sorted, rounded_table, visits};
use crate::game::stop::{Done, Retry, Stop};
use crate::game::store::{Store, Value};
use crate::game::table::Table;
use pascaline_dice::{Limbs, RBig};
use std::rc::Rc;

/// Once fractions are given up, a table is rounded if its weights take more words than this.
const MOST_WORDS: usize = 4;
/// A game that is won or lost needs only its mean. If it has more links than this and is too large
/// for fractions, its chances are not followed forwards.
const LARGE_DUEL: usize = 100_000;

impl Solver<'_> {
    /// Places a fault at the choice or the call that the play names as its cause.
    pub(super) fn blamed_in(&self, stop: Stop, sorted: &Sorted, play: &Play) -> Stop {
        let (Stop::Unplaced(kind), Some(node)) = (&stop, play.culprit) else { return stop };
        let stop = match (**kind, sorted.kind(node)) {
            (ErrorKind::NotANumber, Kind::Choice(_, site)) => {
                Stop::from(ErrorKind::OptionHasNoMean)
                    .at(&self.machine.program.choices[*site as usize].span)
            }
            _ => stop,
        };
        self.machine.blamed(stop, sorted.graph.nodes[node].call)
    }

    /// Tries something in fractions, with a share of the budget. If that is not enough, it returns
    /// `None`, and the rest of the game is solved in floating point.
    pub(super) fn in_fractions<T>(
        &mut self,
        work: impl FnOnce(&mut Store) -> Done<T>,
    ) -> Done<Option<T>> {
        if self.is_rounded {
            return Ok(None);
        }
        let store = &mut self.machine.store;
        store.meter.charge()?;
        let half = store.meter.budget.half();
        let whole = std::mem::replace(&mut store.meter.budget, half);
        let result = work(store);
        store.meter.budget = whole;
        match result {
            Err(stop) if stop.is_over_budget() => {
                self.is_rounded = true;
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    pub(super) fn settle(&mut self, root: u32) -> Done<Rc<Table>> {
        self.exact_mean = None;
        let store = &mut self.machine.store;
        if let Kind::Known(table) = &self.machine.graph.nodes[root as usize].kind {
            let is_late =
                store.meter.spent() > self.exact_until || store.meter.budget.is_half_full();
            if !(self.is_rounded || is_late) || table.total.limb_count() <= MOST_WORDS {
                return Ok(table.clone());
            }
            self.is_rounded = true;
            return rounded_table(
                table.values().zip(table.chances().iter().copied()).collect(),
                store,
            );
        }
        let sorted = self.machine.graph.sorted(root, store)?;
        self.is_rounded |= sorted.has_a_frontier;
        let mut play = Play::new(&sorted);
        self.settle_sorted(&sorted, &mut play).map_err(|stop| self.blamed_in(stop, &sorted, &play))
    }

    /// Floating point finds the play. Fractions confirm it only if they can also give its chances.
    fn settle_sorted(&mut self, sorted: &Sorted, play: &mut Play) -> Done<Rc<Table>> {
        let (store, tolerance) = (&mut self.machine.store, self.tolerance);
        play.make_it_end(sorted, &mut store.meter)?;
        let has_choices =
            (0..sorted.len()).any(|node| matches!(sorted.kind(node), Kind::Choice(..)));
        let is_a_large_duel = sorted.link_count() > LARGE_DUEL && sorted.is_won_or_lost();
        let means = has_choices
            .then(|| Means::<f64>::new(sorted, play, is_a_large_duel, store))
            .transpose()?;
        if let Some(means) = means.as_ref().filter(|_| is_a_large_duel)
            && self.in_fractions(|store| visits::<RBig>(sorted, play, &mut store.meter))?.is_none()
        {
            self.note_decisions(sorted, play, &|link, _| means.of(link))?;
            let won = means.of(sorted.root()).clamp(0.0, 1.0);
            let chances = vec![(Value::Number(0), 1.0 - won), (Value::Number(1), won)];
            return rounded_table(chances, &mut self.machine.store);
        }
        let chain = match Chain::new(sorted, play, tolerance, &mut self.machine.store) {
            // Long sums take less room as one table for each call.
            Err(stop) if stop.is_over_budget() && self.machine.shifts && !sorted.has_a_cycle() => {
                return Err(Stop::Retry(Retry::WithoutShifts));
            }
            chain => chain?,
        };
        let confirm = |play: &mut Play, store: &mut Store| {
            let rivals = means.as_ref().map(|means| means.rivals(sorted, play)).unwrap_or_default();
            Ok(!rivals.is_empty() && play.confirm(sorted, &rivals, store)?)
        };
        // The mean of a sum that may grow for ever takes far less than its chances.
        let mut mean = None;
        if chain.is_cut() {
            let mut play = play.clone();
            mean = self.in_fractions(|store| {
                confirm(&mut play, store).and_then(|_| play.exact_mean(sorted, store))
            })?;
        }
        let exact = self.in_fractions(|store| {
            let table = chain.exact(sorted, play, store)?;
            if !confirm(play, store)? {
                return Ok(table);
            }
            Chain::new(sorted, play, tolerance, store)?.exact(sorted, play, store)
        })?;
        self.exact_mean = mean.flatten();
        if let Some(means) = means {
            self.note_decisions(sorted, play, &|link, _| means.of(link))?;
        }
        exact.map_or_else(|| chain.rounded(&mut self.machine.store), Ok)
    }
}
