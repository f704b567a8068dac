//! The table of every command that answers a question.

use crate::engine::Engine;
use crate::input::{Invalid, Keys};
use crate::parts::Part;
use crate::refusal::Refusal;
use crate::tabletop::{self, quatre21, yams};
use crate::{classics, connect4, dice, weapons};
use pascaline_dice::Budget;

pub type Error = Refusal<Fault>;

#[derive(Debug)]
pub enum Fault {
    Classics(classics::Fault),
    Connect4(connect4::Fault),
    Dice(dice::Fault),
    Tabletop(tabletop::Fault),
    Weapons(weapons::Fault),
}

/// Each line gives a command's variant, its name, the module that holds its `Request` and its
/// `answer`, the type of its report, and its variant of [`Fault`] and of [`Part`].
macro_rules! commands {
    ($($variant:ident, $name:literal, $($module:ident)::+, $report:ty, $fault:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Command { $($variant),* }

        // A program holds one request and one report at a time, so their size does not matter.
        #[allow(clippy::large_enum_variant)]
        pub enum Request { $($variant($($module)::+::Request)),* }

        #[allow(clippy::large_enum_variant)]
        pub enum Report { $($variant($report)),* }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The words of the command line, joined by slashes.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// Takes this command's request from the keys, and leaves the other keys there.
            pub fn read(self, keys: &mut Keys) -> Result<Request, Invalid> {
                match self {
                    $(Self::$variant if !Part::$fault.is_built() => Err(Invalid::LeftOut),)*
                    $(Self::$variant => keys.read().map(Request::$variant)),*
                }
            }
        }

        impl Engine {
            pub fn answer(&mut self, request: &Request, budget: &Budget) -> Result<Report, Error> {
                match request {
                    $(Request::$variant(_) if !Part::$fault.is_built() => Err(Refusal::LeftOut),)*
                    $(Request::$variant(request) => $($module)::+::answer(request, self, budget)
                        .map(Report::$variant)
                        .map_err(|refusal| refusal.map(Fault::$fault))),*
                }
            }
        }
    };
}

commands! {
    Dice, "dice", dice::odds, dice::Report, Dice;
    Run, "run", dice::program, dice::Report, Dice;
    Roll, "roll", dice::throws, dice::throws::Report, Dice;
    Simulate, "simulate", dice::simulation, dice::simulation::Report, Dice;
    Weapons, "weapons", weapons::compare, weapons::Report, Weapons;
    Duel, "duel", weapons::duel, weapons::duel::Report, Weapons;
    Mere, "classics/mere", classics::mere, classics::mere::Report, Classics;
    Tuscany, "classics/tuscany", classics::tuscany, classics::tuscany::Report, Classics;
    Points, "classics/points", classics::points, classics::points::Report, Classics;
    Odds421, "421/odds", quatre21::odds, quatre21::odds::Report, Tabletop;
    Simulate421, "421/simulate", quatre21::simulate, quatre21::simulate::Report, Tabletop;
    Advise421, "421/advise", quatre21::advise, quatre21::advise::Report, Tabletop;
    YamsOdds, "yams/odds", yams::odds, yams::odds::Report, Tabletop;
    YamsSolve, "yams/solve", yams::solve, yams::solve::Report, Tabletop;
    YamsAdvise, "yams/advise", yams::advise, yams::advise::Report, Tabletop;
    Connect4Analyze, "connect4/analyze", connect4::analyze, connect4::analyze::Report, Connect4;
    Connect4Solve, "connect4/solve", connect4::solve, connect4::solve::Report, Connect4;
    Connect4Review, "connect4/review", connect4::review, connect4::review::Report, Connect4;
    Connect4Puzzle, "connect4/puzzle", connect4::puzzle, connect4::puzzle::Report, Connect4;
}

/// A form in which a report is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Blocks,
    Json,
    Csv,
    Chart,
}

impl Command {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|command| command.name() == name)
    }
}

impl Request {
    /// Asks for the costly figures that only some forms show. Call it once for each form.
    pub fn prepare_for(&mut self, form: Form) {
        match (self, form) {
            (Self::Weapons(request), Form::Blocks | Form::Chart) => request.wants_rounds = true,
            (Self::YamsSolve(request), Form::Csv | Form::Chart) => request.wants_spread = true,
            _ => {}
        }
    }

    /// Has a roll that is too large to be exact refused.
    pub fn refuse_rounding(&mut self) {
        match self {
            Self::Dice(request) => request.display.exact = true,
            Self::Run(request) => request.display.exact = true,
            _ => {}
        }
    }

    /// Gives a seed to a request that needs luck and has none.
    pub fn fill_seed(&mut self, fresh: impl FnOnce() -> u64) {
        let seed = match self {
            Self::Roll(request) => &mut request.seed,
            Self::Simulate(request) => &mut request.seed,
            Self::Mere(request) | Self::Tuscany(request) => &mut request.seed,
            Self::Simulate421(request) => &mut request.seed,
            Self::Connect4Puzzle(request) => &mut request.seed,
            _ => return,
        };
        seed.get_or_insert_with(fresh);
    }
}
