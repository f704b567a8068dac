//! Fits the network to the samples: cross-entropy against their shares, minimised by AdamW.

use super::model::{self, Pass, WEIGHTS};
use super::sample::Sample;
use anyhow::{Context, ensure};
use pascaline_connect4::Position;
use pascaline_connect4::workshop::{self, Features};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::fs;
use std::path::PathBuf;

const BATCH: usize = 1024;
const PEAK_RATE: f32 = 0.004;
const DECAY: f32 = 0.05;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files from policy-samples
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// Passes over the samples
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    /// Where to write the network
    #[arg(long, default_value_os_t = crate::in_project("crates/pascaline-connect4/data/policy.bin"))]
    output: PathBuf,
}

struct Example {
    position: Position,
    target: i32,
    shares: [f32; 7],
    /// Costly positions are rare among the samples, and matter most.
    importance: f32,
}

impl Example {
    fn view(&self, mirrored: bool) -> Option<(Features, [f32; 7])> {
        let (mut position, mut shares) = (self.position, self.shares);
        if mirrored {
            position = position.mirrored();
            shares.reverse();
        }
        Some((workshop::features(position, self.target)?, shares))
    }
}

fn read(files: &[PathBuf]) -> anyhow::Result<Vec<Example>> {
    let mut examples = Vec::new();
    for file in files {
        for line in fs::read_to_string(file).with_context(|| file.display().to_string())?.lines() {
            let sample: Sample = line.parse()?;
            let cost = sample.least_cost().context("a sample has no good move")?;
            let (position, importance) = (sample.moves.parse()?, (cost as f32 + 4.0).powf(0.3));
            examples.push(Example {
                position,
                target: sample.target,
                shares: sample.shares(),
                importance,
            });
        }
    }
    Ok(examples)
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut examples = read(&arguments.samples)?;
    ensure!(examples.len() >= 100 * BATCH, "too few samples to learn from");
    // Neighbours in a file come from one walk, so the end of the last file is held out whole.
    let held_out = examples.split_off(examples.len() - examples.len() / 40);
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut weights: Vec<f32> = (0..WEIGHTS).map(|_| random.random_range(-0.08..0.08)).collect();
    let mut optimiser = AdamW::new();
    let steps = arguments.epochs * examples.len().div_ceil(BATCH);
    for epoch in 1..=arguments.epochs {
        examples.shuffle(&mut random);
        for batch in examples.chunks(BATCH) {
            for example in batch {
                let Some((features, shares)) = example.view(random.random()) else { continue };
                let pass = Pass::forward(&weights, &features);
                let slopes = std::array::from_fn(|column| {
                    (pass.chances[column] - shares[column]) * example.importance
                });
                pass.backward(&weights, &features, slopes, &mut optimiser.gradient);
            }
            optimiser.step(&mut weights, steps);
        }
        println!("epoch {epoch}: held-out loss {:.4}", loss(&weights, &held_out));
    }
    Ok(fs::write(&arguments.output, model::encode(&weights))?)
}

fn loss(weights: &[f32], examples: &[Example]) -> f64 {
    let (mut total, mut importance) = (0.0, 0.0);
    for example in examples {
        let Some((features, shares)) = example.view(false) else { continue };
        let chances = Pass::forward(weights, &features).chances;
        let surprise: f32 =
            shares.iter().zip(chances).map(|(share, chance)| -share * chance.max(1e-9).ln()).sum();
        total += f64::from(surprise * example.importance);
        importance += f64::from(example.importance);
    }
    total / importance
}

struct AdamW {
    gradient: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps_done: usize,
}

impl AdamW {
    fn new() -> Self {
        let zeros = || vec![0.0; WEIGHTS];
        Self { gradient: zeros(), means: zeros(), squares: zeros(), steps_done: 0 }
    }

    /// The rate climbs over the first 200 steps, then falls to nothing at the last.
    fn step(&mut self, weights: &mut [f32], steps: usize) {
        self.steps_done += 1;
        let done = self.steps_done as f32;
        let rate = PEAK_RATE * (done / 200.0).min(1.0) * (1.0 - done / steps as f32);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in
            weights.iter_mut().zip(&mut self.gradient).zip(moments)
        {
            // The nudge keeps unused weights' moments from becoming subnormal, which is slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + DECAY * *weight);
            *weight = if weight.abs() < 1e-12 { 0.0 } else { *weight };
        }
    }
}
