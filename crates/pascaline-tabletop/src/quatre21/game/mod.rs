//! A café match, from the first charge to the last token.

mod advice;

use super::{Hand, Rules};
use crate::Dice;

/// Something that happened. Players are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A player threw, and has this hand.
    Threw { player: usize, hand: Hand },
    /// Tied players threw once each.
    Rampo { throws: Vec<(usize, Hand)> },
    /// The loser took tokens from the pot, or from the winner.
    Settled { winner: usize, loser: usize, tokens: usize, from_pot: bool },
    /// A player has no token and the pot is empty.
    Safe { player: usize },
}

/// A match for two players or more.
///
/// ```
/// use pascaline_tabletop::Dice;
/// use pascaline_tabletop::quatre21::{Duel, Match, Rules};
/// use rand::{RngCore, SeedableRng};
///
/// let mut generator = rand_chacha::ChaCha8Rng::seed_from_u64(1);
/// let (mut bits, duel) = (|| generator.next_u64(), Duel::solve(Rules::default()));
/// let mut game = Match::new(Rules::default(), 2, &mut bits);
/// while game.loser().is_none() {
///     // Before the first throw of a turn there is no option but to keep nothing.
///     let keep = game.options(&duel).first().map_or(Some(Dice::NONE), |best| best.0);
///     game.choose(keep, &mut bits).unwrap();
/// }
/// assert_eq!(game.tokens()[game.loser().unwrap()], 21);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    rules: Rules,
    pot: usize,
    tokens: Vec<usize>,
    /// The players of this round in order, the leader first.
    order: Vec<usize>,
    /// The final hands of those who have played it.
    hands: Vec<Hand>,
    hand: Option<Hand>,
    thrown: usize,
    allowed: usize,
}

type Random<'a> = &'a mut dyn FnMut() -> u64;

impl Match {
    /// Draws the first leader by lot. Fewer than two players are taken as two.
    pub fn new(rules: Rules, players: u8, random: Random<'_>) -> Self {
        let players = usize::from(players.max(2));
        let mut game = Self {
            rules,
            pot: rules.tokens(),
            tokens: vec![0; players],
            order: Vec::new(),
            hands: Vec::new(),
            hand: None,
            thrown: 0,
            allowed: 0,
        };
        let lot = std::iter::repeat_with(|| (random() >> 56) as usize).find(|&lot| lot < players);
        game.start_round(lot.unwrap_or(0));
        game
    }

    fn start_round(&mut self, leader: usize) {
        let clockwise = (leader..self.tokens.len()).chain(0..leader);
        self.order = clockwise.filter(|&player| self.pot > 0 || self.tokens[player] > 0).collect();
        self.hands.clear();
        self.allowed = self.rules.throws(self.pot);
    }

    /// Returns the number of tokens in the pot. The charge lasts while there are any.
    pub fn pot(&self) -> usize {
        self.pot
    }

    /// Returns each player's tokens.
    pub fn tokens(&self) -> &[usize] {
        &self.tokens
    }

    /// Returns who lost, once the match is over.
    pub fn loser(&self) -> Option<usize> {
        (self.order.len() == 1).then_some(self.order[0])
    }

    /// Returns whose turn it is.
    pub fn player(&self) -> usize {
        self.order[self.hands.len()]
    }

    /// Returns the dice of the player to move, once they are thrown.
    pub fn hand(&self) -> Option<Hand> {
        self.hand
    }

    /// Returns how many more throws the player to move may make.
    pub fn throws_left(&self) -> usize {
        if self.loser().is_some() { 0 } else { self.allowed - self.thrown }
    }

    /// Returns the players who have ended their turn in this round, with their hands.
    pub fn played(&self) -> impl Iterator<Item = (usize, Hand)> + Clone {
        self.order.iter().copied().zip(self.hands.iter().copied())
    }

    /// Throws the dice that are not kept, or stops. The last throw ends the turn. An illegal choice
    /// changes nothing, and returns `None`.
    pub fn choose(&mut self, keep: Option<Dice>, random: Random<'_>) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        if let Some(keep) = keep {
            let on_the_table = self.hand.map_or(Dice::NONE, Hand::dice);
            if self.throws_left() == 0 || keep.len() >= 3 || !on_the_table.contains(keep) {
                return None;
            }
            let hand = Hand(keep.thrown_up_to(3, random));
            self.hand = Some(hand);
            self.thrown += 1;
            events.push(Event::Threw { player: self.player(), hand });
        }
        if keep.is_none() || self.throws_left() == 0 {
            self.hands.push(self.hand.take()?);
            let thrown = std::mem::take(&mut self.thrown);
            if self.hands.len() == 1 {
                // The others may throw only as many times as the leader did.
                self.allowed = thrown;
            }
            if self.hands.len() == self.order.len() {
                self.settle(random, &mut events);
            }
        }
        Some(events)
    }

    /// Returns the players with the best hand and those with the worst.
    fn extremes(&self, hands: &[(usize, Hand)]) -> [Vec<usize>; 2] {
        let strengths = || hands.iter().map(|&(_, hand)| self.rules.strength(hand));
        let with = |strength| {
            hands
                .iter()
                .filter(|(_, hand)| Some(self.rules.strength(*hand)) == strength)
                .map(|&(player, _)| player)
                .collect()
        };
        [with(strengths().max()), with(strengths().min())]
    }

    fn settle(&mut self, random: Random<'_>, events: &mut Vec<Event>) {
        let played: Vec<_> = self.played().collect();
        let mut rampo = |tied: &[usize]| {
            let throws: Vec<_> = tied
                .iter()
                .map(|&player| (player, Hand(Dice::NONE.thrown_up_to(3, random))))
                .collect();
            events.push(Event::Rampo { throws: throws.clone() });
            self.extremes(&throws)
        };
        let mut places = self.extremes(&played);
        while places[0] == places[1] {
            places = rampo(&places[0]);
        }
        let [winner, loser] = [0, 1].map(|place| {
            while places[place].len() > 1 {
                places[place] = rampo(&places[place])[place].clone();
            }
            places[place][0]
        });
        let hand_of = |wanted: usize| {
            played
                .iter()
                .find(|(player, _)| *player == wanted)
                .map_or(Hand::BEST, |&(_, hand)| hand)
        };
        let stake = self.rules.stake(hand_of(winner), hand_of(loser));
        let from_pot = self.pot > 0;
        let source = if from_pot { &mut self.pot } else { &mut self.tokens[winner] };
        let tokens = stake.min(*source);
        *source -= tokens;
        self.tokens[loser] += tokens;
        events.push(Event::Settled { winner, loser, tokens, from_pot });
        events.extend(
            self.order
                .iter()
                .filter(|&&player| self.pot == 0 && self.tokens[player] == 0)
                .map(|&player| Event::Safe { player }),
        );
        self.start_round(loser);
    }
}
