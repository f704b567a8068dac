//! Whole games in the notation: the computing alone.

use super::peers::Peers;
use super::{best_of, duration, rounded, timed};
use crate::in_project;
use anyhow::ensure;
use pascaline_dice::Budget;
use pascaline_lang::{Roll, Rules};

/// The game, the peer's job, and what the peer is.
const CASES: [(&str, &str, &str); 9] = [
    ("face-to-face-large", "face-to-face-large", "icepool"),
    ("cancelling", "cancelling", "icepool"),
    ("dominating-scores", "dominating-scores", "icepool"),
    ("attrition", "attrition", "icepool"),
    ("two-sets", "two-sets", "icepool"),
    ("wildcards", "wildcards", "icepool"),
    ("farkle", "farkle", "Python"),
    ("farkle", "farkle-merged", "Python, merging like rolls"),
    ("pig", "pig", "Python"),
];

pub fn run() -> anyhow::Result<()> {
    let peers = Peers::install()?;
    println!("| Game | Pascaline | Peer | Its time | Ratio |\n|---|--:|---|--:|--:|");
    for (game, job, peer) in CASES {
        let text = std::fs::read_to_string(in_project(&format!(
            "crates/pascaline-lang/tests/games/{game}.roll"
        )))?;
        // The machine has slow spells, so the two sides take turns and each keeps its best.
        let (mut ours, mut theirs) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..if game == "pig" { 3 } else { 12 } {
            let (time, answer) = peers.run(&["game", job], "")?;
            theirs = theirs.min(time);
            let (time, odds) = best_of(3, || {
                timed(|| Ok(Roll::parse(&text, &Rules::default())?.odds(&Budget::default())?))
            })?;
            ours = ours.min(time);
            let mean = odds.estimate.mean().value;
            let is_near = |theirs: f64| (theirs / mean.to_f64().value() - 1.0).abs() < 1e-11;
            ensure!(
                answer[0] == mean.to_string() || answer[0].parse().is_ok_and(is_near),
                "{peer} disagrees on {game}"
            );
        }
        println!(
            "| `{game}` | {} | {peer} | {} | {} |",
            duration(ours),
            duration(theirs),
            rounded(theirs / ours)
        );
    }
    Ok(())
}
