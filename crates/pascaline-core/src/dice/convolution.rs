//! The ways to make each total of a sum of dice, counted as a pupil would: one die after another.

use pascaline_lang::PlainSum;
use std::collections::BTreeMap;

const MOST_STEPS: usize = 5;
const MOST_FACES: usize = 20;
const MOST_TOTALS: usize = 45;

pub struct Convolution {
    /// There is one for each of the first dice, and at least two.
    pub steps: Vec<Step>,
    /// The sum has so many dice in all.
    pub dice: u64,
    pub constant: i64,
}

pub struct Step {
    faces: Vec<i64>,
    /// These are the ways to make each total, with this die and those before it.
    pub ways: BTreeMap<i64, u64>,
}

/// One way to reach a total with one more die.
pub struct Addition {
    pub earlier: i64,
    pub face: i64,
    /// The earlier total can be made in so many ways.
    pub ways: u64,
}

impl Convolution {
    /// Counts as many dice as a small table holds. It is `None` if that is fewer than two.
    pub fn of(sum: &PlainSum) -> Option<Self> {
        let dice = sum.terms.iter().flat_map(|(count, faces)| (0..*count).map(move |_| faces));
        let mut steps: Vec<Step> = Vec::new();
        let no_dice = BTreeMap::from([(0, 1)]);
        for faces in dice.take(MOST_STEPS).take_while(|faces| faces.len() <= MOST_FACES) {
            let mut ways = BTreeMap::new();
            for (total, earlier_ways) in steps.last().map_or(&no_dice, |step| &step.ways) {
                for face in faces {
                    *ways.entry(total + face).or_default() += earlier_ways;
                }
            }
            if ways.len() > MOST_TOTALS {
                break;
            }
            steps.push(Step { faces: faces.clone(), ways });
        }
        let dice = sum.terms.iter().map(|(count, _)| count).sum();
        (steps.len() >= 2).then_some(Self { steps, dice, constant: sum.constant })
    }

    /// Chooses a total to explain at a step: the roll's target at the last die, or else the likeliest.
    pub fn example(&self, step: usize, target: Option<i64>) -> i64 {
        let ways = &self.steps[step].ways;
        let wanted = target.and_then(|target| target.checked_sub(self.constant));
        let wanted = wanted.filter(|it| step as u64 + 1 == self.dice && ways.contains_key(it));
        let likeliest = ways.iter().rev().max_by_key(|(_, ways)| **ways).map_or(0, |it| *it.0);
        wanted.unwrap_or(likeliest)
    }

    /// Lists how the die of a step, which is not the first, completes a total.
    pub fn additions(&self, step: usize, total: i64) -> Vec<Addition> {
        let addition = |&face: &i64| {
            let ways = *self.steps[step - 1].ways.get(&(total - face))?;
            Some(Addition { earlier: total - face, face, ways })
        };
        let mut all: Vec<_> = self.steps[step].faces.iter().filter_map(addition).collect();
        all.sort_by_key(|addition| addition.earlier);
        all
    }
}
