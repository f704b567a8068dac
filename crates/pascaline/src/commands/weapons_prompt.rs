//! Weapons typed one by one, when none is given.

use crate::failure::{Failure, Outcome};
use crate::host::Host;
use crate::terminal::{DIM, tell};
use pascaline_core::Limits;
use pascaline_core::weapons::Shared;
use pascaline_core::{Fault, Refusal};
use pascaline_report::Allowance;
use pascaline_report::say;
use rustyline::error::ReadlineError;

/// Asks for weapons until an empty line. A faulty one is asked for again.
pub fn ask(shared: &Shared, limits: Limits, host: &mut Host<'_>) -> Outcome<Vec<String>> {
    let console = host.console;
    console.paragraph(host.out, &say!(console.locale, "weapons-ask-intro"), DIM)?;
    host.out.flush()?;
    let mut editor =
        rustyline::DefaultEditor::new().map_err(|error| Failure::Broken(error.to_string()))?;
    let mut texts = Vec::new();
    loop {
        let question = say!(console.locale, "weapons-ask", number = texts.len() + 1) + " ";
        let line = match editor.readline(&question) {
            Ok(line) if !line.trim().is_empty() => line,
            Err(ReadlineError::Interrupted) => return Err(Failure::Broken(String::new())),
            _ => return Ok(writeln!(host.out).map(|()| texts)?),
        };
        let _ = editor.add_history_entry(&line);
        let budget = limits.budget();
        match shared.check_weapon(&line, &budget).map_err(|refusal| refusal.map(Fault::Weapons)) {
            Ok(()) => texts.push(line),
            // No other weapon could mend a faulty flag.
            Err(Refusal::Invalid(invalid)) => {
                return Err(pascaline_report::invalid(&invalid, console.locale).into());
            }
            Err(error) => tell(&console.error(&pascaline_report::error(
                &error,
                Allowance::after(limits, &budget),
                console.locale,
            ))),
        }
    }
}
