//! AnyDice programs, from their text to their distributions.

use super::{best_of, duration, rounded, timed};
use crate::{in_project, succeed};
use anyhow::{Context, ensure};
use pascaline_dice::Budget;
use pascaline_lang::anydice::{Output, Program};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const PROGRAMS: [&str; 8] = [
    "best-set",
    "opposed-pools",
    "successes",
    "recursive-explode",
    "keep-highest",
    "best-set-large",
    "opposed-pools-large",
    "successes-large",
];

fn built_peer() -> anyhow::Result<PathBuf> {
    let folder = in_project("target/eurydice");
    succeed(
        Command::new(env!("CARGO"))
            .args(["build", "--release", "--quiet", "--locked", "--target-dir"])
            .arg(&folder)
            .current_dir(in_project("xtask/peers/eurydice")),
    )?;
    Ok(folder.join("release/eurydice-peer"))
}

/// The peer's own measure of its time, and for each output its values and chances in turn.
fn ask(peer: &Path, program: &Path) -> anyhow::Result<(f64, Vec<Vec<f64>>)> {
    let done = Command::new(peer).arg(program).stderr(Stdio::inherit()).output()?;
    ensure!(done.status.success(), "the peer failed on {}", program.display());
    let text = String::from_utf8(done.stdout)?;
    let (seconds, outputs) = text.split_once('\n').context("the peer printed nothing")?;
    let numbers = |line: &str| line.split_whitespace().map(str::parse).collect();
    Ok((seconds.parse()?, outputs.lines().map(numbers).collect::<Result<_, _>>()?))
}

/// The peer rounds its chances to doubles.
fn agrees(ours: &Output, theirs: &[f64]) -> bool {
    let outcomes = ours.distribution.iter().flat_map(|distribution| distribution.outcomes());
    let ours: Vec<_> =
        outcomes.flat_map(|one| [one.value() as f64, one.probability().to_f64()]).collect();
    ours.len() == theirs.len()
        && ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() <= 1e-12 * a.abs())
}

pub fn run(only: &str) -> anyhow::Result<()> {
    let (peer, cores) = (built_peer()?, std::thread::available_parallelism()?.get());
    println!(
        "| Program | Pascaline | eurydice_engine 0.1.0 | Ratio | Pascaline, {cores} threads |"
    );
    println!("|---|--:|--:|--:|--:|");
    for name in PROGRAMS.into_iter().filter(|name| name.contains(only)) {
        let path = in_project(&format!("xtask/programs/{name}.dice"));
        let source = std::fs::read_to_string(&path)?;
        let (theirs, answers) = best_of(5, || ask(&peer, &path))?;
        let ours = |threads| {
            let run = || Ok(Program::parse(&source)?.run(&Budget::default(), threads)?.outputs);
            let (seconds, outputs) = best_of(20, || timed(run))?;
            let mut pairs = outputs.iter().zip(&answers);
            ensure!(
                outputs.len() == answers.len() && pairs.all(|(ours, theirs)| agrees(ours, theirs)),
                "eurydice disagrees on {name}"
            );
            Ok(seconds)
        };
        let (alone, together) = (ours(1)?, ours(cores)?);
        let ratio = rounded(theirs / alone);
        let [alone, theirs, together] = [alone, theirs, together].map(duration);
        println!("| `{name}` | {alone} | {theirs} | {ratio} | {together} |");
    }
    Ok(())
}
