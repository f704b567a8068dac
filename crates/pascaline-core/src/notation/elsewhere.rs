//! Finds where else a faulty text could be read: in another dialect, or in the other language.

use super::rules::Dialect;
use crate::Part;
use crate::input::Choice;
use pascaline_lang::anydice::Program;
use pascaline_lang::{Roll, Rules};

const LONGEST: usize = 200;
/// A program is tried on a budget that takes no time.
const TRIAL_WORK: u64 = 100_000;
const TRIAL_MEMORY: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Elsewhere {
    /// This text is a roll in these dialects.
    Dialects(String, Vec<Dialect>),
    /// This text is a roll in Pascaline's own notation.
    Roll(String),
    /// This text is an AnyDice program.
    Program(String),
}

/// A table takes almost any word for a comment, so a comment counts only after a command.
fn is_read(text: &str, rules: &Rules) -> bool {
    let has_a_command = text.trim_start().starts_with(['/', '!']) || text.contains("[[");
    match Roll::parse(text, rules) {
        Ok(roll) => has_a_command || !roll.has_a_comment(),
        Err(error) => {
            error.kind == pascaline_lang::ErrorKind::UnsetReference && text.contains(['d', 'D'])
        }
    }
}

fn in_dialects(text: &str, rules: &Rules) -> Option<Elsewhere> {
    let all = Dialect::SPELLINGS.iter().map(|&(dialect, _)| dialect);
    let dialects: Vec<_> =
        all.filter(|&dialect| is_read(text, &rules.clone().dialect(dialect.into()))).collect();
    (!dialects.is_empty()).then(|| Elsewhere::Dialects(text.to_owned(), dialects))
}

/// Looks for a reading of a roll that `rules` cannot read.
pub fn other_reading(text: &str, rules: &Rules) -> Option<Elsewhere> {
    if text.len() > LONGEST || text.trim().is_empty() || is_read(text, rules) {
        return None;
    }
    if let Some(dialects) = in_dialects(text, rules) {
        return Some(dialects);
    }
    // This hint alone would bring the whole of AnyDice into the site's build for typed weapons.
    if !Part::Dice.is_built() && !Part::Files.is_built() {
        return None;
    }
    let has_its_marks = text.contains(['[', '@', '^']) || text.contains("output");
    let program =
        [text.to_owned(), format!("output {text}")].into_iter().find(|program| runs(program));
    program.filter(|_| has_its_marks).map(Elsewhere::Program)
}

/// Whether nothing but its size stops a program.
fn runs(program: &str) -> bool {
    let budget = pascaline_dice::Budget::new(TRIAL_WORK, TRIAL_MEMORY);
    let run = Program::parse(program).and_then(|program| program.run(&budget, 1));
    run.err()
        .is_none_or(|error| matches!(error.kind, pascaline_lang::anydice::ErrorKind::Engine(_)))
}

/// Looks for a roll in what the faulty line of a program outputs.
pub fn as_a_roll(line: &str) -> Option<Elsewhere> {
    let line = line.split(" named ").next()?.trim();
    let text = line.strip_prefix("output").unwrap_or(line).trim();
    // A roll would take a call for a label, and an assignment for a name.
    if text.len() > LONGEST || text.contains(['[', ':']) || !text.contains(['d', 'D', 'w', 'W']) {
        return None;
    }
    let rules = Rules::default();
    if is_read(text, &rules) {
        return Some(Elsewhere::Roll(text.to_owned()));
    }
    in_dialects(text, &rules)
}
