//! The Connect Four solver beside BitBully.

use super::peers::Peers;
use super::{duration, rounded, timed};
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

pub fn position_sets(folder: Option<&Path>) -> anyhow::Result<Vec<Set>> {
    folder.map_or_else(|| Ok(generated()), published)
}

fn bookless(threads: usize) -> Options {
    Options::default().book(false).threads(threads)
}

/// With a new solver, whose table is kept between positions. Gives the scores and the nodes.
pub fn solve(
    positions: &[String],
    instructions: &str,
    options: &Options,
) -> anyhow::Result<(f64, (Vec<String>, u64))> {
    timed(|| {
        let (mut solver, control) = (Solver::new(options)?, Control::new());
        ensure!(
            workshop::force_instruction_set(&mut solver, instructions),
            "this processor has only {}",
            workshop::instruction_sets().join(", ")
        );
        let scores =
            positions.iter().map(|moves| Ok(solver.score(moves.parse()?, &control)?.to_string()));
        Ok((scores.collect::<anyhow::Result<_>>()?, control.nodes()))
    })
}

/// Times each of `instructions`, or every set that the processor has. The first also gets two threads.
pub fn run(folder: Option<&Path>, instructions: &[String]) -> anyhow::Result<()> {
    let mut sets = Vec::from_iter(instructions.iter().map(String::as_str));
    if sets.is_empty() {
        sets = workshop::instruction_sets();
    }
    let peers = Peers::install()?;
    println!("| Positions | Nodes | BitBully | {} | Two threads |", sets.join(" | "));
    println!("|---|{}", "--:|".repeat(sets.len() + 3));
    for (name, positions) in position_sets(folder)? {
        let mut ours = vec![f64::INFINITY; sets.len()];
        let (mut theirs, mut paired, mut nodes) = (f64::INFINITY, f64::INFINITY, None);
        // All take turns, so that a busy spell of the machine does not fall on one of them.
        for driver in ["mtdf", "null_window"].repeat(2) {
            let (seconds, scores) = peers.run(&["bitbully", driver], &positions.join("\n"))?;
            theirs = theirs.min(seconds);
            for (best, set) in ours.iter_mut().zip(&sets) {
                let (seconds, (answers, count)) = solve(&positions, set, &bookless(1))?;
                ensure!(answers == scores, "{set} and {driver} disagree on {name}");
                ensure!(*nodes.get_or_insert(count) == count, "{set} searches other nodes");
                *best = best.min(seconds);
            }
            let (seconds, (answers, _)) = solve(&positions, sets[0], &bookless(2))?;
            ensure!(answers == scores, "two threads disagree on {name}");
            paired = paired.min(seconds);
        }
        let cells =
            ours.iter().map(|&own| format!("{}, {} times", duration(own), rounded(theirs / own)));
        let (nodes, cells) =
            (rounded(nodes.unwrap_or(0) as f64 / 1e6), Vec::from_iter(cells).join(" | "));
        println!("| {name} | {nodes} M | {} | {cells} | {} |", duration(theirs), duration(paired));
    }
    let (mut cells, mut nodes) = (Vec::new(), 0);
    for (set, threads) in sets.iter().map(|set| (set, 1)).chain([(&sets[0], 2)]) {
        let (seconds, (scores, count)) = solve(&[String::new()], set, &bookless(threads))?;
        ensure!(scores == ["1"], "the first player wins with their last token");
        nodes = if threads == 1 { count } else { nodes };
        cells.push(duration(seconds));
    }
    println!("| The empty board | {} M | | {} |", rounded(nodes as f64 / 1e6), cells.join(" | "));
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
