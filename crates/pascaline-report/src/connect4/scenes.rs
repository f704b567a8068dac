//! What the page draws of a game and of its analysis.

use super::{coach, review, words};
use crate::comment::Comment;
use crate::i18n::Locale;
use crate::players::running_score;
use crate::say;
use pascaline_connect4::{Column, Player, Position, Score, Status};
use pascaline_core::connect4::moves::{after, digits, player_number};
use pascaline_core::connect4::threats::threats;
use pascaline_core::connect4::{Hint, Mistake, Scores, Session};
use serde::Serialize;

const ROWS: usize = 6;

/// Columns and rows count from 0, at the bottom left.
#[derive(Serialize)]
pub struct Grid {
    /// Each column holds the numbers of its tokens' players, from the bottom.
    columns: [Vec<u8>; 7],
    winning: Vec<[usize; 2]>,
    /// Each is a column, a row and a player.
    threats: Vec<[usize; 3]>,
    /// The last token is at the top of this column.
    last: Option<usize>,
    turn: u8,
    is_over: bool,
    status: String,
}

impl Grid {
    fn new(position: Position, last: Option<&Column>, status: String) -> Self {
        let tokens = |column| {
            (0..ROWS).filter_map(|row| position.token(column, row)).map(player_number).collect()
        };
        let cells =
            Column::ALL.into_iter().flat_map(|column| (0..ROWS).map(move |row| (column, row)));
        let winning = cells.filter(|&(column, row)| position.is_in_winning_line(column, row));
        let threats = threats(position).into_iter();
        Self {
            columns: Column::ALL.map(tokens),
            winning: winning.map(|(column, row)| [column.index(), row]).collect(),
            threats: threats
                .map(|it| [it.column.index(), it.row, player_number(it.player).into()])
                .collect(),
            last: last.map(|column| column.index()),
            turn: player_number(position.turn()),
            is_over: !matches!(position.status(), Status::ToMove(_)),
            status,
        }
    }
}

#[derive(Serialize)]
pub struct Game {
    grid: Grid,
    names: [String; 2],
    moves: String,
    is_computers_turn: bool,
    is_fair: bool,
    can_undo: bool,
    series: Option<String>,
    /// Only a puzzle has one.
    task: Option<String>,
}

impl Game {
    pub fn new(session: &Session, locale: Locale) -> Self {
        let view = session.view();
        let names = words::names(view, locale);
        Self {
            grid: Grid::new(view.position, view.moves.last(), words::status_of(view, locale)),
            series: running_score(&session.series(), &names, locale),
            names,
            moves: digits(view.moves),
            is_computers_turn: view.is_computers_turn(),
            is_fair: view.is_fair,
            can_undo: session.can_undo(),
            task: words::task_of(view, locale),
        }
    }
}

#[derive(Serialize)]
pub struct Advice {
    text: String,
    columns: Vec<usize>,
}

impl Advice {
    pub fn new(position: Position, scores: &Scores, locale: Locale) -> Option<Self> {
        let hint = Hint::new(position, scores)?;
        let columns = hint.columns.iter().map(|column| column.index()).collect();
        Some(Self { text: coach::hint(&hint, position, locale), columns })
    }
}

/// It needs no search, so the analysis board can show it at once.
#[derive(Serialize)]
pub struct Discs {
    moves: String,
    grid: Grid,
}

impl Discs {
    pub fn after(moves: &[Column], locale: Locale) -> Self {
        let position = after(moves);
        let grid = Grid::new(position, moves.last(), words::status(position.status(), locale));
        Self { moves: digits(moves), grid }
    }
}

#[derive(Serialize)]
struct ColumnOutcome {
    outcome: &'static str,
    short: String,
    text: String,
    is_best: bool,
    comment: Option<Comment>,
}

#[derive(Serialize)]
pub struct Analysis {
    columns: [Option<ColumnOutcome>; 7],
    headline: Option<String>,
    advice: Option<Advice>,
    legend: String,
}

impl Analysis {
    pub fn new(position: Position, scores: &Scores, locale: Locale) -> Self {
        let best = scores.best_score();
        let outcome = |column: Column| {
            scores.0[column.index()].map(|score| ColumnOutcome {
                outcome: words::outcome_name(score.outcome()),
                short: words::short_verdict(score, position, locale),
                text: words::verdict(score, position, locale),
                is_best: Some(score) == best,
                comment: coach::comment(position, column, scores, None, locale),
            })
        };
        Self {
            columns: Column::ALL.map(outcome),
            headline: best.map(|score| words::headline(score, position, locale)),
            advice: Advice::new(position, scores, locale),
            legend: say!(locale, "connect4-short-legend"),
        }
    }
}

#[derive(Serialize)]
struct Point {
    /// It is the first player's score.
    score: i32,
    text: String,
}

#[derive(Serialize)]
struct Remark {
    number: usize,
    player: u8,
    text: String,
}

#[derive(Serialize)]
pub struct Review {
    graph: Vec<Point>,
    mistakes: Vec<Remark>,
    praise: Option<String>,
}

impl Review {
    pub fn new(course: &[(Position, Score)], mistakes: &[Mistake], locale: Locale) -> Self {
        let point = |&(position, score): &(Position, Score)| Point {
            score: if position.turn() == Player::First { score } else { -score }.value(),
            text: words::headline(score, position, locale),
        };
        let remark = |mistake: &Mistake| Remark {
            number: mistake.number,
            player: player_number(mistake.player),
            text: review::sentence(mistake, locale),
        };
        Self {
            graph: course.iter().map(point).collect(),
            mistakes: mistakes.iter().map(remark).collect(),
            praise: mistakes.is_empty().then(|| say!(locale, "connect4-no-mistake")),
        }
    }
}
