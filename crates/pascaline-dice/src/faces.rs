//! Sets of faces, as conditions name them.

use std::ops::{Bound, RangeBounds};

/// A set of faces: `Faces::from(5..)`, or `Faces::from(1..=1).or(&Faces::from(6..=6))`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Faces(Vec<(i64, i64)>);

impl<R: RangeBounds<i64>> From<R> for Faces {
    fn from(range: R) -> Self {
        Self(ends(&range).into_iter().collect())
    }
}

/// Returns the first and last numbers of a range, unless it is empty.
pub(crate) fn ends(range: &impl RangeBounds<i64>) -> Option<(i64, i64)> {
    let end = |bound: Bound<&i64>, inwards: i64, farthest: i64| match bound {
        Bound::Included(&end) => Some(end),
        Bound::Excluded(end) => end.checked_add(inwards),
        Bound::Unbounded => Some(farthest),
    };
    Some((end(range.start_bound(), 1, i64::MIN)?, end(range.end_bound(), -1, i64::MAX)?))
        .filter(|(low, high)| low <= high)
}

impl Faces {
    /// Returns the faces in either set.
    pub fn or(mut self, other: &Self) -> Self {
        self.0.extend(&other.0);
        self
    }

    /// Returns whether `face` is in the set.
    pub fn contains(&self, face: i64) -> bool {
        self.0.iter().any(|&(low, high)| low <= face && face <= high)
    }

    /// Returns the faces on both sides of every place where membership may change.
    pub(crate) fn edges(&self) -> impl Iterator<Item = i64> {
        self.0
            .iter()
            .flat_map(|&(low, high)| [low.saturating_sub(1), low, high, high.saturating_add(1)])
    }

    /// Returns what one call of [`contains`](Self::contains) costs.
    pub(crate) fn cost(&self) -> usize {
        self.0.len()
    }
}
