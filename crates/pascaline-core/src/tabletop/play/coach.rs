//! What knows the value of every choice, and the solved games that a host keeps at hand.

use super::board::Board;
use super::record::Rules;
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::yams::advise;
use pascaline_dice::{Budget, Error};
use pascaline_tabletop::quatre21::{Duel, Goal, Hand};
use pascaline_tabletop::yams;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MOST_KEPT: usize = 6;
/// Of the coaches that hold more memory than this, only one is kept.
const MOST_BYTES_SHARED: usize = 40 << 20;

pub(super) enum Coach {
    /// A score sheet has no dice to advise on.
    None,
    Simple,
    Cafe(Box<Duel>),
    Yams(Box<yams::Coach>),
}

impl Coach {
    fn new(rules: &Rules, board: &Board, threads: usize, budget: &Budget) -> Result<Self, Error> {
        Ok(match board {
            _ if rules.has_no_dice() => Self::None,
            Board::Simple(_) => Self::Simple,
            Board::Cafe(cafe) => Self::Cafe(Box::new(Duel::solve(cafe.rules))),
            Board::Yams(game) => {
                let pad = game.pad();
                Self::Yams(Box::new(yams::Coach::new(pad, &pad.empty_cards(), threads, budget)?))
            }
        })
    }

    fn is_large(&self) -> bool {
        matches!(self, Self::Yams(coach) if coach.bytes() > MOST_BYTES_SHARED)
    }

    /// Gives the chances of winning at Yams, once the game is near enough to its end.
    pub fn advice_to_win(&self, board: &Board) -> Option<Advice> {
        match (self, board) {
            (Self::Yams(coach), Board::Yams(game)) if !game.throw().dice.is_empty() => {
                Some(advise::named(Unit::Chance, coach.options_to_win(game)?, game.pad()))
            }
            _ => None,
        }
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
            (Self::Yams(coach), Board::Yams(game), _) => {
                let outlook = coach.outlook(game.cards());
                advise::for_mean(&outlook, game.pad(), game.throw(), turn.throws_left)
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
            None => Arc::new(Coach::new(rules, board, threads, budget)?),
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
