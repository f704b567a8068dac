//! The dice side of a sweep: at each face, how many of the dice still in hand can show it.
//!
//! A *hand* is how many dice of each group have not been placed. Two things keep hands few. Groups
//! whose remaining faces are the same merge, so a d12 that is not over 10 becomes a d10. And once
//! the kept dice are all placed, every way to place the rest is one move.

mod setup;

use crate::budget::{Budget, Reservation};
use crate::error::Result;
use crate::weights::width_for;
use dashu_int::UBig;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::ops::Range;

type Hand = SmallVec<[u64; 4]>;

/// Dice that are alike.
struct Group {
    /// Faces to come, the next one last, each with its weight and a name for the list up to it.
    faces: Vec<(i64, UBig, usize)>,
    /// Their weight in all.
    mass: UBig,
    /// Only the groups of one tray may merge.
    tray: usize,
}

/// Dice that are sorted together. Of those, `skipped` pass unseen and then `kept` come out.
#[derive(Default)]
struct Tray {
    groups: Vec<usize>,
    /// How many dice those groups started with.
    dice: u64,
    inner: Vec<Tray>,
    skipped: u64,
    kept: u64,
}

impl Tray {
    /// How many dice have come out, when `hand` is left.
    fn placed(&self, hand: &[u64]) -> u64 {
        let own = self.dice - self.groups.iter().map(|&group| hand[group]).sum::<u64>();
        (own + self.inner.iter().map(|tray| tray.placed(hand)).sum::<u64>())
            .saturating_sub(self.skipped)
            .min(self.kept)
    }
}

pub(super) struct Move {
    /// An index among the hands after this face.
    pub to: u32,
    pub weight: UBig,
    /// The ranks, from the lowest kept die, of the dice that show the face.
    pub ranks: Range<u64>,
}

/// The moves from each hand at one face.
pub(super) struct Turn {
    pub face: i64,
    moves: Vec<Move>,
    ends: Vec<usize>,
    _held: Reservation,
}

impl Turn {
    pub(super) fn moves(&self, hand: u32) -> &[Move] {
        &self.moves[self.ends[hand as usize]..self.ends[hand as usize + 1]]
    }
}

pub(super) struct Placing<'a> {
    groups: Vec<Group>,
    root: Tray,
    hands: Vec<Hand>,
    descending: bool,
    drops_dice: bool,
    pub denominator: UBig,
    budget: &'a Budget,
    _held: Reservation,
}

impl Placing<'_> {
    /// Pairs of groups that are alike from now on: the later one, then the first.
    fn merges(&self) -> Vec<(usize, usize)> {
        let mut firsts = FxHashMap::default();
        let kinds = self
            .groups
            .iter()
            .enumerate()
            .filter_map(|(index, group)| Some((index, (group.tray, group.faces.last()?.2))));
        kinds
            .map(|(index, kind)| (index, *firsts.entry(kind).or_insert(index)))
            .filter(|(index, first)| index != first)
            .collect()
    }

    /// The weight of all the ways to place `hand` on the faces to come.
    fn mass(&self, hand: &[u64]) -> UBig {
        let powers = self.groups.iter().zip(hand).filter(|(_, count)| **count > 0);
        powers
            .map(
                |(group, &count)| {
                    if group.mass.is_one() { UBig::ONE } else { group.mass.pow(count as usize) }
                },
            )
            .product()
    }

    /// Moves on by one face. `None` when there is none left.
    pub(super) fn next_turn(&mut self) -> Result<Option<Turn>> {
        let next_faces = self.groups.iter().filter_map(|group| Some(group.faces.last()?.0));
        let Some(face) = (if self.descending { next_faces.max() } else { next_faces.min() }) else {
            return Ok(None);
        };
        let width = width_for(&self.denominator) as f64;
        let mass_cost = if self.drops_dice { width * width / 2.0 } else { 0.0 };
        self.budget.charge(
            500.0 + self.hands.len() as f64 * (50.0 * self.groups.len() as f64 + 2.0 * mass_cost),
        )?;
        let hands = std::mem::take(&mut self.hands);
        let masses: Vec<_> =
            hands.iter().filter(|_| self.drops_dice).map(|hand| self.mass(hand)).collect();
        let mut showing = Vec::new();
        for (index, group) in self.groups.iter_mut().enumerate() {
            if let Some((_, weight, _)) = group.faces.pop_if(|next| next.0 == face) {
                group.mass -= &weight;
                showing.push((index, weight));
            }
        }
        let mut next = NextHands { merges: self.merges(), ..NextHands::default() };
        let mut turn =
            Turn { face, moves: Vec::new(), ends: vec![0], _held: self.budget.reserve(0.0)? };
        let per_move = 80.0 + 20.0 * self.groups.len() as f64 + 8.0 * width;
        for (index, hand) in hands.iter().enumerate() {
            let before = self.root.placed(hand);
            let (first, mut fills_up) = (turn.moves.len(), false);
            self.choose(
                &showing,
                &mut hand.clone(),
                &UBig::ONE,
                &mut fills_up,
                &mut |hand, weight| {
                    if turn.moves.len().is_multiple_of(64) {
                        self.budget.charge(64.0 * (per_move + mass_cost))?;
                        turn._held.grow(64.0 * 2.0 * per_move)?;
                    }
                    let ranks = self.ranks(before..self.root.placed(hand));
                    turn.moves.push(Move {
                        to: next.index_of(hand),
                        weight: weight.clone(),
                        ranks,
                    });
                    Ok(())
                },
            )?;
            if fills_up {
                // All the ways that are left: those from this hand, less those already counted.
                next.masses
                    .extend(next.hands[next.masses.len()..].iter().map(|hand| self.mass(hand)));
                let counted: UBig = turn.moves[first..]
                    .iter()
                    .map(|step| &step.weight * &next.masses[step.to as usize])
                    .sum();
                let to = next.index_of(&Hand::from_elem(0, hand.len()));
                turn.moves.push(Move {
                    to,
                    weight: &masses[index] - counted,
                    ranks: self.ranks(before..self.root.kept),
                });
            }
            turn.ends.push(turn.moves.len());
        }
        self.hands = next.hands;
        Ok(Some(turn))
    }

    fn ranks(&self, placed: Range<u64>) -> Range<u64> {
        if self.descending {
            self.root.kept - placed.end..self.root.kept - placed.start
        } else {
            placed
        }
    }

    /// Visits each way for the `showing` groups to put dice on the face, but for those that place
    /// the last kept die while others may remain.
    fn choose(
        &self,
        showing: &[(usize, UBig)],
        hand: &mut Hand,
        weight: &UBig,
        fills_up: &mut bool,
        visit: &mut impl FnMut(&Hand, &UBig) -> Result<()>,
    ) -> Result<()> {
        let Some(at) = showing.iter().position(|(group, _)| hand[*group] > 0) else {
            return visit(hand, weight);
        };
        let ((group, face_weight), others) = (&showing[at], &showing[at + 1..]);
        let (held, mut weight) = (hand[*group], weight.clone());
        let is_last_face = self.groups[*group].faces.is_empty();
        if is_last_face && !face_weight.is_one() {
            weight *= face_weight.pow(held as usize);
        }
        for shown in if is_last_face { held } else { 0 }..=held {
            hand[*group] = held - shown;
            if self.drops_dice && self.root.placed(hand) == self.root.kept {
                *fills_up = true;
                break;
            }
            self.choose(others, hand, &weight, fills_up, visit)?;
            weight = weight * face_weight * (held - shown) / (shown + 1);
        }
        hand[*group] = held;
        Ok(())
    }
}

fn merge(hand: &mut Hand, merges: &[(usize, usize)]) {
    for &(later, first) in merges {
        hand[first] += std::mem::take(&mut hand[later]);
    }
}

#[derive(Default)]
struct NextHands {
    hands: Vec<Hand>,
    indices: FxHashMap<Hand, u32>,
    masses: Vec<UBig>,
    merges: Vec<(usize, usize)>,
}

impl NextHands {
    fn index_of(&mut self, hand: &Hand) -> u32 {
        let mut hand = Hand::from_slice(hand);
        merge(&mut hand, &self.merges);
        *self.indices.entry(hand).or_insert_with_key(|hand| {
            self.hands.push(hand.clone());
            self.hands.len() as u32 - 1
        })
    }
}
