//! What Foundry's modifiers make a die worth. Each of them tests the face as it was rolled.

use super::Condition;

/// One modifier that changes what dice count as.
#[derive(Clone, Debug)]
pub enum Scoring {
    /// `cs`: 1 if the die meets the condition, and otherwise 0.
    Successes(Condition),
    /// With `cf`, a die counts 1 if it meets the condition, and otherwise 0. Those that meet it are
    /// failures.
    Failures(Condition),
    /// `even` or `odd`: 1 if the face has this remainder, and otherwise 0.
    Parity(i64),
    /// `df`: a failure counts -1. Without a condition, what did not succeed is a failure.
    Deduct(Option<Condition>),
    /// With `sf`, failures are found as with `df`, and each counts minus its face.
    Subtract(Option<Condition>),
    /// `min`: a lower face counts as this.
    AtLeast(i64),
    /// `max`: a higher face counts as this.
    AtMost(i64),
}

/// What one die adds to the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    /// The die is worth its face times this, which is 1 or -1.
    Face(i64),
    /// The die is worth this many points, whatever its face.
    Points(i64),
}

impl Worth {
    /// Returns what `rules` make of `face`, on a die with these lowest and highest faces.
    pub(crate) fn of(face: i64, rules: &[Scoring], ends: (i64, i64)) -> Self {
        let meets = |condition: &Condition| condition.test.faces(ends).contains(face);
        let mut worth = Self::Face(1);
        let mut is_success = None;
        let mut is_failure = false;
        for rule in rules {
            match rule {
                Scoring::Successes(condition) => {
                    is_success = Some(meets(condition));
                    is_failure &= !meets(condition);
                    worth = Self::Points(meets(condition).into());
                }
                Scoring::Failures(condition) => {
                    is_failure = meets(condition);
                    is_success = is_success.filter(|_| !is_failure);
                    worth = Self::Points(is_failure.into());
                }
                Scoring::Parity(remainder) => {
                    is_success = Some(face.rem_euclid(2) == *remainder);
                    worth = Self::Points((is_success == Some(true)).into());
                }
                Scoring::Deduct(condition) | Scoring::Subtract(condition) => {
                    if condition.as_ref().map_or(is_success == Some(false), meets) {
                        is_success = None;
                        is_failure = true;
                    }
                    if is_failure {
                        let deducts = matches!(rule, Scoring::Deduct(_));
                        worth = if deducts { Self::Points(-1) } else { Self::Face(-1) };
                    }
                }
                Scoring::AtLeast(least) if face < *least => worth = Self::Points(*least),
                Scoring::AtMost(most) if face > *most => worth = Self::Points(*most),
                Scoring::AtLeast(_) | Scoring::AtMost(_) => {}
            }
        }
        worth
    }

    /// Returns the number that it comes to for this face.
    pub(crate) fn for_face(self, face: i64) -> i64 {
        match self {
            Self::Face(sign) => face.saturating_mul(sign),
            Self::Points(points) => points,
        }
    }
}
