//! How well the computer plays the dice games.

use crate::input::choice;
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::moves::Move;
use pascaline_tabletop::Dice;

choice! {
    #[derive(Default)]
    pub enum Skill {
        Child = "child" | "enfant",
        Beginner = "beginner" | "débutant" | "debutant",
        Medium = "medium" | "moyen",
        #[default]
        Expert = "expert",
        Champion = "champion",
    }
}

impl Skill {
    /// Gives the most that one choice may give up.
    fn tolerance(self, unit: Unit) -> f64 {
        let [points, chance, tokens] = match self {
            Self::Child => [12.0, 1.0, 100.0],
            Self::Beginner => [6.0, 0.15, 2.0],
            Self::Medium => [2.5, 0.04, 0.5],
            Self::Expert | Self::Champion => [0.0; 3],
        };
        match unit {
            Unit::Points | Unit::Estimate => points,
            Unit::Chance => chance,
            Unit::Tokens => tokens,
        }
    }

    /// Picks at random among the choices that are good enough. An expert takes the first. With
    /// no dice on the table, all that can be done is to throw.
    pub fn choose(self, advice: Advice, random: u64) -> Move {
        let tolerance = self.tolerance(advice.unit);
        let is_good_enough = |(choice, _): &&(Move, f64)| advice.cost(choice) < tolerance;
        let count = advice.options.iter().take_while(is_good_enough).count().max(1);
        let chosen = advice.options.into_iter().nth((random % count as u64) as usize);
        chosen.map_or(Move::Keep(Dice::NONE), |(choice, _)| choice)
    }
}
