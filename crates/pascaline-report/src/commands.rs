//! Hands each report and each fault to the module that words it.

use crate::i18n::Locale;
use crate::note::Note;
use crate::present::Present;
use crate::refusals::{Allowance, invalid};
use crate::{classics, connect4, dice, say, tabletop, weapons};
use pascaline_core::tabletop::quatre21::simulate::Report as Simulation;
use pascaline_core::{Error, Fault, Part, Refusal, Report};

/// A part that is left out gives no report and no fault. Saying so lets the linker drop their wording.
#[inline(always)]
fn from<T>(part: Part, value: T) -> T {
    assert!(part.is_built());
    value
}

pub fn presented(report: &Report) -> &dyn Present {
    match report {
        Report::Dice(report) | Report::Run(report) => from(Part::Dice, report),
        Report::Roll(report) => from(Part::Dice, report),
        Report::Simulate(report) => from(Part::Dice, report),
        Report::Weapons(report) => from(Part::Weapons, report),
        Report::Duel(report) => from(Part::Weapons, report),
        Report::Mere(report) => from(Part::Classics, report),
        Report::Tuscany(report) => from(Part::Classics, report),
        Report::Points(report) => from(Part::Classics, report),
        Report::Odds421(report) => from(Part::Tabletop, report),
        Report::Simulate421(Simulation::Sample(report)) => from(Part::Tabletop, report),
        Report::Simulate421(Simulation::Trace(report)) => from(Part::Tabletop, report),
        Report::Advise421(report) => from(Part::Tabletop, report),
        Report::YamsOdds(report) => from(Part::Tabletop, report),
        Report::YamsSolve(report) => from(Part::Tabletop, report),
        Report::YamsAdvise(report) => from(Part::Tabletop, report),
        Report::Connect4Analyze(report) => from(Part::Connect4, report),
        Report::Connect4Solve(report) => from(Part::Connect4, report),
        Report::Connect4Review(report) => from(Part::Connect4, report),
        Report::Connect4Puzzle(report) => from(Part::Connect4, report),
    }
}

pub fn error(error: &Error, allowance: Allowance, locale: Locale) -> Note {
    match error {
        Refusal::Invalid(fault) => invalid(fault, locale),
        Refusal::Engine(error) => allowance.refusal(*error, locale),
        Refusal::LeftOut => Note::new(say!(locale, "error-left-out")),
        Refusal::Fault(Fault::Classics(fault)) => {
            classics::fault(from(Part::Classics, fault), locale)
        }
        Refusal::Fault(Fault::Connect4(fault)) => {
            connect4::fault(from(Part::Connect4, fault), locale)
        }
        Refusal::Fault(Fault::Dice(fault)) => {
            dice::fault(from(Part::Dice, fault), allowance, locale)
        }
        Refusal::Fault(Fault::Tabletop(fault)) => {
            tabletop::fault(from(Part::Tabletop, fault), locale)
        }
        Refusal::Fault(Fault::Weapons(fault)) => {
            weapons::fault(from(Part::Weapons, fault), allowance, locale)
        }
    }
}
