//! Throws plain sums of dice quickly.
//!
//! Dice are taken in groups that can fall in at most 4,096 ways. Sixteen random bits choose one way,
//! which is a face for each die, and a table gives its total.

use pascaline_lang::PlainSum;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::RngCore;

const DRAWS_AT_ONCE: usize = 1024;
/// A tally has a place for each total, so their range is bounded.
const WIDEST_RANGE: u64 = 1 << 20;
const WORK_PER_DRAW: u64 = 4;

struct Group {
    /// For each way, how far its total is above the lowest.
    offsets: Vec<u32>,
    /// A draw whose remainder is under this is thrown away, so that all ways are equally likely.
    unfair: u16,
    /// The sum has so many groups like this one.
    repeats: u64,
}

impl Group {
    fn new(faces: &[u32], dice: u64, repeats: u64) -> Self {
        let mut offsets = vec![0];
        for _ in 0..dice {
            offsets =
                faces.iter().flat_map(|face| offsets.iter().map(move |it| it + face)).collect();
        }
        Self { unfair: ((1 << 16) % offsets.len()) as u16, offsets, repeats }
    }

    /// This is Lemire's method: the high half of the product is the way.
    #[inline]
    fn way(&self, draw: [u8; 2]) -> Option<usize> {
        let product = usize::from(u16::from_le_bytes(draw)) * self.offsets.len();
        (product as u16 >= self.unfair).then_some(product >> 16)
    }
}

pub(crate) struct SumThrower {
    groups: Vec<Group>,
    pub lowest: i64,
    /// There are so many totals, from the lowest to the highest.
    pub totals: usize,
    random: ChaCha8Rng,
    draws: [[u8; 2]; DRAWS_AT_ONCE],
    used: usize,
}

impl SumThrower {
    /// It is `None` if the totals lie too far apart.
    pub fn new(sum: &PlainSum, random: ChaCha8Rng) -> Option<Self> {
        let (mut lowest, mut range) = (sum.constant, 0);
        let mut groups = Vec::new();
        for (count, faces) in sum.terms.iter().filter(|(count, _)| *count > 0) {
            let (low, high) = (*faces.iter().min()?, *faces.iter().max()?);
            lowest += *count as i64 * low;
            range += count * high.abs_diff(low);
            if range > WIDEST_RANGE {
                return None;
            }
            let faces: Vec<_> = faces.iter().map(|face| face.abs_diff(low) as u32).collect();
            let size = u64::from(PlainSum::MOST_FACES.ilog(faces.len().max(2)));
            if *count >= size {
                groups.push(Group::new(&faces, size, count / size));
            }
            if count % size > 0 {
                groups.push(Group::new(&faces, count % size, 1));
            }
        }
        let draws = [[0; 2]; DRAWS_AT_ONCE];
        Some(Self {
            groups,
            lowest,
            totals: range as usize + 1,
            random,
            draws,
            used: DRAWS_AT_ONCE,
        })
    }

    pub fn work_per_throw(&self) -> u64 {
        WORK_PER_DRAW * self.groups.iter().map(|group| group.repeats).sum::<u64>().max(1)
    }

    fn refill(&mut self) {
        if self.used == DRAWS_AT_ONCE {
            self.random.fill_bytes(self.draws.as_flattened_mut());
            self.used = 0;
        }
    }

    /// Throws all the dice once, and gives their total.
    pub fn throw(&mut self) -> i64 {
        let mut total = self.lowest;
        for group in 0..self.groups.len() {
            let mut left = self.groups[group].repeats;
            while left > 0 {
                self.refill();
                if let Some(way) = self.groups[group].way(self.draws[self.used]) {
                    total += i64::from(self.groups[group].offsets[way]);
                    left -= 1;
                }
                self.used += 1;
            }
        }
        total
    }

    /// Makes the same throws as [`throw`](Self::throw) would, and counts each total from the lowest.
    pub fn tally(&mut self, mut times: u64, counts: &mut [u64]) {
        if !matches!(self.groups[..], [Group { repeats: 1, .. }]) {
            return (0..times).for_each(|_| counts[(self.throw() - self.lowest) as usize] += 1);
        }
        // Ways are counted first, since two throws in a row then seldom wait for the same counter.
        let mut ways = [0_u64; PlainSum::MOST_FACES];
        while times > 0 {
            self.refill();
            let end = self.used + times.min((DRAWS_AT_ONCE - self.used) as u64) as usize;
            let mut thrown_away = 0;
            for &draw in &self.draws[self.used..end] {
                match self.groups[0].way(draw) {
                    Some(way) => ways[way % PlainSum::MOST_FACES] += 1,
                    None => thrown_away += 1,
                }
            }
            times -= (end - self.used - thrown_away) as u64;
            self.used = end;
        }
        for (&offset, count) in self.groups[0].offsets.iter().zip(ways) {
            counts[offset as usize] += count;
        }
    }
}

#[cfg(test)]
mod tests;
