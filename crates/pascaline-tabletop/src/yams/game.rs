//! A game of Yams: whose turn it is, the dice on the table, and every box that is filled.

use super::{Card, Placement, Sheet};
use crate::Dice;

const THROWS: usize = 3;

/// A game for one player or more, who are numbered from 0.
#[derive(Clone, Debug)]
pub struct Game {
    sheet: Sheet,
    players: usize,
    /// It holds every finished turn, the players going round.
    turns: Vec<Placement>,
    dice: Dice,
    thrown: usize,
}

impl Game {
    /// No players are taken as one.
    pub fn new(sheet: Sheet, players: usize) -> Self {
        Self { sheet, players: players.max(1), turns: Vec::new(), dice: Dice::NONE, thrown: 0 }
    }

    /// The rules in force.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Whether every player has filled every box.
    pub fn is_over(&self) -> bool {
        self.turns.len() == self.players * self.sheet.categories().len()
    }

    /// Whose turn it is.
    pub fn player(&self) -> usize {
        self.turns.len() % self.players
    }

    /// The dice on the table. There are none before the first throw of a turn.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// How many more throws that player may make.
    pub fn throws_left(&self) -> usize {
        THROWS - self.thrown
    }

    /// The card of the player whose turn it is.
    pub fn card(&self) -> Card {
        self.turns_of(self.player()).last().map_or(Card::EMPTY, |placement| placement.next)
    }

    /// The boxes that a player has filled, in order.
    pub fn turns_of(&self, player: usize) -> impl Iterator<Item = &Placement> {
        self.turns.iter().skip(player).step_by(self.players)
    }

    /// A player's points, with every bonus.
    pub fn total(&self, player: usize) -> u32 {
        self.turns_of(player).map(Placement::gain).sum()
    }

    /// A player's points in the upper boxes.
    pub fn upper_total(&self, player: usize) -> u32 {
        let is_upper =
            |placement: &&Placement| self.sheet.categories()[placement.category].face().is_some();
        self.turns_of(player).filter(is_upper).map(|placement| placement.points).sum()
    }

    /// The players who have the most points.
    pub fn leaders(&self) -> Vec<usize> {
        let best = (0..self.players).map(|player| self.total(player)).max();
        (0..self.players).filter(|&player| Some(self.total(player)) == best).collect()
    }

    /// The boxes where the dice on the table may go, with what they would score.
    pub fn offers(&self) -> impl Iterator<Item = Placement> {
        self.sheet.placements(self.card(), self.dice).filter(|_| self.thrown > 0)
    }

    /// Keeps some dice and sees `hand` once the others are thrown. It gives false, and nothing
    /// changes, if that is not legal.
    pub fn throw(&mut self, kept: Dice, hand: Dice) -> bool {
        let can_throw = !self.is_over() && self.thrown < THROWS && kept.len() < 5;
        let is_legal = can_throw && hand.len() == 5 && self.dice.shared_with(hand).contains(kept);
        if is_legal {
            self.dice = hand;
            self.thrown += 1;
        }
        is_legal
    }

    /// Ends the turn in a box. It gives `None`, and nothing changes, if that is not legal.
    pub fn score(&mut self, category: usize) -> Option<Placement> {
        let placement = self.offers().find(|placement| placement.category == category)?;
        self.turns.push(placement);
        self.dice = Dice::NONE;
        self.thrown = 0;
        Some(placement)
    }
}
