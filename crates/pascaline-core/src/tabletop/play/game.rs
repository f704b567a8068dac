//! Gives the engine's three dice games, and their solvers, one interface.

use super::record::Rules;
use crate::games::players::MOST_PLAYERS;
use crate::refusal::Refusal;
use crate::tabletop::advice::{Advice, Unit};
use crate::tabletop::faults::Fault;
use crate::tabletop::moves::Move;
use crate::tabletop::quatre21::MOST_THROWS;
use crate::tabletop::yams::advice;
use pascaline_dice::Budget;
use pascaline_tabletop::quatre21::{self, Duel, Goal, Hand, Match, SimpleGame};
use pascaline_tabletop::{Dice, yams};

type Random<'a> = &'a mut dyn FnMut() -> u64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub player: usize,
    /// There are none before the first throw.
    pub dice: Dice,
    pub throws_left: usize,
}

/// Players are numbered from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Threw {
        player: usize,
        kept: Dice,
        hand: Dice,
    },
    Stopped {
        player: usize,
        hand: Hand,
    },
    /// Players who were tied threw once each.
    Rampo(Vec<(usize, Hand)>),
    /// The loser took tokens from the pot, or from the winner.
    Settled {
        winner: usize,
        loser: usize,
        tokens: usize,
        from_pot: bool,
    },
    Safe {
        player: usize,
    },
    PotEmptied,
    /// `category` is the name of the box in the rule file.
    Scored {
        player: usize,
        category: String,
        points: u32,
        upper_bonus: u32,
        repeat_bonus: u32,
    },
}

/// The state of a game.
#[derive(Clone, Debug)]
pub enum Board {
    Simple(SimpleGame),
    /// A turn can end on a throw that nobody had time to see, so `last_thrown` keeps it.
    Cafe {
        game: Match,
        rules: quatre21::Rules,
        last_thrown: Dice,
    },
    Yams {
        game: Box<yams::Game>,
        has_real_dice: bool,
    },
}

/// What knows the value of every choice.
pub enum Coach {
    Simple,
    Cafe(Box<Duel>),
    Yams(Box<yams::Solver>),
}

impl Coach {
    pub fn new(
        board: &Board,
        threads: usize,
        budget: &Budget,
    ) -> Result<Self, pascaline_dice::Error> {
        Ok(match board {
            Board::Simple(_) => Self::Simple,
            Board::Cafe { rules, .. } => Self::Cafe(Box::new(Duel::solve(*rules))),
            Board::Yams { game, .. } => {
                Self::Yams(Box::new(yams::Solver::new(game.sheet().clone(), threads, budget)?))
            }
        })
    }

    /// There are no options before the first throw of a turn.
    pub fn advice(&self, board: &Board) -> Advice {
        match (self, board) {
            (Self::Cafe(duel), Board::Cafe { game, .. }) => Advice::new(
                if game.is_duel() { Unit::Chance } else { Unit::Tokens },
                game.options(duel),
            ),
            (Self::Yams(solver), Board::Yams { game, .. }) => {
                advice(solver, game.card(), game.dice(), game.throws_left())
            }
            _ => {
                let options = |turn: Turn| {
                    Some(
                        Goal::Make(Hand::BEST)
                            .options(Hand::new(turn.dice)?, turn.throws_left as u8),
                    )
                };
                Advice::exact(board.turn().and_then(options).unwrap_or_default())
            }
        }
    }
}

impl Board {
    pub(super) fn new(
        rules: &Rules,
        players: usize,
        random: Random<'_>,
    ) -> Result<Self, Refusal<Fault>> {
        Ok(match (rules, players) {
            _ if !(1..=MOST_PLAYERS).contains(&players) => return Err(Fault::PlayerCount.into()),
            (&Rules::Simple { throws: throws @ 1..=MOST_THROWS }, 1) => {
                Self::Simple(SimpleGame::new(throws))
            }
            (Rules::Cafe(cafe), 2..) if cafe.is_valid() => {
                Self::cafe(cafe.rules(), players, random)
            }
            (Rules::Yams { source, real_dice }, _) => Self::Yams {
                game: Box::new(yams::Game::new(source.sheet()?, players)),
                has_real_dice: *real_dice,
            },
            _ => return Err(Fault::MixedVariants.into()),
        })
    }

    fn cafe(rules: quatre21::Rules, players: usize, random: Random<'_>) -> Self {
        Self::Cafe {
            game: Match::new(rules, players as u8, random),
            rules,
            last_thrown: Dice::NONE,
        }
    }

    pub(super) fn restart(&mut self, players: usize, random: Random<'_>) {
        match self {
            Self::Simple(game) => *game = SimpleGame::new(game.limit()),
            Self::Cafe { rules, .. } => *self = Self::cafe(*rules, players, random),
            Self::Yams { game, .. } => **game = yams::Game::new(game.sheet().clone(), players),
        }
    }

    pub fn dice_count(&self) -> usize {
        if matches!(self, Self::Yams { .. }) { 5 } else { 3 }
    }

    /// Whether people type in the dice that they throw.
    pub fn has_real_dice(&self) -> bool {
        matches!(self, Self::Yams { has_real_dice: true, .. })
    }

    /// It is `None` once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        match self {
            Self::Simple(game) => (game.throws_left() > 0).then(|| Turn {
                player: 0,
                dice: game.dice(),
                throws_left: game.throws_left().into(),
            }),
            Self::Cafe { game, .. } => game.loser().is_none().then(|| Turn {
                player: game.player(),
                dice: game.hand().map_or(Dice::NONE, Hand::dice),
                throws_left: game.throws_left(),
            }),
            Self::Yams { game, .. } => (!game.is_over()).then(|| Turn {
                player: game.player(),
                dice: game.dice(),
                throws_left: game.throws_left(),
            }),
        }
    }

    /// These dice are to be shown until the next player throws.
    pub fn left_on_table(&self) -> Dice {
        if let Self::Cafe { last_thrown, .. } = self { *last_thrown } else { Dice::NONE }
    }

    /// It gives `None`, and nothing changes, if the move is not legal.
    pub(super) fn play(&mut self, chosen: &Move, random: Random<'_>) -> Option<Vec<Event>> {
        let player = self.turn()?.player;
        let threw = |kept, hand| vec![Event::Threw { player, kept, hand }];
        match (self, chosen) {
            (Self::Simple(game), &Move::Keep(kept)) => {
                game.choose(Some(kept), random).then(|| threw(kept, game.dice()))
            }
            (Self::Simple(game), Move::Stop) => game.choose(None, random).then(Vec::new),
            (Self::Cafe { game, last_thrown, .. }, &Move::Keep(kept)) => {
                let events = play_in_cafe(game, Some(kept), random)?;
                if let Some(Event::Threw { hand, .. }) = events.first() {
                    *last_thrown = *hand;
                }
                Some(events)
            }
            (Self::Cafe { game, .. }, Move::Stop) => play_in_cafe(game, None, random),
            (Self::Yams { game, .. }, &Move::Keep(kept)) => {
                let hand = kept.thrown_up_to(5, random);
                game.throw(kept, hand).then(|| threw(kept, hand))
            }
            (Self::Yams { game, .. }, &Move::Real { kept, hand }) => {
                game.throw(kept, hand).then(|| threw(kept, hand))
            }
            (Self::Yams { game, .. }, Move::Score(name)) => {
                let category = game
                    .sheet()
                    .categories()
                    .iter()
                    .position(|category| category.name() == name)?;
                let yams::Placement { points, upper_bonus, repeat_bonus, .. } =
                    game.score(category)?;
                Some(vec![Event::Scored {
                    player,
                    category: name.clone(),
                    points,
                    upper_bonus,
                    repeat_bonus,
                }])
            }
            _ => None,
        }
    }
}

fn play_in_cafe(game: &mut Match, keep: Option<Dice>, random: Random<'_>) -> Option<Vec<Event>> {
    let mut events = Vec::new();
    if keep.is_none() {
        events.push(Event::Stopped { player: game.player(), hand: game.hand()? });
    }
    let was_charging = game.pot() > 0;
    events.extend(game.choose(keep, random)?.into_iter().filter_map(|event| match event {
        quatre21::Event::Threw { player, hand } => {
            Some(Event::Threw { player, kept: keep?, hand: hand.dice() })
        }
        quatre21::Event::Rampo { throws } => Some(Event::Rampo(throws)),
        quatre21::Event::Settled { winner, loser, tokens, from_pot } => {
            Some(Event::Settled { winner, loser, tokens, from_pot })
        }
        quatre21::Event::Safe { player } => Some(Event::Safe { player }),
        _ => None,
    }));
    if was_charging && game.pot() == 0 && game.loser().is_none() {
        events.push(Event::PotEmptied);
    }
    Some(events)
}
