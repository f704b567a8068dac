//! The simple game: one player throws for 421.

use super::cafe::read_stop;
use crate::i18n::Language;
use crate::say;
use crate::tabletop::advice::Advice;
use crate::tabletop::moves::Move;
use crate::tabletop::play::game::{Game, Random, Row, Turn};
use crate::tabletop::{spaced, throw_in_words};
use pascaline_dice::Approx;
use pascaline_tabletop::Dice;
use pascaline_tabletop::quatre21::{Goal, Hand};

const GOAL: Goal = Goal::Make(Hand::BEST);
const THROWS_SHOWN: usize = 10;

pub struct Simple {
    name: String,
    limit: u8,
    /// The hand after each throw.
    hands: Vec<Dice>,
    has_given_up: bool,
    language: Language,
}

impl Simple {
    pub fn new(name: String, limit: u8, language: Language) -> Self {
        Self { name, limit, hands: Vec::new(), has_given_up: false, language }
    }

    fn has_won(&self) -> bool {
        self.hands.last() == Some(&Hand::BEST.dice())
    }
}

impl Game for Simple {
    fn dice_count(&self) -> usize {
        3
    }

    fn restart(&mut self, _: Random<'_>) {
        (self.hands, self.has_given_up) = (Vec::new(), false);
    }

    fn turn(&self) -> Option<Turn> {
        let (dice, throws_left) = (
            self.hands.last().copied().unwrap_or_default(),
            usize::from(self.limit) - self.hands.len(),
        );
        (throws_left > 0 && !self.has_won() && !self.has_given_up).then_some(Turn {
            player: 0,
            dice,
            throws_left,
        })
    }

    fn play(&mut self, chosen: &Move, random: Random<'_>) -> Option<Vec<String>> {
        let dice = self.turn()?.dice;
        match *chosen {
            Move::Keep(kept) if kept.len() < 3 && dice.contains(kept) => {
                let hand = kept.thrown_up_to(3, random);
                self.hands.push(hand);
                Some(vec![throw_in_words(&self.name, kept, hand.to_string(), self.language)])
            }
            Move::Stop if !dice.is_empty() => {
                self.has_given_up = true;
                Some(Vec::new())
            }
            _ => None,
        }
    }

    fn advice(&self) -> Advice {
        let options =
            |turn: Turn| Some(GOAL.options(Hand::new(turn.dice)?, turn.throws_left as u8));
        Advice::exact(self.turn().and_then(options).unwrap_or_default())
    }

    fn read(&self, words: &str) -> Result<Move, String> {
        read_stop(words, self.language)
    }

    fn board(&self, _: usize) -> Vec<Row> {
        let throw = |(number, hand): (usize, &Dice)| {
            Row::new(format!("{number:>3}.  {}", spaced(*hand)), false)
        };
        let throws =
            (1..).zip(&self.hands).skip(self.hands.len().saturating_sub(THROWS_SHOWN)).map(throw);
        [Row::new(say!(self.language, "quatre21-simple-title", throws = self.limit), true)]
            .into_iter()
            .chain(throws)
            .collect()
    }

    fn rules(&self) -> Vec<String> {
        let chance = self.language.percent(Approx::from(&GOAL.chance_within(self.limit)));
        vec![say!(self.language, "quatre21-simple-rules", throws = self.limit, chance = chance)]
    }

    fn how_to_end(&self) -> String {
        say!(self.language, "quatre21-how-to-end")
    }

    fn result(&self) -> String {
        say!(
            self.language,
            if self.has_won() { "quatre21-made" } else { "quatre21-missed" },
            throws = self.hands.len()
        )
    }
}
