//! Shares a long expansion between threads. Each helper is a machine of its own, with a copy of the
//! slots, and starts no others.

use super::Machine;
use super::calls::Frame;
use super::failures::Failure;
use super::runs::ActiveExpansion;
use crate::anydice::diagnostics::Fallible;
use crate::anydice::value::BYTES_PER_SLOT;
use crate::anydice::{Error, ErrorKind};
use pascaline_dice::Expansion;
use std::sync::Mutex;

/// An expansion is shared once it has taken this much work, and so remembered its usual calls.
const WORK_BEFORE_SHARING: u64 = if cfg!(test) { 0 } else { 2_000_000 };

impl Machine<'_> {
    /// Does the rest of the innermost expansion, if that is worth threads. Says whether it has a
    /// roll still to run.
    #[inline(never)]
    pub(super) fn share(&mut self) -> Result<bool, Failure> {
        let [outer @ .., runs] = &self.expansions[..] else { return Ok(true) };
        // An outer expansion has to observe every read of its rolls, which it could not do from
        // another thread.
        if outer.last().is_some_and(|outer| outer.bindings.has_rolls)
            || self.context.spent() < self.frame().0.spent + WORK_BEFORE_SHARING
        {
            return Ok(true);
        }
        let shares = runs.expansion.share(self.threads).map_err(Failure::OfCall)?;
        if shares.is_empty() {
            return Ok(true);
        }
        let helpers = shares.into_iter().map(|share| self.helper(share));
        let mut helpers = helpers.collect::<Fallible<Vec<_>>>()?;
        if let Some(error) = run_all(&mut helpers) {
            return Err(Failure::Placed(error.into()));
        }
        let mut findings = Vec::new();
        for mut helper in helpers {
            findings.push((helper.expansions.remove(0), helper.warnings, helper.context.uncharged));
        }
        let mut shares = Vec::new();
        let last = self.expansions.len() - 1;
        for (runs, warnings, uncharged) in findings {
            self.context.charge(uncharged)?;
            self.warnings.extend(warnings);
            self.expansions[last].results = self.expansions[last].results.or(runs.results);
            shares.push(runs.expansion);
        }
        self.expansions[last].expansion.gather(shares).map_err(Failure::OfCall)
    }

    fn helper(&self, share: Expansion) -> Fallible<Machine<'_>> {
        let (frame, routine) = self.frame();
        let budget = self.context.budget;
        let bindings = self.expansions[self.expansions.len() - 1].bindings.clone();
        let mut helper = Machine::new(self.code, budget, 1)?;
        helper.held.raise_to(BYTES_PER_SLOT * self.slots.len() as u64)?;
        helper.context.settings = self.context.settings;
        helper.at = routine.entry;
        helper.slots = self.slots.clone();
        helper.frames.push(Frame { base: 0, ..frame });
        helper.expansions.push(ActiveExpansion::new(share, bindings));
        helper.defined = self.defined.clone();
        helper.call_cache = self.call_cache.for_helper(self.threads);
        helper.frames_below = Some(self.frames.len() - 1);
        helper.bind_rolls();
        Ok(helper)
    }
}

/// Runs every helper, and returns the error to report, if any. This thread works too, so all are
/// run even if the system gives no other thread.
fn run_all(helpers: &mut [Machine<'_>]) -> Option<Error> {
    let others = helpers.len() - 1;
    let waiting = Mutex::new(helpers.iter_mut());
    let errors = Mutex::new(Vec::new());
    let work = || {
        while let Some(helper) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
            if let Err(error) = helper.run() {
                helper.expansions[0].expansion.stop_shares();
                if let Ok(mut errors) = errors.lock() {
                    errors.push(error);
                }
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..others {
            // If the system refuses a thread, the others take its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let is_a_limit = |error: &Error| matches!(error.kind, ErrorKind::Engine(_));
    let errors = errors.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner());
    errors.into_iter().min_by_key(|error| (is_a_limit(error), error.span.start))
}
