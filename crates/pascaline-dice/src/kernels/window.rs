//! Adding fair dice to any roll, by a sliding window over its weights.

use super::halves::{self, FACTOR_LIMIT};
use super::limbs;
use crate::budget::Budget;
use crate::error::Result;
use crate::weights::Weights;

// The window costs this for each weight and each die: it subtracts once and adds once.
const WINDOW_WORK_PER_LIMB: f64 = 2.0;
const WINDOW_WORK_PER_WEIGHT: f64 = 6.0;

/// Splitting the weights into halves pays for itself from this many dice.
const FEWEST_DICE_BY_HALVES: usize = 3;
/// The halves take five words for each weight, which are not counted against the budget. From this
/// width on, that is less than the weights themselves.
const LEAST_WIDTH_BY_HALVES: usize = 6;

pub(crate) fn cost(dice: f64, len: f64, width: f64) -> f64 {
    dice * len * (WINDOW_WORK_PER_LIMB * width + WINDOW_WORK_PER_WEIGHT)
}

/// Adds fair dice in place to the `used` weights at the start. `dice` gives the faces of each.
pub(crate) fn add_dice(
    weights: &mut Weights,
    mut used: usize,
    dice: impl Iterator<Item = usize>,
    budget: &Budget,
) -> Result<()> {
    let mut dice = dice.peekable();
    let mut batch = Vec::new();
    while halves::ARE_FASTER && weights.width() >= LEAST_WIDTH_BY_HALVES && dice.peek().is_some() {
        budget.poll()?;
        take_batch(&mut dice, &mut batch);
        if batch.len() >= FEWEST_DICE_BY_HALVES {
            used = slide_by_halves(weights, used, &batch);
        } else {
            used = batch.iter().fold(used, |used, &faces| slide(weights, used, faces));
        }
    }
    for faces in dice {
        budget.poll()?;
        used = slide(weights, used, faces);
    }
    Ok(())
}

/// Takes one die, and the next ones for as long as they have under [`FACTOR_LIMIT`] rolls in all.
fn take_batch(dice: &mut std::iter::Peekable<impl Iterator<Item = usize>>, batch: &mut Vec<usize>) {
    batch.clear();
    let mut rolls = 1_u64;
    while let Some(faces) =
        dice.next_if(|&faces| batch.is_empty() || rolls.saturating_mul(faces as u64) < FACTOR_LIMIT)
    {
        rolls *= faces as u64;
        batch.push(faces);
    }
}

/// Adds one die, and returns how many weights are then used. It multiplies by `1 − xᵇ`, which may
/// wrap, then divides by `1 − x`.
fn slide(weights: &mut Weights, used: usize, faces: usize) -> usize {
    let width = weights.width();
    let all = &mut weights.limbs_mut()[..(used + faces - 1) * width];
    for at in (faces..used + faces - 1).rev() {
        let (below, rest) = all.split_at_mut(at * width);
        limbs::subtract(&mut rest[..width], &below[(at - faces) * width..][..width]);
    }
    limbs::running_sums(all, width);
    used + faces - 1
}

/// Works like [`slide`] for a batch of dice. The window is linear, so each half of each limb goes
/// through the whole batch alone, in a word that cannot overflow, and carries only at the end.
fn slide_by_halves(weights: &mut Weights, used: usize, batch: &[usize]) -> usize {
    let width = weights.width();
    let len = used + batch.iter().map(|faces| faces - 1).sum::<usize>();
    let all = &mut weights.limbs_mut()[..len * width];
    let [mut columns, mut sums] = [(); 2].map(|()| vec![[0_u64; 2]; len]);
    let mut carries = vec![0; len];
    for limb in 0..width {
        split(&mut columns, all[limb..].iter().step_by(width));
        for &faces in batch {
            window_sums(&mut sums, &columns, faces);
            std::mem::swap(&mut columns, &mut sums);
        }
        join(all[limb..].iter_mut().step_by(width), &columns, &mut carries);
    }
    len
}

#[inline(never)]
fn split<'a>(columns: &mut [[u64; 2]], limbs: impl Iterator<Item = &'a u64>) {
    for (column, limb) in columns.iter_mut().zip(limbs) {
        *column = [limb & halves::LOW_HALF, limb >> 32];
    }
}

/// Makes each sum that of the last `faces` columns up to its place.
#[inline(never)]
fn window_sums(sums: &mut [[u64; 2]], columns: &[[u64; 2]], faces: usize) {
    let mut window = [0, 0];
    let (first, rest) = sums.split_at_mut(faces);
    for (sum, entering) in first.iter_mut().zip(columns) {
        window = [window[0] + entering[0], window[1] + entering[1]];
        *sum = window;
    }
    for ((sum, entering), leaving) in rest.iter_mut().zip(&columns[faces..]).zip(columns) {
        window = [window[0] + entering[0] - leaving[0], window[1] + entering[1] - leaving[1]];
        *sum = window;
    }
}

#[inline(never)]
fn join<'a>(limbs: impl Iterator<Item = &'a mut u64>, columns: &[[u64; 2]], carries: &mut [u64]) {
    for ((limb, [low, high]), carry) in limbs.zip(columns).zip(carries) {
        let low = low + *carry;
        let high = high + (low >> 32);
        *limb = low & halves::LOW_HALF | high << 32;
        *carry = high >> 32;
    }
}

#[test]
fn a_batch_by_halves_is_its_dice_one_by_one() {
    use rand::{Rng, SeedableRng};
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(6);
    let budget = Budget::default();
    for _ in 0..200 {
        let (used, width) = (random.random_range(1..40), random.random_range(2..6));
        let most_faces = random.random_range(2..50);
        let mut dice = std::iter::repeat_with(|| random.random_range(2..=most_faces)).peekable();
        let mut batch = Vec::new();
        take_batch(&mut dice, &mut batch);
        let len = used + batch.iter().sum::<usize>();
        let [mut whole, mut halved] =
            [(); 2].map(|()| Weights::zeros(len, width, &budget).unwrap());
        for index in 0..used {
            let limbs: Vec<u64> = (1..width)
                .map(|_| [u64::MAX, random.random()][random.random_range(0..2)])
                .collect();
            whole.set(index, &limbs);
            halved.set(index, &limbs);
        }
        let expected = batch.iter().fold(used, |used, &faces| slide(&mut whole, used, faces));
        assert_eq!(slide_by_halves(&mut halved, used, &batch), expected);
        assert_eq!(halved.limbs(), whole.limbs(), "{batch:?}");
    }
}
