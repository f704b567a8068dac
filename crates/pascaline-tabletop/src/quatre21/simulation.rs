//! Millions of simple games, with every die really thrown.
//!
//! Games advance together, a throw at a time, and those that miss the same faces are thrown
//! together. A die is three random bits, so one vector of each of three bit planes is 512 dice; a
//! throw in which any die reads 6 or 7 is made again. The games of a batch depend only on the seed
//! and the batch's number, so neither the processor nor the threads change the result.

use multiversion::multiversion;
use pascaline_dice::{Budget, Error};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const BATCH: u64 = 1 << 22;
const LANES: usize = 8;
const GAMES_AT_ONCE: u64 = 64 * LANES as u64;
/// These are the faces 4, 2 and 1, counted from 0.
const WANTED: [u8; 3] = [3, 1, 0];

type Words = [u64; LANES];

/// What a simulation saw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many games were won on the first throw, on the second, and so on.
    pub won_on: Vec<u64>,
    /// How many were stopped by the limit.
    pub lost: u64,
    /// How many dice were thrown.
    pub dice: u64,
}

impl Tally {
    fn add(&mut self, other: &Self) {
        self.won_on.resize(self.won_on.len().max(other.won_on.len()), 0);
        self.won_on.iter_mut().zip(&other.won_on).for_each(|(own, other)| *own += other);
        self.lost += other.lost;
        self.dice += other.dice;
    }
}

/// Eight xoshiro256++ generators, seeded by SplitMix64.
#[derive(Clone)]
struct Generator([Words; 4]);

impl Generator {
    fn new(seed: u64, batch: u64) -> Self {
        let mixed = |state: u64| {
            let state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            state ^ state >> 31
        };
        let word =
            |index: usize| {
                mixed(mixed(seed).wrapping_add(
                    (32 * batch + index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15),
                ))
            };
        Self(std::array::from_fn(|part| std::array::from_fn(|lane| word(LANES * part + lane))))
    }

    #[inline(always)]
    fn next(&mut self) -> Words {
        let ([a, b, c, d], mut result) = (&mut self.0, [0; LANES]);
        for lane in 0..LANES {
            result[lane] = a[lane].wrapping_add(d[lane]).rotate_left(23).wrapping_add(a[lane]);
            let shifted = b[lane] << 17;
            c[lane] ^= a[lane];
            d[lane] ^= b[lane];
            b[lane] ^= c[lane];
            a[lane] ^= d[lane];
            c[lane] ^= shifted;
            d[lane] = d[lane].rotate_left(45);
        }
        result
    }
}

/// Throws `DICE` dice for each game of `active`, `times` times. Counts the throws by which of the
/// `missing` faces they show.
#[inline(always)]
fn throw_planes<const DICE: usize>(
    generator: &mut Generator,
    missing: &[u8],
    active: Words,
    times: u64,
) -> [u64; 8] {
    let flips: [[u64; 3]; DICE] = std::array::from_fn(|face| {
        [0, 1, 2].map(|bit| u64::from(missing[face] >> bit & 1).wrapping_sub(1))
    });
    let (mut random, mut counts) = (generator.clone(), [[0; LANES]; 8]);
    for _ in 0..times {
        let (mut valid, mut shown) = (active, [[0; LANES]; DICE]);
        for _ in 0..DICE {
            let (low, middle, high) = (random.next(), random.next(), random.next());
            for lane in 0..LANES {
                valid[lane] &= !(middle[lane] & high[lane]);
            }
            for (shown, flips) in shown.iter_mut().zip(flips) {
                for lane in 0..LANES {
                    shown[lane] |= (low[lane] ^ flips[0])
                        & (middle[lane] ^ flips[1])
                        & (high[lane] ^ flips[2]);
                }
            }
        }
        for (found, counts) in counts.iter_mut().enumerate().take(1 << DICE) {
            let mut games = valid;
            for (face, shown) in shown.iter().enumerate() {
                for lane in 0..LANES {
                    games[lane] &= if found >> face & 1 == 1 { shown[lane] } else { !shown[lane] };
                }
            }
            for lane in 0..LANES {
                counts[lane] += u64::from(games[lane].count_ones());
            }
        }
    }
    *generator = random;
    counts.map(|lanes| lanes.iter().sum())
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512vpopcntdq", "x86_64+avx2+popcnt"))]
fn throw_fast(generator: &mut Generator, missing: &[u8], active: Words, times: u64) -> [u64; 8] {
    match missing.len() {
        1 => throw_planes::<1>(generator, missing, active, times),
        2 => throw_planes::<2>(generator, missing, active, times),
        _ => throw_planes::<3>(generator, missing, active, times),
    }
}

type Thrower = fn(&mut Generator, &[u8], Words, u64) -> [u64; 8];

fn play_batch(games: u64, limit: u64, mut generator: Generator, throw: Thrower) -> Tally {
    // This counts the unfinished games by the set of faces that they miss.
    let mut waiting = [0, 0, 0, 0, 0, 0, 0, games];
    let mut tally = Tally::default();
    while (tally.won_on.len() as u64) < limit && waiting != [0; 8] {
        let mut next = [0; 8];
        for (set, mut left) in waiting.into_iter().enumerate() {
            let bits: Vec<usize> = (0..3).filter(|bit| set >> bit & 1 == 1).collect();
            let missing: Vec<u8> = bits.iter().map(|&bit| WANTED[bit]).collect();
            tally.dice += left * bits.len() as u64;
            while left > 0 {
                let active = std::array::from_fn(|lane| {
                    !u64::MAX.unbounded_shl(left.saturating_sub(64 * lane as u64).min(64) as u32)
                });
                for (found, games) in
                    throw(&mut generator, &missing, active, (left / GAMES_AT_ONCE).max(1))
                        .into_iter()
                        .enumerate()
                {
                    next[bits
                        .iter()
                        .enumerate()
                        .fold(set, |set, (face, bit)| set ^ (found >> face & 1) << bit)] += games;
                    left -= games;
                }
            }
        }
        tally.won_on.push(std::mem::take(&mut next[0]));
        waiting = next;
    }
    Tally { lost: waiting.iter().sum(), ..tally }
}

/// Plays `games` simple games of at most `limit` throws. Each game is charged as one unit of work.
pub fn simulate(
    games: u64,
    limit: Option<u64>,
    seed: u64,
    threads: usize,
    budget: &Budget,
) -> Result<Tally, Error> {
    let next = AtomicU64::new(0);
    let batches = games.div_ceil(BATCH);
    let work = || {
        let mut tally = Tally::default();
        for batch in std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&batch| batch < batches)
        {
            let games = BATCH.min(games - batch * BATCH);
            budget.spend(games)?;
            tally.add(&play_batch(
                games,
                limit.unwrap_or(u64::MAX),
                Generator::new(seed, batch),
                throw_fast,
            ));
        }
        Ok(tally)
    };
    std::thread::scope(|scope| {
        let helpers: Vec<_> = (1..batches.min(threads as u64))
            .filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut tally = work()?;
        for helper in helpers {
            tally.add(&helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok(tally)
    })
}

#[test]
fn the_planes_hold_the_same_dice_as_reading_them_one_by_one() {
    fn throw_slowly(
        generator: &mut Generator,
        missing: &[u8],
        active: Words,
        times: u64,
    ) -> [u64; 8] {
        let mut counts = [0; 8];
        for _ in 0..times {
            let planes: Vec<[Words; 3]> =
                missing.iter().map(|_| [(); 3].map(|()| generator.next())).collect();
            for game in 0..64 * LANES {
                let bit = |words: Words| (words[game / 64] >> (game % 64) & 1) as u8;
                let dice: Vec<u8> = planes
                    .iter()
                    .map(|&[low, middle, high]| bit(low) + 2 * bit(middle) + 4 * bit(high))
                    .collect();
                let found: usize = missing
                    .iter()
                    .enumerate()
                    .map(|(index, face)| usize::from(dice.contains(face)) << index)
                    .sum();
                counts[found] += u64::from(bit(active) == 1 && dice.iter().all(|&die| die < 6));
            }
        }
        counts
    }
    for (seed, games, limit) in [(1, 1, u64::MAX), (2, 513, 3), (3, 4000, u64::MAX)] {
        let [fast, slow] = [throw_fast as Thrower, throw_slowly]
            .map(|throw| play_batch(games, limit, Generator::new(seed, 0), throw));
        assert_eq!((fast.won_on.iter().sum::<u64>() + fast.lost, fast), (games, slow));
    }
}
