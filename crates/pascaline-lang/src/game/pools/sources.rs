//! In how many ways the dice, the cards or the listed rolls of one source can show a face.

use crate::game::stop::Done;
use crate::game::store::{Member, Store, Value, whole};
use crate::game::table::{Outcomes, product_work};
use pascaline_dice::{Limbs, UBig, to_usize};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// How many show the face, the word that the state then holds, and the weight of that.
pub(super) type Way = (u64, i64, UBig);

pub(super) enum Source {
    /// A state holds how many are left to roll or to draw. `faces` runs from the highest, and
    /// `total` also weighs the faces that show nothing.
    Counted { count: u64, faces: Outcomes, total: UBig, is_drawn: bool },
    /// A state holds what is left of the pool that was rolled. The empty pool has the index 0.
    Listed(Outcomes),
}

/// Counts the ways to choose `chosen` things among `all`.
fn binomial(all: &UBig, chosen: u64, store: &mut Store) -> Done<UBig> {
    let Ok(all) = u64::try_from(all) else { return Err(pascaline_dice::Error::Overflow.into()) };
    let Some(others) = all.checked_sub(chosen) else { return Ok(UBig::ZERO) };
    let mut ways = UBig::ONE;
    for done in 0..chosen.min(others) {
        store.meter.spend(2 * product_work(&ways, &UBig::ONE))?;
        ways = ways * (all - done) / (done + 1);
    }
    Ok(ways)
}

impl Source {
    pub(super) fn dice(count: u64, die: &Outcomes) -> Self {
        let faces = die.iter().rev().filter(|face| face.0 != Value::EMPTY).cloned().collect();
        Self::Counted { count, faces, total: die.iter().map(|face| &face.1).sum(), is_drawn: false }
    }

    pub(super) fn draw(count: u64, deck: &[Member]) -> Self {
        let faces: Outcomes = deck.iter().map(|&(face, cards)| (face, cards.into())).collect();
        Self::Counted {
            count,
            total: faces.iter().map(|face| &face.1).sum(),
            faces,
            is_drawn: true,
        }
    }

    pub(super) fn faces(&self, store: &Store) -> Vec<Value> {
        match self {
            Self::Counted { faces, .. } => faces.iter().map(|face| face.0).collect(),
            Self::Listed(pools) => {
                let members = pools.iter().flat_map(|pool| store.members(index(pool.0)));
                members.map(|member| member.0).collect()
            }
        }
    }

    /// Returns the words that a first state can hold, with their weights.
    pub(super) fn starts(&self) -> Done<Vec<(i64, UBig)>> {
        match self {
            Self::Counted { count, .. } => Ok(vec![(whole(*count)?, UBig::ONE)]),
            Self::Listed(pools) => {
                pools.iter().map(|it| Ok((whole(index(it.0))?, it.1.clone()))).collect()
            }
        }
    }
}

fn index(pool: Value) -> usize {
    let Value::Pool(pool) = pool else { unreachable!("a listed source holds pools") };
    pool
}

/// Where a source stands at one face.
pub(super) struct Turn {
    face: Value,
    /// How many of its own faces have been passed.
    passed: usize,
    /// The weight of this face, and that of all that is left after it.
    weight: UBig,
    left: UBig,
    ways: FxHashMap<i64, Rc<[Way]>>,
    rests: FxHashMap<i64, UBig>,
}

impl Turn {
    pub(super) fn first(source: &Source) -> Self {
        let left =
            if let Source::Counted { total, .. } = source { total.clone() } else { UBig::ONE };
        let (ways, rests) = Default::default();
        Self { face: Value::EMPTY, passed: 0, weight: UBig::ZERO, left, ways, rests }
    }

    pub(super) fn advance(&mut self, source: &Source, face: Value) {
        let before = std::mem::take(&mut self.weight);
        self.face = face;
        self.rests.clear();
        if let Source::Counted { faces, .. } = source
            && let Some((_, weight)) = faces.get(self.passed).filter(|next| next.0 == face)
        {
            self.passed += 1;
            self.weight = weight.clone();
            self.left -= weight;
        }
        // Dice can show two faces of one weight in the same ways, unless the second is their last.
        let are_dice = matches!(source, Source::Counted { is_drawn: false, .. });
        if !are_dice || self.weight != before || self.left.is_zero() {
            self.ways.clear();
        }
    }

    #[inline(always)]
    pub(super) fn ways(
        &mut self,
        source: &Source,
        word: i64,
        store: &mut Store,
    ) -> Done<Rc<[Way]>> {
        match self.ways.get(&word) {
            Some(ways) => Ok(ways.clone()),
            None => self.new_ways(source, word, store),
        }
    }

    #[inline(never)]
    fn new_ways(&mut self, source: &Source, word: i64, store: &mut Store) -> Done<Rc<[Way]>> {
        let ways: Rc<[Way]> = match source {
            Source::Counted { is_drawn, .. } => {
                self.counted(word.unsigned_abs(), *is_drawn, store)?.into()
            }
            // The state goes on with the rest of the pool, so that rolls merge as they shrink.
            Source::Listed(_) => match store.members(to_usize(word)) {
                [(face, count), rest @ ..] if *face == self.face => {
                    let (count, rest) = (*count, rest.to_vec());
                    Rc::new([(count, whole(store.sorted_pool(&rest)?)?, UBig::ONE)])
                }
                _ => Rc::new([(0, word, UBig::ONE)]),
            },
        };
        self.ways.insert(word, ways.clone());
        Ok(ways)
    }

    fn counted(&self, count: u64, is_drawn: bool, store: &mut Store) -> Done<Vec<Way>> {
        let at_most =
            |number: &UBig| u64::try_from(number).map_or(count, |number| number.min(count));
        let all_if_any = |number: &UBig| if number.is_zero() { 0 } else { count };
        let [most, most_left] = [&self.weight, &self.left]
            .map(|it| if is_drawn { at_most(it) } else { all_if_any(it) });
        let least = count - most_left;
        let mut weight = if is_drawn {
            binomial(&self.weight, least, store)?
        } else {
            power(&self.weight, least, store)?
        };
        let mut ways = Vec::new();
        let mut held = store.meter.hold(0, 0)?;
        for shown in least..=most {
            store.meter.spend(3 * product_work(&weight, &self.weight))?;
            held.raise_to(ways.len() as u64 * (48 + 8 * weight.limb_count() as u64))?;
            let more = if is_drawn { &self.weight - shown } else { &self.weight * (count - shown) };
            let next = &weight * more / (shown + 1);
            ways.push((shown, whole(count - shown)?, std::mem::replace(&mut weight, next)));
        }
        Ok(ways)
    }

    /// Returns the weight of all the ways in which what is left can fall, unless that is 1.
    #[inline]
    pub(super) fn rest(
        &mut self,
        source: &Source,
        word: i64,
        store: &mut Store,
    ) -> Done<Option<&UBig>> {
        let Source::Counted { is_drawn, .. } = source else { return Ok(None) };
        if word == 0 {
            return Ok(None);
        }
        if !self.rests.contains_key(&word) {
            let ways = if *is_drawn { binomial } else { power };
            self.rests.insert(word, ways(&self.left, word.unsigned_abs(), store)?);
        }
        Ok(self.rests.get(&word))
    }
}

fn power(base: &UBig, exponent: u64, store: &mut Store) -> Done<UBig> {
    if *base <= UBig::ONE {
        return Ok(if exponent == 0 { UBig::ONE } else { base.clone() });
    }
    let words = (base.limb_count() as u64).saturating_mul(exponent) / 8 + 1;
    store.meter.spend(words.saturating_mul(words))?;
    Ok(base.pow(to_usize(exponent)))
}
