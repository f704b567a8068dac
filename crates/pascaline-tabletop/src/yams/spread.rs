//! The distribution of the final score under the best play, pushed forward a turn at a time.

use super::kernel::{self, HANDS, Scratch};
use super::passes::LANES;
use super::{Card, Solver};
use crate::lattice::FIVE_DICE;
use pascaline_dice::{Budget, Error};
use std::collections::BTreeMap;

/// A card and score that are rarer than this are dropped, which keeps lists short.
const NEGLIGIBLE: f64 = 1e-17;
const CARDS_BETWEEN_COUNTS: usize = 1024;
const WORK_PER_CARD: u64 = 3000;
/// What a list of scores takes beside its chances. It is the same on every target, as limits are.
const BYTES_PER_SCORES: u64 = 32;

/// Chances of consecutive scores.
#[derive(Clone, Default)]
struct Scores {
    lowest: usize,
    chances: Vec<f64>,
}

impl Scores {
    fn add(&mut self, other: &Self, gain: usize, chance: f64) {
        let is_worth = |other: &f64| other * chance > NEGLIGIBLE;
        let (Some(first), Some(last)) =
            (other.chances.iter().position(is_worth), other.chances.iter().rposition(is_worth))
        else {
            return;
        };
        let lowest = other.lowest + gain + first;
        let added = &other.chances[first..=last];
        if self.chances.is_empty() || lowest < self.lowest {
            self.chances.splice(..0, std::iter::repeat_n(0.0, self.lowest.saturating_sub(lowest)));
            self.lowest = lowest;
        }
        let start = lowest - self.lowest;
        self.chances.resize(self.chances.len().max(start + added.len()), 0.0);
        self.chances[start..].iter_mut().zip(added).for_each(|(own, other)| *own += other * chance);
    }
}

/// The scores on the way, without the upper bonus: by card, and then by upper subtotal.
type ScoresByCard = BTreeMap<Card, Vec<Scores>>;

fn bytes(rows: &ScoresByCard) -> u64 {
    rows.values()
        .flatten()
        .map(|scores| BYTES_PER_SCORES + (size_of::<f64>() * scores.chances.capacity()) as u64)
        .sum()
}

impl Solver {
    /// Returns the chance of each final score from 0 up. The rarest paths are dropped, so they add
    /// up to a little under 1, and none is off by more than what is missing.
    pub fn final_scores(&self, budget: &Budget) -> Result<Vec<f64>, Error> {
        let mut rows = ScoresByCard::new();
        let mut scratch = Scratch::new();
        self.row_in(&mut rows, Card::EMPTY)[0].chances = vec![1.0];
        for _ in &self.sheet.categories {
            let _before = budget.hold(bytes(&rows))?;
            let mut after = budget.hold(0)?;
            for (index, (card, row)) in std::mem::take(&mut rows).into_iter().enumerate() {
                if index % CARDS_BETWEEN_COUNTS == 0 {
                    after.raise_to(bytes(&rows))?;
                }
                budget.spend(WORK_PER_CARD * self.subtotals(card).count() as u64)?;
                self.play_turn(card, row, &mut rows, &mut scratch);
            }
        }
        let mut all = Scores { lowest: 0, chances: vec![0.0] };
        for (upper, scores) in rows.values().flat_map(|row| row.iter().enumerate()) {
            all.add(
                scores,
                if upper == self.sheet.threshold { self.sheet.bonus as usize } else { 0 },
                1.0,
            );
        }
        Ok(all.chances)
    }

    fn row_in<'a>(&self, rows: &'a mut ScoresByCard, card: Card) -> &'a mut [Scores] {
        rows.entry(Card { upper: 0, ..card })
            .or_insert_with(|| vec![Scores::default(); self.sheet.threshold + 1])
    }

    fn play_turn(
        &self,
        card: Card,
        mut row: Vec<Scores>,
        next: &mut ScoresByCard,
        scratch: &mut Scratch,
    ) {
        let (hopeless, others) = row.split_at_mut(*self.subtotals(card).start());
        hopeless.iter().for_each(|scores| others[0].add(scores, 0, 1.0));
        let mut by_payout = Vec::new();
        self.for_blocks(card, |first, block| {
            let [mut chances, chosen] = kernel::endings(scratch, block);
            let lanes = (first..).zip(&row[first..]).take(LANES).enumerate();
            for (lane, (upper, scores)) in
                lanes.filter(|(_, (_, scores))| !scores.chances.is_empty())
            {
                for &(hand, _) in &block.special {
                    if let Some((_, best)) =
                        self.best_placement(Card { upper, ..card }, FIVE_DICE.hands()[hand])
                    {
                        let gain = best.points + best.repeat_bonus;
                        let chance = std::mem::take(&mut chances[hand][lane]);
                        self.row_in(next, best.next)[best.next.upper].add(
                            scores,
                            gain as usize,
                            chance,
                        );
                    }
                }
                by_payout.clear();
                by_payout.resize(
                    block.open_boxes.iter().map(|open_box| open_box.payouts.len()).sum(),
                    0.0,
                );
                (0..HANDS)
                    .for_each(|hand| by_payout[chosen[hand][lane] as usize] += chances[hand][lane]);
                let mut ways = by_payout.iter();
                for (index, open_box) in self.open_boxes(card).zip(&block.open_boxes) {
                    let after =
                        self.row_in(next, Card { filled: card.filled | 1 << index, ..card });
                    for (payout, &chance) in
                        open_box.payouts.iter().zip(&mut ways).filter(|way| *way.1 > 0.0)
                    {
                        let upper = (upper + payout.advance).min(self.sheet.threshold);
                        after[upper].add(scores, payout.points as usize, chance);
                    }
                }
            }
        });
    }
}
