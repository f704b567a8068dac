//! The simple game of 421, in two procedures that can be read on their own.
//!
//! Each is handed its die: any function that gives a face from 1 to 6.
//!
//! ```
//! use pascaline_tabletop::quatre21::classroom::{tester_421, tirage};
//!
//! let mut faces = [2, 5, 3, 5, 4, 6, 4, 2, 2, 1].into_iter();
//! let mut de = || faces.next().unwrap();
//! assert_eq!(tirage(3, &mut de), Ok((5, 3, 2)));
//! assert_eq!(tirage(1, &mut de), Ok((5, 0, 0)));
//! assert!(tirage(4, &mut de).is_err());
//! assert_eq!(tester_421(&mut de), 3);
//! ```

/// There are only three dice, and this many were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyDice(pub usize);

impl std::fmt::Display for TooManyDice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} dice were asked for, and there are 3", self.0)
    }
}

impl std::error::Error for TooManyDice {}

/// Throws 0, 1, 2 or 3 dice. Gives three values in descending order, with 0 for a die not thrown.
pub fn tirage(
    nb_des_lances: usize,
    de: &mut impl FnMut() -> u8,
) -> Result<(u8, u8, u8), TooManyDice> {
    if nb_des_lances > 3 {
        return Err(TooManyDice(nb_des_lances));
    }
    let mut values = [0; 3];
    for value in &mut values[..nb_des_lances] {
        *value = de();
    }
    values.sort();
    Ok((values[2], values[1], values[0]))
}

/// Throws until it has a 4, a 2 and a 1, setting each aside as it comes. Gives the number of throws.
pub fn tester_421(de: &mut impl FnMut() -> u8) -> u64 {
    tester_421_en(u64::MAX, de, |_, _| {}).unwrap_or(u64::MAX)
}

/// Plays like [`tester_421`] within `limit` throws, of which the rule allows 3. Gives `None` if
/// they are not enough. `watch` is shown each throw, and the faces still missing after it.
pub fn tester_421_en(
    limit: u64,
    de: &mut impl FnMut() -> u8,
    mut watch: impl FnMut((u8, u8, u8), &[u8]),
) -> Option<u64> {
    let mut missing = vec![4, 2, 1];
    for throws in 1..=limit {
        let (a, b, c) = tirage(missing.len(), de).ok()?;
        missing.retain(|&face| face != a && face != b && face != c);
        watch((a, b, c), &missing);
        if missing.is_empty() {
            return Some(throws);
        }
    }
    None
}
