//! A game of Yams: whose turn it is, and the dice on the table.

mod score_sheet;

use super::advise::advice;
use crate::i18n::Language;
use crate::say;
use crate::tabletop::advice::Advice;
use crate::tabletop::moves::Move;
use crate::tabletop::play::game::{Game, Random, Row, Turn};
use crate::tabletop::{boxes, spaced, throw_in_words};
use crate::terminal::shortened;
use pascaline_tabletop::Dice;
use pascaline_tabletop::yams::{Card, Joker, Placement, Sheet, Solver};

const THROWS: usize = 3;

pub struct Yams {
    solver: Solver,
    has_real_dice: bool,
    names: Vec<String>,
    language: Language,
    /// Every finished turn, the players going round.
    turns: Vec<Placement>,
    dice: Dice,
    thrown: usize,
}

pub fn title(sheet: &Sheet, language: Language) -> String {
    if sheet.name().trim().is_empty() {
        say!(language, "yams-house-rules")
    } else {
        shortened(sheet.name(), 60)
    }
}

impl Yams {
    pub fn new(
        solver: Solver,
        has_real_dice: bool,
        names: Vec<String>,
        language: Language,
    ) -> Self {
        Self {
            solver,
            has_real_dice,
            names,
            language,
            turns: Vec::new(),
            dice: Dice::NONE,
            thrown: 0,
        }
    }

    fn player(&self) -> usize {
        self.turns.len() % self.names.len()
    }

    fn turns_of(&self, player: usize) -> impl Iterator<Item = &Placement> {
        self.turns.iter().skip(player).step_by(self.names.len())
    }

    fn total(&self, player: usize) -> u32 {
        self.turns_of(player).map(Placement::gain).sum()
    }

    fn card(&self) -> Card {
        self.turns_of(self.player()).last().map_or(Card::EMPTY, |placement| placement.next)
    }

    /// What the dice on the table would score in a box, if they may go there.
    fn offer(&self, category: usize) -> Option<Placement> {
        self.solver
            .sheet()
            .placements(self.card(), self.dice)
            .find(|placement| self.thrown > 0 && placement.category == category)
    }

    fn throw(&mut self, kept: Dice, hand: Dice) -> Option<Vec<String>> {
        (self.thrown < THROWS
            && kept.len() < 5
            && hand.len() == 5
            && self.dice.shared_with(hand).contains(kept))
        .then_some(())?;
        (self.dice, self.thrown) = (hand, self.thrown + 1);
        Some(vec![throw_in_words(&self.names[self.player()], kept, spaced(hand), self.language)])
    }

    fn score(&mut self, name: &str) -> Option<Vec<String>> {
        let placement = self.offer(
            self.solver.sheet().categories().iter().position(|category| category.name() == name)?,
        )?;
        let said = |key, points: u32| {
            say!(
                self.language,
                key,
                name = &self.names[self.player()],
                points = points,
                category = boxes::label(name, self.language)
            )
        };
        let bonuses = ["yams-earns-bonus", "yams-earns-repeat"]
            .into_iter()
            .zip([placement.upper_bonus, placement.repeat_bonus])
            .filter(|&(_, points)| points > 0);
        let news = [("yams-scores", placement.points)]
            .into_iter()
            .chain(bonuses)
            .map(|(key, points)| said(key, points))
            .collect();
        self.turns.push(placement);
        (self.dice, self.thrown) = (Dice::NONE, 0);
        Some(news)
    }
}

impl Game for Yams {
    fn dice_count(&self) -> usize {
        5
    }

    fn has_real_dice(&self) -> bool {
        self.has_real_dice
    }

    fn restart(&mut self, _: Random<'_>) {
        (self.turns, self.dice, self.thrown) = Default::default();
    }

    fn turn(&self) -> Option<Turn> {
        let is_on = self.turns.len() < self.names.len() * self.solver.sheet().categories().len();
        is_on.then(|| Turn {
            player: self.player(),
            dice: self.dice,
            throws_left: THROWS - self.thrown,
        })
    }

    fn play(&mut self, chosen: &Move, random: Random<'_>) -> Option<Vec<String>> {
        match chosen {
            Move::Keep(kept) => self.throw(*kept, kept.thrown_up_to(5, random)),
            Move::Real { kept, hand } => self.throw(*kept, *hand),
            Move::Score(name) => self.score(name),
            Move::Stop => None,
        }
    }

    fn advice(&self) -> Advice {
        advice(&self.solver, self.card(), self.dice, THROWS - self.thrown)
    }

    fn read(&self, words: &str) -> Result<Move, String> {
        let (sheet, language) = (self.solver.sheet(), self.language);
        let category = boxes::find(words, sheet, language)?;
        let name = sheet.categories()[category].name();
        let key =
            if self.card().is_open(category) { "yams-joker-forbids" } else { "yams-box-filled" };
        let allowed = sheet
            .placements(self.card(), self.dice)
            .map(|placement| boxes::label(sheet.categories()[placement.category].name(), language));
        let refusal = say!(
            language,
            key,
            category = boxes::label(name, language),
            boxes = language.alternatives(&allowed.collect::<Vec<_>>())
        );
        self.offer(category).map(|_| Move::Score(name.to_owned())).ok_or(refusal)
    }

    fn board(&self, width: usize) -> Vec<Row> {
        self.score_sheet(width)
    }

    fn rules(&self) -> Vec<String> {
        let (sheet, language) = (self.solver.sheet(), self.language);
        let (threshold, points) = sheet.bonus();
        let mut rules = say!(language, "yams-rules", name = title(sheet, language));
        let mut add = |sentence: String| rules += &format!(" {sentence}");
        if threshold > 0 {
            add(say!(language, "yams-rules-bonus", threshold = threshold, points = points));
        }
        match sheet.repeat() {
            Some((points, Joker::Forced)) => {
                add(say!(language, "yams-rules-forced", points = points))
            }
            Some((points, Joker::Free)) => add(say!(language, "yams-rules-free", points = points)),
            Some((points, Joker::BonusOnly)) => {
                add(say!(language, "yams-rules-bonus-only", points = points))
            }
            _ => {}
        }
        let lower = sheet
            .categories()
            .iter()
            .filter(|category| category.face().is_none())
            .map(|category| boxes::described(category, language));
        let real = self.has_real_dice.then(|| say!(language, "yams-rules-real"));
        [rules, say!(language, "yams-aim")].into_iter().chain(real).chain(lower).collect()
    }

    fn how_to_end(&self) -> String {
        say!(self.language, "yams-how-to-end")
    }

    fn result(&self) -> String {
        let best = (0..self.names.len()).map(|player| self.total(player)).max().unwrap_or(0);
        let winners: Vec<_> = (0..self.names.len())
            .filter(|&player| self.total(player) == best)
            .map(|player| self.names[player].clone())
            .collect();
        let key = match (self.names.len(), winners.len()) {
            (1, _) => "yams-ends-alone",
            (_, 1) => "yams-won",
            _ => "yams-drawn",
        };
        say!(self.language, key, names = self.language.list(&winners), points = best)
    }

    /// Whatever choices did not take from the best mean, luck did.
    fn account(&self, player: usize, cost: f64) -> Option<String> {
        let (mean, total) = (self.solver.mean(Card::EMPTY), self.total(player));
        let (luck, shown) =
            (f64::from(total) - mean + cost, |points: f64| self.language.fixed(points.abs(), 1));
        let key = if luck < 0.0 { "yams-account-unlucky" } else { "yams-account-lucky" };
        Some(say!(
            self.language,
            key,
            name = &self.names[player],
            total = total,
            mean = shown(mean),
            luck = shown(luck),
            cost = shown(cost)
        ))
    }
}
