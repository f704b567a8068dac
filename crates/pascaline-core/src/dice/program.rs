//! The outputs of a program that is written for AnyDice.

use super::faults::{Fault, ProgramError};
use super::report::{Display, Layout, Report, RollReport, Warning};
use crate::engine::Engine;
use crate::input::Field;
use crate::refusal::Refusal;
use pascaline_dice::Budget;
use pascaline_lang::Odds;
use pascaline_lang::anydice::{self, Program, WarningKind};

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    pub program: Option<String>,
    pub display: Display,
}

fn is_cut(warning: &anydice::Warning) -> bool {
    matches!(warning.kind, WarningKind::DepthLimit(_))
}

pub fn answer(
    request: &Request,
    engine: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let source = Field("program").required(request.program.as_deref())?;
    let fallback = request.display.fallback();
    let run = Program::parse(source)
        .and_then(|program| program.run_or(fallback, budget, engine.threads))
        .map_err(|error| {
            Refusal::Fault(Fault::Program(Box::new(ProgramError::new(error, source))))
        })?;

    let mut report = Report::new(request.display, Layout::Apart);
    report.program = Some(source.to_owned());
    report.is_cut = run.warnings.iter().any(is_cut);
    // A call that is cut at several depths is told of once, with the greatest.
    let alike = run.warnings.chunk_by(|a, b| a.span == b.span && is_cut(a) && is_cut(b));
    report.warnings = alike.filter_map(<[_]>::last).cloned().map(Warning::Program).collect();
    for output in run.outputs {
        let Some(mut odds) = output.distribution.map(Odds::from) else {
            report.empty.push((report.rolls.len(), output.name));
            continue;
        };
        if let Some(estimate) = output.rounded {
            odds.is_rounded = !estimate.is_exact();
            odds.error_bound = if odds.is_rounded { output.error_bound } else { 0.0 };
            odds.estimate = estimate;
        } else if output.error_bound > 0.0 {
            odds.estimate = odds.estimate.in_doubt();
            odds.error_bound = output.error_bound;
        }
        report.rolls.push(RollReport {
            name: output.name,
            notation: None,
            setting: Vec::new(),
            roll: None,
            odds,
        });
    }
    Ok(report)
}
