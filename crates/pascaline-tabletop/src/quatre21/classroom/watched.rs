//! The same game within a limit, shown throw by throw.

use super::tirage;

/// Plays like [`tester_421`](super::tester_421) within `limit` throws, of which the rule allows 3.
/// Gives `None` if they are not enough. `watch` is shown each throw, and the faces still missing
/// after it.
pub fn tester_421_en(
    limit: u64,
    nb_alea: &mut impl FnMut() -> u8,
    mut watch: impl FnMut((u8, u8, u8), &[u8]),
) -> Option<u64> {
    let mut missing = vec![4, 2, 1];
    for throws in 1..=limit {
        let (a, b, c) = tirage(missing.len(), nb_alea).ok()?;
        missing.retain(|&face| face != a && face != b && face != c);
        watch((a, b, c), &missing);
        if missing.is_empty() {
            return Some(throws);
        }
    }
    None
}
