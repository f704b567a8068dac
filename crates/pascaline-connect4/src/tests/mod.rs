//! The solver against a plain minimax, and against figures known from elsewhere.

mod book;
mod lanes;
mod plain;
mod playing;
mod pruning;
mod rules;
mod solving;

use crate::{Options, Position, Solver};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Random games in which nobody lets the other win at once, as lists of moves.
fn games(seed: u64, tokens: usize) -> impl Iterator<Item = (String, Position)> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let game = move || {
        (0..tokens).try_fold((String::new(), Position::EMPTY), |(moves, position), _| {
            let is_quiet = |position: Position| !matches!(position.status(), crate::Status::Won(_));
            let quiet = position.moves().filter(|&(_, child)| {
                is_quiet(child) && child.moves().all(|(_, next)| is_quiet(next))
            });
            quiet.choose(&mut random).map(|(column, child)| (format!("{moves}{column}"), child))
        })
    };
    std::iter::repeat_with(game).flatten()
}

fn bookless(table_bytes: usize) -> Solver {
    Solver::new(&Options::default().book(false).table_bytes(table_bytes)).unwrap()
}
