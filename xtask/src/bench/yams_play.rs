//! Seeded games of Yams: what the coach's estimates lose, and what playing to win gains.

use anyhow::Context;
use pascaline_dice::Budget;
use pascaline_tabletop::Dice;
use pascaline_tabletop::yams::{Coach, Game, Pad, Play, Sheet};
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ESTIMATED_GAMES: u64 = 300;
/// A mean is within so many standard errors of the true one, 95 times in 100.
const ERRORS: f64 = 1.96;

const SHORT_PAD: &str = r#"version = 2
bonus = { threshold = 33, points = 30, excess = true }
box = [
    { name = "fives", face = 5 },
    { name = "sixes", face = 6 },
    { name = "full_house", alike = [3, 2], points = 20, dice = "all" },
    { name = "four_of_a_kind", alike = [4], points = 40, dice = "matching" },
]
"#;

/// Gives a mean and the half-width of its interval.
fn interval(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, ERRORS * (variance / count).sqrt())
}

/// Each throw of each turn has its own dice, so two games from one seed differ only where their
/// choices do.
fn play(
    pad: &Pad,
    players: usize,
    seed: u64,
    mut choose: impl FnMut(&Game) -> Vec<(Play, f64)>,
) -> anyhow::Result<Game> {
    let mut game = Game::new(pad.clone(), players);
    let mut turn = 0;
    while !game.is_over() {
        let best = match game.throw().dice {
            Dice::NONE => Play::Keep(Dice::NONE),
            _ => choose(&game).first().context("there is no choice")?.0,
        };
        match best {
            Play::Keep(kept) => {
                let mut random = ChaCha8Rng::seed_from_u64(seed);
                random.set_stream(4 * turn + game.throws_left() as u64);
                game.keep(kept, kept.thrown_up_to(5, &mut || random.next_u64()));
            }
            Play::Score(entry) => {
                game.score(entry.slot()).context("the box is refused")?;
                turn += 1;
            }
        }
    }
    Ok(game)
}

fn with_columns(boxes: &str, columns: &[&str]) -> anyhow::Result<Pad> {
    let column = |&name: &&str| match name {
        "dry" => "[[column]]\nname = 'dry'\ndry = true\n".to_owned(),
        order => format!("[[column]]\nname = '{order}'\norder = '{order}'\n"),
    };
    Ok(Pad::from_toml(&format!("{boxes}\n{}", String::from_iter(columns.iter().map(column))))?)
}

/// A game's loss is the sum of what its choices give up by the exact values, which has the same mean
/// as its shortfall and none of its luck.
pub fn estimates() -> anyhow::Result<()> {
    println!("| Pad | Best mean | Lost by estimates alone | With the exact ending |");
    println!("|---|--:|--:|--:|");
    for (boxes, columns) in [
        (Pad::ONE_COLUMN, &["down", "up"][..]),
        (SHORT_PAD, &["free", "dry"]),
        (SHORT_PAD, &["down", "free", "up"]),
        (SHORT_PAD, &["down", "free", "up", "dry"]),
    ] {
        let pad = with_columns(boxes, columns)?;
        let (empty, budget) = (pad.empty_cards(), Budget::default());
        let exact = Coach::new(&pad, &empty, 1, &budget)?;
        anyhow::ensure!(exact.is_whole(), "the pad {columns:?} is too large to solve");
        let apart = Coach::apart(&pad, &empty, 1, &budget)?;
        let loss = |solves_ending: bool| -> anyhow::Result<String> {
            let mut losses = vec![0.0; ESTIMATED_GAMES as usize];
            for (seed, loss) in (0..).zip(&mut losses) {
                play(&pad, 1, seed, |game| {
                    let (cards, throw, rerolls) = (game.cards(), game.throw(), game.throws_left());
                    let outlook =
                        if solves_ending { apart.outlook(cards) } else { apart.known(cards) };
                    let guesses = outlook.options(throw, rerolls);
                    let values = exact.outlook(cards).options(throw, rerolls);
                    let chosen = values.iter().filter(|option| option.0 == guesses[0].0);
                    *loss += chosen.map(|option| values[0].1 - option.1).sum::<f64>();
                    guesses
                })?;
            }
            let (mean, margin) = interval(&losses);
            Ok(format!("{mean:.1} ± {margin:.1}"))
        };
        println!(
            "| {} boxes: {} | {:.1} | {} | {} |",
            pad.sheet().categories().len(),
            columns.join(", "),
            exact.outlook(&empty).mean(),
            loss(false)?,
            loss(true)?
        );
    }
    Ok(())
}

/// Each seed is played twice, the champion in each seat. Two players for the mean would share such
/// a pair evenly, so little luck is left in its score.
pub fn champion(pairs: u64) -> anyhow::Result<()> {
    let pad = Pad::from_toml(Sheet::YAMS)?;
    let coach = Coach::new(&pad, &pad.empty_cards(), 1, &Budget::default())?;
    let mut ends = [0; 3];
    let mut scores = Vec::new();
    for seed in 0..pairs {
        let mut score = 0.0;
        for seat in 0..2 {
            let game = play(&pad, 2, seed, |game| {
                let to_win = (game.player() == seat).then(|| coach.options_to_win(game)).flatten();
                let outlook = coach.outlook(game.cards());
                to_win.unwrap_or_else(|| outlook.options(game.throw(), game.throws_left()))
            })?;
            let halves = (game.total(seat).cmp(&game.total(1 - seat)) as i8 + 1) as usize;
            ends[halves] += 1;
            score += halves as f64 / 4.0;
        }
        scores.push(100.0 * score);
    }
    let ([losses, draws, wins], (mean, margin)) = (ends, interval(&scores));
    println!("The champion against the expert: {wins} wins, {draws} draws, {losses} losses.");
    println!("It scores {mean:.2} %, from {:.2} % to {:.2} %.", mean - margin, mean + margin);
    Ok(())
}
