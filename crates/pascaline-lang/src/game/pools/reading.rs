//! What can be read from pools, face by face from the highest.

use super::Pools;
use crate::game::stop::Done;
use crate::game::store::{Store, Value, whole};
use pascaline_dice::{UBig, to_usize};

const WORK_PER_MEMBER: u64 = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Reading {
    Size,
    Sum,
    /// How many members show a face, up to a limit.
    Count(Value, i64),
    /// The index of the conditions that score.
    Points(usize),
    Nth(u64),
    Matching,
    Straight,
    /// This alone reads two pools.
    Beats,
    Sets,
    Members,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Fact {
    pub reading: Reading,
    /// The second pool is empty unless the reading takes two.
    pub of: [Value; 2],
}

/// Each way that some facts can turn out together, with its weight.
pub(super) type Ways = Vec<(Vec<Value>, UBig)>;

/// The answer so far, and one more number that the reading needs.
pub(super) type Progress = [i64; 2];

/// One face, with how many members show it in each pool that is read.
#[derive(Clone, Copy)]
pub(super) struct Shown {
    pub face: Value,
    pub counts: [u64; 2],
    /// Whether the face before it was one higher.
    pub follows: bool,
}

pub(super) fn follows(before: Option<Value>, face: Value) -> bool {
    matches!((before, face), (Some(Value::Number(before)), Value::Number(face)) if before - 1 == face)
}

impl Reading {
    pub(super) fn gives_a_pool(self) -> bool {
        matches!(self, Self::Sets | Self::Members)
    }

    pub(super) fn answer(self, progress: i64) -> Value {
        if self.gives_a_pool() { Value::Pool(to_usize(progress)) } else { Value::Number(progress) }
    }

    #[inline(always)]
    pub(super) fn step(
        self,
        progress: Progress,
        shown: Shown,
        pools: &Pools,
        store: &mut Store,
    ) -> Done<Progress> {
        let [answer, other] = progress;
        let (count, theirs) = (whole(shown.counts[0])?, whole(shown.counts[1])?);
        if count == 0 && theirs == 0 {
            return Ok(if self == Self::Straight { [answer, 0] } else { progress });
        }
        let plus =
            |each: i64| Ok([whole(i128::from(answer) + i128::from(each) * i128::from(count))?, 0]);
        match self {
            Self::Size => plus(1),
            Self::Sum => plus(shown.face.number()?),
            Self::Count(wanted, most) => {
                Ok([if shown.face == wanted { count.min(most) } else { answer }, 0])
            }
            Self::Points(points) => plus(pools.score(points, shown.face.number()?)),
            Self::Matching => Ok([answer.max(count), 0]),
            Self::Nth(rank) => {
                let (rank, face) = (whole(rank)?, shown.face.number()?);
                let seen = other.saturating_add(count).min(rank);
                Ok([if other < rank && seen == rank { face } else { answer }, seen])
            }
            Self::Straight => {
                shown.face.number()?;
                let run = if shown.follows { other + 1 } else { 1 };
                Ok([answer.max(run), run])
            }
            // The second number is how many more dice the first pool has shown than the second.
            Self::Beats => {
                shown.face.number()?;
                Ok([answer + other.clamp(0, theirs), other.saturating_add(count - theirs)])
            }
            Self::Sets | Self::Members => {
                let member = match self {
                    Self::Sets => (Value::Number(count), 1),
                    _ => (shown.face, shown.counts[0]),
                };
                let members = [store.members(to_usize(answer)), &[member]].concat();
                Ok([whole(store.pool(members)?)?, 0])
            }
        }
    }

    /// Returns whether dice that show this face can change the answer.
    pub(super) fn depends_on(self, face: Value, pools: &Pools) -> bool {
        match (self, face) {
            (Self::Count(wanted, _), _) => face == wanted,
            (Self::Points(points), Value::Number(face)) => pools.score(points, face) != 0,
            _ => true,
        }
    }

    /// Returns whether no lower face can change the answer, whatever it is.
    pub(super) fn is_over(self, progress: Progress) -> bool {
        matches!(self, Self::Nth(rank) if progress[1].unsigned_abs() == rank)
    }
}

impl Pools {
    fn score(&self, points: usize, face: i64) -> i64 {
        let met = self.points[points].iter().filter(|(faces, _)| faces.contains(face));
        met.map(|(_, points)| i64::from(*points)).sum()
    }

    /// Reads pools that are listed. The second is empty unless the reading takes two.
    pub(crate) fn read_now(
        &self,
        reading: Reading,
        [first, second]: [usize; 2],
        store: &mut Store,
    ) -> Done<Value> {
        match reading {
            Reading::Members => return Ok(Value::Pool(first)),
            Reading::Count(face, most) => {
                return Ok(Value::Number(whole(store.count(first, face))?.min(most)));
            }
            _ => {}
        }
        let mut progress = [0, 0];
        let (mut next, mut before) = ([0, 0], None);
        loop {
            let heads = [store.members(first).get(next[0]), store.members(second).get(next[1])];
            let Some(face) = heads.iter().flatten().map(|member| member.0).max() else {
                store.meter.spend_each(next[0] + next[1], WORK_PER_MEMBER)?;
                return Ok(reading.answer(progress[0]));
            };
            let counts = heads.map(|head| head.filter(|it| it.0 == face).map_or(0, |it| it.1));
            next = [0, 1].map(|side| next[side] + usize::from(counts[side] > 0));
            let shown = Shown { face, counts, follows: follows(before.replace(face), face) };
            progress = reading.step(progress, shown, self, store)?;
        }
    }
}
