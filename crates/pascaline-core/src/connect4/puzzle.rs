//! Positions that are won in so many moves, by one first move.

use super::faults::Fault;
use super::moves::{self, positions};
use super::scores::Scores;
use super::threats::{safe_columns, winning_columns};
use crate::engine::Engine;
use crate::games::random_stream;
use crate::input::Field;
use crate::refusal::Refusal;
use pascaline_connect4::{Cancelled, Column, Control, Outcome, Position, Solver};
use pascaline_dice::Budget;

pub const LONGEST_PUZZLE: usize = 10;
const USUAL_LENGTH: usize = 2;
/// Emptier boards are slow to solve, and fuller ones leave little to choose from.
const TOKENS: std::ops::RangeInclusive<usize> = 14..=30;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    /// The win takes so many of the player's own moves.
    pub moves: Option<i64>,
    /// The puzzle is a position of this game.
    pub from: Option<String>,
    pub seed: Option<u64>,
    /// Whether the text gives the solution away.
    pub solution: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// These moves lead to the position.
    pub moves: Vec<Column>,
    pub position: Position,
    pub win_in: usize,
    pub solution: Column,
}

pub struct Report {
    pub puzzle: Puzzle,
    pub seed: u64,
    pub shows_solution: bool,
}

/// Gives the puzzle after these moves, if one column alone wins fastest and in a length that is wanted.
fn puzzle_after(
    moves: &[Column],
    length: Option<usize>,
    solver: &mut Solver,
    control: &Control,
) -> Result<Option<(Puzzle, Scores)>, Cancelled> {
    let position = moves::after(moves);
    if solver.outcome(position, control)? != Outcome::Win {
        return Ok(None);
    }
    let is_wanted = |&win_in: &usize| length.map_or(win_in <= LONGEST_PUZZLE, |it| it == win_in);
    let win_in = solver.score(position, control)?.moves_to_win(position);
    let Some(win_in) = win_in.filter(is_wanted) else { return Ok(None) };
    let scores = Scores(solver.columns(position, control)?);
    let [solution] = scores.best_columns()[..] else { return Ok(None) };
    Ok(Some((Puzzle { moves: moves.to_vec(), position, win_in, solution }, scores)))
}

/// Both sides play at random, and only give a win away when they must or when it is what is sought.
fn random_game(is_careful: bool, random: &mut impl FnMut() -> u64) -> Vec<Column> {
    let mut moves = Vec::new();
    let mut position = Position::EMPTY;
    while moves.len() < *TOKENS.end() && winning_columns(position, position.turn()).is_empty() {
        let safe = safe_columns(position);
        let has_to_be_safe = !safe.is_empty() && (is_careful || moves.len() < *TOKENS.start());
        let choices: Vec<_> = position
            .moves()
            .filter(|(column, _)| !has_to_be_safe || safe.contains(column))
            .collect();
        let (column, next) = choices[(random() % choices.len() as u64) as usize];
        moves.push(column);
        position = next;
    }
    moves
}

/// Here no other column wins at all, and the solution is more than a forced block.
fn invented(
    length: usize,
    seed: u64,
    solver: &mut Solver,
    control: &Control,
) -> Result<Puzzle, Cancelled> {
    let mut random = random_stream(seed, 0);
    loop {
        let game = random_game(length > 1, &mut random);
        for (tokens, position) in positions(&game).into_iter().enumerate().rev() {
            let is_forced = length > 1 && safe_columns(position).len() < 2;
            if !TOKENS.contains(&tokens) || is_forced {
                continue;
            }
            if let Some((puzzle, scores)) =
                puzzle_after(&game[..tokens], Some(length), solver, control)?
                && scores.0.iter().flatten().filter(|it| it.outcome() == Outcome::Win).count() == 1
            {
                return Ok(puzzle);
            }
        }
    }
}

/// The wins that the players missed come before those that they found.
fn of_a_game(
    game: &[Column],
    length: Option<usize>,
    seed: u64,
    solver: &mut Solver,
    control: &Control,
) -> Result<Option<Puzzle>, Cancelled> {
    let mut found = Vec::new();
    for tokens in (0..=game.len()).rev() {
        found.extend(puzzle_after(&game[..tokens], length, solver, control)?.map(|found| found.0));
    }
    let was_missed = |puzzle: &Puzzle| game.get(puzzle.moves.len()) != Some(&puzzle.solution);
    if found.iter().any(was_missed) {
        found.retain(was_missed);
    }
    let index = random_stream(seed, 0)().checked_rem(found.len() as u64);
    Ok(index.map(|index| found.swap_remove(index as usize)))
}

/// Gives the puzzle that a link names by its position.
pub fn at(
    moves: &[Column],
    engine: &mut Engine,
    budget: &Budget,
) -> Result<Puzzle, Refusal<Fault>> {
    let found =
        engine.search(budget, |solver, control| puzzle_after(moves, None, solver, control))?;
    Ok(found.ok_or(Refusal::Fault(Fault::NoPuzzle(None)))?.0)
}

pub fn answer(
    request: &Request,
    engine: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let length = Field("moves").optional(request.moves, 1..=LONGEST_PUZZLE)?;
    let seed = request.seed.unwrap_or_default();
    let game = request.from.as_deref().map(moves::line).transpose()?;
    let puzzle = engine.search(budget, |solver, control| match &game {
        Some(game) => of_a_game(game, length, seed, solver, control),
        None => invented(length.unwrap_or(USUAL_LENGTH), seed, solver, control).map(Some),
    })?;
    let puzzle = puzzle.ok_or(Refusal::Fault(Fault::NoPuzzle(length)))?;
    Ok(Report { puzzle, seed, shows_solution: request.solution })
}
