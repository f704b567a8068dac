//! `pascaline 421`.

mod advise;
mod cafe;
pub mod odds;
mod rules;
mod sample;
mod simple;
mod simulate;
mod trace;

use super::dice_of;
use super::play::game::Game;
use super::play::{self, Seating, Setup};
use crate::cli::Common;
use crate::cli::values::whole;
use crate::failure::{Failure, Outcome};
use crate::players::{self, Player};
use crate::say;
use crate::terminal::Console;
use pascaline_tabletop::quatre21::{Goal, Hand};
use rules::Cafe;
use std::io::Write;

const MOST_THROWS: u8 = 100;
const USUAL_THROWS: u8 = 3;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "chances")]
    Odds(odds::Arguments),
    #[command(alias = "simuler")]
    Simulate(simulate::Arguments),
    #[command(alias = "conseil")]
    Advise(advise::Arguments),
    #[command(alias = "jouer")]
    Play(Play),
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    seating: Seating,
    #[arg(long, value_name = "K", value_parser = whole(1, MOST_THROWS), conflicts_with = "resume")]
    throws: Option<u8>,
    #[command(flatten)]
    cafe: Cafe,
}

/// What a player throws for, as it is typed.
#[derive(clap::Args)]
struct Aim {
    #[arg(short, long, value_name = "HAND")]
    pub target: Option<String>,
    #[arg(long, value_name = "HAND", conflicts_with = "target")]
    pub beat: Option<String>,
}

fn hand_of(flag: &str, text: &str, console: &Console) -> Outcome<Hand> {
    if crate::i18n::plain_words(text) == ["nenette"] {
        return Ok(Hand::NENETTE);
    }
    Hand::new(dice_of(flag, text, 3..=3, console)?).ok_or(Failure::Reported(String::new()))
}

impl Aim {
    fn goal(&self, cafe: Cafe, console: &Console) -> Outcome<Goal> {
        Ok(match (&self.target, &self.beat) {
            (_, Some(hand)) => Goal::Beat(hand_of("beat", hand, console)?, cafe.rules()),
            (Some(hand), _) => Goal::Make(hand_of("target", hand, console)?),
            _ => Goal::Make(Hand::BEST),
        })
    }
}

/// "making 421", "beating 666"
fn goal_in_words(goal: Goal, language: crate::i18n::Language) -> String {
    match goal {
        Goal::Beat(hand, _) => say!(language, "quatre21-beating", hand = hand.to_string()),
        Goal::Make(hand) => say!(language, "quatre21-making", hand = hand.to_string()),
        _ => String::new(),
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    Simple { throws: u8 },
    Cafe(Cafe),
}

impl Setup for Variant {
    const NAME: &'static str = "421";

    fn game(&self, players: &[Player], console: &Console) -> Outcome<Box<dyn Game>> {
        let (mut names, language) = (players::names(players, console.language), console.language);
        match (self, players.len()) {
            (&Self::Simple { throws: throws @ 1..=MOST_THROWS }, 1) => {
                Ok(Box::new(simple::Simple::new(names.remove(0), throws, language)))
            }
            (Self::Cafe(cafe), 2..) if cafe.is_valid() => {
                Ok(Box::new(cafe::Table::new(cafe.rules(), names, language)))
            }
            _ => Err(console.refuse(say!(language, "quatre21-wrong-options"))),
        }
    }
}

pub fn run(command: &Command, common: &Common, console: &Console, out: &mut dyn Write) -> Outcome {
    match command {
        Command::Odds(arguments) => odds::run(arguments, common, console, out),
        Command::Simulate(arguments) => simulate::run(arguments, common, console, out),
        Command::Advise(arguments) => advise::run(arguments, common, console, out),
        Command::Play(Play { seating, throws, cafe }) => {
            let is_usual = *cafe == Cafe::default();
            seating.refuse_new_rules(!is_usual, console)?;
            let variant = |players: usize| match throws {
                _ if !is_usual && throws.is_some() => {
                    Err(console.refuse(say!(console.language, "quatre21-wrong-options")))
                }
                None if players > 1 || !is_usual => Ok(Variant::Cafe(*cafe)),
                _ => Ok(Variant::Simple { throws: throws.unwrap_or(USUAL_THROWS) }),
            };
            play::run(seating, variant, throws.is_none(), common, console, out)
        }
    }
}
