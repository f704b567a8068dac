//! Intervals of 95 % that hold for the few games of a class too.

/// An interval may miss the truth with this chance.
const RISK: f64 = 0.05;
/// So many standard errors hold 95 % of a normal law.
const NINETY_FIVE: f64 = 1.959_963_984_540_054;
/// Over so many games, the normal law is close enough.
const MOST_SUMMED: u64 = 500;
const NEGLIGIBLE: f64 = 1e-13;

/// A law of whole numbers is the chance of each, from 0 up.
fn law_of_sum(first: &[f64], second: &[f64]) -> Vec<f64> {
    let mut sum = vec![0.0; first.len() + second.len() - 1];
    for (shift, chance) in first.iter().enumerate().filter(|(_, chance)| **chance > NEGLIGIBLE) {
        sum[shift..].iter_mut().zip(second).for_each(|(own, other)| *own += chance * other);
    }
    sum.truncate(sum.iter().rposition(|&chance| chance > NEGLIGIBLE).map_or(1, |last| last + 1));
    sum
}

fn law_of_total(law: &[f64], games: u64) -> Vec<f64> {
    if games == 0 {
        return vec![1.0];
    }
    let half = law_of_total(law, games / 2);
    let even = law_of_sum(&half, &half);
    if games.is_multiple_of(2) { even } else { law_of_sum(&even, law) }
}

/// Gives the least distance from the true mean that holds the mean of so many games, 95 times in 100.
///
/// It comes from the law of one game. A few games most often lack the rare long ones, so their own
/// spread would be too small.
pub(super) fn margin_of_mean(law: &[f64], games: u64) -> f64 {
    let values = |law: &[f64]| Vec::from_iter((0..).map(f64::from).zip(law.iter().copied()));
    let mean: f64 = values(law).iter().map(|(value, chance)| value * chance).sum();
    let count = games as f64;
    if games > MOST_SUMMED {
        let square = |(value, chance): (f64, f64)| (value - mean) * (value - mean) * chance;
        return NINETY_FIVE * (values(law).into_iter().map(square).sum::<f64>() / count).sqrt();
    }
    let distance = |(total, chance): (f64, f64)| ((total / count - mean).abs(), chance);
    let mut nearest: Vec<_> = values(&law_of_total(law, games)).into_iter().map(distance).collect();
    nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut held = 0.0;
    let last = nearest.iter().find(|(_, chance)| {
        held += chance;
        held >= 1.0 - RISK
    });
    // Rounding must not push the farthest total out.
    last.map_or(0.0, |(distance, _)| distance * (1.0 + 1e-9))
}

/// Gives the chance of success under which so many wins or more would be too rare.
fn lowest_chance(wins: u64, games: u64) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..30 {
        let chance: f64 = f64::midpoint(low, high);
        let law = law_of_total(&[1.0 - chance, chance], games);
        if law.iter().skip(wins as usize).sum::<f64>() < RISK / 2.0 {
            low = chance;
        } else {
            high = chance;
        }
    }
    low
}

/// It is Clopper and Pearson's interval for few games, and Wilson's for many.
pub(super) fn of_share(wins: u64, games: u64) -> [f64; 2] {
    if games <= MOST_SUMMED {
        return [lowest_chance(wins, games), 1.0 - lowest_chance(games - wins, games)];
    }
    let (won, games) = (wins as f64, games as f64);
    let square = NINETY_FIVE * NINETY_FIVE;
    let margin = NINETY_FIVE * (won * (games - won) / games + square / 4.0).sqrt();
    [-margin, margin].map(|it| ((won + square / 2.0 + it) / (games + square)).clamp(0.0, 1.0))
}
