//! Why the best choice is the best.

use super::board::Board;
use super::cafe::CafeMatch;
use super::coach::Coach;
use crate::tabletop::boxes;
use crate::tabletop::moves::Move;
use pascaline_dice::Approx;
use pascaline_tabletop::Dice;
use pascaline_tabletop::quatre21::{Goal, Hand};
use pascaline_tabletop::yams::{Game, Outlook};

/// Rarer endings would only crowd the sentence.
const RAREST_ENDING: f64 = 0.1;
const MOST_ENDINGS: usize = 3;

/// Boxes are given by their names in moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// After this keep, the best play most often scores in these boxes, each with its chance. With
    /// the chance `zero`, it has to write a zero somewhere.
    LikelyBoxes { boxes: Vec<(String, f64)>, zero: Option<f64> },
    /// The box pays so many points now, and the others then have this mean.
    Scores { points: u32, later: f64 },
    /// Another box pays more now, but leaves a lower mean.
    SavesBox { category: String, points: u32, loss: f64 },
    /// Aiming at this alone, the keep beats another player's hand with this chance.
    Beats { hand: Hand, chance: f64 },
    /// Aiming at this alone, the keep betters the player's own hand with this chance.
    Improves { hand: Hand, chance: f64 },
    /// The hand on the table beats every one that has been played.
    AlreadyAhead(Hand),
    /// A player who follows has so many throws, and at most this chance of beating the hand.
    HardToBeat { throws: u8, chance: f64 },
    /// The hand is stronger than this one, so it is not the worst of the round.
    NotLast(Hand),
    /// The hand is behind, but another throw would risk more than it could gain.
    NotWorthTheRisk,
    /// In the simple game, so many of the dice belong to 421.
    PartOf421(usize),
}

fn in_yams(best: &Move, game: &Game, outlook: &Outlook<'_>) -> Option<Reason> {
    let name = |slot| boxes::name_of(slot, game.pad());
    if let Move::Keep(kept) = *best {
        let endings = outlook.endings(kept, game.throws_left());
        let scoring: f64 = endings.iter().map(|ending| ending.1).sum();
        let zero = Some(1.0 - scoring).filter(|&zero| zero >= RAREST_ENDING);
        let mut likely: Vec<_> = endings.into_iter().map(|it| (name(it.0), it.1)).collect();
        likely.sort_by(|a, b| b.1.total_cmp(&a.1));
        let shown = likely.iter().filter(|ending| ending.1 >= RAREST_ENDING).count();
        likely.truncate(shown.clamp(1, MOST_ENDINGS));
        return Some(Reason::LikelyBoxes { boxes: likely, zero });
    }
    let chosen = game.offers().find(|offer| Move::Score(name(offer.slot())) == *best)?;
    let richest = game.offers().max_by_key(|offer| offer.placement.gain())?;
    let later = outlook.mean_after(&chosen);
    Some(if richest.placement.gain() > chosen.placement.gain() {
        Reason::SavesBox {
            category: name(richest.slot()),
            points: richest.placement.gain(),
            loss: later - outlook.mean_after(&richest),
        }
    } else {
        Reason::Scores { points: chosen.placement.gain(), later }
    })
}

fn in_cafe(best: &Move, cafe: &CafeMatch) -> Option<Reason> {
    let CafeMatch { game, rules, .. } = cafe;
    let own = game.hand()?;
    let strength = |hand: &Hand| rules.strength(*hand);
    let hands = || game.played().map(|(_, hand)| hand);
    let unbeaten = hands().filter(|hand| strength(hand) >= strength(&own)).min_by_key(strength);
    let beaten = hands().filter(|hand| strength(hand) < strength(&own)).max_by_key(strength);
    if let Move::Keep(kept) = *best {
        let hand = unbeaten.unwrap_or(own);
        let options = Goal::Beat(hand, *rules).options(own, game.throws_left() as u8);
        let (_, chance) = options.into_iter().find(|(keep, _)| *keep == Some(kept))?;
        let chance = Approx::from(&chance).to_f64();
        return Some(match unbeaten {
            Some(_) => Reason::Beats { hand, chance },
            None => Reason::Improves { hand, chance },
        });
    }
    Some(match (unbeaten, beaten) {
        (None, Some(hand)) => Reason::AlreadyAhead(hand),
        (Some(_), Some(hand)) => Reason::NotLast(hand),
        (Some(_), None) => Reason::NotWorthTheRisk,
        (None, None) => {
            let allowed = if game.pot() > 0 { rules.charge_throws } else { 3 };
            let throws = allowed - game.throws_left() as u8;
            let chance = Approx::from(&Goal::Beat(own, *rules).chance_within(throws)).to_f64();
            Reason::HardToBeat { throws, chance }
        }
    })
}

impl Reason {
    pub(super) fn of(best: &Move, board: &Board, coach: &Coach) -> Option<Self> {
        match (board, coach) {
            (Board::Yams(game), Coach::Yams(coach)) => {
                in_yams(best, game, &coach.outlook(game.cards()))
            }
            (Board::Cafe(cafe), _) => in_cafe(best, cafe),
            _ => {
                let kept = if let Move::Keep(kept) = *best { kept } else { Dice::NONE };
                Some(Self::PartOf421(kept.len()))
            }
        }
    }
}
