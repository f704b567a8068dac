//! The state of a game, as lines of text for a host that counts in characters.

use super::line::Line;
use super::narrator::Narrator;
use super::score_sheet::score_sheet;
use crate::say;
use crate::tabletop::quatre21::rules::named;
use crate::tabletop::words::spaced;
use crate::text::padded;
use pascaline_core::tabletop::play::Board;
use pascaline_tabletop::Dice;
use pascaline_tabletop::quatre21::{Match, SimpleGame};
use unicode_width::UnicodeWidthStr;

/// At most so many tokens are drawn on one line.
const PILE: usize = 21;
const THROWS_SHOWN: usize = 10;

impl Narrator<'_> {
    /// The lines aim to fit `width` columns.
    pub fn lines(&self, width: usize) -> Vec<Line> {
        match self.board() {
            Board::Simple(game) => self.throws(game),
            Board::Cafe { game, .. } => self.tokens(game),
            Board::Yams { game, .. } => score_sheet(game, &self.names, width, self.locale),
        }
    }

    fn throws(&self, game: &SimpleGame) -> Vec<Line> {
        let title =
            Line::new(say!(self.locale, "quatre21-simple-title", throws = game.limit()), true);
        let throw = |(number, hand): (usize, &Dice)| {
            Line::new(format!("{number:>3}.  {}", spaced(*hand)), false)
        };
        let throws = (1..).zip(game.hands()).skip(game.hands().len().saturating_sub(THROWS_SHOWN));
        [title].into_iter().chain(throws.map(throw)).collect()
    }

    fn tokens(&self, game: &Match) -> Vec<Line> {
        let locale = self.locale;
        let pile = |tokens: usize| {
            format!(
                "{tokens:>2} {}",
                if tokens > PILE { "●".repeat(PILE - 1) + "…" } else { "●".repeat(tokens) }
            )
        };
        let width = self.names.iter().map(|name| name.width()).max().unwrap_or(0).max(3);
        let line = |mark: &str, name: &str, rest: &str| {
            format!("{mark:2}{} {}", padded(name, width), padded(rest, PILE + 3))
        };
        let phase =
            say!(locale, if game.pot() > 0 { "quatre21-charge" } else { "quatre21-decharge" });
        let mut rows = vec![
            Line::new(format!("421 · {phase}"), true),
            Line::new(line("", &say!(locale, "quatre21-pot"), &pile(game.pot())), false),
        ];
        for (player, (name, &tokens)) in self.names.iter().zip(game.tokens()).enumerate() {
            let is_playing = self.board().turn().is_some_and(|turn| turn.player == player);
            let hand = game
                .played()
                .find(|(other, _)| *other == player)
                .map(|(_, hand)| named(hand, locale));
            let safe = (game.pot() + tokens == 0).then(|| say!(locale, "quatre21-is-safe"));
            rows.push(Line::new(
                line(if is_playing { "▶" } else { "" }, name, &pile(tokens)),
                is_playing,
            ));
            rows.push(Line::new(
                line("", "", &format!("   {}", hand.or(safe).unwrap_or_default())),
                false,
            ));
        }
        rows
    }
}
