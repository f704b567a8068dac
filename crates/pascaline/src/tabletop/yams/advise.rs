//! `yams advise`.

use super::sheets;
use crate::cli::values::whole;
use crate::cli::{Common, Limits, Threads};
use crate::failure::Outcome;
use crate::say;
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::moves::Move;
use crate::tabletop::{boxes, dice_of, refuse_flag};
use crate::terminal::{Console, Note};
use pascaline_tabletop::Dice;
use pascaline_tabletop::yams::{Card, Choice, Sheet, Solver};
use std::io::Write;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "DICE")]
    dice: String,
    #[arg(long, value_name = "R", value_parser = whole(0_usize, 2))]
    rerolls: usize,
    #[arg(long, value_name = "BOXES")]
    open: Option<String>,
    #[arg(long, value_name = "BOXES", conflicts_with = "open")]
    filled: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = whole(0_usize, 105))]
    upper: usize,
    #[arg(long, value_name = "0|50", default_value_t = 0, value_parser = whole(0_u32, 1000))]
    five_box: u32,
    #[command(flatten)]
    rules: sheets::Choice,
    #[command(flatten)]
    threads: Threads,
}

pub fn advice(solver: &Solver, card: Card, dice: Dice, rerolls: usize) -> Advice {
    let named = |choice: Choice| match choice {
        Choice::Keep(kept) => Move::Keep(kept),
        Choice::Score(placement) => {
            Move::Score(solver.sheet().categories()[placement.category].name().to_owned())
        }
    };
    Advice::new(
        Unit::Points,
        solver
            .options(card, dice, rerolls)
            .into_iter()
            .map(|(choice, value)| (named(choice), value)),
    )
}

fn listed(flag: &str, list: &str, sheet: &Sheet, console: &Console) -> Outcome<Vec<usize>> {
    let find = |name: &str| {
        let start = name.as_ptr().addr() - list.as_ptr().addr();
        let refused = |message| {
            refuse_flag(flag, Note::new(message).at(list, start..start + name.len()), console)
        };
        boxes::find(name, sheet, console.language).map_err(refused)
    };
    list.split([',', ';']).map(str::trim).filter(|name| !name.is_empty()).map(find).collect()
}

fn card(arguments: &Arguments, sheet: &Sheet, console: &Console) -> Outcome<Card> {
    let filled = listed("filled", arguments.filled.as_deref().unwrap_or_default(), sheet, console)?;
    let open = match &arguments.open {
        Some(list) => listed("open", list, sheet, console)?,
        None => (0..sheet.categories().len()).filter(|index| !filled.contains(index)).collect(),
    };
    let five_alike = "66666".parse().unwrap_or_default();
    let repeat = sheet.repeat_category();
    let five_box = sheet
        .placements(Card::EMPTY, five_alike)
        .find(|placement| Some(placement.category) == repeat)
        .map(|placement| placement.points);
    let refuse = |key| {
        console.refuse(say!(
            console.language,
            key,
            upper = arguments.upper,
            points = five_box.unwrap_or(0)
        ))
    };
    match arguments.five_box {
        _ if open.is_empty() => Err(refuse("yams-nothing-open")),
        1.. if repeat.is_none() => Err(refuse("yams-five-box-idle")),
        1.. if repeat.is_some_and(|category| open.contains(&category)) => {
            Err(refuse("yams-five-box-open"))
        }
        points @ 1..
            if five_box.is_some_and(|most| points > most || (most == 50 && points != 50)) =>
        {
            Err(refuse("yams-five-box-value"))
        }
        points => sheet
            .card(&open, arguments.upper, points > 0)
            .ok_or_else(|| refuse("yams-impossible-upper")),
    }
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let (dice, sheet) =
        (dice_of("dice", &arguments.dice, 5..=5, console)?, arguments.rules.sheet(console)?);
    let card = card(arguments, &sheet, console)?;
    let advice = advice(
        &super::solve(sheet, arguments.threads, Limits::default(), console)?,
        card,
        dice,
        arguments.rerolls,
    );
    Ok(if common.json {
        advice.write_json(out)
    } else {
        advice.write(out, &say!(console.language, "yams-meaning"), false, console)
    }?)
}
