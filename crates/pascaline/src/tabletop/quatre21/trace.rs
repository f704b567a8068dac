//! One simple game, throw by throw, on the classroom's procedures.

use crate::i18n::Language;
use crate::output::json;
use crate::say;
use pascaline_tabletop::fair_die;
use pascaline_tabletop::quatre21::classroom;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::io::{self, Write};

pub fn trace(
    limit: Option<u64>,
    seed: u64,
    as_json: bool,
    language: Language,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (mut random, mut throws) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
    let watch = |dice: (u8, u8, u8), missing: &[u8]| throws.push((dice, missing.to_vec()));
    let won = classroom::tester_421_en(
        limit.unwrap_or(u64::MAX),
        &mut || fair_die(&mut || random.next_u64()),
        watch,
    )
    .is_some();
    if as_json {
        let trace: Vec<_> = throws
            .iter()
            .map(|(dice, missing)| serde_json::json!({ "dice": dice, "missing": missing }))
            .collect();
        let body = serde_json::json!({ "games": 1, "successes": u8::from(won), "mean_throws": throws.len(), "trace": trace, "seed": seed });
        return json::write(out, &body, &[]);
    }
    writeln!(out, "{}", say!(language, "quatre21-trace-legend"))?;
    for (number, (dice, missing)) in (1_usize..).zip(&throws) {
        let missing: Vec<_> = missing.iter().map(u8::to_string).collect();
        let key = if missing.is_empty() { "quatre21-trace-last" } else { "quatre21-trace" };
        writeln!(
            out,
            "{}",
            say!(
                language,
                key,
                number = number,
                dice = format!("{dice:?}"),
                missing = language.list(&missing)
            )
        )?;
    }
    writeln!(
        out,
        "{}",
        say!(
            language,
            if won { "quatre21-made" } else { "quatre21-missed" },
            throws = throws.len()
        )
    )
}
