//! A game of Yams: whose turn it is, the dice on the table, and every box that is filled.

use super::{Card, Entry, Pad, Slot, Throw};
use crate::Dice;

const THROWS: usize = 3;

/// A game for one player or more, who are numbered from 0.
#[derive(Clone, Debug)]
pub struct Game {
    pad: Pad,
    /// Each player has a card for each column.
    cards: Vec<Vec<Card>>,
    /// It holds every finished turn, the players going round.
    turns: Vec<Entry>,
    throw: Throw,
    thrown: usize,
}

impl Game {
    /// No players are taken as one.
    pub fn new(pad: Pad, players: usize) -> Self {
        let cards = vec![pad.empty_cards(); players.max(1)];
        Self { pad, cards, turns: Vec::new(), throw: Throw::default(), thrown: 0 }
    }

    /// The rules in force.
    pub fn pad(&self) -> &Pad {
        &self.pad
    }

    /// How many play.
    pub fn players(&self) -> usize {
        self.cards.len()
    }

    /// Whether every player has filled every box.
    pub fn is_over(&self) -> bool {
        self.turns.len() == self.players() * self.pad.slots().count()
    }

    /// Whose turn it is.
    pub fn player(&self) -> usize {
        self.turns.len() % self.players()
    }

    /// The dice on the table. There are none before the first throw of a turn.
    pub fn throw(&self) -> Throw {
        self.throw
    }

    /// How many more throws that player may make.
    pub fn throws_left(&self) -> usize {
        THROWS - self.thrown
    }

    /// The cards of the player whose turn it is.
    pub fn cards(&self) -> &[Card] {
        self.cards_of(self.player())
    }

    /// A player's cards, one for each column.
    pub fn cards_of(&self, player: usize) -> &[Card] {
        &self.cards[player]
    }

    /// The boxes that a player has filled, in order.
    pub fn turns_of(&self, player: usize) -> impl Iterator<Item = &Entry> {
        self.turns.iter().skip(player).step_by(self.players())
    }

    /// A player's points, with every bonus.
    pub fn total(&self, player: usize) -> u32 {
        self.turns_of(player).map(|entry| entry.placement.gain()).sum()
    }

    /// The players who have the most points.
    pub fn leaders(&self) -> Vec<usize> {
        let best = (0..self.players()).map(|player| self.total(player)).max();
        (0..self.players()).filter(|&player| Some(self.total(player)) == best).collect()
    }

    /// The boxes where the dice on the table may go, with what they would score.
    pub fn offers(&self) -> impl Iterator<Item = Entry> {
        self.pad.entries(self.cards(), self.throw).filter(|_| self.thrown > 0)
    }

    /// Keeps some dice and sees `hand` once the others are thrown. It gives false, and nothing
    /// changes, if that is not legal.
    pub fn keep(&mut self, kept: Dice, hand: Dice) -> bool {
        let can_throw = !self.is_over() && self.thrown < THROWS && kept.len() < 5;
        let is_legal =
            can_throw && hand.len() == 5 && self.throw.dice.shared_with(hand).contains(kept);
        if is_legal {
            self.throw = Throw { dice: hand, is_dry: kept.is_empty() };
            self.thrown += 1;
        }
        is_legal
    }

    /// Ends the turn in a box. It gives `None`, and nothing changes, if that is not legal.
    pub fn score(&mut self, slot: Slot) -> Option<Entry> {
        let entry = self.offers().find(|entry| entry.slot() == slot)?;
        Some(self.end_turn(entry))
    }

    /// Ends the turn in a box, with dice that the game has not seen. `is_repeat` says whether they
    /// earn the bonus for a repeated five alike. It gives `None` if no dice could do that.
    pub fn write(&mut self, slot: Slot, points: u32, is_repeat: bool) -> Option<Entry> {
        let is_meant = |Entry { placement, .. }: &Entry| {
            placement.points == points && (placement.repeat_bonus > 0) == is_repeat
        };
        let entry = self.pad.possible_entries(self.cards(), slot).into_iter().find(is_meant)?;
        Some(self.end_turn(entry))
    }

    fn end_turn(&mut self, entry: Entry) -> Entry {
        let player = self.player();
        self.cards[player][entry.column] = entry.placement.next;
        self.turns.push(entry);
        self.throw = Throw::default();
        self.thrown = 0;
        entry
    }
}
