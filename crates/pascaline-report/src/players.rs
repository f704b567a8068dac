//! What the players of a game are called, and how they stand.

use crate::i18n::Locale;
use crate::say;
use crate::text::shortened;
use pascaline_core::games::players::Player;
use pascaline_core::games::series::Series;

pub const LONGEST_NAME: usize = 16;

/// The players' names for the screen.
pub fn names(players: &[Player], locale: Locale) -> Vec<String> {
    let has_one_computer = players.iter().filter(|player| player.computer).count() == 1;
    let name = |(number, player): (usize, &Player)| match &player.name {
        Some(name) if players.iter().filter(|other| other.name == player.name).count() > 1 => {
            format!("{} {number}", shortened(name, LONGEST_NAME - 2))
        }
        Some(name) => shortened(name, LONGEST_NAME),
        None if !player.computer => say!(locale, "game-player", player = number),
        None if has_one_computer => say!(locale, "game-computer"),
        None => format!("{} {number}", say!(locale, "game-computer")),
    };
    (1..).zip(players).map(name).collect()
}

/// It is `None` until the same players have finished a game.
pub fn running_score(series: &Series, names: &[String], locale: Locale) -> Option<String> {
    let wins = |(seat, name)| say!(locale, "game-wins", wins = series.wins_of(seat), name = name);
    let wins: Vec<_> = names.iter().enumerate().map(wins).collect();
    let said = || say!(locale, "game-series", games = series.games, wins = wins.join(", "));
    (series.games > 0 && names.len() > 1).then(said)
}

/// Describes a game in a list.
pub fn summary(names: &[String], moves: usize, locale: Locale) -> String {
    say!(locale, "game-summary", names = locale.list(names), moves = moves)
}
