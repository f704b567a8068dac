//! Every set of up to a given number of dice, linked by adding or removing one.

use crate::Dice;
use std::collections::HashMap;
use std::sync::LazyLock;

pub(crate) static THREE_DICE: LazyLock<Lattice> = LazyLock::new(|| Lattice::new(3));
pub(crate) static FIVE_DICE: LazyLock<Lattice> = LazyLock::new(|| Lattice::new(5));

pub(crate) struct Lattice {
    pub dice: usize,
    /// The sets go from the fewest dice up, so the keeps come first and the whole hands last.
    pub sets: Vec<Dice>,
    /// For each keep, the sets with one more die.
    pub larger: Vec<[u16; 6]>,
    /// For each set, those with one die fewer.
    pub smaller: Vec<Vec<u16>>,
    indices: HashMap<Dice, usize>,
}

impl Lattice {
    fn new(dice: usize) -> Self {
        let mut lattice = Self {
            dice,
            sets: vec![Dice::NONE],
            larger: Vec::new(),
            smaller: vec![Vec::new()],
            indices: HashMap::from([(Dice::NONE, 0)]),
        };
        while lattice.sets[lattice.keeps()].len() < dice {
            let keep = lattice.keeps();
            let larger = [1, 2, 3, 4, 5, 6].map(|face| {
                let set = lattice.sets[keep].with(face);
                let index = *lattice.indices.entry(set).or_insert(lattice.sets.len());
                if index == lattice.sets.len() {
                    lattice.sets.push(set);
                    lattice.smaller.push(Vec::new());
                }
                lattice.smaller[index].push(keep as u16);
                index as u16
            });
            lattice.larger.push(larger);
        }
        lattice
    }

    /// Returns how many sets are not whole hands.
    pub(crate) fn keeps(&self) -> usize {
        self.larger.len()
    }

    pub(crate) fn hands(&self) -> &[Dice] {
        &self.sets[self.keeps()..]
    }

    pub(crate) fn index(&self, set: Dice) -> usize {
        self.indices[&set]
    }
}
