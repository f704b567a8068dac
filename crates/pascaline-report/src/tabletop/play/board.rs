//! The state of a game, as lines of text for a host that counts in characters.

use super::line::Line;
use super::narrator::Narrator;
use super::sheet_lines::SheetLines;
use crate::say;
use crate::tabletop::quatre21::rules::{named, rank_in_words};
use crate::tabletop::words::spaced;
use crate::text::padded;
use pascaline_core::tabletop::play::{Board, CafeMatch};
use pascaline_core::tabletop::quatre21::ranking;
use pascaline_tabletop::Dice;
use pascaline_tabletop::quatre21::SimpleGame;
use unicode_width::UnicodeWidthStr;

/// At most so many tokens are drawn on one line.
const PILE: usize = 21;
const RANKING_WIDTH: usize = 30;
const THROWS_SHOWN: usize = 10;

impl Narrator<'_> {
    /// The lines aim to fit `width` columns. With `is_whole`, no player's sheet is left out for that.
    pub fn lines(&self, width: usize, is_whole: bool) -> Vec<Line> {
        match self.board() {
            Board::Simple(game) => self.throws(game),
            Board::Cafe(cafe) => self.tokens(cafe),
            Board::Yams(game) => {
                let has_no_dice = self.session.view().has_no_dice;
                let sheet =
                    SheetLines { game, names: &self.names, has_no_dice, locale: self.locale };
                sheet.lines(width, is_whole)
            }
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

    pub(super) fn phase(&self, cafe: &CafeMatch) -> String {
        let key = if cafe.game.pot() > 0 { "quatre21-charge" } else { "quatre21-decharge" };
        format!("421 · {}", say!(self.locale, key))
    }

    /// Gives the hand that a player has ended this round on, or says that they are safe.
    pub(super) fn hand_played(&self, cafe: &CafeMatch, player: usize) -> Option<String> {
        let is_safe = cafe.game.pot() + cafe.game.tokens()[player] == 0;
        let played = cafe.played().find(|(other, _)| *other == player);
        let hand = played.map(|(_, hand)| named(hand, self.locale));
        hand.or_else(|| is_safe.then(|| say!(self.locale, "quatre21-is-safe")))
    }

    /// Gives the ranking of a match's hands, in lines that are no wider than its tokens.
    pub fn ranking(&self) -> Vec<Line> {
        let Board::Cafe(cafe) = self.board() else { return Vec::new() };
        let mut lines = vec![Line::new(say!(self.locale, "quatre21-ranking"), true)];
        let mut text = String::new();
        for rank in ranking(&cafe.rules) {
            let item =
                format!("{} ({})", rank_in_words(&rank, |hand| hand.to_string()), rank.tokens);
            if text.width() + item.width() > RANKING_WIDTH {
                lines.push(Line::new(std::mem::take(&mut text), false));
            }
            text += &format!("{item}  ");
        }
        lines.push(Line::new(text, false));
        lines
    }

    fn tokens(&self, cafe: &CafeMatch) -> Vec<Line> {
        let locale = self.locale;
        let game = &cafe.game;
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
        let mut rows = vec![
            Line::new(self.phase(cafe), true),
            Line::new(line("", &say!(locale, "quatre21-pot"), &pile(game.pot())), false),
        ];
        for (player, (name, &tokens)) in self.names.iter().zip(game.tokens()).enumerate() {
            let is_playing = self.board().turn().is_some_and(|turn| turn.player == player);
            let hand = self.hand_played(cafe, player).unwrap_or_default();
            rows.push(Line::new(
                line(if is_playing { "▶" } else { "" }, name, &pile(tokens)),
                is_playing,
            ));
            rows.push(Line::new(line("", "", &format!("   {hand}")), false));
        }
        rows
    }
}
