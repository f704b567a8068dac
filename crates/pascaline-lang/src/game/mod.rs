//! Whole games: functions, pools as values, conditions and choices.
//!
//! The `program` is run by the `machine`, which gives tables of exact chances, and turns recursive
//! calls and choices into a `graph`. The `solver` explores that graph and solves it.

mod graph;
mod keys;
mod link;
mod machine;
mod meter;
mod pools;
mod program;
mod results;
mod slices;
mod solver;
mod stop;
mod store;
mod table;
mod thrower;

pub(crate) use program::Program;
pub(crate) use thrower::Player;

use crate::{Error, ErrorKind, Odds, Roll};
use pascaline_dice::Budget;
use solver::Solver;

/// A game may cut several things short, so each gets this share of the tolerance.
const SHARE_OF_TOLERANCE: f64 = 0.01;

fn left_out(roll: &Roll) -> Error {
    Error::new(ErrorKind::GamesLeftOut, roll.expression.span.clone())
}

pub(crate) fn odds(
    roll: &Roll,
    tolerance: f64,
    with_advice: bool,
    budget: &Budget,
) -> Result<Odds, Error> {
    if !cfg!(feature = "games") {
        return Err(left_out(roll));
    }
    let odds = || {
        let program = Program::new(roll, with_advice, budget)?;
        let (mut solver, table) =
            Solver::run(roll, &program, SHARE_OF_TOLERANCE * tolerance, budget)?;
        solver.machine.store.meter.charge()?;
        Ok(Odds {
            advice: results::advice(&solver, roll)?,
            ..results::odds(&table, &solver, roll)?
        })
    };
    odds().map_err(|stop: stop::Stop| stop.into_error(&roll.expression.span))
}

/// Makes a roll ready to be thrown.
pub(crate) fn program(roll: &Roll, budget: &Budget) -> Result<Program, Error> {
    if !cfg!(feature = "games") {
        return Err(left_out(roll));
    }
    Program::new(roll, true, budget).map_err(|stop| stop.into_error(&roll.expression.span))
}
