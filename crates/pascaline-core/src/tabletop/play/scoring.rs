//! The words that end a turn of Yams: a box, and its points if the game has no dice.

use super::misread::Misread;
use crate::input::{Language, plain_words};
use crate::tabletop::boxes::{self, BoxError};
use crate::tabletop::moves::Move;
use pascaline_tabletop::yams::{Game, Slot};

const CROSSING_WORDS: [&str; 7] = ["x", "cross", "crossout", "barrer", "barre", "rayer", "raye"];

/// Finds the one box that the words name among those that can be filled.
fn read_slot(
    game: &Game,
    words: &str,
    allowed: &[Slot],
    language: Language,
) -> Result<Slot, Misread> {
    let pad = game.pad();
    let name = |slot: &Slot| boxes::name_of(*slot, pad);
    let named = boxes::find(words, pad, language).map_err(Misread::Box)?;
    let fitting: Vec<_> = named.iter().copied().filter(|slot| allowed.contains(slot)).collect();
    let open = named.iter().find(|slot| game.cards()[slot.column].is_open(slot.category));
    match (&fitting[..], open) {
        ([only], _) => Ok(*only),
        ([], None) => Err(Misread::BoxFilled(name(&named[0]))),
        ([], Some(slot)) => {
            let others = allowed.iter().filter(|other| other.column == slot.column);
            let (category, allowed) = (name(slot), others.map(name).collect());
            Err(if pad.can_fill(game.cards(), *slot) {
                Misread::JokerForbids { category, allowed }
            } else {
                Misread::OutOfOrder { category, allowed }
            })
        }
        (several, _) => Err(Misread::Box(BoxError::among(words, several, pad))),
    }
}

/// Reads the box for the dice on the table.
pub(super) fn read_box(game: &Game, words: &str, language: Language) -> Result<Move, Misread> {
    let offered: Vec<_> = game.offers().map(|offer| offer.slot()).collect();
    Ok(Move::Score(boxes::name_of(read_slot(game, words, &offered, language)?, game.pad())))
}

/// Reads `sixes 18`, `cross sixes`, or `sixes 30 +100` for a repeated five alike.
pub(super) fn read_entry(game: &Game, typed: &str, language: Language) -> Result<Move, Misread> {
    let spaced = typed.replace(['=', ':'], " ").replace('+', " + ");
    let mut words: Vec<_> = spaced.split_whitespace().collect();
    let mut bonus = 0;
    if let [.., "+", last] = words[..]
        && let Ok(points) = last.parse::<u32>()
    {
        bonus = points;
        words.truncate(words.len() - 2);
    }
    let is_cross = |word: &str| CROSSING_WORDS.contains(&plain_words(word).concat().as_str());
    let (name, points) = match words[..] {
        ["cross", "out", ref name @ ..] => (name, Some(0)),
        [first, ref name @ ..] if is_cross(first) && !name.is_empty() => (name, Some(0)),
        [ref name @ .., last] if is_cross(last) && !name.is_empty() => (name, Some(0)),
        [ref name @ .., last]
            if !name.is_empty()
                && let Ok(points) = last.parse() =>
        {
            (name, Some(points))
        }
        ref name => (name, None),
    };
    if name.is_empty() {
        return Err(Misread::NoAnswer);
    }
    let pad = game.pad();
    let allowed: Vec<_> = pad.slots().filter(|&slot| pad.can_fill(game.cards(), slot)).collect();
    let slot = read_slot(game, &name.join(" "), &allowed, language)?;
    checked_entry(game, slot, points.map(|points| (points, bonus)))
}

/// `written` has the points, and the bonus for a repeated five alike.
pub(super) fn checked_entry(
    game: &Game,
    slot: Slot,
    written: Option<(u32, u32)>,
) -> Result<Move, Misread> {
    let category = boxes::name_of(slot, game.pad());
    let entries = game.pad().possible_entries(game.cards(), slot);
    let possible: Vec<_> = entries
        .iter()
        .map(|entry| (entry.placement.points, entry.placement.repeat_bonus))
        .collect();
    match written {
        Some(written @ (points, bonus)) if possible.contains(&written) => {
            Ok(Move::Write { category, points, is_repeat: bonus > 0 })
        }
        _ => Err(Misread::Points { category, written, possible }),
    }
}
