//! Walks down proofs of random positions, and measures every move of the side that is proving.

use super::sample::Sample;
use crate::opening::Opening;
use pascaline_connect4::workshop::Gauge;
use pascaline_connect4::{Column, Control, Options, Position, Solver};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A move that costs this many times the best is not measured further.
const PATIENCE: u64 = 3;
/// Cheaper proofs are left to the quick ordering.
const LEAST_COST: u64 = 8;
const MOST_COST: u64 = 3_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to append to
    output: PathBuf,
    /// How long to run
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    /// Give each run its own
    #[arg(long)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut output = File::options().create(true).append(true).open(&arguments.output)?;
    let mut solver = Solver::new(&Options::default().book(false))?;
    let random = ChaCha8Rng::seed_from_u64(arguments.seed);
    let mut walk = Walk { gauge: Gauge::new()?, random, lines: String::new() };
    // Each starting depth gets the same share of the time.
    let mut depths: Vec<(Duration, usize)> =
        (7..=22).map(|depth| (Duration::ZERO, depth)).collect();
    let start = Instant::now();
    while start.elapsed().as_secs() < arguments.seconds {
        depths.sort();
        let began = Instant::now();
        let Some(line) = Opening::random(depths[0].1, &mut walk.random) else { continue };
        let score = solver.score(line.position, &Control::new())?.value();
        // Searches close in from a draw, so they also ask about targets nearer to it.
        let slack = if walk.random.random_bool(0.25) {
            walk.random.random_range(0..=score.abs())
        } else {
            0
        };
        walk.prove(&line, score - if score > 0 { slack } else { 0 }, MOST_COST);
        walk.resist(&line, score + 1 + if score < 0 { slack } else { 0 }, MOST_COST);
        output.write_all(std::mem::take(&mut walk.lines).as_bytes())?;
        depths[0].0 += began.elapsed();
    }
    Ok(())
}

struct Walk {
    gauge: Gauge,
    random: ChaCha8Rng,
    lines: String,
}

impl Walk {
    /// The mover reaches `target`, in `limit` nodes or so.
    fn prove(&mut self, line: &Opening, target: i32, limit: u64) -> Option<()> {
        let (usual, _) = self
            .gauge
            .cost(line.position, target, limit)
            .filter(|&(cost, _)| cost >= LEAST_COST)?;
        let mut limit = PATIENCE * usual;
        let mut sample = Sample { moves: line.moves.clone(), target, costs: [None; 7] };
        for (column, child) in line.position.moves() {
            if let Some((cost, false)) = self.gauge.cost(child, 1 - target, limit) {
                sample.costs[column.index()] = Some(cost as u32);
                limit = limit.min(PATIENCE * (cost + 2));
            }
        }
        sample.least_cost()?;
        self.lines += &format!("{sample}\n");
        let (moves, shares): (Vec<_>, _) = (line.position.moves().collect(), sample.shares());
        let chosen = *pick(&moves, |(column, _)| shares[column.index()].into(), &mut self.random)?;
        self.resist(&line.then(chosen), 1 - target, limit)
    }

    /// The mover falls short of `target`. Follows a few moves, the stubborn ones more often.
    fn resist(&mut self, line: &Opening, target: i32, limit: u64) -> Option<()> {
        let measure =
            |step: (Column, Position)| Some((step, self.gauge.cost(step.1, 1 - target, limit)?.0));
        let mut moves: Vec<_> = line.position.moves().filter_map(measure).collect();
        for _ in 0..2 {
            let (step, cost) = *pick(&moves, |&(_, cost)| cost as f64, &mut self.random)?;
            moves.retain(|&(other, _)| other != step);
            self.prove(&line.then(step), 1 - target, cost + 1);
        }
        Some(())
    }
}

fn pick<'a, T>(items: &'a [T], weight: impl Fn(&T) -> f64, random: &mut impl Rng) -> Option<&'a T> {
    items.choose_weighted(random, weight).ok()
}
