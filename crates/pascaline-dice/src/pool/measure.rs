//! The numbers that can be read from a pool.

use super::Keep;
use crate::budget::Budget;
use crate::casts::nearest_i64;
use crate::error::{Error, Result};
use crate::estimate::{Bounds, Estimate};
use crate::faces::Faces;

/// Mapping a die scores each of its faces this many times.
const SCORES_PER_FACE: f64 = 3.0;
/// Bounding the scores takes one at each of the four edges of a range of faces.
const SCORES_PER_RANGE: f64 = 4.0;

/// A number to read from a pool.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// The sum of the faces.
    Sum,
    /// Each die scores the points of every set that its face is in.
    Count(Vec<(Faces, i32)>),
    /// The size of the largest set of equal faces.
    Matching,
    /// The length of the longest run of consecutive faces.
    Straight,
}

/// A measure of some of a pool's dice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    /// These keeps are applied in order.
    pub keeps: Vec<Keep>,
    /// This is read from the dice that stay.
    pub measure: Measure,
}

/// A measure, as the engine works with it.
#[derive(Clone)]
pub(super) enum Reading {
    Total(Scoring),
    Matching,
    Straight,
}

impl Measure {
    pub(super) fn scoring(&self) -> Option<Scoring> {
        match self {
            Self::Sum => Some(Scoring::default()),
            Self::Count(points) => Some(Scoring { only: Vec::new(), points: Some(points.clone()) }),
            Self::Matching | Self::Straight => None,
        }
    }

    pub(super) fn reading(&self) -> Reading {
        match (self.scoring(), self) {
            (Some(scoring), _) => Reading::Total(scoring),
            (None, Self::Matching) => Reading::Matching,
            (None, _) => Reading::Straight,
        }
    }
}

/// What each die adds to a total: by default, its face.
#[derive(Clone, Default)]
pub(super) struct Scoring {
    /// A face outside any of these sets scores 0.
    only: Vec<Faces>,
    points: Option<Vec<(Faces, i32)>>,
}

impl Scoring {
    pub(super) fn only(&self, faces: &Faces) -> Self {
        Self { only: [&self.only[..], std::slice::from_ref(faces)].concat(), ..self.clone() }
    }

    pub(super) fn reading(&self) -> Reading {
        Reading::Total(self.clone())
    }

    pub(super) fn is_the_face(&self) -> bool {
        self.only.is_empty() && self.points.is_none()
    }

    /// Returns whether a higher face never scores less.
    pub(super) fn rewards_high_faces(&self) -> bool {
        let mut edges: Vec<_> = self.sets().flat_map(Faces::edges).collect();
        edges.sort_unstable();
        edges.into_iter().map(|face| self.of(face)).is_sorted()
    }

    fn sets(&self) -> impl Iterator<Item = &Faces> {
        self.only.iter().chain(self.points.iter().flatten().map(|(faces, _)| faces))
    }

    /// Returns what one call of [`of`](Self::of) costs.
    pub(super) fn cost(&self) -> f64 {
        self.sets().map(Faces::cost).sum::<usize>() as f64
    }

    pub(super) fn of(&self, face: i64) -> i64 {
        if !self.only.iter().all(|faces| faces.contains(face)) {
            return 0;
        }
        match &self.points {
            Some(points) => points
                .iter()
                .filter(|(faces, _)| faces.contains(face))
                .map(|&(_, points)| i64::from(points))
                .sum(),
            None => face,
        }
    }

    pub(super) fn bounds(&self, faces: Bounds) -> Bounds {
        faces.through(self.sets().flat_map(Faces::edges), |face| {
            let nearest = nearest_i64(face);
            let score = self.of(nearest);
            if score == nearest { face } else { score.into() }
        })
    }

    pub(super) fn of_die(&self, die: &Estimate, budget: &Budget) -> Result<Estimate> {
        if self.is_the_face() {
            return Ok(die.clone());
        }
        let scores =
            SCORES_PER_FACE * die.distribution().slots() as f64 + SCORES_PER_RANGE * self.cost();
        budget.charge(self.cost() * scores)?;
        die.map(budget, |face| Ok::<_, Error>(self.of(face)), |faces| self.bounds(faces))
    }
}
