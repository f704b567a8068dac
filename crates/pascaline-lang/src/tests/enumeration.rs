//! The slow twin of the whole engine: makes a real throw for every possible sequence of faces.

use crate::roller::{self, DieSource, ShapedDie};
use crate::syntax::{Condition, Shaping, Sides};
use crate::{Die, Error, Roll, Value, game};
use pascaline_dice::{Budget, RBig};
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

type Chances = BTreeMap<i64, RBig>;

fn normalised(faces: impl Iterator<Item = (i64, RBig)>) -> Chances {
    let mut chances = Chances::new();
    faces
        .filter(|(_, weight)| !weight.is_zero())
        .for_each(|(face, weight)| *chances.entry(face).or_default() += weight);
    let total = chances.values().fold(RBig::ZERO, |total, weight| total + weight);
    chances.into_iter().map(|(face, weight)| (face, weight / &total)).collect()
}

fn faces(die: &ShapedDie<'_>) -> Chances {
    let plain = match die.sides {
        Sides::Listed(ranges) => normalised(
            ranges
                .iter()
                .flat_map(|(range, weight)| range.clone().map(|face| (face, RBig::from(*weight)))),
        ),
        _ => normalised((die.ends[0].0..=die.ends[0].1).map(|face| (face, RBig::ONE))),
    };
    let are_plain = die.new_dice_are_plain;
    die.shapings.iter().fold(plain.clone(), |die, shaping| {
        let new = if are_plain { &plain } else { &die };
        let ends = (*new.keys().next().unwrap(), *new.keys().last().unwrap());
        let meets = |conditions: &[Condition], face: i64| {
            conditions.iter().any(|condition| condition.test.faces(ends).contains(face))
        };
        let new = match shaping {
            Shaping::Reroll(conditions) => {
                normalised(new.clone().into_iter().filter(|(face, _)| !meets(conditions, *face)))
            }
            _ => new.clone(),
        };
        let pairs = die
            .iter()
            .flat_map(|(&first, p)| new.iter().map(move |(&second, q)| (first, second, p * q)));
        normalised(pairs.map(|(first, second, chance)| match shaping {
            Shaping::Reroll(conditions) | Shaping::RerollOnce(conditions) => {
                (if meets(conditions, first) { second } else { first }, chance)
            }
            Shaping::AtLeast(least) => (first.max(*least), chance),
            Shaping::AtMost(most) => (first.min(*most), chance),
        }))
    })
}

/// For each die of the current throw, this holds which face it shows and the list of all its faces.
struct Odometer {
    wheels: Vec<(usize, Vec<(i64, RBig)>)>,
    next: usize,
}

impl DieSource for Odometer {
    fn die(&mut self, die: &ShapedDie<'_>, _: &mut u64) -> Option<Die> {
        if self.next == self.wheels.len() {
            self.wheels.push((0, faces(die).into_iter().collect()));
        }
        let (shown, faces) = &self.wheels[self.next];
        self.next += 1;
        Some(Die { value: faces[*shown].0, ..Die::default() })
    }
}

/// Enumerates the chances of a roll, or returns `None` if there are more than `most_throws`
/// sequences.
pub(super) fn chances(roll: &Roll, most_throws: usize) -> Option<Result<Chances, Error>> {
    let throw =
        |dice: &mut Odometer| Ok(Some(roller::throw(roll, dice, &Budget::default())?.total));
    Some(every_throw(throw, most_throws)?.map(Chances::from_iter))
}

/// Works like [`chances`], and leaves out the throws in which the game's condition fails.
pub(super) fn chances_of_a_game(
    roll: &Roll,
    most_throws: usize,
) -> Option<Result<HashMap<Value, RBig>, Error>> {
    let budget = Budget::default();
    let program = game::program(roll, &budget).unwrap();
    let mut player = game::Player::new(roll, &program);
    every_throw(|dice| Ok(player.attempt(dice, &budget)?.map(|throw| throw.value)), most_throws)
}

fn every_throw<T: Eq + Hash>(
    mut throw: impl FnMut(&mut Odometer) -> Result<Option<T>, Error>,
    most_throws: usize,
) -> Option<Result<HashMap<T, RBig>, Error>> {
    let mut odometer = Odometer { wheels: Vec::new(), next: 0 };
    let mut chances: HashMap<T, RBig> = HashMap::new();
    for _ in 0..most_throws {
        odometer.next = 0;
        let result = match throw(&mut odometer) {
            Ok(result) => result,
            Err(error) => return Some(Err(error)),
        };
        if odometer.wheels.iter().map(|(_, faces)| faces.len() as f64).product::<f64>()
            > 20.0 * most_throws as f64
        {
            return None;
        }
        if let Some(result) = result {
            *chances.entry(result).or_default() += odometer
                .wheels
                .iter()
                .fold(RBig::ONE, |chance, (shown, faces)| chance * &faces[*shown].1);
        }
        while odometer.wheels.pop_if(|(shown, faces)| *shown + 1 == faces.len()).is_some() {}
        match odometer.wheels.last_mut() {
            Some((shown, _)) => *shown += 1,
            None => return Some(Ok(chances)),
        }
    }
    None
}
