//! Makes the Connect Four opening book.
//!
//! Every position of 8 tokens is solved, and shallower ones follow by minimax. Then, while there
//! is room, the position that would keep a player waiting longest has its children solved too.

mod journal;

use crate::opening::Opening;
use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use journal::Journal;
use pascaline_connect4::workshop::{self, canonical_key};
use pascaline_connect4::{Control, Options, Position, Solver};
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, thread};

const FULL_DEPTH: usize = 8;
/// The format holds 13 tokens, but the independent book that checks this one stops at 12.
const DEEPEST: usize = 12;
/// Records are 5 bytes, and the file stays under 4 MB.
const MOST_POSITIONS: usize = 790_000;
/// Positions are deepened this many at a time, between looks at what is costliest.
const ROUND: usize = 500;

#[derive(clap::Args)]
pub struct Arguments {
    /// Holds every solved position; a later run goes on from it
    #[arg(long, default_value_os_t = crate::in_project("target/book-journal.txt"))]
    journal: PathBuf,
    /// Where to write the book
    #[arg(long, default_value_os_t = crate::in_project("crates/pascaline-connect4/data/book.bin"))]
    output: PathBuf,
    /// Each has a solver of its own
    #[arg(long, default_value_t = 2)]
    threads: usize,
    /// For each thread
    #[arg(long, default_value_t = 2048)]
    table_mb: usize,
    /// Stop deepening after this long; all positions of 8 tokens are solved in any case
    #[arg(long, default_value_t = 24 * 60)]
    minutes: u64,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let deadline = Instant::now() + Duration::from_secs(60 * arguments.minutes);
    let options = Options::default().book(false).table_bytes(arguments.table_mb << 20);
    let mut solvers =
        (0..arguments.threads).map(|_| Solver::new(&options)).collect::<Result<Vec<_>, _>>()?;
    let mut journal = Journal::open(&arguments.journal)?;
    let layers = layers();
    solve_all(&layers[FULL_DEPTH], &mut solvers, &mut journal)?;
    let mut scores = minimax(&layers, &journal)?;

    let cost = |journal: &Journal, opening: &Opening| {
        (journal.get(opening.position).map_or(0, |solved| solved.nodes), opening.moves.clone())
    };
    let mut costliest: BinaryHeap<_> =
        layers[FULL_DEPTH].iter().map(|opening| cost(&journal, opening)).collect();
    while scores.len() + 7 * ROUND <= MOST_POSITIONS && !costliest.is_empty() {
        let children = next_round(&mut costliest, &scores)?;
        if Instant::now() > deadline
            && children.iter().any(|child| journal.get(child.position).is_none())
        {
            break;
        }
        solve_all(&children, &mut solvers, &mut journal)?;
        for child in &children {
            let solved = journal.get(child.position).context("a position was left unsolved")?;
            scores.insert(canonical_key(child.position), (child.position, solved.score));
            costliest.extend((child.position.tokens() < DEEPEST).then(|| cost(&journal, child)));
        }
        eprintln!(
            "{} positions; the costliest left took {} nodes",
            scores.len(),
            costliest.peek().map_or(0, |top| top.0)
        );
    }
    fs::write(&arguments.output, workshop::encode_book(scores.values().copied()))?;
    println!("wrote {} positions to {}", scores.len(), arguments.output.display());
    Ok(())
}

type Scores = HashMap<u64, (Position, i32)>;

/// The positions of each number of tokens, without mirrors. Siblings stay together, which keeps
/// the solvers' tables warm.
fn layers() -> Vec<Vec<Opening>> {
    let mut layers = vec![vec![Opening::default()]];
    let mut seen = HashSet::new();
    for depth in 0..FULL_DEPTH {
        let children = layers[depth].iter().flat_map(Opening::children);
        layers.push(children.filter(|child| seen.insert(canonical_key(child.position))).collect());
    }
    layers
}

fn minimax(layers: &[Vec<Opening>], journal: &Journal) -> anyhow::Result<Scores> {
    let mut scores = Scores::new();
    let mut solver = Solver::new(&Options::default().book(false))?;
    for &Opening { position, .. } in layers.iter().rev().flatten() {
        let score = if position.tokens() == FULL_DEPTH {
            journal.get(position).context("a position was left unsolved")?.score
        } else if let Some(best) =
            position.moves().map(|(_, child)| -scores[&canonical_key(child)].1).max()
        {
            best
        } else {
            solver.score(position, &Control::new())?.value()
        };
        scores.insert(canonical_key(position), (position, score));
    }
    Ok(scores)
}

/// The children of the costliest positions that the book lacks.
fn next_round(
    costliest: &mut BinaryHeap<(u64, String)>,
    scores: &Scores,
) -> anyhow::Result<Vec<Opening>> {
    let mut parents: Vec<_> = std::iter::from_fn(|| Some(costliest.pop()?.1)).take(ROUND).collect();
    parents.sort();
    let (mut children, mut seen) = (Vec::new(), HashSet::new());
    for moves in parents {
        let parent = Opening { position: moves.parse()?, moves };
        children.extend(parent.children().filter(|child| {
            let key = canonical_key(child.position);
            !scores.contains_key(&key) && seen.insert(key)
        }));
    }
    Ok(children)
}

fn solve_all(
    openings: &[Opening],
    solvers: &mut [Solver],
    journal: &mut Journal,
) -> anyhow::Result<()> {
    let unsolved: Vec<_> =
        openings.iter().filter(|opening| journal.get(opening.position).is_none()).collect();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} positions, {eta} left")?;
    let progress = ProgressBar::new(unsolved.len() as u64).with_style(style);
    let batches: Vec<_> = unsolved.chunks(unsolved.len().div_ceil(100).max(1)).collect();
    let (next, journal) = (AtomicUsize::new(0), Mutex::new(journal));
    let work = |solver: &mut Solver| -> anyhow::Result<()> {
        for opening in
            std::iter::from_fn(|| batches.get(next.fetch_add(1, Relaxed)).copied()).flatten()
        {
            let control = Control::new();
            let score = solver.score(opening.position, &control)?.value();
            journal.lock().expect("no thread panics").record(
                &opening.moves,
                score,
                control.nodes(),
            )?;
            progress.inc(1);
        }
        Ok(())
    };
    thread::scope(|scope| {
        let threads: Vec<_> =
            solvers.iter_mut().map(|solver| scope.spawn(|| work(solver))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no thread panics"))
    })?;
    progress.finish_and_clear();
    Ok(())
}
