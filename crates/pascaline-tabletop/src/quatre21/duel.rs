//! Perfect play in a match of two, in floating point.
//!
//! Between rounds a match is its pot and the leader's tokens. In a round the follower is solved
//! for all 56 of the leader's hands at once, and then the leader. The décharge can go on for ever,
//! so its rounds are swept until nothing moves; the charge then follows, from the emptiest pot up.

use super::{Hand, Rules};
use crate::Dice;
use crate::lattice::THREE_DICE;
use crate::turn::{Turn, ranked};

const HANDS: usize = 56;
const SETTLED: f64 = 1e-15;
const MOST_SWEEPS: usize = 100_000;

/// Each player's chance of winning a match of two, from any point of it.
pub struct Duel {
    rules: Rules,
    /// The chance of whoever is about to lead, indexed by the pot and then by their tokens.
    leading: Vec<Vec<f64>>,
    /// The stake and whether the leader wins (`None` for a tie), indexed by the follower's hand and
    /// then the leader's.
    showdowns: Vec<[(usize, Option<bool>); HANDS]>,
}

/// Where a player stands in a round.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    /// Tokens in the pot.
    pub pot: usize,
    /// This player's tokens. The other has the rest.
    pub tokens: usize,
    /// The leader's hand, if this player follows.
    pub to_beat: Option<Hand>,
}

impl Duel {
    /// Solves the whole match.
    pub fn solve(rules: Rules) -> Self {
        let total = rules.tokens();
        let hands: Vec<_> = Hand::all().collect();
        let showdown = |leader: Hand, follower: Hand| {
            if rules.strength(leader) > rules.strength(follower) {
                (rules.stake(leader, follower), Some(true))
            } else {
                (rules.stake(follower, leader), (leader != follower).then_some(false))
            }
        };
        let showdowns = hands
            .iter()
            .map(|&follower| std::array::from_fn(|leader| showdown(hands[leader], follower)))
            .collect();
        let first_guess = (0..=total).map(|tokens| 1.0 - tokens as f64 / total as f64).collect();
        let mut duel = Self { rules, leading: vec![first_guess], showdowns };
        for _ in 0..MOST_SWEEPS {
            let mut moved = 0_f64;
            for tokens in 1..total {
                let chance = duel.round(0, tokens);
                moved = moved.max((duel.leading[0][tokens] - chance).abs());
                duel.leading[0][tokens] = chance;
            }
            if moved < SETTLED {
                break;
            }
        }
        for pot in 1..=total {
            duel.leading.push((0..=total - pot).map(|tokens| duel.round(pot, tokens)).collect());
        }
        duel
    }

    fn round(&self, pot: usize, tokens: usize) -> f64 {
        *self.leader(pot, tokens).0.value(Dice::NONE, self.rules.throws(pot))
    }

    /// Returns the chance of a player with `tokens` who has just lost a round, and so leads the
    /// next.
    fn after_losing(&self, pot: usize, tokens: usize, stake: usize) -> f64 {
        let taken = stake.min(if pot > 0 { pot } else { self.rules.tokens() - tokens });
        self.leading[pot.saturating_sub(taken)][tokens + taken]
    }

    /// Returns the follower's chance for each pair of hands, when the leader has `tokens`.
    fn follower(&self, pot: usize, tokens: usize) -> (Turn<[f64; HANDS]>, Vec<[f64; HANDS]>) {
        let own = self.rules.tokens() - pot - tokens;
        let chance = |(stake, leader_wins): (usize, Option<bool>)| {
            let loses = self.after_losing(pot, own, stake);
            let wins = 1.0 - self.after_losing(pot, tokens, stake);
            leader_wins
                .map_or(loses.midpoint(wins), |leader_wins| if leader_wins { loses } else { wins })
        };
        let stops: Vec<_> = self.showdowns.iter().map(|row| row.map(chance)).collect();
        (Turn::solve(&THREE_DICE, self.rules.throws(pot), |hand, _| stops[hand]), stops)
    }

    /// Returns the leader's turn, and the chance on stopping, by rerolls left and then by hand.
    fn leader(&self, pot: usize, tokens: usize) -> (Turn<f64>, Vec<[f64; HANDS]>) {
        let throws = self.rules.throws(pot);
        let (follower, _) = self.follower(pot, tokens);
        let stops: Vec<_> = (0..throws)
            .map(|rerolls| follower.value(Dice::NONE, throws - rerolls).map(|chance| 1.0 - chance))
            .collect();
        (Turn::solve(&THREE_DICE, throws, |hand, rerolls| stops[rerolls][hand]), stops)
    }

    /// Returns every choice with its chance of winning the match, best first. The result is `None`
    /// if no match has such a seat, or that many rerolls.
    pub fn options(
        &self,
        Seat { pot, tokens, to_beat }: Seat,
        hand: Hand,
        rerolls: usize,
    ) -> Option<Vec<(Option<Dice>, f64)>> {
        let others = self.rules.tokens().checked_sub(pot)?.checked_sub(tokens)?;
        if rerolls >= self.rules.throws(pot) || (pot == 0 && tokens.min(others) == 0) {
            return None;
        }
        let (stop, keeps): (f64, Vec<_>) = match to_beat.map(Hand::index) {
            Some(lane) => {
                let (turn, stops) = self.follower(pot, others);
                (
                    stops[hand.index()][lane],
                    turn.keeps(hand.0, rerolls)
                        .map(|(keep, chances)| (Some(keep), chances[lane]))
                        .collect(),
                )
            }
            None => {
                let (turn, stops) = self.leader(pot, tokens);
                (
                    stops[rerolls][hand.index()],
                    turn.keeps(hand.0, rerolls)
                        .map(|(keep, &chance)| (Some(keep), chance))
                        .collect(),
                )
            }
        };
        Some(ranked([vec![(None, stop)], keeps].concat()))
    }
}
