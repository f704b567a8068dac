//! The simple game of 421, in two functions that a beginner can read from the top.
//!
//! Each is handed `nb_alea`, a function that gives a face from 1 to 6. The `main` that goes with
//! them is `examples/jeu421.rs`.

use std::cmp::{max, min};

/// Throws 0, 1, 2 or 3 dice. Gives three values in descending order, with 0 for a die not thrown.
pub fn tirage(
    nb_des_lances: usize,
    nb_alea: &mut impl FnMut() -> u8,
) -> Result<(u8, u8, u8), TooManyDice> {
    if nb_des_lances > 3 {
        return Err(TooManyDice(nb_des_lances));
    }
    let a = if nb_des_lances >= 1 { nb_alea() } else { 0 };
    let b = if nb_des_lances >= 2 { nb_alea() } else { 0 };
    let c = if nb_des_lances >= 3 { nb_alea() } else { 0 };

    let grand = max(a, max(b, c));
    let petit = min(a, min(b, c));
    // Each pair has a smaller die, and the largest of those three is the middle one.
    let milieu = max(min(a, b), max(min(a, c), min(b, c)));
    Ok((grand, milieu, petit))
}

/// Throws until it has a 4, a 2 and a 1, setting each aside as it comes. Gives the number of throws.
///
/// ```
/// use pascaline_tabletop::quatre21::classroom::tester_421;
///
/// // The throws are 6 5 4, then 6 2, then 1.
/// let mut faces = [5, 4, 6, 2, 6, 1].into_iter();
/// assert_eq!(tester_421(&mut || faces.next().unwrap()), 3);
/// ```
pub fn tester_421(nb_alea: &mut impl FnMut() -> u8) -> u64 {
    let mut a_le_4 = false;
    let mut a_le_2 = false;
    let mut a_le_1 = false;
    let mut nb_des = 3;
    let mut nb_lancers = 0;
    // Repeat...
    loop {
        let (a, b, c) = tirage(nb_des, nb_alea).expect("there are 3 dice at most");
        nb_lancers += 1;
        if !a_le_4 && (a == 4 || b == 4 || c == 4) {
            a_le_4 = true;
            nb_des -= 1;
        }
        if !a_le_2 && (a == 2 || b == 2 || c == 2) {
            a_le_2 = true;
            nb_des -= 1;
        }
        if !a_le_1 && (a == 1 || b == 1 || c == 1) {
            a_le_1 = true;
            nb_des -= 1;
        }
        // ...until all three are set aside.
        if a_le_4 && a_le_2 && a_le_1 {
            break;
        }
    }
    nb_lancers
}

mod error;
mod watched;

pub use error::TooManyDice;
pub use watched::tester_421_en;
