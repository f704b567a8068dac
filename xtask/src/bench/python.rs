//! The Python package beside icepool. Each run is a new process, since icepool remembers its results.

use super::dice::CASES;
use super::peers::Peers;
use super::{best_of, duration, rounded};
use anyhow::ensure;

/// Jobs this short are run many times, in turns, and their medians are compared.
const SHORT_RUNS: usize = 41;

fn print_row(name: &str, ours: f64, theirs: f64) {
    println!("| {name} | {} | {} | {} |", duration(ours), duration(theirs), rounded(theirs / ours));
}

fn short_row(name: &str, jobs: [&[&str]; 2], peers: &Peers) -> anyhow::Result<()> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..SHORT_RUNS {
        for (times, job) in times.iter_mut().zip(jobs) {
            times.push(peers.run(job, "")?.0);
        }
    }
    let [ours, theirs] =
        times.map(|mut it| *it.select_nth_unstable_by(SHORT_RUNS / 2, f64::total_cmp).1);
    print_row(name, ours, theirs);
    Ok(())
}

pub fn run(only: &str) -> anyhow::Result<()> {
    let peers = Peers::install()?;
    peers.install_our_package()?;
    println!("| Job | Pascaline | icepool | Ratio |\n|---|--:|--:|--:|");
    short_row("Importing", [&["import", "pascaline"], &["import", "icepool"]], &peers)?;
    short_row("`2d6`", [&["our-mean", "2d6", "0"], &["icepool-mean", "2d6"]], &peers)?;
    for (roll, depth, _) in CASES.into_iter().filter(|it| it.2 == "icepool" && it.0.contains(only))
    {
        let (theirs, their_mean) = best_of(5, || peers.run(&["icepool-mean", roll], ""))?;
        let (ours, mean) = best_of(5, || peers.run(&["our-mean", roll, &depth.to_string()], ""))?;
        ensure!(mean == their_mean, "icepool disagrees on {roll}");
        print_row(&format!("`{roll}`"), ours, theirs);
    }
    Ok(())
}
