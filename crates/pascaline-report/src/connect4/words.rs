//! Positions, scores and faults, as people read them.

use crate::i18n::Locale;
use crate::note::Note;
use crate::players::{self, LONGEST_NAME};
use crate::say;
use crate::text::shortened;
use pascaline_connect4::{Column, Outcome, Player, Position, Score, Status};
use pascaline_core::connect4::moves::{BadMoves, digits, player_number};
use pascaline_core::connect4::{IllegalMove, Strength, View};

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn bad_moves(bad: &BadMoves, line: usize, locale: Locale) -> Note {
    use pascaline_connect4::IllegalMove::{ColumnFull, GameOver, NotAColumn};
    let key = match bad.cause {
        NotAColumn(_) => "connect4-not-a-column",
        ColumnFull(_) => "connect4-column-full",
        GameOver => "connect4-game-over",
        _ => "error-unknown",
    };
    Note::new(say!(locale, key, number = bad.number, text = &bad.text[bad.span.clone()])).on_line(
        line,
        &bad.text,
        bad.span.clone(),
    )
}

pub fn illegal_move(illegal: IllegalMove, locale: Locale) -> String {
    match illegal {
        IllegalMove::ColumnFull(column) => {
            say!(locale, "connect4-choose-another", column = column.number())
        }
        IllegalMove::NothingToUndo => say!(locale, "game-nothing-to-undo"),
        IllegalMove::NothingToRedo => say!(locale, "game-nothing-to-redo"),
        IllegalMove::FairGame => say!(locale, "game-fair"),
        IllegalMove::GameOver => say!(locale, "game-is-over"),
    }
}

/// Gives the rows of the board, the top one first. A cell is 0, or the number of a player.
pub fn grid(position: Position) -> [[u8; 7]; 6] {
    std::array::from_fn(|row| {
        Column::ALL.map(|column| position.token(column, 5 - row).map_or(0, player_number))
    })
}

/// Names a person or the computer.
pub fn name(game: View<'_>, player: Player, locale: Locale) -> String {
    match (game.computer, game.name(player)) {
        (Some((side, strength)), _) if side == player => {
            say!(locale, "connect4-computer", level = level(strength, locale))
        }
        (_, Some(name)) => shortened(name, LONGEST_NAME),
        (_, None) => say!(locale, "game-player", player = player_number(player)),
    }
}

pub fn names(game: View<'_>, locale: Locale) -> [String; 2] {
    [Player::First, Player::Second].map(|player| name(game, player, locale))
}

/// Describes a game in a list.
pub fn summary(game: View<'_>, locale: Locale) -> String {
    players::summary(&names(game, locale), game.moves.len(), locale)
}

/// It is `None` before the first move.
pub fn moves(game: View<'_>, locale: Locale) -> Option<String> {
    (!game.moves.is_empty()).then(|| say!(locale, "connect4-moves", moves = digits(game.moves)))
}

pub fn columns(columns: &[Column], locale: Locale) -> String {
    locale.alternatives(&columns.iter().map(Column::to_string).collect::<Vec<_>>())
}

pub fn symbol(player: Player) -> &'static str {
    if player == Player::First { "●" } else { "○" }
}

pub fn status(status: Status, locale: Locale) -> String {
    match status {
        Status::ToMove(player) => {
            say!(
                locale,
                "connect4-to-move",
                player = player_number(player),
                symbol = symbol(player)
            )
        }
        Status::Won(player) => say!(locale, "connect4-won", player = player_number(player)),
        Status::Drawn => say!(locale, "connect4-draw"),
    }
}

/// Says whose turn it is or who has won, by name where they gave one.
pub fn status_of(game: View<'_>, locale: Locale) -> String {
    let now = game.position.status();
    let computer = game.computer.map(|(player, _)| player);
    let (key, player) = match now {
        Status::ToMove(player) if Some(player) == computer => {
            return say!(locale, "connect4-computer-to-move", symbol = symbol(player));
        }
        Status::Won(player) if Some(player) == computer => {
            return say!(locale, "connect4-computer-won");
        }
        Status::ToMove(player) => ("connect4-named-to-move", player),
        Status::Won(player) => ("connect4-named-won", player),
        Status::Drawn => return status(now, locale),
    };
    let named =
        |name| say!(locale, key, name = shortened(name, LONGEST_NAME), symbol = symbol(player));
    game.name(player).map_or_else(|| status(now, locale), named)
}

/// Says "wins in 7 moves" or the like, for the side to move.
pub fn verdict(score: Score, position: Position, locale: Locale) -> String {
    let key = match score.outcome() {
        Outcome::Win => "connect4-wins-in",
        Outcome::Draw => "connect4-draws",
        Outcome::Loss => "connect4-loses-in",
    };
    say!(locale, key, moves = score.moves_to_win(position).unwrap_or(0))
}

/// Writes "W7" or the like.
pub fn short_verdict(score: Score, position: Position, locale: Locale) -> String {
    let key = match score.outcome() {
        Outcome::Win => "connect4-short-win",
        Outcome::Draw => "connect4-short-draw",
        Outcome::Loss => "connect4-short-loss",
    };
    say!(locale, key, moves = score.moves_to_win(position).unwrap_or(0))
}

/// Says what perfect play leads to, or how the game ended.
pub(super) fn headline(score: Score, position: Position, locale: Locale) -> String {
    let Status::ToMove(player) = position.status() else {
        return status(position.status(), locale);
    };
    say!(
        locale,
        "connect4-headline",
        player = player_number(player),
        symbol = symbol(player),
        verdict = verdict(score, position, locale)
    )
}

/// Says what a puzzle asks.
pub(super) fn task(player: Player, win_in: usize, locale: Locale) -> String {
    let number = player_number(player);
    say!(locale, "connect4-task", player = number, symbol = symbol(player), moves = win_in)
}

/// Says what is left of a puzzle. A game has none.
pub fn task_of(game: View<'_>, locale: Locale) -> Option<String> {
    let (defender, _) = game.computer?;
    Some(task(defender.opponent(), game.goal?.moves_left(game.position), locale))
}

/// Programs are given this name, in either language.
pub(super) fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    }
}

fn level(level: Strength, locale: Locale) -> String {
    say!(
        locale,
        match level {
            Strength::Child => "connect4-level-child",
            Strength::Careless => "connect4-level-careless",
            Strength::Beginner => "connect4-level-beginner",
            Strength::Easy => "connect4-level-easy",
            Strength::Medium => "connect4-level-medium",
            Strength::Hard => "connect4-level-hard",
            Strength::Perfect => "connect4-level-perfect",
        }
    )
}
