//! What the player to move should do: perfectly in a duel, and otherwise by a guess.

use super::Match;
use crate::Dice;
use crate::lattice::THREE_DICE;
use crate::quatre21::{Duel, Hand, Seat};
use crate::turn::{Turn, ranked};

impl Match {
    /// Returns whether two players are left, so that [`options`](Self::options) are perfect.
    pub fn is_duel(&self) -> bool {
        self.order.len() == 2
    }

    /// Returns the choices for the dice on the table, best first. In a duel a value is the chance
    /// of winning the match, from `duel`, which has the same rules. With more players it is a guess
    /// at the tokens shed in this round.
    pub fn options(&self, duel: &Duel) -> Vec<(Option<Dice>, f64)> {
        let Some(hand) = self.hand else { return Vec::new() };
        let rerolls = self.throws_left();
        if self.is_duel() {
            let seat = Seat {
                pot: self.pot,
                tokens: self.tokens[self.player()],
                to_beat: self.hands.first().copied(),
            };
            return duel.options(seat, hand, rerolls).unwrap_or_default();
        }
        let hands: Vec<_> = Hand::all().collect();
        let stop = |hand: usize, rerolls: usize| {
            self.tokens_shed(
                hands[hand],
                self.allowed - if self.hands.is_empty() { rerolls } else { 0 },
            )
        };
        let turn = Turn::solve(&THREE_DICE, rerolls, stop);
        let keeps = turn.keeps(hand.0, rerolls).map(|(keep, &value)| (Some(keep), value));
        ranked([(None, stop(hand.index(), rerolls))].into_iter().chain(keeps).collect())
    }

    /// Estimates the mean number of tokens shed with the hand `own`, supposing that each player to
    /// come gets the best of `throws` throws of all the dice.
    fn tokens_shed(&self, own: Hand, throws: usize) -> f64 {
        let rules = &self.rules;
        let to_come = (self.order.len() - self.hands.len() - 1) as i32;
        let ways = |hand: Hand| {
            let Dice(counts) = hand.dice();
            let factorial = |alike: u8| [1.0, 1.0, 2.0, 6.0][usize::from(alike)];
            6.0 / counts.into_iter().map(factorial).product::<f64>()
        };
        let mut hands: Vec<_> = Hand::all().collect();
        hands.sort_by_cached_key(|&hand| rules.strength(hand));
        let rank = |wanted: Hand| hands.iter().position(|&hand| hand == wanted).unwrap_or(0);
        let weaker: Vec<f64> = [0.0]
            .into_iter()
            .chain(hands.iter().scan(0.0, |sum, &hand| {
                *sum += ways(hand);
                Some((*sum / 216.0).powi(throws as i32))
            }))
            .collect();
        let own_rank = rank(own);
        let ranks: Vec<_> = self.hands.iter().copied().map(rank).collect();
        // The chance that every other player ends with a rank in this range.
        let all_in = |low: usize, high: usize| {
            if low < high && ranks.iter().all(|rank| (low..high).contains(rank)) {
                (weaker[high] - weaker[low]).powi(to_come)
            } else {
                0.0
            }
        };
        // A tie counts half, so the result is the mean of winning every tie and of losing every
        // tie.
        let with_ties = |tie: usize| {
            let given = if self.pot == 0 {
                rules.stake(own, Hand::BEST).min(self.tokens[self.player()])
            } else {
                0
            };
            let floor = own_rank + tie;
            let taken = (floor..hands.len()).map(|best| {
                (all_in(floor, best + 1) - all_in(floor, best))
                    * rules.stake(hands[best], own) as f64
            });
            given as f64 * all_in(0, floor) - taken.sum::<f64>()
        };
        with_ties(0).midpoint(with_ties(1))
    }
}
