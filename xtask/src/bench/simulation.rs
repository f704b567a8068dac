//! Throwing and tallying `3d6`, beside numpy.

use super::dice::built_program;
use super::peers::Peers;
use super::{best_of, duration, rounded, timed};
use anyhow::{bail, ensure};
use pascaline_core::dice::simulation;
use pascaline_core::{Engine, Report, Request};
use pascaline_dice::{Approx, Budget};

const TIMES: i64 = 100_000_000;
const TURNS: usize = 3;

/// Gives the mean of the throws.
fn simulate() -> anyhow::Result<f64> {
    let rolls = vec!["3d6".to_owned()];
    let request =
        simulation::Request { rolls, times: Some(TIMES), seed: Some(1), ..Default::default() };
    match Engine::default().answer(&Request::Simulate(request), &Budget::default()) {
        Ok(Report::Simulate(report)) => {
            Ok(report.mean().map_or(0.0, |mean| Approx::from(&mean.value).to_f64()))
        }
        _ => bail!("the simulation is refused"),
    }
}

pub fn run() -> anyhow::Result<()> {
    let peers = Peers::install()?;
    println!("| numpy, on | Its time | Pascaline | Ratio |\n|---|--:|--:|--:|");
    for (way, name) in [("plain", "64-bit dice"), ("tuned", "16-bit dice, in blocks")] {
        let (mut theirs, mut ours) = (f64::MAX, f64::MAX);
        for _ in 0..TURNS {
            let (seconds, answer) = peers.run(&["simulate", way, &TIMES.to_string()], "")?;
            let (own_seconds, mean) = best_of(3, || timed(simulate))?;
            // This is seven standard errors of the difference.
            ensure!((answer[0].parse::<f64>()? - mean).abs() < 0.003, "numpy finds {answer:?}");
            (theirs, ours) = (theirs.min(seconds), ours.min(own_seconds));
        }
        println!(
            "| {name} | {} | {} | {} |",
            duration(theirs),
            duration(ours),
            rounded(theirs / ours)
        );
    }
    let program = built_program()?;
    let megabytes = |times| {
        let job = ["memory", &program.to_string_lossy(), "simulate", "3d6", "--times", times];
        anyhow::Ok(peers.run(&job, "")?.1.swap_remove(0))
    };
    let (few, many) = (megabytes("1000")?, megabytes("1000000000")?);
    println!("\nThe program takes {few} MB for a thousand throws, and {many} MB for a billion.");
    Ok(())
}
