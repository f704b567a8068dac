//! The dice side of a sweep: at each face, how many of the dice not yet placed can show it.
//!
//! A *remainder* is how many dice of each group have not been placed. Two things keep remainders
//! few. Groups whose remaining faces are the same merge, so a d12 that is not over 10 becomes a
//! d10. And once the kept dice are all placed, every way to place the rest is one move.

mod choices;
mod setup;

use crate::budget::{Budget, Reservation};
use crate::casts::{short_index, to_usize};
use crate::error::Result;
use crate::weights::width_for;
use dashu_int::UBig;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::ops::Range;

// A face costs a fixed part, a part for each group of each remainder, and its moves.
const WORK_PER_FACE: f64 = 500.0;
const WORK_PER_REMAINDER_GROUP: f64 = 50.0;
const WORK_PER_MOVE: f64 = 80.0;
const WORK_PER_MOVE_GROUP: f64 = 20.0;
const WORK_PER_MOVE_WORD: f64 = 8.0;
/// The memory of a move is counted in proportion to its work.
const MOVE_BYTES_PER_WORK: f64 = 2.0;
/// Moves are charged in advance, this many at a time.
const MOVES_PER_CHARGE: usize = 64;

type Remainder = SmallVec<[u64; 4]>;

/// Dice that are alike.
struct Group {
    /// These are the faces still to come, the next one last. Each has its weight, and a number that
    /// identifies the list up to it.
    faces: Vec<(i64, UBig, usize)>,
    /// The total weight of the faces still to come.
    mass: UBig,
    /// This identifies the group's [`KeepNode`]. Only groups of the same node may merge.
    node: usize,
}

/// Dice that are sorted together for one keep. In the order of the sweep, the first `skipped` are
/// dropped and the next `kept` are passed on.
#[derive(Default)]
struct KeepNode {
    groups: Vec<usize>,
    /// How many dice those groups started with.
    dice: u64,
    inner: Vec<KeepNode>,
    skipped: u64,
    kept: u64,
}

impl KeepNode {
    /// Returns how many dice have come out, when `remainder` is left.
    fn placed(&self, remainder: &[u64]) -> u64 {
        let own = self.dice - self.groups.iter().map(|&group| remainder[group]).sum::<u64>();
        (own + self.inner.iter().map(|node| node.placed(remainder)).sum::<u64>())
            .saturating_sub(self.skipped)
            .min(self.kept)
    }
}

pub(super) struct Move {
    /// The index of the remainder that the move leads to, among those after this face.
    pub to: u32,
    pub weight: UBig,
    /// The ranks, from the lowest kept die, of the dice that show the face.
    pub ranks: Range<u64>,
}

/// The moves from each remainder at one face.
pub(super) struct FaceMoves {
    pub face: i64,
    moves: Vec<Move>,
    ends: Vec<usize>,
    _held: Reservation,
}

impl FaceMoves {
    pub(super) fn moves(&self, remainder: u32) -> &[Move] {
        &self.moves[self.ends[remainder as usize]..self.ends[remainder as usize + 1]]
    }
}

pub(super) struct Placer<'a> {
    groups: Vec<Group>,
    root: KeepNode,
    remainders: Vec<Remainder>,
    descending: bool,
    drops_dice: bool,
    pub denominator: UBig,
    budget: &'a Budget,
    _held: Reservation,
}

impl Placer<'_> {
    /// Returns the pairs of groups whose faces to come are the same, each as the later group and
    /// then the first.
    fn merges(&self) -> Vec<(usize, usize)> {
        let mut firsts = FxHashMap::default();
        let kinds = self
            .groups
            .iter()
            .enumerate()
            .filter_map(|(index, group)| Some((index, (group.node, group.faces.last()?.2))));
        kinds
            .map(|(index, kind)| (index, *firsts.entry(kind).or_insert(index)))
            .filter(|(index, first)| index != first)
            .collect()
    }

    /// Returns the weight of all the ways to place `remainder` on the faces to come.
    fn mass(&self, remainder: &[u64]) -> UBig {
        let powers = self.groups.iter().zip(remainder).filter(|(_, count)| **count > 0);
        powers
            .map(
                |(group, &count)| {
                    if group.mass.is_one() { UBig::ONE } else { group.mass.pow(to_usize(count)) }
                },
            )
            .product()
    }

    /// Moves on by one face and returns its moves, or `None` when no face is left.
    pub(super) fn next_face(&mut self) -> Result<Option<FaceMoves>> {
        let next_faces = self.groups.iter().filter_map(|group| Some(group.faces.last()?.0));
        let Some(face) = (if self.descending { next_faces.max() } else { next_faces.min() }) else {
            return Ok(None);
        };
        let width = width_for(&self.denominator) as f64;
        let mass_cost = if self.drops_dice { width * width / 2.0 } else { 0.0 };
        let per_remainder = WORK_PER_REMAINDER_GROUP * self.groups.len() as f64 + 2.0 * mass_cost;
        self.budget.charge(WORK_PER_FACE + self.remainders.len() as f64 * per_remainder)?;
        let remainders = std::mem::take(&mut self.remainders);
        let masses: Vec<_> = remainders
            .iter()
            .filter(|_| self.drops_dice)
            .map(|remainder| self.mass(remainder))
            .collect();
        let mut showing = Vec::new();
        for (index, group) in self.groups.iter_mut().enumerate() {
            if let Some((_, weight, _)) = group.faces.pop_if(|next| next.0 == face) {
                group.mass -= &weight;
                showing.push((index, weight));
            }
        }
        let mut next = NextRemainders { merges: self.merges(), ..NextRemainders::default() };
        let mut face_moves =
            FaceMoves { face, moves: Vec::new(), ends: vec![0], _held: self.budget.reserve(0.0)? };
        let per_move = WORK_PER_MOVE
            + WORK_PER_MOVE_GROUP * self.groups.len() as f64
            + WORK_PER_MOVE_WORD * width;
        for (index, remainder) in remainders.iter().enumerate() {
            let before = self.root.placed(remainder);
            let first = face_moves.moves.len();
            let fills_up = self.choose(&showing, remainder.clone(), |remainder, weight| {
                if face_moves.moves.len().is_multiple_of(MOVES_PER_CHARGE) {
                    self.budget.charge(MOVES_PER_CHARGE as f64 * (per_move + mass_cost))?;
                    face_moves
                        ._held
                        .grow(MOVES_PER_CHARGE as f64 * MOVE_BYTES_PER_WORK * per_move)?;
                }
                let ranks = self.ranks(before..self.root.placed(remainder));
                face_moves.moves.push(Move {
                    to: next.index_of(remainder),
                    weight: weight.clone(),
                    ranks,
                });
                Ok(())
            })?;
            if fills_up {
                // One move stands for every way to place the last kept die. Its weight is that of
                // all the ways from this remainder, less those already counted.
                next.masses.extend(
                    next.remainders[next.masses.len()..]
                        .iter()
                        .map(|remainder| self.mass(remainder)),
                );
                let counted: UBig = face_moves.moves[first..]
                    .iter()
                    .map(|step| &step.weight * &next.masses[step.to as usize])
                    .sum();
                let to = next.index_of(&Remainder::from_elem(0, remainder.len()));
                face_moves.moves.push(Move {
                    to,
                    weight: &masses[index] - counted,
                    ranks: self.ranks(before..self.root.kept),
                });
            }
            face_moves.ends.push(face_moves.moves.len());
        }
        self.remainders = next.remainders;
        Ok(Some(face_moves))
    }

    fn ranks(&self, placed: Range<u64>) -> Range<u64> {
        if self.descending {
            self.root.kept - placed.end..self.root.kept - placed.start
        } else {
            placed
        }
    }
}

fn merge(remainder: &mut Remainder, merges: &[(usize, usize)]) {
    for &(later, first) in merges {
        remainder[first] += std::mem::take(&mut remainder[later]);
    }
}

#[derive(Default)]
struct NextRemainders {
    remainders: Vec<Remainder>,
    indices: FxHashMap<Remainder, u32>,
    masses: Vec<UBig>,
    merges: Vec<(usize, usize)>,
}

impl NextRemainders {
    fn index_of(&mut self, remainder: &Remainder) -> u32 {
        let mut remainder = Remainder::from_slice(remainder);
        merge(&mut remainder, &self.merges);
        *self.indices.entry(remainder).or_insert_with_key(|remainder| {
            self.remainders.push(remainder.clone());
            short_index(self.remainders.len() - 1)
        })
    }
}
