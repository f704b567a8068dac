//! A position whose mover can reach a target, and what proving that costs through each column.

use anyhow::Context;
use std::fmt;
use std::str::FromStr;

/// As a line: the moves, the target, then seven costs with `-` for none.
pub struct Sample {
    pub moves: String,
    pub target: i32,
    /// In nodes. `None` where the move fails, or costs several times the best.
    pub costs: [Option<u32>; 7],
}

impl Sample {
    pub fn least_cost(&self) -> Option<u32> {
        self.costs.iter().flatten().copied().min()
    }

    /// How much each column deserves to come first; the shares add up to 1.
    pub fn shares(&self) -> [f32; 7] {
        let worth = self.costs.map(|cost| cost.map_or(0.0, |cost| (cost as f32 + 1.0).powi(-3)));
        worth.map(|one| one / worth.iter().sum::<f32>())
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.moves, self.target)?;
        self.costs.iter().try_for_each(|cost| match cost {
            Some(cost) => write!(f, " {cost}"),
            None => write!(f, " -"),
        })
    }
}

impl FromStr for Sample {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Self> {
        let mut words = line.split(' ');
        let mut word = || words.next().context("a sample is cut short");
        let mut sample =
            Self { moves: word()?.to_owned(), target: word()?.parse()?, costs: [None; 7] };
        for cost in &mut sample.costs {
            *cost = word()?.parse().ok();
        }
        Ok(sample)
    }
}
