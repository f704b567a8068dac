//! Dice: the computing alone, then the whole process.

use super::peers::Peers;
use super::{best_of, duration, rounded, timed};
use crate::{in_project, succeed};
use anyhow::ensure;
use pascaline_dice::{Budget, Distribution};
use pascaline_lang::{Roll, Rules};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The roll, how deep it explodes, and the peer.
pub const CASES: [(&str, u64, &str); 14] = [
    ("1000d6", 0, "flint"),
    ("10000d6", 0, "flint"),
    ("100d100", 0, "flint"),
    ("1000d100", 0, "flint"),
    ("1000d6", 0, "icepool"),
    ("100d100", 0, "icepool"),
    ("100d100kh50", 0, "icepool"),
    ("30d12dl5dh5", 0, "icepool"),
    ("20d6!", 10, "icepool"),
    ("10d10!!kh5", 5, "icepool"),
    ("{4d6+4d8+4d10+4d12}kh6", 0, "icepool"),
    ("d100*d100*d100", 0, "icepool"),
    ("matching(30d10)", 0, "icepool"),
    ("straight(30d10)", 0, "icepool"),
];

const PRIME: u64 = (1 << 61) - 1;

fn times(a: u64, b: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(PRIME)) as u64
}

fn power(base: u64, exponent: u64) -> u64 {
    (0..64).rev().fold(1, |result, bit| {
        times(times(result, result), if exponent >> bit & 1 == 1 { base } else { 1 })
    })
}

/// The mean of 3 to the power of the outcome, modulo a prime: any wrong weight changes it.
fn fingerprint(distribution: &Distribution) -> u64 {
    let terms = distribution
        .outcomes()
        .map(|outcome| times(outcome.weight() % PRIME, power(3, outcome.value() as u64)));
    times(
        terms.fold(0, |sum, term| (sum + term) % PRIME),
        power(distribution.denominator() % PRIME, PRIME - 2),
    )
}

pub fn built_program() -> anyhow::Result<PathBuf> {
    succeed(
        Command::new(env!("CARGO"))
            .args(["build", "--release", "--quiet"])
            .current_dir(in_project("")),
    )?;
    Ok(in_project("target/release/pascaline"))
}

pub fn process(program: &Path, arguments: &[&str]) -> anyhow::Result<(f64, ())> {
    timed(|| succeed(Command::new(program).args(arguments).stdout(Stdio::null())))
}

pub fn run(only: &str) -> anyhow::Result<()> {
    let (peers, mut peer_times) = (Peers::install()?, HashMap::new());
    println!("| Roll | Pascaline | Peer | Its time | Ratio |\n|---|--:|---|--:|--:|");
    for (text, depth, peer) in CASES.into_iter().filter(|case| case.0.contains(only)) {
        let (theirs, answer) = best_of(5, || peers.run(&[peer, text], ""))?;
        let (ours, odds) = best_of(20, || {
            timed(|| {
                Ok(Roll::parse(text, &Rules::default().explode_depth(depth))?
                    .odds(&Budget::default())?)
            })
        })?;
        ensure!(
            answer == [fingerprint(odds.estimate.distribution()).to_string()],
            "{peer} disagrees on {text}"
        );
        let depth = if depth > 0 { format!(", depth {depth}") } else { String::new() };
        println!(
            "| `{text}`{depth} | {} | {peer} | {} | {} |",
            duration(ours),
            duration(theirs),
            rounded(theirs / ours)
        );
        peer_times.insert(text, (peer, theirs));
    }

    let program = built_program()?;
    println!(
        "\n| Whole process | Time | Peak memory | Peer, computing alone | Ratio |\n|---|--:|--:|--:|--:|"
    );
    for (text, (peer, theirs)) in ["1000d100", "100d100kh50"]
        .into_iter()
        .filter_map(|text| Some((text, peer_times.get(text)?)))
    {
        let (ours, ()) = best_of(10, || process(&program, &[text, "--csv"]))?;
        let memory =
            peers.run(&["memory", &program.to_string_lossy(), text, "--csv"], "")?.1.remove(0);
        println!(
            "| `{text} --csv` | {} | {memory} MB | {peer}, {} | {} |",
            duration(ours),
            duration(*theirs),
            rounded(theirs / ours)
        );
    }
    start_up(&program)
}

/// Runs of the two programs alternate, and their medians are compared.
fn start_up(program: &Path) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("nothing.rs"), "fn main() {}")?;
    succeed(Command::new("rustc").args(["-O", "nothing.rs"]).current_dir(&folder))?;
    let (mut ours, mut nothing) = (Vec::new(), Vec::new());
    for _ in 0..501 {
        ours.push(process(program, &["2d6"])?.0);
        nothing.push(process(&folder.path().join("nothing"), &[])?.0);
    }
    let [ours, nothing] =
        [ours, nothing].map(|mut times| *times.select_nth_unstable_by(250, f64::total_cmp).1);
    println!(
        "\n`pascaline 2d6` takes {}: {} times a Rust program that does nothing ({}).",
        duration(ours),
        rounded(ours / nothing),
        duration(nothing)
    );
    Ok(())
}
