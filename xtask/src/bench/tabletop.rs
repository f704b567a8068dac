//! 421 beside a plain loop, and Yahtzee beside `yatzy-solver`; each on one thread.

use super::dice::built_program;
use super::peers::Peers;
use super::{best_of, duration, rounded, timed};
use anyhow::{Context, ensure};
use pascaline_dice::Budget;
use pascaline_tabletop::quatre21::{Duel, Rules, simulate};
use pascaline_tabletop::yams::{Card, Chances, Means, Pad, Prizes, Sheet, Solver};
use rand::rngs::SmallRng;
use rand::{RngCore, SeedableRng};

const GAMES: u64 = 50_000_000;

/// The throws and the dice of `GAMES` games: one xoshiro256++ word a throw, 21 bits a die, and no
/// branch but the end of a game.
fn plain_loop() -> (u64, u64) {
    let (mut random, mut throws, mut dice) = (SmallRng::seed_from_u64(1), 0, 0);
    for _ in 0..GAMES {
        let mut missing = 0b1011_u32;
        while missing != 0 {
            let (word, count) = (
                random.next_u64(),
                [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][missing as usize & 15],
            );
            let shown =
                |die: u64| u32::from(die < count) << (((word >> (21 * die) & 0x1f_ffff) * 6) >> 21);
            missing &= !(shown(0) | shown(1) | shown(2));
            (throws, dice) = (throws + 1, dice + count);
        }
    }
    (throws, dice)
}

pub fn quatre21() -> anyhow::Result<()> {
    let (plain, (throws, dice)) = best_of(3, || timed(|| Ok(plain_loop())))?;
    let bulk = |threads| {
        best_of(10, || timed(|| Ok(simulate(GAMES, None, 1, threads, &Budget::default())?)))
    };
    let ((ours, tally), (together, _)) = (bulk(1)?, bulk(2)?);
    let our_throws: u64 = tally.won_on.iter().zip(1..).map(|(games, throws)| games * throws).sum();
    ensure!(our_throws.abs_diff(throws) < GAMES / 100, "the two means disagree");
    let rate = |dice: u64, seconds: f64| rounded(dice as f64 / seconds / 1e9);
    println!("| {GAMES} games | Time | Billions of dice a second | Ratio |\n|---|--:|--:|--:|");
    for (name, seconds, dice) in [
        ("A plain loop", plain, dice),
        ("Pascaline", ours, tally.dice),
        ("Pascaline, two threads", together, tally.dice),
    ] {
        println!(
            "| {name} | {} | {} | {} |",
            duration(seconds),
            rate(dice, seconds),
            rounded(plain / seconds)
        );
    }
    let (solving, _) = best_of(10, || timed(|| Ok(Duel::solve(Rules::default()))))?;
    println!("\nSolving the match: {}.", duration(solving));
    Ok(())
}

pub fn yams() -> anyhow::Result<()> {
    let peers = Peers::install()?;
    let (theirs, answer) = peers.run(&["yahtzee"], "")?;
    let solve = |text, threads| {
        best_of(10, || {
            timed(|| {
                Ok(Solver::new(Sheet::from_toml(text)?, threads, &Budget::default())?
                    .mean(Card::EMPTY))
            })
        })
    };
    let (ours, mean) = solve(Sheet::YAHTZEE, 1)?;
    ensure!((answer[0].parse::<f64>()? - mean).abs() < 1e-3, "yatzy-solver finds {answer:?}");
    let program = built_program()?;
    let (_, megabytes) = peers
        .run(&["memory", &program.to_string_lossy(), "yams", "solve", "--rules", "yahtzee"], "")?;
    println!(
        "Yahtzee: {} in {} MB, against {}: {} times faster.",
        duration(ours),
        megabytes[0],
        duration(theirs),
        rounded(theirs / ours)
    );
    println!("On two threads: {}.\n", duration(solve(Sheet::YAHTZEE, 2)?.0));
    println!("| Sheet | Solving | The final score's distribution |\n|---|--:|--:|");
    for text in [Sheet::YAMS, Sheet::YAHTZEE, Sheet::YATZY] {
        let solver = Solver::new(Sheet::from_toml(text)?, 1, &Budget::default())?;
        let (spread, _) = timed(|| Ok(solver.final_scores(&Budget::default())?))?;
        println!(
            "| {} | {} | {} |",
            solver.sheet().name(),
            duration(solve(text, 1)?.0),
            duration(spread)
        );
    }
    let arguments = ["yams", "solve", "--rules", "yahtzee", "--aim", "300"];
    let (_, megabytes) =
        peers.run(&[&["memory", &program.to_string_lossy()][..], &arguments].concat(), "")?;
    pads_and_aims(ours)?;
    println!("\nAiming at 300 takes {} MB.", megabytes[0]);
    Ok(())
}

/// `yahtzee` is the time that solving it for the mean took.
fn pads_and_aims(yahtzee: f64) -> anyhow::Result<()> {
    let budget = || Budget::new(u64::MAX, Budget::DEFAULT_MEMORY);
    let row = |name: &str, job: &dyn Fn() -> anyhow::Result<f64>| {
        let (seconds, answer) = best_of(10, || timed(job))?;
        println!(
            "| {name} | {answer:.4} | {} | {} |",
            duration(seconds),
            rounded(seconds / yahtzee)
        );
        anyhow::Ok(())
    };
    println!("\n| Question | Answer | Time | Times Yahtzee's |\n|---|--:|--:|--:|");
    let pad = Pad::from_toml(Pad::ONE_COLUMN)?;
    let empty = [Card::EMPTY];
    row("The mean of `pad`", &|| Ok(Means::solve(&pad, &empty, 1, &budget())?.mean(&empty)))?;
    let pad = Pad::from_toml(Sheet::YAHTZEE)?;
    let aim = |card, points| {
        Ok(Chances::solve(&pad, &[card], Prizes::aim(points), 1, &budget())?.chance())
    };
    row("Aiming at 300 in Yahtzee", &|| aim(Card::EMPTY, 300))?;
    let card = pad.sheet().card(&[3, 4, 5, 6, 7, 11, 12], 18, false).context("it is a card")?;
    row("Aiming at 200 with seven of its boxes open", &|| aim(card, 200))
}
