//! What is chosen in each situation, for the advice and for real throws.

use super::Solver;
use crate::game::graph::{Kind, Number, Play, Sorted, visits};
use crate::game::link::Link;
use crate::game::stop::{Done, Stop};
use crate::game::store::{Store, Value};
use crate::syntax::Aim;
use pascaline_dice::Error;

const BYTES_PER_DECISION: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct Decision {
    pub site: usize,
    /// The option that is taken and the next best, each with its mean.
    pub taken: (usize, f64),
    pub next: Option<(usize, f64)>,
    /// How often it is met on average, for each roll of the call that was solved. In a tangled game
    /// that is not known.
    pub times: Option<f64>,
}

impl Solver<'_> {
    pub(super) fn note_decisions(
        &mut self,
        sorted: &Sorted,
        play: &Play,
        mean: &dyn Fn(Link, &Store) -> f64,
    ) -> Done {
        if !self.machine.program.keeps_situations {
            return Ok(());
        }
        let store = &mut self.machine.store;
        let times = match self.method.is_tangled {
            true => sorted.reached(play),
            false => visits::<f64>(sorted, play, &mut store.meter)?.times,
        };
        for (node, &times) in times.iter().enumerate().filter(|(_, times)| **times > 0.0) {
            let Kind::Choice(aim, site) = *sorted.kind(node) else { continue };
            let mean = |link| mean(link, store);
            let means = || sorted.links(node).iter().map(|&link| mean(link)).enumerate();
            let taken = play.options[node] as usize;
            let taken = (taken, mean(sorted.links(node)[taken]));
            let is_better = |a: f64, b: f64| {
                if aim == Aim::Highest { a.is_above(&b, 0.0) } else { b.is_above(&a, 0.0) }
            };
            let others = means().filter(|other| other.0 != taken.0);
            let next =
                others.reduce(|best, other| if is_better(other.1, best.1) { other } else { best });
            let next = next.map(|(option, mean)| {
                (option, if is_better(taken.1, mean) { mean } else { taken.1 })
            });
            store.meter.keep(BYTES_PER_DECISION)?;
            let times = (!self.method.is_tangled).then_some(times);
            let decision = Decision { site: site as usize, taken, next, times };
            let known = self.decisions.entry(sorted.graph.nodes[node].call).or_insert(decision);
            known.times = if times > known.times { times } else { known.times };
        }
        Ok(())
    }

    /// Returns the option to take at a call of a choice. One that the solved game never reached,
    /// since it lies past a cut, is solved now.
    pub(crate) fn option(&mut self, function: usize, captured: &[Value]) -> Done<usize> {
        let node = self.machine.first_call(function, captured)?;
        let call = self.machine.graph.nodes[node as usize].call;
        if !self.decisions.contains_key(&call) {
            self.machine.graph.set(node, Kind::Pending, &[]);
            // The way of solving is settled, so a call that needs another one cannot be played.
            self.solve(node).map_err(|stop| {
                if matches!(stop, Stop::Retry(_)) { Error::TooMuchWork.into() } else { stop }
            })?;
        }
        Ok(self.decisions.get(&call).map_or(0, |decision| decision.taken.0))
    }
}
