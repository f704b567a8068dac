//! The questions, events and replies of a game, in words.

use crate::i18n::Locale;
use crate::players;
use crate::say;
use crate::tabletop::words::{box_choices, possible_points, spaced};
use crate::tabletop::{faults, quatre21, yams};
use crate::text::as_a_sentence;
use pascaline_core::tabletop::play::{Board, Event, IllegalMove, Misread, Record, Session, Skill};
use pascaline_core::tabletop::{Move, boxes};
use pascaline_dice::Approx;
use pascaline_tabletop::Dice;
use pascaline_tabletop::quatre21::Hand;

/// It words one session for its players.
pub struct Narrator<'a> {
    pub(super) session: &'a Session,
    pub names: Vec<String>,
    pub(super) locale: Locale,
}

/// Describes a game in a list.
pub fn summary(record: &Record, locale: Locale) -> String {
    players::summary(&players::names(record.players(), locale), record.move_count(), locale)
}

/// Each number of points comes with its bonus for five alike again.
fn wrong_points(
    category: &str,
    written: Option<(u32, u32)>,
    possible: &[(u32, u32)],
    locale: Locale,
) -> String {
    let typed = |(points, bonus): (u32, u32)| {
        if bonus > 0 { format!("{points} +{bonus}") } else { points.to_string() }
    };
    let (plain, repeats): (Vec<_>, Vec<_>) = possible.iter().partition(|entry| entry.1 == 0);
    let plain: Vec<_> = plain.into_iter().map(|(points, _)| points).collect();
    let message = say!(
        locale,
        if written.is_some() { "yams-wrong-points" } else { "yams-which-points" },
        category = category,
        points = written.map(typed).unwrap_or_default(),
        possible = possible_points(&plain, locale)
    );
    if repeats.is_empty() {
        return message;
    }
    let repeats = locale.alternatives(&Vec::from_iter(repeats.into_iter().map(typed)));
    say!(locale, "yams-or-repeat", message = message, repeats = repeats)
}

impl<'a> Narrator<'a> {
    pub fn new(session: &'a Session, locale: Locale) -> Self {
        Self { session, names: players::names(session.view().players, locale), locale }
    }

    pub(super) fn board(&self) -> &'a Board {
        self.session.view().board
    }

    /// Gives the rules in force, what the coach aims for and how the computer plays, in paragraphs.
    pub fn rules(&self) -> Vec<String> {
        let locale = self.locale;
        let view = self.session.view();
        let mut rules = match view.board {
            Board::Simple(game) => {
                let chance = locale.percent(Approx::from(&game.chance()));
                vec![say!(locale, "quatre21-simple-rules", throws = game.limit(), chance = chance)]
            }
            Board::Cafe(cafe) => {
                let aim =
                    if self.names.len() == 2 { "quatre21-aim-duel" } else { "quatre21-aim-table" };
                [quatre21::rules::in_words(cafe.rules, locale), vec![say!(locale, aim)]].concat()
            }
            Board::Yams(game) => {
                let aim = match (view.has_no_dice, view.is_estimated, self.names.len()) {
                    (true, ..) => "yams-rules-no-dice",
                    (_, true, _) => "yams-aim-estimated",
                    (.., 1) => "yams-aim-alone",
                    _ => "yams-aim",
                };
                let mut rules = yams::rules::in_words(game.pad(), locale);
                rules.insert(1, say!(locale, aim));
                rules
            }
        };
        let level = match view.level {
            Skill::Child => "tabletop-level-child",
            Skill::Beginner => "tabletop-level-beginner",
            Skill::Medium => "tabletop-level-medium",
            Skill::Champion if !view.board.can_stop() => "yams-level-champion",
            Skill::Expert | Skill::Champion => "tabletop-level-expert",
        };
        let has_computer = view.players.iter().any(|player| player.computer);
        rules.extend(has_computer.then(|| say!(locale, level)));
        rules.extend(view.has_real_dice.then(|| say!(locale, "tabletop-rules-real")));
        let is_real_yams = view.has_real_dice && !view.board.can_stop();
        rules.extend(is_real_yams.then(|| say!(locale, "yams-rules-sheet-alone")));
        rules.extend(view.is_fair.then(|| say!(locale, "game-fair")));
        rules
    }

    /// Lists the commands that can be typed.
    pub fn help(&self) -> String {
        let view = self.session.view();
        let key = match view.board {
            _ if view.has_no_dice => "yams-help-no-dice",
            Board::Yams(_) if self.names.len() > 1 => "yams-help",
            _ => "tabletop-help",
        };
        say!(self.locale, key)
    }

    /// Says what the player to move is asked for.
    pub fn question(&self) -> String {
        let view = self.session.view();
        let board = view.board;
        let Some(turn) = board.turn() else { return String::new() };
        let key = match (turn.dice.is_empty(), view.has_real_dice) {
            _ if view.has_no_dice => "yams-ask-points",
            _ if turn.throws_left == 0 => "tabletop-ask-end",
            (true, false) => "tabletop-ask-throw",
            (true, true) => "tabletop-ask-real",
            (false, false) if !view.held().is_empty() => "tabletop-ask-keep-again",
            (false, false) => "tabletop-ask-keep",
            (false, true) if board.has_dry_column() => "yams-ask-real-dry",
            (false, true) => "tabletop-ask-real-again",
        };
        let end = match board {
            Board::Yams(game) if game.pad().columns().len() > 1 => "yams-how-to-end-columns",
            Board::Yams(_) => "yams-how-to-end",
            _ => "quatre21-how-to-end",
        };
        say!(
            self.locale,
            key,
            name = &self.names[turn.player],
            end = say!(self.locale, end),
            count = board.dice_count(),
            held = spaced(view.held())
        )
    }

    fn hand(&self, dice: Dice) -> String {
        match (self.board(), Hand::new(dice)) {
            (Board::Cafe(_), Some(hand)) => quatre21::rules::named(hand, self.locale),
            (Board::Simple(_), _) => dice.to_string(),
            _ => spaced(dice),
        }
    }

    pub fn events(&self, events: &[Event]) -> Vec<String> {
        events.iter().flat_map(|event| self.event(event)).collect()
    }

    fn event(&self, event: &Event) -> Vec<String> {
        let Self { names, locale, .. } = self;
        vec![match *event {
            Event::Threw { player, kept, hand } => {
                let key =
                    if kept.is_empty() { "tabletop-throws" } else { "tabletop-keeps-and-throws" };
                say!(
                    locale,
                    key,
                    name = &names[player],
                    kept = spaced(kept),
                    dice = self.hand(hand)
                )
            }
            Event::Stopped { player, hand } => {
                say!(locale, "quatre21-stops", name = &names[player], hand = hand.to_string())
            }
            Event::Tied => say!(locale, "quatre21-tied"),
            Event::Rampo(ref throws) => {
                let throws: Vec<_> = throws
                    .iter()
                    .map(|(player, hand)| format!("{} {hand}", names[*player]))
                    .collect();
                say!(locale, "quatre21-rampo", throws = throws.join(", "))
            }
            Event::Settled { winner, loser, tokens, from_pot } => {
                let key = if from_pot { "quatre21-takes" } else { "quatre21-gives" };
                say!(locale, key, winner = &names[winner], loser = &names[loser], tokens = tokens)
            }
            Event::Safe { player } => say!(locale, "quatre21-safe", name = &names[player]),
            Event::PotEmptied => say!(locale, "quatre21-pot-empty"),
            Event::Scored {
                player,
                ref category,
                points,
                upper_bonus,
                had_bonus,
                repeat_bonus,
            } => {
                let category = boxes::label(category, locale.language);
                let said = |(key, points): (&str, u32)| {
                    say!(locale, key, name = &names[player], points = points, category = &category)
                };
                let upper = if had_bonus { "yams-bonus-grows" } else { "yams-earns-bonus" };
                let bonuses = [(upper, upper_bonus), ("yams-earns-repeat", repeat_bonus)];
                let earned = bonuses.into_iter().filter(|&(_, points)| points > 0);
                return [("yams-scores", points)].into_iter().chain(earned).map(said).collect();
            }
        }]
    }

    pub fn illegal_move(&self, illegal: IllegalMove) -> String {
        match illegal {
            IllegalMove::AgainstTheRules => self.question(),
            IllegalMove::NothingToUndo => say!(self.locale, "game-nothing-to-undo"),
            IllegalMove::NothingToRedo => say!(self.locale, "game-nothing-to-redo"),
            IllegalMove::FairGame => say!(self.locale, "game-fair"),
        }
    }

    pub fn misread(&self, misread: &Misread) -> String {
        let locale = self.locale;
        let label = |name| boxes::label(name, locale.language);
        as_a_sentence(&match misread {
            Misread::NoAnswer => self.question(),
            Misread::ThrowFirst => say!(locale, "tabletop-throw-first") + " " + &self.question(),
            Misread::NoThrowLeft => say!(locale, "tabletop-no-throw-left"),
            Misread::Dice(error) => faults::dice(error, locale).message,
            Misread::NotOnTable { kept, dice } => {
                say!(locale, "tabletop-not-on-table", kept = spaced(*kept), dice = spaced(*dice))
            }
            Misread::NotAMove => say!(locale, "quatre21-not-a-move"),
            Misread::LoneDigit { digit, category } => {
                let can_throw = self.board().turn().is_some_and(|turn| turn.throws_left > 0);
                let key = if can_throw { "yams-lone-digit" } else { "yams-lone-digit-last" };
                say!(locale, key, digit = digit, category = self.spelling(category))
            }
            Misread::FairGame => say!(locale, "game-fair"),
            Misread::NoDice => say!(locale, "yams-no-coach"),
            Misread::OutOfOrder { category, allowed } => say!(
                locale,
                "yams-out-of-order",
                category = label(category),
                boxes = box_choices(allowed, locale)
            ),
            Misread::Points { category, written, possible } => {
                wrong_points(&label(category), *written, possible, locale)
            }
            Misread::Box(error) => faults::unknown_box(error, locale),
            Misread::BoxFilled(category) => {
                say!(locale, "yams-box-filled", category = label(category))
            }
            Misread::JokerForbids { category, allowed } => say!(
                locale,
                "yams-joker-forbids",
                category = label(category),
                boxes = box_choices(allowed, locale)
            ),
        })
    }

    /// Gives what is typed to make a move.
    pub fn spelling(&self, choice: &Move) -> String {
        match choice {
            Move::Score(name) => boxes::label(name, self.locale.language),
            Move::Write { category, points, .. } => {
                format!("{} {points}", boxes::label(category, self.locale.language))
            }
            Move::Keep(Dice::NONE) => "0".to_owned(),
            Move::Keep(kept) | Move::Real { kept, .. } => kept.to_string(),
            Move::Stop => "stop".to_owned(),
        }
    }
}
