//! The café match, in words.

use super::rules::{self, named};
use crate::i18n::{Language, plain_words};
use crate::say;
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::moves::Move;
use crate::tabletop::play::game::{Game, Random, Row, Turn};
use crate::tabletop::throw_in_words;
use crate::terminal::table::padded;
use pascaline_tabletop::Dice;
use pascaline_tabletop::quatre21::{Duel, Event, Hand, Match, Rules};
use unicode_width::UnicodeWidthStr;

/// The most tokens drawn on one line.
const PILE: usize = 21;

pub struct Table {
    rules: Rules,
    duel: Duel,
    game: Match,
    last_thrown: Dice,
    names: Vec<String>,
    language: Language,
}

/// In 421 there is one way to end a turn.
pub fn read_stop(words: &str, language: Language) -> Result<Move, String> {
    let is_stop = ["stop", "s", "arreter", "servi"].contains(&plain_words(words).concat().as_str());
    is_stop.then_some(Move::Stop).ok_or_else(|| say!(language, "quatre21-not-a-move"))
}

impl Table {
    pub fn new(rules: Rules, names: Vec<String>, language: Language) -> Self {
        Self {
            rules,
            duel: Duel::solve(rules),
            game: Match::new(rules, names.len() as u8, &mut || 0),
            last_thrown: Dice::NONE,
            names,
            language,
        }
    }

    fn sentence(&self, event: &Event, kept: Dice) -> String {
        let (language, names) = (self.language, &self.names);
        match *event {
            Event::Threw { player, hand } => {
                throw_in_words(&names[player], kept, named(hand, language), language)
            }
            Event::Rampo { ref throws } => {
                let throws: Vec<_> = throws
                    .iter()
                    .map(|(player, hand)| format!("{} {hand}", names[*player]))
                    .collect();
                say!(language, "quatre21-rampo", throws = throws.join(", "))
            }
            Event::Settled { winner, loser, tokens, from_pot } => {
                let key = if from_pot { "quatre21-takes" } else { "quatre21-gives" };
                say!(language, key, winner = &names[winner], loser = &names[loser], tokens = tokens)
            }
            Event::Safe { player } => say!(language, "quatre21-safe", name = &names[player]),
            _ => String::new(),
        }
    }
}

impl Game for Table {
    fn dice_count(&self) -> usize {
        3
    }

    fn restart(&mut self, random: Random<'_>) {
        self.game = Match::new(self.rules, self.names.len() as u8, random);
        self.last_thrown = Dice::NONE;
    }

    fn turn(&self) -> Option<Turn> {
        let game = &self.game;
        game.loser().is_none().then(|| Turn {
            player: game.player(),
            dice: game.hand().map_or(Dice::NONE, Hand::dice),
            throws_left: game.throws_left(),
        })
    }

    fn play(&mut self, chosen: &Move, random: Random<'_>) -> Option<Vec<String>> {
        let (keep, mut news) = match *chosen {
            Move::Keep(kept) => (Some(kept), Vec::new()),
            Move::Stop => (
                None,
                vec![say!(
                    self.language,
                    "quatre21-stops",
                    name = &self.names[self.game.player()],
                    hand = self.game.hand()?.to_string()
                )],
            ),
            _ => return None,
        };
        let was_charging = self.game.pot() > 0;
        let events = self.game.choose(keep, random)?;
        if let Some(Event::Threw { hand, .. }) = events.first() {
            self.last_thrown = hand.dice();
        }
        news.extend(events.iter().map(|event| self.sentence(event, keep.unwrap_or_default())));
        if was_charging && self.game.pot() == 0 && self.game.loser().is_none() {
            news.push(say!(self.language, "quatre21-pot-empty"));
        }
        Some(news)
    }

    fn left_on_table(&self) -> Dice {
        self.last_thrown
    }

    fn advice(&self) -> Advice {
        Advice::new(
            if self.game.is_duel() { Unit::Chance } else { Unit::Tokens },
            self.game.options(&self.duel),
        )
    }

    fn read(&self, words: &str) -> Result<Move, String> {
        read_stop(words, self.language)
    }

    fn board(&self, _: usize) -> Vec<Row> {
        let (language, game) = (self.language, &self.game);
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
            say!(language, if game.pot() > 0 { "quatre21-charge" } else { "quatre21-decharge" });
        let mut rows = vec![
            Row::new(format!("421 · {phase}"), true),
            Row::new(line("", &say!(language, "quatre21-pot"), &pile(game.pot())), false),
        ];
        for (player, (name, &tokens)) in self.names.iter().zip(game.tokens()).enumerate() {
            let is_playing = self.turn().is_some_and(|turn| turn.player == player);
            let hand = game
                .played()
                .find(|(other, _)| *other == player)
                .map(|(_, hand)| named(hand, language));
            let safe = (game.pot() + tokens == 0).then(|| say!(language, "quatre21-is-safe"));
            rows.push(Row::new(
                line(if is_playing { "▶" } else { "" }, name, &pile(tokens)),
                is_playing,
            ));
            rows.push(Row::new(
                line("", "", &format!("   {}", hand.or(safe).unwrap_or_default())),
                false,
            ));
        }
        rows
    }

    fn rules(&self) -> Vec<String> {
        let aim = if self.names.len() == 2 { "quatre21-aim-duel" } else { "quatre21-aim-table" };
        [rules::in_words(self.rules, self.language), vec![say!(self.language, aim)]].concat()
    }

    fn how_to_end(&self) -> String {
        say!(self.language, "quatre21-how-to-end")
    }

    fn result(&self) -> String {
        let (loser, key) = (
            self.game.loser().unwrap_or(0),
            if self.names.len() == 2 { "quatre21-won" } else { "quatre21-lost" },
        );
        say!(
            self.language,
            key,
            loser = &self.names[loser],
            winner = &self.names[usize::from(loser == 0)]
        )
    }
}
