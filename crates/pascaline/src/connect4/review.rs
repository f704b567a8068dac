//! After a game: the moves that changed its outcome.

use super::words;
use crate::i18n::Language;
use crate::say;
use crate::terminal::{BOLD, Console};
use pascaline_connect4::{Cancelled, Column, Control, Outcome, Player, Position, Solver};
use std::io::{self, Write};

#[derive(Clone)]
pub struct Slip {
    /// From 1.
    number: usize,
    player: Player,
    played: Column,
    had: Outcome,
    left: Outcome,
    better: Vec<Column>,
}

fn reversed(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Win => Outcome::Loss,
        Outcome::Draw => Outcome::Draw,
        Outcome::Loss => Outcome::Win,
    }
}

pub fn slips(
    moves: &[Column],
    solver: &mut Solver,
    control: &Control,
) -> Result<Vec<Slip>, Cancelled> {
    let (mut slips, mut position) = (Vec::new(), Position::EMPTY);
    for (number, &played) in (1..).zip(moves) {
        let Ok(next) = position.play(played) else { break };
        let (had, left) =
            (solver.outcome(position, control)?, reversed(solver.outcome(next, control)?));
        if left < had {
            let better = words::best(&solver.columns(position, control)?);
            slips.push(Slip { number, player: position.turn(), played, had, left, better });
        }
        position = next;
    }
    Ok(slips)
}

pub fn sentences(slips: &[Slip], language: Language) -> Vec<String> {
    let sentence = |slip: &Slip| {
        let key = match (slip.had, slip.left) {
            (Outcome::Win, Outcome::Draw) => "connect4-slip-win-to-draw",
            (Outcome::Win, _) => "connect4-slip-win-to-loss",
            _ => "connect4-slip-draw-to-loss",
        };
        let (symbol, better) = (words::symbol(slip.player), words::columns(&slip.better, language));
        say!(
            language,
            "connect4-slip",
            number = slip.number,
            symbol = symbol,
            column = slip.played.number(),
            change = say!(language, key),
            better = better
        )
    };
    if slips.is_empty() {
        vec![say!(language, "connect4-no-slip")]
    } else {
        slips.iter().map(sentence).collect()
    }
}

pub fn write(out: &mut dyn Write, slips: &[Slip], console: &Console) -> io::Result<()> {
    writeln!(out, "\n{}", console.paint(&say!(console.language, "game-review"), BOLD))?;
    sentences(slips, console.language).iter().try_for_each(|sentence| writeln!(out, "{sentence}"))
}
