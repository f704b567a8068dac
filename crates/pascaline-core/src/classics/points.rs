//! The problem of points: how to share the stakes of a game that is stopped early.

use super::Fault;
use crate::engine::Engine;
use crate::input::Field;
use crate::refusal::Refusal;
use pascaline_dice::{Budget, RBig};
use std::num::NonZeroU32;

pub const MOST_NEEDED: u32 = 1_000_000;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    /// Each player still needs to win so many rounds.
    pub needs: Vec<i64>,
}

pub struct Report {
    pub needs: Vec<u32>,
    pub shares: Vec<RBig>,
}

pub fn answer(
    request: &Request,
    _: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let field = Field("needs");
    let needs =
        field.at_least_one(&request.needs)?.iter().map(|&need| field.within(need, 0..=MOST_NEEDED));
    let needs: Vec<_> = needs.collect::<Result<_, _>>()?;
    if needs.len() < 2 {
        return Err(Refusal::Fault(Fault::OnePlayer));
    }
    let unfinished: Vec<_> = needs.iter().copied().filter_map(NonZeroU32::new).collect();
    let shares = match needs.len() - unfinished.len() {
        0 => pascaline_dice::race(&unfinished, budget)?,
        1 => needs.iter().map(|&need| RBig::from(u8::from(need == 0))).collect(),
        _ => return Err(Refusal::Fault(Fault::SeveralWinners)),
    };
    Ok(Report { needs, shares })
}

impl Report {
    /// So many more rounds are sure to end the game. It is `None` if someone has already won.
    pub fn longest_game(&self) -> Option<u64> {
        let wins_short = self.needs.iter().map(|&need| u64::from(need).checked_sub(1));
        Some(wins_short.sum::<Option<u64>>()? + 1)
    }

    /// The longest game can go in so many ways. It is `None` if 64 bits cannot hold them.
    pub fn futures(&self) -> Option<u64> {
        (self.needs.len() as u64).checked_pow(self.longest_game()?.try_into().ok()?)
    }
}
