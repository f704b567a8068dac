//! The best play on any pad: solved where it can be, and estimated where it cannot.
//!
//! What is solved depends only on counted work, so every machine gives the same advice.

use super::options::{self, Play};
use super::{Card, Chances, Column, Cost, Entry, Game, Means, Pad, Prizes, Sheet, Slot, Throw};
use crate::Dice;
use crate::turn::ranked;
use pascaline_dice::{Budget, Error};
use std::sync::{Arc, Mutex, PoisonError};

/// This admits every sheet of one column that has no bound.
const LARGEST_WHOLE: Cost = Cost { work: 3.2e9, bytes: 5e8 };
/// The end of a larger game is solved during play, which must not keep anyone waiting.
const LARGEST_ENDGAME: Cost = Cost { work: 1e8, bytes: 5e7 };
/// So is the chance of winning.
const LARGEST_RACE: Cost = Cost { work: 2e8, bytes: 1e8 };
/// A race costs about ten times its least cost. Past this, the others' scores would be found in vain.
const LEAST_OF_A_RACE: Cost = Cost { work: LARGEST_RACE.work / 10.0, ..LARGEST_RACE };
/// There is one for each player.
const ENDGAMES_KEPT: usize = 6;

impl Cost {
    fn is_within(self, most: Self) -> bool {
        self.work <= most.work && self.bytes <= most.bytes
    }

    fn as_budget(self) -> Budget {
        Budget::new(self.work as u64, self.bytes as u64)
    }
}

#[derive(Clone)]
enum Values {
    Whole(Arc<Means>),
    /// Each column is solved as if it were played alone, and their means are added.
    Apart(Vec<Arc<Means>>),
}

/// Each player's cards and total, from the player to move on.
type Standings = Vec<(Vec<Card>, u32)>;

/// It advises on any position that can follow the cards that it was made for.
pub struct Coach {
    pad: Pad,
    values: Values,
    /// These are the last that were solved. Nothing but speed depends on what is kept.
    endgames: Mutex<Vec<Arc<Means>>>,
    last_race: Mutex<Option<(Standings, Option<Arc<Chances>>)>>,
}

/// Returns the column as a pad of its own. If that is too large too, its bounds are left out.
fn alone(pad: &Pad, column: &Column, root: Card) -> (Pad, Card) {
    let alone = Pad { sheet: pad.sheet.clone(), columns: vec![column.clone()] };
    let most = Cost { work: LARGEST_WHOLE.work / 2.0, ..LARGEST_WHOLE };
    if Means::cost(&alone, &[root]).is_within(most) {
        return (alone, root);
    }
    let sheet = Sheet { bounds: Vec::new(), ..alone.sheet };
    (Pad { sheet, ..alone }, Card { bounds: Card::EMPTY.bounds, ..root })
}

impl Coach {
    /// Solves the pad from these cards on, or its columns apart if it is too large.
    pub fn new(pad: &Pad, root: &[Card], threads: usize, budget: &Budget) -> Result<Self, Error> {
        if !Means::cost(pad, root).is_within(LARGEST_WHOLE) {
            return Self::apart(pad, root, threads, budget);
        }
        Ok(Self::with(pad, Values::Whole(Arc::new(Means::solve(pad, root, threads, budget)?))))
    }

    /// Solves the columns apart, whatever the size of the pad.
    pub fn apart(pad: &Pad, root: &[Card], threads: usize, budget: &Budget) -> Result<Self, Error> {
        let mut columns: Vec<Arc<Means>> = Vec::new();
        for (index, (column, &card)) in pad.columns.iter().zip(root).enumerate() {
            let is_alike = |&earlier: &usize| {
                let Column { order, is_dry, .. } = pad.columns[earlier];
                (order, is_dry, root[earlier]) == (column.order, column.is_dry, card)
            };
            let means = if let Some(earlier) = (0..index).find(is_alike) {
                columns[earlier].clone()
            } else {
                let (pad, card) = alone(pad, column, card);
                // The limit on work holds for each column on its own.
                Arc::new(Means::solve(&pad, &[card], threads, &budget.extended(budget.spent()))?)
            };
            columns.push(means);
        }
        Ok(Self::with(pad, Values::Apart(columns)))
    }

    fn with(pad: &Pad, values: Values) -> Self {
        Self { pad: pad.clone(), values, endgames: Mutex::default(), last_race: Mutex::default() }
    }

    /// Returns whether every position is solved.
    pub fn is_whole(&self) -> bool {
        matches!(self.values, Values::Whole(_))
    }

    /// Returns about how much memory it holds.
    pub fn bytes(&self) -> usize {
        match &self.values {
            Values::Whole(means) => means.bytes(),
            Values::Apart(columns) => columns.iter().map(|means| means.bytes()).sum(),
        }
    }

    /// Returns the exact means from these cards on, if they are known or quick to find.
    fn solved(&self, cards: &[Card]) -> Option<Arc<Means>> {
        if let Values::Whole(means) = &self.values {
            return Some(means.clone());
        }
        let mut endgames = self.endgames.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(means) = endgames.iter().find(|means| means.root() == cards) {
            return Some(means.clone());
        }
        let means = Arc::new(Means::solve(&self.pad, cards, 1, &LARGEST_ENDGAME.as_budget()).ok()?);
        endgames.insert(0, means.clone());
        endgames.truncate(ENDGAMES_KEPT);
        Some(means)
    }

    /// Returns what was solved at first, without the end of a large game.
    pub fn known<'a>(&'a self, cards: &'a [Card]) -> Outlook<'a> {
        Outlook { pad: &self.pad, cards, values: self.values.clone() }
    }

    /// Returns the values of the turn from these cards, which are exact if they can be.
    pub fn outlook<'a>(&'a self, cards: &'a [Card]) -> Outlook<'a> {
        let exact = |means| Outlook { pad: &self.pad, cards, values: Values::Whole(means) };
        self.solved(cards).map_or_else(|| self.known(cards), exact)
    }

    fn race(&self, standings: &Standings) -> Option<Chances> {
        let [(cards, total), others @ ..] = &standings[..] else { return None };
        if others.is_empty() || !Chances::least_cost(&self.pad, cards).is_within(LEAST_OF_A_RACE) {
            return None;
        }
        let rival = |(cards, other_total): &(Vec<Card>, u32)| {
            let scores = self.solved(cards)?.final_scores(cards, &LARGEST_RACE.as_budget()).ok()?;
            Some((i64::from(*other_total) - i64::from(*total), scores))
        };
        let prizes = Prizes::win(&others.iter().map(rival).collect::<Option<Vec<_>>>()?);
        Chances::solve(&self.pad, cards, prizes, 1, &LARGEST_RACE.as_budget()).ok()
    }

    /// Returns every choice with its chance of ending ahead of all the other players, best first.
    /// They are taken to play for their best mean from their cards as they stand, and a tie counts
    /// half. It is `None` for a lone player, and until the rest of the game is quick to solve.
    pub fn options_to_win(&self, game: &Game) -> Option<Vec<(Play, f64)>> {
        let seats = (0..game.players()).map(|later| (game.player() + later) % game.players());
        let standings: Standings =
            seats.map(|seat| (game.cards_of(seat).to_vec(), game.total(seat))).collect();
        let mut last = self.last_race.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(known, _)| *known != standings);
        let (_, chances) = last.get_or_insert_with(|| {
            let chances = self.race(&standings).map(Arc::new);
            (standings, chances)
        });
        let chances = chances.clone()?;
        drop(last);
        Some(self.outlook(game.cards()).options_for(&chances, game.throw(), game.throws_left()))
    }
}

/// The values of one turn, for the best mean score.
pub struct Outlook<'a> {
    pad: &'a Pad,
    cards: &'a [Card],
    values: Values,
}

impl Outlook<'_> {
    /// Returns whether the values are those of the best play, and not estimates.
    pub fn is_exact(&self) -> bool {
        matches!(self.values, Values::Whole(_))
    }

    /// Returns the mean of all points still to come, before the turn.
    pub fn mean(&self) -> f64 {
        self.mean_from(self.cards)
    }

    /// Returns the mean of all points to come after an entry.
    pub fn mean_after(&self, entry: &Entry) -> f64 {
        self.mean_from(&entry.after(self.cards))
    }

    fn mean_from(&self, cards: &[Card]) -> f64 {
        match &self.values {
            Values::Whole(means) => means.mean(cards),
            Values::Apart(columns) => {
                columns.iter().zip(cards).map(|(means, &card)| means.mean(&[card])).sum()
            }
        }
    }

    fn value(&self, entry: &Entry) -> f64 {
        f64::from(entry.placement.gain()) + self.mean_after(entry)
    }

    /// Returns every choice with the mean of all points still to come, best first.
    pub fn options(&self, throw: Throw, rerolls: usize) -> Vec<(Play, f64)> {
        options::ranked(self.pad, self.cards, throw, rerolls, |entry| self.value(entry))
    }

    /// Returns every choice with its chance, best first. Equal chances are ranked by their means.
    /// The chances must have been solved from the same cards.
    pub fn options_for(&self, chances: &Chances, throw: Throw, rerolls: usize) -> Vec<(Play, f64)> {
        let all = options::ranked(self.pad, self.cards, throw, rerolls, |it| chances.after(it));
        let with_chance = |(play, _)| all.iter().find(|option| option.0 == play).copied();
        ranked(self.options(throw, rerolls).into_iter().filter_map(with_chance).collect())
    }

    /// Returns the chance that each box is filled with more than a zero, after keeping these dice
    /// with one or two throws to come. The list is empty if that is no legal choice.
    pub fn endings(&self, kept: Dice, throws: usize) -> Vec<(Slot, f64)> {
        options::endings(self.pad, self.cards, kept, throws, |entry| self.value(entry))
    }
}
