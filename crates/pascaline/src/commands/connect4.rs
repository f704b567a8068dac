//! `pascaline connect4`.

use crate::failure::{Failure, Outcome};
use crate::files;
use crate::flags::Threads;
use crate::flags::values::{choice, integer, whole};
use crate::games::connect4::{self, Options, SavedGame};
use crate::host::Progress;
use crate::host::{Host, Job};
use crate::terminal::Tokens;
use crate::terminal::input::Lines;
use crate::terminal::tell;
use pascaline_core::connect4::{Session, Setup, Strength, analyze, puzzle, review, solve};
use pascaline_core::games::players::Who;
use pascaline_core::{Fault, SearchOptions};
use pascaline_core::{Limits, Request};
use pascaline_report::Present;
use pascaline_report::blocks::Detail;
use pascaline_report::say;
use std::io;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

const LARGEST_TABLE_MB: u32 = 1 << 20;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "jouer")]
    Play(Play),
    #[command(aliases = ["analyser", "conseil", "analyse"])]
    Analyze {
        #[arg(value_name = "MOVES")]
        moves: Vec<String>,
        #[arg(long)]
        line: bool,
        #[command(flatten)]
        search: SearchFlags,
    },
    #[command(alias = "résoudre", alias = "resoudre")]
    Solve {
        #[arg(value_name = "FILE", default_value = "-")]
        file: PathBuf,
        #[command(flatten)]
        search: SearchFlags,
    },
    #[command(alias = "bilan")]
    Review {
        #[arg(value_name = "MOVES", required = true)]
        moves: Vec<String>,
        #[command(flatten)]
        search: SearchFlags,
    },
    #[command(alias = "problème", alias = "probleme")]
    Puzzle(Puzzle),
}

#[derive(clap::Args)]
pub struct Puzzle {
    #[arg(long, value_name = "N", value_parser = integer)]
    moves: Option<i64>,
    #[arg(long, value_name = "MOVES")]
    from: Option<String>,
    #[arg(long)]
    solution: bool,
    #[arg(long, conflicts_with = "solution")]
    play: bool,
    #[arg(long, requires = "play")]
    plain: bool,
}

#[derive(clap::Args)]
pub struct SearchFlags {
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, value_name = "N", default_value_t = SearchOptions::default().table_mb as u32, value_parser = whole(1, LARGEST_TABLE_MB))]
    table_mb: u32,
}

#[derive(clap::Args)]
pub struct Play {
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    #[arg(long, value_name = "WHO", value_parser = choice::<Who>())]
    opponent: Option<Who>,
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = choice::<Strength>())]
    level: Option<Strength>,
    #[arg(long, value_name = "WHO", value_parser = choice::<Who>())]
    first: Option<Who>,
    #[arg(long, value_name = "MOVES")]
    from: Option<String>,
    #[arg(long)]
    fair: bool,
    #[arg(long, conflicts_with = "fair")]
    costs: bool,
    #[arg(long, value_name = "GAME", conflicts_with_all = ["players", "from", "opponent", "level", "first", "fair"])]
    resume: Option<Option<String>>,
    #[arg(long)]
    plain: bool,
    #[arg(long)]
    digits: bool,
    #[arg(long)]
    review: bool,
}

impl SearchFlags {
    fn options(&self) -> SearchOptions {
        SearchOptions { uses_book: !self.no_book, table_mb: self.table_mb as usize }
    }

    fn job(&self, request: Request) -> Job {
        let threads = self.threads.count();
        Job { limits: Limits::HIGHEST, threads, search: self.options(), ..Job::new(request) }
    }
}

impl Play {
    fn run(self, host: &mut Host<'_>) -> Outcome {
        host.refuse_json()?;
        let console = host.console;
        let mut game = if let Some(which) = &self.resume {
            SavedGame::resume(which.as_deref(), console)?
        } else {
            let Self { players, opponent, level, first, from, fair, .. } = self;
            let seed = host.common.seed();
            let setup =
                Setup { players, names: Vec::new(), opponent, level, first, from, fair, seed };
            let session = Session::begin(&setup)
                .map_err(|refusal| console.refusal(refusal, Fault::Connect4))?;
            SavedGame::begin(session, console)
        };
        game.shows_costs = self.costs;
        let tokens = if self.digits { Tokens::Digits } else { Tokens::Shapes };
        let options =
            Options { is_plain: self.plain || self.digits, tokens, wants_review: self.review };
        connect4::play(game, options, host)
    }
}

impl Puzzle {
    fn run(self, host: &mut Host<'_>) -> Outcome {
        let Self { moves, from, solution, play, plain } = self;
        let request = puzzle::Request { moves, from, seed: Some(host.common.seed()), solution };
        if !play {
            let job = Job::new(Request::Connect4Puzzle(request));
            return host.ask(Job { limits: Limits::HIGHEST, ..job });
        }
        host.refuse_json()?;
        let mut engine = host.engine(1);
        let found = host.compute(Limits::HIGHEST, Progress::Positions, |budget| {
            puzzle::answer(&request, &mut engine, budget)
                .map_err(|refusal| refusal.map(Fault::Connect4))
        })?;
        let game = SavedGame::begin(Session::of_puzzle(&found.puzzle, found.seed), host.console);
        let options = Options { is_plain: plain, tokens: Tokens::Shapes, wants_review: false };
        connect4::play(game, options, host)
    }
}

/// Each line is answered as soon as it is read, so that a bot can talk to the solver through a pipe.
fn solve_lines(file: &Path, search: &SearchFlags, host: &mut Host<'_>) -> Outcome {
    let console = host.console;
    let mut engine = host.engine(search.threads.count()).with_search(search.options());
    engine.prepare_solver().map_err(|refusal| console.refusal(refusal, Fault::Connect4))?;
    if file == Path::new("-") && io::stdin().is_terminal() {
        tell(&say!(console.locale, "connect4-waiting"));
    }
    let unreadable = |error: io::Error| console.cannot_read(file, &error);
    let mut all_lines = solve::Report::default();
    let mut has_skipped = false;
    for (lines_before, line) in
        files::open(file).and_then(Lines::new).map_err(unreadable)?.enumerate()
    {
        let request = solve::Request { positions: vec![line.map_err(unreadable)?], lines_before };
        let report = host.compute(Limits::HIGHEST, Progress::Positions, |budget| {
            solve::answer(&request, &mut engine, budget)
                .map_err(|refusal| refusal.map(Fault::Connect4))
        })?;
        has_skipped |= !report.skipped.is_empty();
        report.warnings(console.locale).iter().for_each(|note| tell(&console.error(note)));
        if host.common.json {
            all_lines.solved.extend(report.solved);
            all_lines.skipped.extend(report.skipped);
        } else {
            console.show(host.out, Detail::default(), |doc| report.write_blocks(doc))?;
            host.out.flush()?;
        }
    }
    if host.common.json {
        all_lines.write_json(host.out, console.locale)?;
    }
    if has_skipped { Err(Failure::Reported(String::new())) } else { Ok(()) }
}

impl Command {
    pub fn run(self, host: &mut Host<'_>) -> Outcome {
        match self {
            Self::Play(flags) => flags.run(host),
            Self::Analyze { moves, line, search } => {
                let request = analyze::Request { moves: Some(moves.join(" ")), line };
                host.ask(search.job(Request::Connect4Analyze(request)))
            }
            Self::Review { moves, search } => {
                let request = review::Request { moves: Some(moves.join(" ")) };
                host.ask(search.job(Request::Connect4Review(request)))
            }
            Self::Puzzle(flags) => flags.run(host),
            Self::Solve { file, search } => solve_lines(&file, &search, host),
        }
    }
}
