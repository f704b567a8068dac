//! The result of a game, and each player's review.

use super::coach::cost;
use super::narrator::Narrator;
use crate::i18n::Locale;
use crate::players::running_score;
use crate::say;
use crate::tabletop::words::{chosen, spaced};
use pascaline_core::tabletop::play::{Account, Board, Decision, Review};

const MOST_SHOWN: usize = 5;

impl Narrator<'_> {
    /// Gives the result, then the review. There is nothing while the game goes on.
    pub fn ending(&self) -> Vec<String> {
        if !self.session.view().is_over() {
            return Vec::new();
        }
        let score = self.running_score().filter(|_| self.session.series().games > 1);
        let reviews = self.reviews();
        let heading = (!reviews.is_empty()).then(|| say!(self.locale, "game-review-heading"));
        [Some(self.result()), score, heading].into_iter().flatten().chain(reviews).collect()
    }

    pub(super) fn running_score(&self) -> Option<String> {
        running_score(&self.session.series(), &self.names, self.locale)
    }

    /// There are none while the game goes on, nor for a game with no dice.
    pub(super) fn reviews(&self) -> Vec<String> {
        let view = self.session.view();
        let players = (0..self.names.len()).filter(|_| view.is_over() && !view.has_no_dice);
        players.flat_map(|player| self.review(player)).collect()
    }

    pub(super) fn result(&self) -> String {
        let Self { names, locale, .. } = self;
        match self.board() {
            Board::Simple(game) => {
                let key = if game.has_won() { "quatre21-made" } else { "quatre21-missed" };
                say!(locale, key, throws = game.hands().len())
            }
            Board::Cafe(cafe) => {
                let loser = cafe.game.loser().unwrap_or(0);
                let key = if names.len() == 2 { "quatre21-won" } else { "quatre21-lost" };
                say!(locale, key, loser = &names[loser], winner = &names[usize::from(loser == 0)])
            }
            Board::Yams(game) => {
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
        let Review { mistakes, judged, unjudged, plays_to_win, account } =
            self.session.review(player);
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
        if self.session.view().players[player].computer {
            return sentences;
        }
        if unjudged > 0 {
            let key = if self.board().can_stop() { "quatre21-unjudged" } else { "yams-unjudged" };
            sentences.push(say!(locale, key, name = name, count = unjudged));
        }
        if plays_to_win > 0 {
            sentences.push(say!(locale, "yams-played-to-win", name = name, count = plays_to_win));
        }
        match (judged, unjudged, mistakes.len()) {
            (0, 0, _) => sentences.push(say!(locale, "tabletop-no-choice", name = name)),
            (0, ..) => {}
            (_, 1.., 0) => {
                let key = if self.board().can_stop() { "quatre21-judged" } else { "yams-judged" };
                sentences.push(say!(locale, key, count = judged));
            }
            (.., 0) if plays_to_win > 0 => {}
            (.., count) => {
                sentences.push(say!(locale, "tabletop-mistakes", name = name, count = count));
            }
        }
        sentences.extend(mistakes.iter().take(MOST_SHOWN).map(|mistake| said(mistake, locale)));
        sentences
    }
}

fn said(mistake: &Decision, locale: Locale) -> String {
    say!(
        locale,
        "tabletop-mistake",
        dice = spaced(mistake.turn.dice),
        throws = mistake.turn.throws_left,
        chosen = chosen(&mistake.chosen, locale),
        better = chosen(&mistake.best, locale),
        cost = cost(mistake, locale)
    )
}
