//! `421 advise`.

use super::rules::Cafe;
use super::{Aim, MOST_THROWS, goal_in_words, hand_of};
use crate::cli::Common;
use crate::cli::values::whole;
use crate::failure::Outcome;
use crate::say;
use crate::tabletop::advice::{Advice, Unit};
use crate::terminal::Console;
use pascaline_tabletop::quatre21::{Duel, Goal, Seat};
use std::io::Write;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "DICE")]
    dice: String,
    #[arg(long, value_name = "R", value_parser = whole(0, MOST_THROWS - 1))]
    rerolls: u8,
    #[command(flatten)]
    aim: Aim,
    #[arg(long, value_name = "T", conflicts_with = "target", value_parser = whole(0_usize, 1000))]
    tokens: Option<usize>,
    #[arg(long, conflicts_with = "tokens")]
    exact: bool,
    #[command(flatten)]
    cafe: Cafe,
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let (language, rules) = (console.language, arguments.cafe.rules());
    let (hand, goal) =
        (hand_of("dice", &arguments.dice, console)?, arguments.aim.goal(arguments.cafe, console)?);
    if arguments.tokens.is_none() {
        arguments.cafe.refuse_stakes(console)?;
    }
    let (advice, meaning) = match arguments.tokens {
        None => (
            Advice::exact(goal.options(hand, arguments.rerolls)),
            say!(language, "quatre21-meaning-goal", goal = goal_in_words(goal, language)),
        ),
        Some(tokens) => {
            let to_beat = if let Goal::Beat(hand, _) = goal { Some(hand) } else { None };
            let options = Duel::solve(rules).options(
                Seat { pot: 0, tokens, to_beat },
                hand,
                arguments.rerolls.into(),
            );
            let options = options.ok_or_else(|| {
                let key = if arguments.rerolls > 2 {
                    "quatre21-too-many-rerolls"
                } else {
                    "quatre21-wrong-tokens"
                };
                console.refuse(say!(language, key, most = rules.pot - 1))
            })?;
            let key = if to_beat.is_some() {
                "quatre21-meaning-follower"
            } else {
                "quatre21-meaning-leader"
            };
            (
                Advice::new(Unit::Chance, options),
                say!(language, key, tokens = tokens, pot = rules.pot),
            )
        }
    };
    Ok(if common.json {
        advice.write_json(out)
    } else {
        advice.write(out, &meaning, arguments.exact, console)
    }?)
}
