//! Splits an expansion between threads. Each share walks all the classes, and skips the turns that
//! another has taken.

use super::Expansion;
use super::tally::Tally;
use crate::error::Result;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A turn is a thread's unit of work: all the classes that have this many first placements in
/// common.
pub(super) const TURN_PLACEMENTS: usize = 2;
const FEWEST_TO_SHARE: f64 = 256.0;
/// Once the count of turns taken is raised to this, no share can take another.
const NO_MORE_TURNS: u64 = 1 << 62;

impl Expansion {
    /// Splits the rolls that are left, the current one included, between up to `threads` shares,
    /// each with a roll ready to be read. There are none if it is not worth it. Otherwise this one
    /// must wait until they have been answered to their ends and given to [`gather`](Self::gather).
    pub fn share(&self, threads: usize) -> Result<Vec<Self>> {
        let taken = Arc::<AtomicU64>::default();
        let mut shares = Vec::new();
        if self.turns.is_some() || self.is_stale() || self.fewest_rolls() < FEWEST_TO_SHARE {
            return Ok(shares);
        }
        for _ in 0..threads {
            let Ok(_held) = self.budget.reserve(self.bytes) else { break };
            let mut share = Self {
                walk: self.walk.clone(),
                tally: Tally::new(&self.budget)?,
                answers: 0,
                uncharged: 0,
                turns: Some((taken.clone(), 0)),
                budget: self.budget.clone(),
                _held,
                ..*self
            };
            if share.take_turn(0) {
                shares.push(share);
            }
        }
        Ok(shares)
    }

    /// Moves on to the first turn that no share has taken. The walk is already `passed` turns
    /// beyond this share's last one.
    pub(super) fn take_turn(&mut self, passed: u64) -> bool {
        let Some((taken, turn)) = &mut self.turns else { return true };
        let free = taken.fetch_add(1, Relaxed);
        let skipped = *turn + passed..free;
        *turn = free;
        free < NO_MORE_TURNS
            && skipped.into_iter().all(|_| {
                self.walk.abandon(TURN_PLACEMENTS);
                self.walk.step().is_some()
            })
    }

    /// Makes this share and the others of its expansion end early, as when the rule has failed.
    pub fn stop_shares(&self) {
        if let Some((taken, _)) = &self.turns {
            taken.fetch_max(NO_MORE_TURNS, Relaxed);
        }
    }

    /// Takes back the shares, and says whether another roll is ready to be read: it is if one of
    /// them was asked something new.
    pub fn gather(&mut self, shares: Vec<Self>) -> Result<bool> {
        for share in &shares {
            self.answers += share.answers;
            self.uncharged += share.uncharged;
            let pools = self.walk.pools.iter_mut().zip(&share.walk.pools);
            pools
                .filter(|(_, asked)| asked.is_stale)
                .for_each(|(pool, asked)| pool.merge_observations(asked));
        }
        if self.is_stale() {
            self.start_again()?;
            return Ok(true);
        }
        shares.into_iter().try_for_each(|share| self.tally.absorb(share.tally, &self.budget))?;
        Ok(false)
    }
}
