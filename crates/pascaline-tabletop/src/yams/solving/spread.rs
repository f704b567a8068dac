//! The distribution of the final score under the best play, pushed forward a turn at a time.

use super::Means;
use super::kernel::{self, Block, Scratch};
use super::passes::LANES;
use crate::yams::Card;
use pascaline_dice::{Budget, Error};

/// A card and score that are rarer than this are dropped, which keeps lists short.
const NEGLIGIBLE: f64 = 1e-17;
const ROWS_BETWEEN_COUNTS: usize = 1024;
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

/// The scores on the way, with every bonus that is earned.
struct Underway {
    /// They are indexed by position, and then by lane. A position that is not reached has no lane.
    rows: Vec<Vec<Scores>>,
    /// These positions have been reached, and their turn is not played yet.
    reached: Vec<usize>,
}

impl Underway {
    fn bytes(&self) -> u64 {
        let all = self.reached.iter().flat_map(|&position| &self.rows[position]);
        all.map(|it| BYTES_PER_SCORES + (size_of::<f64>() * it.chances.capacity()) as u64).sum()
    }

    fn scores(&mut self, means: &Means, position: usize, subtotal: usize) -> &mut Scores {
        let lanes = means.0.lanes(position);
        let row = &mut self.rows[position];
        if row.is_empty() {
            row.resize(lanes.len(), Scores::default());
            self.reached.push(position);
        }
        &mut row[subtotal.clamp(lanes.start, lanes.end - 1) - lanes.start]
    }
}

impl Means {
    /// Returns the chance of each number of points still to come, from 0 up. The rarest paths are
    /// dropped, so they add up to a little under 1, and none is off by more than what is missing.
    pub fn final_scores(&self, cards: &[Card], budget: &Budget) -> Result<Vec<f64>, Error> {
        let positions = &self.0.positions;
        let first = positions.number(cards);
        let mut underway =
            Underway { rows: vec![Vec::new(); positions.count()], reached: Vec::new() };
        underway.scores(self, first, cards[self.0.goal.column].upper).chances = vec![1.0];
        let mut scratch = Scratch::new();
        for _ in 0..positions.turns_left(first) {
            let _before = budget.hold(underway.bytes())?;
            let mut after = budget.hold(0)?;
            let mut level = std::mem::take(&mut underway.reached);
            level.sort_unstable();
            for (index, position) in level.into_iter().enumerate() {
                if index % ROWS_BETWEEN_COUNTS == 0 {
                    after.raise_to(underway.bytes())?;
                }
                let row = std::mem::take(&mut underway.rows[position]);
                let cards = row.iter().filter(|scores| !scores.chances.is_empty()).count();
                budget.spend(WORK_PER_CARD * cards as u64)?;
                self.play_turn(position, &row, &mut underway, &mut scratch);
            }
        }
        let mut all = Scores { lowest: 0, chances: vec![0.0] };
        for scores in underway.reached.iter().flat_map(|&position| &underway.rows[position]) {
            all.add(scores, 0, 1.0);
        }
        Ok(all.chances)
    }

    fn play_turn(
        &self,
        position: usize,
        row: &[Scores],
        next: &mut Underway,
        scratch: &mut Scratch,
    ) {
        let sheet = &self.pad().sheet;
        let mut block = Block::default();
        let mut taken = Vec::new();
        self.0.prepare(position, &mut block);
        for (first_lane, lanes) in self.0.lanes(position).step_by(LANES).zip(row.chunks(LANES)) {
            if lanes.iter().all(|scores| scores.chances.is_empty()) {
                continue;
            }
            block.first_lane = first_lane;
            kernel::endings(scratch, &block, &mut taken);
            for (way, chances) in block.ways.iter().flatten().zip(&taken) {
                let advance = way.exit.advance as usize;
                for (subtotal, (scores, &chance)) in (first_lane..).zip(lanes.iter().zip(chances)) {
                    if chance > 0.0 && !scores.chances.is_empty() {
                        let gain = way.exit.gain + sheet.upper_bonus(subtotal, advance);
                        let after = next.scores(self, way.exit.next, subtotal + advance);
                        after.add(scores, gain as usize, chance);
                    }
                }
            }
        }
    }
}
