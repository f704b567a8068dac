//! The general mechanism for pools: go through the faces, not the dice, and fold how many dice
//! show each face into a small state (Liu, "Icepool", AIIDE 2022).
//!
//! One total is kept out of the state: each entry holds a row of weights indexed by it, so that a
//! move is one long multiply-and-add, not a hash look-up for every sum.

use super::fixed::Fixed;
use super::measure::Scoring;
use super::placing::{Move, Placing, Turn};
use crate::budget::Budget;
use crate::error::Result;
use crate::kernels::limbs;
use crate::weights::{Weights, width_for};
use dashu_int::UBig;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::ops::Range;

pub(super) type State = SmallVec<[i64; 4]>;
/// Takes in the dice of some ranks, perhaps none, that all show one face.
pub(super) type Step<'a> = dyn Fn(&mut State, i64, Range<u64>) -> Result<()> + 'a;

pub(super) struct Tally<'a> {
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
    /// `None` if the scores are so far apart that rows would be mostly zeros.
    pub(super) fn if_dense(
        dice: &Fixed,
        scoring: &'a Scoring,
        ranks: Range<u64>,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let groups = dice.groups();
        let faces: f64 = groups.iter().map(|(_, die)| die.distribution().slots() as f64).sum();
        budget.charge(faces * (5.0 + 2.0 * scoring.cost()))?;
        let scores = groups
            .iter()
            .flat_map(|(_, die)| die.distribution().outcomes())
            .map(|face| scoring.of(face.value()));
        let (lowest_score, highest) = scores
            .fold((i64::MAX, i64::MIN), |(low, high), score| (low.min(score), high.max(score)));
        Ok((highest.abs_diff(lowest_score) as f64 <= 16.0 * faces).then_some(Self {
            scoring,
            ranks,
            lowest_score,
        }))
    }
}

/// A hand and a state, with the part of its row that may not be zero.
struct Entry {
    hand: u32,
    state: u32,
    totals: Range<usize>,
    /// Where that part starts among the layer's weights.
    at: usize,
}

struct Layer {
    entries: Vec<Entry>,
    states: Vec<State>,
    weights: Weights,
}

pub(super) struct Swept {
    layer: Layer,
    lowest_total: i128,
    pub denominator: UBig,
}

impl Swept {
    pub(super) fn slots(&self) -> usize {
        self.layer.weights.len()
    }

    /// Each final state and total, with its weight.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (&[i64], i128, &[u64])> {
        let Layer { entries, states, weights } = &self.layer;
        let all = entries.iter().flat_map(move |entry| {
            let outcome = move |(total, at)| {
                (
                    &states[entry.state as usize][..],
                    self.lowest_total + total as i128,
                    weights.get(at),
                )
            };
            entry.totals.clone().zip(entry.at..).map(outcome)
        });
        all.filter(|(.., weight)| !limbs::is_zero(weight))
    }
}

pub(super) fn sweep(dice: &Fixed, tally: &Tally<'_>, budget: &Budget) -> Result<Swept> {
    let mut placing = Placing::new(dice, budget)?;
    let mut weights = Weights::zeros(1, width_for(&placing.denominator), budget)?;
    weights.set(0, &[1]);
    let entries = vec![Entry { hand: 0, state: 0, totals: 0..1, at: 0 }];
    let mut layer = Layer { entries, states: vec![tally.start.clone()], weights };
    while let Some(turn) = placing.next_turn()? {
        layer = layer.after(&turn, tally, budget)?;
    }
    let lowest_total = tally.total.as_ref().map_or(0, |total| {
        i128::from(total.lowest_score) * i128::from(total.ranks.end - total.ranks.start)
    });
    Ok(Swept { layer, lowest_total, denominator: placing.denominator })
}

impl Layer {
    /// A first pass finds where each move lands and how long the new rows are; a second fills them.
    fn after(&self, turn: &Turn, tally: &Tally<'_>, budget: &Budget) -> Result<Self> {
        let (ranks, score) = tally.total.as_ref().map_or((0..0, 0), |total| {
            (total.ranks.clone(), total.scoring.of(turn.face).abs_diff(total.lowest_score) as usize)
        });
        let shift = |step: &Move| {
            (step.ranks.end.min(ranks.end).saturating_sub(step.ranks.start.max(ranks.start))
                as usize)
                .saturating_mul(score)
                .min(1 << 60)
        };
        let moves: usize = self.entries.iter().map(|entry| turn.moves(entry.hand).len()).sum();
        budget.charge(30.0 * moves as f64)?;
        let mut held = budget.reserve(4.0 * moves as f64)?;

        let (mut entries, mut landings) = (Vec::<Entry>::new(), Vec::with_capacity(moves));
        let (mut states, mut indices) = (NextStates::default(), FxHashMap::<u64, u32>::default());
        let mut products = 0;
        for entry in &self.entries {
            budget.poll()?;
            let known = (entries.len(), states.states.len(), states.stepped.len());
            for step in turn.moves(entry.hand) {
                let state =
                    states.after(&self.states, entry.state, turn.face, &step.ranks, tally)?;
                let totals = entry.totals.start + shift(step)..entry.totals.end + shift(step);
                let index = *indices
                    .entry(u64::from(step.to) << 32 | u64::from(state))
                    .or_insert_with(|| {
                        entries.push(Entry { hand: step.to, state, totals: totals.clone(), at: 0 });
                        entries.len() as u32 - 1
                    });
                let landed = &mut entries[index as usize].totals;
                *landed = landed.start.min(totals.start)..landed.end.max(totals.end);
                landings.push(index);
                products += totals.len() * step.weight.as_words().len();
            }
            let state_bytes = 200 + 32 * self.states[entry.state as usize].len();
            let bytes = 130 * (entries.len() - known.0)
                + state_bytes * (states.states.len() - known.1)
                + 80 * (states.stepped.len() - known.2);
            if bytes > 0 {
                budget.spend(bytes as u64)?;
                held.grow(bytes as f64)?;
            }
        }

        let width = self.weights.width();
        budget.charge(products as f64 * width as f64)?;
        let len = entries.iter_mut().fold(0_usize, |at, entry| {
            entry.at = at;
            at.saturating_add(entry.totals.len())
        });
        let mut weights = Weights::zeros(len, width, budget)?;
        let (old, new, mut landings) = (self.weights.limbs(), weights.limbs_mut(), landings.iter());
        for entry in &self.entries {
            budget.poll()?;
            let whole = entry.totals.len() * width;
            let row = limbs::trimmed(&old[entry.at * width..][..whole]);
            for (step, &index) in turn.moves(entry.hand).iter().zip(&mut landings) {
                let landed = &entries[index as usize];
                let at = landed.at + entry.totals.start + shift(step) - landed.totals.start;
                limbs::add_times(&mut new[at * width..][..whole], row, step.weight.as_words());
            }
        }
        let states = if tally.step.is_some() { states.states } else { self.states.clone() };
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
        tally: &Tally<'_>,
    ) -> Result<u32> {
        let Some(step) = tally.step else { return Ok(0) };
        let key = (from, if tally.needs_ranks { ranks.start } else { 0 }, ranks.end - ranks.start);
        if let Some(&index) = self.stepped.get(&key) {
            return Ok(index);
        }
        let mut state = State::from_slice(&old[from as usize]);
        step(&mut state, face, ranks.clone())?;
        let index = *self.indices.entry(state).or_insert_with_key(|state| {
            self.states.push(state.clone());
            self.states.len() as u32 - 1
        });
        self.stepped.insert(key, index);
        Ok(index)
    }
}
