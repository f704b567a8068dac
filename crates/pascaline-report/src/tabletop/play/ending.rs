//! The result of a game, and each player's review.

use super::narrator::Narrator;
use crate::i18n::Locale;
use crate::say;
use crate::tabletop::words::{amount, chosen, spaced};
use pascaline_core::tabletop::Unit;
use pascaline_core::tabletop::play::{Account, Board, Mistake, Review};

const MOST_SHOWN: usize = 5;

impl Narrator<'_> {
    /// Gives the result, then the review. There is nothing while the game goes on.
    pub fn ending(&self) -> Vec<String> {
        if !self.session.view().is_over() {
            return Vec::new();
        }
        let heading = [self.result(), say!(self.locale, "game-review-heading")];
        heading
            .into_iter()
            .chain((0..self.names.len()).flat_map(|player| self.review(player)))
            .collect()
    }

    fn result(&self) -> String {
        let Self { names, locale, .. } = self;
        match self.board() {
            Board::Simple(game) => {
                let key = if game.has_won() { "quatre21-made" } else { "quatre21-missed" };
                say!(locale, key, throws = game.hands().len())
            }
            Board::Cafe { game, .. } => {
                let loser = game.loser().unwrap_or(0);
                let key = if names.len() == 2 { "quatre21-won" } else { "quatre21-lost" };
                say!(locale, key, loser = &names[loser], winner = &names[usize::from(loser == 0)])
            }
            Board::Yams { game, .. } => {
                let leaders = game.leaders();
                let winners: Vec<_> = leaders.iter().map(|&player| names[player].clone()).collect();
                let key = match (names.len(), winners.len()) {
                    (1, _) => "yams-ends-alone",
                    (_, 1) => "yams-won",
                    _ => "yams-drawn",
                };
                say!(locale, key, names = locale.list(&winners), points = game.total(leaders[0]))
            }
        }
    }

    fn review(&self, player: usize) -> Vec<String> {
        let locale = self.locale;
        let name = &self.names[player];
        let Review { mistakes, account } = self.session.review(player);
        let mut sentences = Vec::new();
        if let Some(Account { total, mean, luck, cost }) = account {
            let key = if luck < 0.0 { "yams-account-unlucky" } else { "yams-account-lucky" };
            let [mean, luck, cost] = [mean, luck, cost].map(|points| locale.fixed(points.abs(), 1));
            sentences.push(say!(
                locale,
                key,
                name = name,
                total = total,
                mean = mean,
                luck = luck,
                cost = cost
            ));
        }
        if !self.session.view().players[player].computer {
            sentences.push(say!(locale, "tabletop-mistakes", name = name, count = mistakes.len()));
        }
        sentences.extend(mistakes.iter().take(MOST_SHOWN).map(|mistake| said(mistake, locale)));
        sentences
    }
}

fn said(mistake: &Mistake, locale: Locale) -> String {
    let key =
        if mistake.unit == Unit::Chance { "tabletop-cost-chance" } else { "tabletop-cost-points" };
    say!(
        locale,
        "tabletop-mistake",
        dice = spaced(mistake.turn.dice),
        throws = mistake.turn.throws_left,
        chosen = chosen(&mistake.chosen, locale),
        better = chosen(&mistake.better, locale),
        cost = say!(locale, key, amount = amount(mistake.cost, mistake.unit, locale))
    )
}
