//! What the page draws of a game.

use super::narrator::Narrator;
use super::sheet_lines::headings;
use crate::say;
use crate::tabletop::quatre21::rules::{named, rank_in_words};
use crate::tabletop::words::spaced;
use crate::tabletop::yams::rules::title;
use crate::tabletop::yams::score_sheet::{self, SheetRow};
use pascaline_core::tabletop::Move;
use pascaline_core::tabletop::play::{Board, CafeMatch, Die, Event, Turn};
use pascaline_core::tabletop::quatre21::ranking;
use pascaline_tabletop::quatre21::Hand;
use serde::Serialize;

/// The page shows the sentences of so many events.
const JOURNAL: usize = 40;
/// A phone has room for so many letters above each of several players' columns.
const NARROW_HEADING: usize = 3;

#[derive(Serialize)]
struct Seat {
    tokens: usize,
    /// It is the hand played in this round, or a word for a player who is safe.
    hand: Option<String>,
}

#[derive(Serialize)]
struct RankRow {
    hands: String,
    tokens: usize,
    /// Whether the dice on the table make one of these hands.
    is_shown: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Table {
    Simple { throws: Vec<String> },
    Cafe { pot: usize, seats: Vec<Seat>, ranking: Vec<RankRow> },
    Yams { rows: Vec<SheetRow>, headings: Vec<String>, columns: Vec<String>, totals: Vec<u32> },
}

#[derive(Serialize)]
pub struct Game {
    title: String,
    names: Vec<String>,
    table: Table,
    dice: Vec<Die>,
    dice_count: usize,
    /// Whether the last move was a throw.
    has_thrown: bool,
    /// There is none once the game is over.
    player: Option<usize>,
    /// Whether the dice in view are those of the player to move, and not of the last one.
    has_dice: bool,
    throws_left: usize,
    status: String,
    is_computers_turn: bool,
    can_stop: bool,
    can_undo: bool,
    is_fair: bool,
    has_real_dice: bool,
    has_no_dice: bool,
    moves: usize,
    news: Vec<String>,
    journal: Vec<String>,
    rules: Vec<String>,
    review: Vec<String>,
    series: Option<String>,
}

#[derive(Serialize)]
pub struct Advice {
    lines: Vec<String>,
    /// The best choice keeps the dice at these places, or else fills this box or stops.
    places: Option<Vec<usize>>,
    category: Option<String>,
}

impl Narrator<'_> {
    fn cafe_table(&self, cafe: &CafeMatch) -> Table {
        let CafeMatch { game, rules, .. } = cafe;
        let seat = |(player, &tokens)| Seat { tokens, hand: self.hand_played(cafe, player) };
        let shown = self.board().turn().and_then(|turn| Hand::new(turn.dice));
        let rows = ranking(rules).into_iter().map(|rank| RankRow {
            hands: rank_in_words(&rank, |hand| named(hand, self.locale)),
            tokens: rank.tokens,
            is_shown: shown.is_some_and(|hand| rank.hands.contains(&hand)),
        });
        Table::Cafe {
            pot: game.pot(),
            seats: game.tokens().iter().enumerate().map(seat).collect(),
            ranking: rows.collect(),
        }
    }

    pub fn scene(&self) -> Game {
        let locale = self.locale;
        let view = self.session.view();
        let turn = view.board.turn();
        let (title, table) = match view.board {
            Board::Simple(game) => (
                say!(locale, "quatre21-simple-title", throws = game.limit()),
                Table::Simple { throws: game.hands().iter().copied().map(spaced).collect() },
            ),
            Board::Cafe(cafe) => (self.phase(cafe), self.cafe_table(cafe)),
            Board::Yams(game) => (
                title(game.pad().sheet().name(), locale),
                Table::Yams {
                    rows: score_sheet::rows(game, view.has_no_dice, locale),
                    headings: headings(&self.names, NARROW_HEADING),
                    columns: score_sheet::column_labels(game.pad(), locale),
                    totals: (0..game.players()).map(|player| game.total(player)).collect(),
                },
            ),
        };
        let status = |turn: Turn| {
            let key = if view.has_no_dice { "yams-choose-box" } else { "tabletop-throws-left" };
            let left = say!(locale, key, throws = turn.throws_left);
            format!("{} · {left}", self.names[turn.player])
        };
        Game {
            title,
            names: self.names.clone(),
            table,
            dice: view.tray.dice().to_vec(),
            dice_count: view.board.dice_count(),
            has_thrown: matches!(view.latest.first(), Some(Event::Threw { .. })),
            player: turn.map(|turn| turn.player),
            has_dice: turn.is_some_and(|turn| !turn.dice.is_empty()),
            throws_left: turn.map_or(0, |turn| turn.throws_left),
            status: turn.map_or_else(|| self.result(), status),
            is_computers_turn: view.is_computers_turn(),
            can_stop: view.board.can_stop(),
            can_undo: self.session.can_undo(),
            is_fair: view.is_fair,
            has_real_dice: view.has_real_dice,
            has_no_dice: view.has_no_dice,
            moves: view.moves,
            news: self.events(view.latest),
            journal: self.events(&view.journal[view.journal.len().saturating_sub(JOURNAL)..]),
            rules: self.rules(),
            review: self.reviews(),
            series: self.running_score(),
        }
    }

    /// With `to_win`, it is for the best chance of winning at Yams.
    pub fn advice(&self, to_win: bool) -> Advice {
        let (places, category) = match self.session.advised_move(to_win) {
            Move::Keep(kept) => (Some(self.session.view().tray.places_of(kept)), None),
            Move::Score(name) => (None, Some(name)),
            Move::Stop | Move::Real { .. } | Move::Write { .. } => (None, None),
        };
        Advice { lines: if to_win { self.hint_to_win() } else { self.hint() }, places, category }
    }
}
