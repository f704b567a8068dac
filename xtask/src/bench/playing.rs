//! Connect Four as a player meets it: with the book.

use super::{duration, timed};
use crate::opening::Opening;
use pascaline_connect4::{Control, Level, Options, Player, Position, Solver, Status};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Every position of one game, the last included.
fn game(
    levels: [Level; 2],
    solver: &mut Solver,
    random: &mut impl Rng,
) -> anyhow::Result<Vec<Position>> {
    let (mut positions, mut position) = (vec![Position::EMPTY], Position::EMPTY);
    while let Some(column) =
        solver.choose(position, levels[position.tokens() % 2], random.random(), &Control::new())?
    {
        position = position.play(column)?;
        positions.push(position);
    }
    Ok(positions)
}

/// Each position gets a new solver, as with `connect4 analyze`; within a game waits are shorter.
pub fn waits() -> anyhow::Result<()> {
    let (mut random, mut solver) =
        (ChaCha8Rng::seed_from_u64(1), Solver::new(&Options::default())?);
    let mut played = Vec::new();
    for _ in 0..60 {
        played.extend(game([Level::Medium; 2], &mut solver, &mut random)?.into_iter().take(17));
    }
    let at_random = (0..=16)
        .cycle()
        .filter_map(|tokens| Opening::random(tokens, &mut random))
        .take(played.len());
    let at_random = at_random.map(|opening| opening.position).collect();
    println!(
        "| Positions of 0 to 16 tokens | Threads | Median | 99th percentile | Worst |\n|---|--:|--:|--:|--:|"
    );
    for (name, positions) in
        [("from random moves", at_random), ("from games at the medium level", played)]
    {
        for threads in [1, 2] {
            let analyse = |&position: &Position| {
                timed(|| {
                    Ok(Solver::new(&Options::default().threads(threads))?
                        .columns(position, &Control::new())?)
                })
            };
            let mut times = positions
                .iter()
                .map(|position| Ok(analyse(position)?.0))
                .collect::<anyhow::Result<Vec<_>>>()?;
            times.sort_by(f64::total_cmp);
            let ranks =
                [50, 99, 100].map(|percent| duration(times[(times.len() - 1) * percent / 100]));
            println!("| {} {name} | {threads} | {} |", times.len(), ranks.join(" | "));
        }
    }
    Ok(())
}

pub fn levels() -> anyhow::Result<()> {
    let (mut random, mut solver) =
        (ChaCha8Rng::seed_from_u64(2), Solver::new(&Options::default())?);
    println!("| Level | Against | Wins | Draws | Losses |\n|---|---|--:|--:|--:|");
    for &[weaker, stronger] in Level::ALL.array_windows() {
        let mut ends = Vec::new();
        for (side, levels) in
            [(Player::First, [stronger, weaker]), (Player::Second, [weaker, stronger])].repeat(100)
        {
            let end = game(levels, &mut solver, &mut random)?.pop().map(Position::status);
            ends.push(
                [Status::Won(side), Status::Drawn, Status::Won(side.opponent())]
                    .map(|status| end == Some(status)),
            );
        }
        let counts = [0, 1, 2].map(|kind| ends.iter().filter(|end| end[kind]).count().to_string());
        println!("| {stronger:?} | {weaker:?} | {} |", counts.join(" | "));
    }
    Ok(())
}
