//! What knows the value of every choice, and the solved games that a host keeps at hand.

use super::board::Board;
use super::record::Rules;
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::yams::advice;
use pascaline_dice::{Budget, Error};
use pascaline_tabletop::quatre21::{Duel, Goal, Hand};
use pascaline_tabletop::yams;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MOST_KEPT: usize = 6;
/// A larger sheet takes so much memory that only one is kept.
const MOST_BOXES_SHARED: usize = 15;

pub(super) enum Coach {
    Simple,
    Cafe(Box<Duel>),
    Yams(Box<yams::Solver>),
}

impl Coach {
    fn new(board: &Board, threads: usize, budget: &Budget) -> Result<Self, Error> {
        Ok(match board {
            Board::Simple(_) => Self::Simple,
            Board::Cafe(cafe) => Self::Cafe(Box::new(Duel::solve(cafe.rules))),
            Board::Yams(game) => {
                Self::Yams(Box::new(yams::Solver::new(game.sheet().clone(), threads, budget)?))
            }
        })
    }

    fn is_large(&self) -> bool {
        matches!(self, Self::Yams(solver) if solver.sheet().categories().len() > MOST_BOXES_SHARED)
    }

    /// There are no options before the first throw of a turn.
    pub fn advice(&self, board: &Board) -> Advice {
        let Some(turn) = board.turn().filter(|turn| !turn.dice.is_empty()) else {
            return Advice::NONE;
        };
        match (self, board, Hand::new(turn.dice)) {
            (Self::Cafe(duel), Board::Cafe(cafe), _) => Advice::new(
                if cafe.game.is_duel() { Unit::Chance } else { Unit::Tokens },
                cafe.game.options(duel),
            ),
            (Self::Yams(solver), Board::Yams(game), _) => {
                advice(solver, game.card(), turn.dice, turn.throws_left)
            }
            (.., Some(hand)) => {
                Advice::exact(Goal::Make(Hand::BEST).options(hand, turn.throws_left as u8))
            }
            (.., None) => Advice::NONE,
        }
    }
}

type Solved = (Rules, Arc<Coach>);

/// The last few rules that were solved, the latest last. Its clones share them.
///
/// A route opens its game again at each move, and could not solve it each time. Nothing but speed
/// depends on what is kept.
#[derive(Clone, Default)]
pub struct Coaches(Arc<Mutex<Vec<Solved>>>);

impl Coaches {
    fn kept(&self) -> MutexGuard<'_, Vec<Solved>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn of(
        &self,
        rules: &Rules,
        board: &Board,
        threads: usize,
        budget: &Budget,
    ) -> Result<Arc<Coach>, Error> {
        let known = self.kept().iter().find(|kept| kept.0 == *rules).map(|kept| kept.1.clone());
        let coach = match known {
            Some(coach) => coach,
            None => Arc::new(Coach::new(board, threads, budget)?),
        };
        let mut kept = self.kept();
        kept.retain(|(other, solved)| other != rules && !(solved.is_large() && coach.is_large()));
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        kept.push((rules.clone(), coach.clone()));
        Ok(coach)
    }
}
