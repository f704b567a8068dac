//! A match of 421, with dice that come from the seed or from a real table.

use super::event::Event;
use pascaline_tabletop::Dice;
use pascaline_tabletop::quatre21::{self, Hand, Match, Rules};

pub(super) type Random<'a> = &'a mut dyn FnMut() -> u64;

#[derive(Clone, Debug)]
pub struct CafeMatch {
    pub game: Match,
    pub rules: Rules,
    tie: Option<Tie>,
}

/// The engine settles a tie within the move that ends the round. With real dice that move must wait
/// until the tied players have thrown, so it is tried again after each of their throws.
#[derive(Clone, Debug)]
struct Tie {
    /// This is the move that waits, with the hand that it ended on.
    keep: Option<Dice>,
    last: (usize, Hand),
    /// These are the faces that the move threw, then those of the tied players.
    faces: Vec<u8>,
    throws: usize,
    next_player: usize,
}

/// Gives the random bits that `fair_die` reads as this face.
pub(super) fn bits_of(face: u8) -> u64 {
    u64::from(face) << 61
}

fn choose(game: &mut Match, keep: Option<Dice>, random: Random<'_>) -> Option<Vec<Event>> {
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

/// Gives the player and the hand of a throw or a stop.
fn hand_of(event: &Event) -> Option<(usize, Hand)> {
    match *event {
        Event::Threw { player, hand, .. } => Some((player, Hand::new(hand)?)),
        Event::Stopped { player, hand } => Some((player, hand)),
        _ => None,
    }
}

impl CafeMatch {
    pub(super) fn new(rules: Rules, players: usize, random: Random<'_>) -> Self {
        Self { game: Match::new(rules, players as u8, random), rules, tie: None }
    }

    /// Gives the tied player who has to throw real dice now.
    pub fn tied_player(&self) -> Option<usize> {
        self.tie.as_ref().map(|tie| tie.next_player)
    }

    /// Gives the players who have ended their turn in this round, with their hands.
    pub fn played(&self) -> impl Iterator<Item = (usize, Hand)> {
        self.game.played().chain(self.tie.as_ref().map(|tie| tie.last))
    }

    pub(super) fn play(&mut self, keep: Option<Dice>, random: Random<'_>) -> Option<Vec<Event>> {
        choose(&mut self.game, keep, random)
    }

    /// `thrown` holds the faces of the dice that were not kept. `random` only lets a trial of the
    /// move run to its end.
    pub(super) fn play_real(
        &mut self,
        keep: Option<Dice>,
        thrown: Vec<u8>,
        random: Random<'_>,
    ) -> Option<Vec<Event>> {
        let (waiting, faces, throws) = match &self.tie {
            None => (keep, thrown.clone(), 0),
            Some(tie) if keep == Some(Dice::NONE) => {
                (tie.keep, [&tie.faces[..], &thrown].concat(), tie.throws + 1)
            }
            Some(_) => return None,
        };
        let mut trial = self.game.clone();
        let mut drawn = 0;
        let mut outcome = choose(&mut trial, waiting, &mut || {
            drawn += 1;
            faces.get(drawn - 1).map_or_else(&mut *random, |&face| bits_of(face))
        })?;
        let first = outcome.remove(0);
        let last = hand_of(&first)?;
        let mut events = vec![match self.tied_player() {
            None => first,
            Some(player) => {
                let hand = super::tray::dice_of(thrown.into_iter());
                Event::Threw { player, kept: Dice::NONE, hand }
            }
        }];
        if drawn <= faces.len() {
            self.game = trial;
            self.tie = None;
            return Some([events, outcome].concat());
        }
        let mut tied_throws = outcome.iter().flat_map(|event| match event {
            Event::Rampo(throws) => &throws[..],
            _ => &[],
        });
        let &(next_player, _) = tied_throws.nth(throws)?;
        events.extend(self.tie.is_none().then_some(Event::Tied));
        self.tie = Some(Tie { keep: waiting, last, faces, throws, next_player });
        Some(events)
    }
}
