//! Connect Four as a player meets it: with the book.

use super::{duration, timed};
use crate::opening::Opening;
use pascaline_connect4::{Control, Level, Options, Solver};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Later positions are quick to solve.
const MOST_TOKENS: usize = 16;

/// Gives the first positions of a game at the medium level.
fn game(solver: &mut Solver, random: &mut impl Rng) -> anyhow::Result<Vec<Opening>> {
    let mut opening = Opening::default();
    let mut openings = vec![opening.clone()];
    while let Some(column) =
        solver.choose(opening.position, Level::Medium, random.random(), &Control::new())?
    {
        opening.position = opening.position.play(column)?;
        opening.moves += &column.to_string();
        openings.push(opening.clone());
    }
    openings.truncate(MOST_TOKENS + 1);
    Ok(openings)
}

/// Gives two sets of positions, each with its name.
pub fn position_sets() -> anyhow::Result<[(&'static str, Vec<Opening>); 2]> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut solver = Solver::new(&Options::default())?;
    let mut played = Vec::new();
    for _ in 0..60 {
        played.extend(game(&mut solver, &mut random)?);
    }
    let at_random =
        (0..=MOST_TOKENS).cycle().filter_map(|tokens| Opening::random(tokens, &mut random));
    let at_random = at_random.take(played.len()).collect();
    Ok([("from random moves", at_random), ("from games at the medium level", played)])
}

/// Gives the median, the 99th percentile and the worst.
pub fn ranks(mut times: Vec<f64>) -> [f64; 3] {
    times.sort_by(f64::total_cmp);
    [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100])
}

/// Each position gets a new solver, as with `connect4 analyze`; within a game waits are shorter.
pub fn waits() -> anyhow::Result<()> {
    println!(
        "| Positions of 0 to 16 tokens | Threads | Median | 99th percentile | Worst |\n|---|--:|--:|--:|--:|"
    );
    for (name, openings) in position_sets()? {
        for threads in [1, 2] {
            let analyse = |opening: &Opening| {
                let options = Options::default().threads(threads);
                Ok(timed(
                    || Ok(Solver::new(&options)?.columns(opening.position, &Control::new())?),
                )?
                .0)
            };
            let times = openings.iter().map(analyse).collect::<anyhow::Result<_>>()?;
            let ranks = ranks(times).map(duration).join(" | ");
            println!("| {} {name} | {threads} | {ranks} |", openings.len());
        }
    }
    Ok(())
}
