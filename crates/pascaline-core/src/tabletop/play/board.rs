//! Gives the engine's three dice games one interface.

use super::cafe::{CafeMatch, Random, bits_of};
use super::event::Event;
use super::record::Rules;
use super::tray::thrown_faces;
use crate::games::players::MOST_PLAYERS;
use crate::refusal::Refusal;
use crate::tabletop::boxes;
use crate::tabletop::faults::Fault;
use crate::tabletop::moves::Move;
use crate::tabletop::quatre21::MOST_THROWS;
use pascaline_tabletop::quatre21::{Hand, SimpleGame};
use pascaline_tabletop::{Dice, yams};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub player: usize,
    /// There are none before the first throw.
    pub dice: Dice,
    pub throws_left: usize,
}

/// The state of a game.
#[derive(Clone, Debug)]
pub enum Board {
    Simple(SimpleGame),
    Cafe(CafeMatch),
    Yams(Box<yams::Game>),
}

impl Board {
    pub(super) fn new(
        rules: &Rules,
        players: usize,
        random: Random<'_>,
    ) -> Result<Self, Refusal<Fault>> {
        Ok(match (rules, players) {
            _ if !(1..=MOST_PLAYERS).contains(&players) => return Err(Fault::PlayerCount.into()),
            (&Rules::Simple { throws: throws @ 1..=MOST_THROWS, .. }, 1) => {
                Self::Simple(SimpleGame::new(throws))
            }
            (Rules::Cafe { cafe, .. }, 2..) if cafe.is_valid() => {
                Self::Cafe(CafeMatch::new(cafe.rules(), players, random))
            }
            (Rules::Yams { source, .. }, _) => {
                Self::Yams(Box::new(yams::Game::new(source.pad()?, players)))
            }
            _ => return Err(Fault::MixedVariants.into()),
        })
    }

    /// Gives the board of a new game by the same rules.
    pub(super) fn restarted(&self, players: usize, random: Random<'_>) -> Self {
        match self {
            Self::Simple(game) => Self::Simple(SimpleGame::new(game.limit())),
            Self::Cafe(cafe) => Self::Cafe(CafeMatch::new(cafe.rules, players, random)),
            Self::Yams(game) => Self::Yams(Box::new(yams::Game::new(game.pad().clone(), players))),
        }
    }

    pub fn dice_count(&self) -> usize {
        if matches!(self, Self::Yams(_)) { 5 } else { 3 }
    }

    /// Whether a turn is ended by stopping, rather than by filling a box.
    pub fn can_stop(&self) -> bool {
        !matches!(self, Self::Yams(_))
    }

    pub fn has_dry_column(&self) -> bool {
        matches!(self, Self::Yams(game) if game.pad().has_dry_column())
    }

    /// It is `None` once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        match self {
            Self::Simple(game) => (game.throws_left() > 0).then(|| Turn {
                player: 0,
                dice: game.dice(),
                throws_left: game.throws_left().into(),
            }),
            Self::Cafe(cafe) if let Some(player) = cafe.tied_player() => {
                Some(Turn { player, dice: Dice::NONE, throws_left: 1 })
            }
            Self::Cafe(CafeMatch { game, .. }) => game.loser().is_none().then(|| Turn {
                player: game.player(),
                dice: game.hand().map_or(Dice::NONE, Hand::dice),
                throws_left: game.throws_left(),
            }),
            Self::Yams(game) => (!game.is_over()).then(|| Turn {
                player: game.player(),
                dice: game.throw().dice,
                throws_left: game.throws_left(),
            }),
        }
    }

    /// Gives those who won a finished game. A match of 421 has one loser, and a tie at Yams no winner.
    pub fn winners(&self) -> Vec<usize> {
        match self {
            Self::Simple(game) => Vec::from_iter(game.has_won().then_some(0)),
            Self::Cafe(CafeMatch { game, .. }) => {
                (0..game.tokens().len()).filter(|&player| Some(player) != game.loser()).collect()
            }
            Self::Yams(game) => Some(game.leaders()).filter(|it| it.len() == 1).unwrap_or_default(),
        }
    }

    /// It gives `None`, and nothing changes, if the move is not legal.
    pub(super) fn play(
        &mut self,
        chosen: &Move,
        has_real_dice: bool,
        random: Random<'_>,
    ) -> Option<Vec<Event>> {
        let player = self.turn()?.player;
        let count = self.dice_count();
        if let (Self::Cafe(cafe), false) = (&mut *self, has_real_dice) {
            return match *chosen {
                Move::Keep(kept) => cafe.play(Some(kept), random),
                Move::Stop => cafe.play(None, random),
                Move::Real { .. } | Move::Score(_) | Move::Write { .. } => None,
            };
        }
        let (kept, hand) = match *chosen {
            Move::Keep(kept) => (kept, kept.thrown_up_to(count, random)),
            Move::Real { kept, hand } if hand.len() == count && hand.contains(kept) => (kept, hand),
            Move::Real { .. } => return None,
            Move::Stop => return self.stop(random),
            Move::Score(ref name) => return self.score(name, yams::Game::score),
            Move::Write { ref category, points, is_repeat } => {
                return self.score(category, |game, slot| game.write(slot, points, is_repeat));
            }
        };
        let thrown = thrown_faces(kept, hand);
        let is_legal = match self {
            Self::Cafe(cafe) => return cafe.play_real(Some(kept), thrown, random),
            Self::Simple(game) => {
                let mut bits = thrown.into_iter().map(bits_of);
                game.choose(Some(kept), &mut || bits.next().unwrap_or_else(&mut *random))
            }
            Self::Yams(game) => game.keep(kept, hand),
        };
        is_legal.then(|| vec![Event::Threw { player, kept, hand }])
    }

    fn stop(&mut self, random: Random<'_>) -> Option<Vec<Event>> {
        match self {
            Self::Simple(game) => game.choose(None, random).then(Vec::new),
            Self::Cafe(cafe) => cafe.play_real(None, Vec::new(), random),
            Self::Yams(_) => None,
        }
    }

    fn score(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut yams::Game, yams::Slot) -> Option<yams::Entry>,
    ) -> Option<Vec<Event>> {
        let Self::Yams(game) = self else { return None };
        let player = game.player();
        let slot = boxes::named(name, game.pad())?;
        let had_bonus = game
            .turns_of(player)
            .any(|entry| entry.column == slot.column && entry.placement.upper_bonus > 0);
        let yams::Placement { points, upper_bonus, repeat_bonus, .. } = fill(game, slot)?.placement;
        let category = name.to_owned();
        Some(vec![Event::Scored { player, category, points, upper_bonus, had_bonus, repeat_bonus }])
    }
}
