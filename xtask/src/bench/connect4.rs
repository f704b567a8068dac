//! The Connect Four solver beside BitBully.

use super::peers::Peers;
use super::{best_of, duration, rounded, timed};
use crate::opening::Opening;
use anyhow::{Context, ensure};
use pascaline_connect4::workshop::{self, canonical_key};
use pascaline_connect4::{Control, Options, Solver};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;
use std::path::Path;

/// Each of Pons' sets, and how many of its positions are used.
const PUBLISHED: [(&str, usize); 4] =
    [("middle-medium", 1000), ("begin-easy", 1000), ("begin-medium", 100), ("begin-hard", 10)];

type Set = (String, Vec<String>);

fn published(folder: &Path) -> anyhow::Result<Vec<Set>> {
    let read = |(name, count): (&str, usize)| {
        let mut files = folder.read_dir()?.flatten().map(|entry| entry.path());
        let file = files
            .find(|path| path.to_string_lossy().ends_with(&format!("{name}.txt")))
            .with_context(|| format!("no {name}.txt"))?;
        let moves = std::fs::read_to_string(file)?
            .lines()
            .take(count)
            .filter_map(|line| Some(line.split(' ').next()?.to_owned()))
            .collect();
        Ok((format!("{name}, {count}"), moves))
    };
    PUBLISHED.into_iter().map(read).collect()
}

fn generated() -> Vec<Set> {
    let mut random = ChaCha8Rng::seed_from_u64(2026);
    let set = |(least, most, count): (usize, usize, usize)| {
        let openings = std::iter::repeat_with(|| {
            Opening::random(random.random_range(least..=most), &mut random)
        })
        .flatten();
        (
            format!("{least} to {most} tokens, {count}"),
            openings.take(count).map(|opening| opening.moves).collect(),
        )
    };
    [(15, 22, 1000), (8, 13, 100), (4, 7, 10)].map(set).into()
}

/// With a new solver, whose table is kept between positions. Gives the scores and the nodes.
fn solve(positions: &[String], threads: usize) -> anyhow::Result<(f64, (Vec<String>, u64))> {
    timed(|| {
        let (mut solver, control) =
            (Solver::new(&Options::default().book(false).threads(threads))?, Control::new());
        let scores =
            positions.iter().map(|moves| Ok(solver.score(moves.parse()?, &control)?.to_string()));
        Ok((scores.collect::<anyhow::Result<_>>()?, control.nodes()))
    })
}

pub fn run(folder: Option<&Path>) -> anyhow::Result<()> {
    let peers = Peers::install()?;
    println!(
        "| Positions | Nodes | Pascaline | BitBully | Ratio | Two threads | Their gain |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    for (name, positions) in folder.map_or_else(|| Ok(generated()), published)? {
        let (ours, (scores, nodes)) = best_of(3, || solve(&positions, 1))?;
        let (paired, (paired_scores, _)) = best_of(3, || solve(&positions, 2))?;
        let mut theirs = f64::INFINITY;
        for driver in ["mtdf", "null_window"] {
            let (seconds, answers) =
                best_of(3, || peers.run(&["bitbully", driver], &positions.join("\n")))?;
            ensure!(answers == scores && answers == paired_scores, "{driver} disagrees on {name}");
            theirs = theirs.min(seconds);
        }
        let times = [
            duration(ours),
            duration(theirs),
            rounded(theirs / ours),
            duration(paired),
            rounded(ours / paired),
        ];
        println!("| {name} | {} M | {} |", rounded(nodes as f64 / 1e6), times.join(" | "));
    }
    let [(alone, (scores, nodes)), (paired, _)] =
        [solve(&[String::new()], 1)?, solve(&[String::new()], 2)?];
    ensure!(scores == ["1"], "the first player wins with their last token");
    println!(
        "| The empty board | {} M | {} | | | {} | {} |",
        rounded(nodes as f64 / 1e6),
        duration(alone),
        duration(paired),
        rounded(alone / paired)
    );
    Ok(())
}

pub fn check_book() -> anyhow::Result<()> {
    let mut unseen: HashMap<_, _> = workshop::book_entries()
        .map(|(position, score)| (canonical_key(position), score))
        .collect();
    let (mut waiting, mut entries, mut by_tokens) =
        (vec![Opening::default()], Vec::new(), Vec::new());
    while let Some(opening) = waiting.pop() {
        let Some(score) = unseen.remove(&canonical_key(opening.position)) else { continue };
        by_tokens.resize(by_tokens.len().max(opening.moves.len() + 1), 0);
        by_tokens[opening.moves.len()] += 1;
        waiting.extend(opening.children());
        // BitBully does not score finished games.
        entries
            .extend(opening.children().next().map(|_| (opening.moves.clone(), score.to_string())));
    }
    ensure!(unseen.is_empty(), "{} positions have no parent in the book", unseen.len());
    let input: String = entries.iter().map(|(moves, _)| format!("{moves}\n")).collect();
    let (_, answers) = Peers::install()?.run(&["bitbully", "mtdf", "12-ply-dist"], &input)?;
    ensure!(answers.len() == entries.len(), "answers are missing");
    let wrong: Vec<_> =
        entries.iter().zip(&answers).filter(|((_, ours), theirs)| ours != *theirs).collect();
    ensure!(
        wrong.is_empty(),
        "{} scores differ, such as {:?}",
        wrong.len(),
        &wrong[..wrong.len().min(10)]
    );
    println!(
        "All {} unfinished positions agree. Positions by number of tokens: {by_tokens:?}",
        entries.len()
    );
    Ok(())
}
