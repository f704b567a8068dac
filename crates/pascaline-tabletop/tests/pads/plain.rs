//! The slow twin of the solvers: recursion over every throw, which remembers what it has found.

use pascaline_tabletop::Dice;
use pascaline_tabletop::yams::{Card, Pad, Throw};
use std::collections::HashMap;

pub struct Plain<'a> {
    pad: &'a Pad,
    /// It gives the worth of a final number of points. Without it, the points are their own worth.
    prize: Option<&'a dyn Fn(u32) -> f64>,
    pub known: HashMap<(Vec<Card>, u32), f64>,
}

/// The values within one turn, by dice, rerolls and whether all five were thrown.
type Turn = HashMap<(u32, usize, bool), f64>;

fn die(face: u8) -> u32 {
    10_u32.pow(u32::from(face) - 1)
}

/// Writes dice as a number that has a decimal digit for each face, which counts its dice.
pub fn counted(dice: Dice) -> u32 {
    dice.faces().map(die).sum()
}

impl<'a> Plain<'a> {
    pub fn new(pad: &'a Pad, prize: Option<&'a dyn Fn(u32) -> f64>) -> Self {
        Self { pad, prize, known: HashMap::new() }
    }

    pub fn before_turn(&mut self, cards: &[Card], points: u32) -> f64 {
        if !self.pad.slots().any(|slot| self.pad.can_fill(cards, slot)) {
            return self.prize.map_or(0.0, |prize| prize(points));
        }
        let key = (cards.to_vec(), points);
        if !self.known.contains_key(&key) {
            let value = self.in_turn(&key, (0, 2, true), &mut Turn::new());
            self.known.insert(key.clone(), value);
        }
        self.known[&key]
    }

    /// The dice are on the table, and any others are about to be thrown.
    pub fn in_turn(
        &mut self,
        position: &(Vec<Card>, u32),
        (dice, rerolls, is_dry): (u32, usize, bool),
        turn: &mut Turn,
    ) -> f64 {
        let key = (dice, rerolls, is_dry);
        if let Some(&value) = turn.get(&key) {
            return value;
        }
        let faces =
            Vec::from_iter((1..=6).flat_map(|face| vec![face; (dice / die(face) % 10) as usize]));
        let mut value = 0.0_f64;
        if faces.len() < 5 {
            for face in 1..=6 {
                value += self.in_turn(position, (dice + die(face), rerolls, is_dry), turn) / 6.0;
            }
        } else if rerolls > 0 {
            value = self.in_turn(position, (dice, 0, is_dry), turn);
            for mask in 0..31 {
                let kept = (0..5).filter(|it| mask >> it & 1 == 1).map(|it| die(faces[it])).sum();
                value = value.max(self.in_turn(position, (kept, rerolls - 1, mask == 0), turn));
            }
        } else {
            let (cards, points) = position;
            let dice = String::from_iter(faces.iter().map(|&face| char::from(b'0' + face)));
            for entry in self.pad.entries(cards, Throw { dice: dice.parse().unwrap(), is_dry }) {
                let gain = entry.placement.gain();
                value = value.max(match self.prize {
                    Some(_) => self.before_turn(&entry.after(cards), points + gain),
                    None => f64::from(gain) + self.before_turn(&entry.after(cards), 0),
                });
            }
        }
        turn.insert(key, value);
        value
    }
}
