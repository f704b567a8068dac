//! What all three games share: their players, their random streams, their running score and their save format.

pub mod players;
pub mod save;
pub mod series;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// Each step of a game has a stream of its own, so no throw depends on how many dice went before.
/// The dice games and Connect Four number their steps differently, and saved games rely on both.
pub(crate) fn random_stream(seed: u64, step: usize) -> impl FnMut() -> u64 {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(step as u64);
    move || random.next_u64()
}
