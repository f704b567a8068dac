//! The general mechanism for pools: go through the faces, not the dice, and fold how many dice
//! show each face into a small state (Liu, "Icepool", AIIDE 2022).
//!
//! One total is kept out of the state: each entry holds a row of weights indexed by it, so that a
//! move is one long multiply-and-add, not a hash look-up for every sum.

use super::fixed::FixedPool;
use super::measure::Scoring;
use super::placing::{FaceMoves, Move, Placer};
use crate::big::Limbs;
use crate::budget::Budget;
use crate::casts::{short_index, to_usize};
use crate::error::Result;
use crate::kernels::limbs;
use crate::weights::{Weights, width_for};
use dashu_int::UBig;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::ops::Range;

/// Finding the range of the scores costs this for each face, beside scoring it.
const WORK_PER_FACE: f64 = 5.0;
const SCORES_PER_FACE: f64 = 2.0;
/// A total indexes the rows only if its scores span at most this many numbers for each face.
const MOST_SPAN_PER_FACE: f64 = 16.0;
const WORK_PER_MOVE: f64 = 30.0;
const BYTES_PER_MOVE: f64 = 4.0;

// These include the maps that find each item again. A new byte is also charged one unit of work.
const BYTES_PER_ENTRY: usize = 130;
const BYTES_PER_STATE: usize = 200;
const BYTES_PER_STATE_NUMBER: usize = 32;
const BYTES_PER_CACHED_STEP: usize = 80;

pub(super) type State = SmallVec<[i64; 4]>;
/// Updates a state with the dice of some ranks, perhaps none, that all show one face.
pub(super) type Step<'a> = dyn Fn(&mut State, i64, Range<u64>) -> Result<()> + 'a;

pub(super) struct Fold<'a> {
    pub start: State,
    pub step: Option<&'a Step<'a>>,
    /// Whether `step` cares which ranks it gets, or only how many.
    pub needs_ranks: bool,
    pub total: Option<Total<'a>>,
}

/// The total that indexes the rows.
pub(super) struct Total<'a> {
    scoring: &'a Scoring,
    ranks: Range<u64>,
    lowest_score: i64,
}

impl<'a> Total<'a> {
    /// Returns `None` if the scores are so far apart that rows would be mostly zeros.
    pub(super) fn if_dense(
        dice: &FixedPool,
        scoring: &'a Scoring,
        ranks: Range<u64>,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let groups = dice.groups();
        let faces: f64 = groups.iter().map(|(_, die)| die.distribution().slots() as f64).sum();
        budget.charge(faces * (WORK_PER_FACE + SCORES_PER_FACE * scoring.cost()))?;
        let scores = groups
            .iter()
            .flat_map(|(_, die)| die.distribution().outcomes())
            .map(|face| scoring.of(face.value()));
        let (lowest_score, highest) = scores
            .fold((i64::MAX, i64::MIN), |(low, high), score| (low.min(score), high.max(score)));
        Ok((highest.abs_diff(lowest_score) as f64 <= MOST_SPAN_PER_FACE * faces).then_some(Self {
            scoring,
            ranks,
            lowest_score,
        }))
    }
}

/// A remainder and a state, with the part of its row that may not be zero.
struct Entry {
    remainder: u32,
    state: u32,
    totals: Range<u64>,
    /// Where that part starts among the layer's weights.
    at: usize,
}

impl Entry {
    fn row_length(&self) -> u64 {
        self.totals.end - self.totals.start
    }
}

struct Layer {
    entries: Vec<Entry>,
    states: Vec<State>,
    weights: Weights,
}

pub(super) struct SweepResult {
    layer: Layer,
    lowest_total: i128,
    pub denominator: UBig,
}

impl SweepResult {
    pub(super) fn slots(&self) -> usize {
        self.layer.weights.len()
    }

    /// Returns each final state and total, with its weight.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (&[i64], i128, &[u64])> {
        let Layer { entries, states, weights } = &self.layer;
        let all = entries.iter().flat_map(move |entry| {
            let outcome = move |(total, at)| {
                (
                    &states[entry.state as usize][..],
                    self.lowest_total + i128::from(total),
                    weights.get(at),
                )
            };
            entry.totals.clone().zip(entry.at..).map(outcome)
        });
        all.filter(|(.., weight)| !limbs::is_zero(weight))
    }
}

pub(super) fn sweep(dice: &FixedPool, fold: &Fold<'_>, budget: &Budget) -> Result<SweepResult> {
    let mut placer = Placer::new(dice, budget)?;
    let mut weights = Weights::zeros(1, width_for(&placer.denominator), budget)?;
    weights.set(0, &[1]);
    let entries = vec![Entry { remainder: 0, state: 0, totals: 0..1, at: 0 }];
    let mut layer = Layer { entries, states: vec![fold.start.clone()], weights };
    while let Some(face_moves) = placer.next_face()? {
        layer = layer.after(&face_moves, fold, budget)?;
    }
    let lowest_total = fold.total.as_ref().map_or(0, |total| {
        i128::from(total.lowest_score) * i128::from(total.ranks.end - total.ranks.start)
    });
    Ok(SweepResult { layer, lowest_total, denominator: placer.denominator })
}

impl Layer {
    /// A first pass finds where each move lands and how long the new rows are; a second fills them.
    fn after(&self, face_moves: &FaceMoves, fold: &Fold<'_>, budget: &Budget) -> Result<Self> {
        let (ranks, score) = fold.total.as_ref().map_or((0..0, 0), |total| {
            (total.ranks.clone(), total.scoring.of(face_moves.face).abs_diff(total.lowest_score))
        });
        let shift = |step: &Move| {
            let counted =
                step.ranks.end.min(ranks.end).saturating_sub(step.ranks.start.max(ranks.start));
            counted.saturating_mul(score).min(1 << 60)
        };
        let moves: u64 =
            self.entries.iter().map(|entry| face_moves.moves(entry.remainder).len() as u64).sum();
        budget.charge(WORK_PER_MOVE * moves as f64)?;
        let mut held = budget.reserve(BYTES_PER_MOVE * moves as f64)?;

        let mut entries = Vec::<Entry>::new();
        let mut landings = Vec::with_capacity(to_usize(moves));
        let mut states = NextStates::default();
        let mut indices = FxHashMap::<u64, u32>::default();
        let mut products = 0;
        for entry in &self.entries {
            budget.poll()?;
            let entries_before = entries.len();
            let states_before = states.states.len();
            let steps_before = states.stepped.len();
            for step in face_moves.moves(entry.remainder) {
                let state =
                    states.after(&self.states, entry.state, face_moves.face, &step.ranks, fold)?;
                let totals = entry.totals.start + shift(step)..entry.totals.end + shift(step);
                let index = *indices
                    .entry(u64::from(step.to) << 32 | u64::from(state))
                    .or_insert_with(|| {
                        entries.push(Entry {
                            remainder: step.to,
                            state,
                            totals: totals.clone(),
                            at: 0,
                        });
                        short_index(entries.len() - 1)
                    });
                let landed = &mut entries[index as usize].totals;
                *landed = landed.start.min(totals.start)..landed.end.max(totals.end);
                landings.push(index);
                products += entry.row_length() * step.weight.limb_count() as u64;
            }
            let state_bytes =
                BYTES_PER_STATE + BYTES_PER_STATE_NUMBER * self.states[entry.state as usize].len();
            let bytes = BYTES_PER_ENTRY * (entries.len() - entries_before)
                + state_bytes * (states.states.len() - states_before)
                + BYTES_PER_CACHED_STEP * (states.stepped.len() - steps_before);
            if bytes > 0 {
                budget.spend(bytes as u64)?;
                held.grow(bytes as f64)?;
            }
        }

        let width = self.weights.width();
        budget.charge(products as f64 * width as f64)?;
        let len = entries.iter_mut().fold(0_u64, |at, entry| {
            entry.at = to_usize(at);
            at.saturating_add(entry.row_length())
        });
        let mut weights = Weights::long_zeros(len, width, budget)?;
        let old = self.weights.limbs();
        let new = weights.limbs_mut();
        let mut landings = landings.iter();
        for entry in &self.entries {
            budget.poll()?;
            let whole = to_usize(entry.row_length()) * width;
            let row = limbs::trimmed(&old[entry.at * width..][..whole]);
            for (step, &index) in face_moves.moves(entry.remainder).iter().zip(&mut landings) {
                let landed = &entries[index as usize];
                let at =
                    landed.at + to_usize(entry.totals.start + shift(step) - landed.totals.start);
                limbs::add_times_big(&mut new[at * width..][..whole], row, &step.weight);
            }
        }
        let states = if fold.step.is_some() { states.states } else { self.states.clone() };
        Ok(Self { entries, states, weights })
    }
}

/// The states after one face. Many entries share a state, so each step is worked out once.
#[derive(Default)]
struct NextStates {
    states: Vec<State>,
    indices: FxHashMap<State, u32>,
    stepped: FxHashMap<(u32, u64, u64), u32>,
}

impl NextStates {
    #[inline]
    fn after(
        &mut self,
        old: &[State],
        from: u32,
        face: i64,
        ranks: &Range<u64>,
        fold: &Fold<'_>,
    ) -> Result<u32> {
        let Some(step) = fold.step else { return Ok(0) };
        let key = (from, if fold.needs_ranks { ranks.start } else { 0 }, ranks.end - ranks.start);
        if let Some(&index) = self.stepped.get(&key) {
            return Ok(index);
        }
        let mut state = State::from_slice(&old[from as usize]);
        step(&mut state, face, ranks.clone())?;
        let index = *self.indices.entry(state).or_insert_with_key(|state| {
            self.states.push(state.clone());
            short_index(self.states.len() - 1)
        });
        self.stepped.insert(key, index);
        Ok(index)
    }
}
