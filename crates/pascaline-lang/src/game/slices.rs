//! Short lists, each kept once and known by its index.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use pascaline_dice::short_index;
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};

/// The lists lie end to end, since there may be millions of them.
pub(crate) struct Slices<T> {
    items: Vec<T>,
    starts: Vec<u32>,
    /// Each entry is a list's hash and its index, so that the table grows without reading lists.
    table: HashTable<(u32, u32)>,
}

impl<T> Default for Slices<T> {
    fn default() -> Self {
        Self { items: Vec::new(), starts: vec![0], table: HashTable::new() }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "half of a hash is enough")]
fn hash<T: Hash>(slice: &[T]) -> u32 {
    let mut hasher = FxHasher::default();
    slice.iter().for_each(|item| item.hash(&mut hasher));
    hasher.finish() as u32
}

/// The table reads both ends of a hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<T: Copy + Eq + Hash> Slices<T> {
    /// Starts with room for a few dozen lists, which saves growing many small tables.
    pub(super) fn with_room() -> Self {
        Self {
            items: Vec::with_capacity(400),
            table: HashTable::with_capacity(50),
            ..Self::default()
        }
    }

    /// Returns the most bytes that a list of this length takes, with the room left for growth.
    pub(super) const fn bytes(length: usize) -> usize {
        24 + length * size_of::<T>() * 3 / 2
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> &[T] {
        &self.items[self.starts[index] as usize..self.starts[index + 1] as usize]
    }

    /// Returns the index of a list, and whether the list is new.
    #[inline]
    pub(super) fn insert(&mut self, slice: &[T]) -> (usize, bool) {
        let Self { items, starts, table } = self;
        let wanted = hash(slice);
        let is_it = |&(hash, index): &(u32, u32)| {
            let index = index as usize;
            hash == wanted
                && items[starts[index] as usize..starts[index + 1] as usize].iter().eq(slice)
        };
        match table.entry(widened(wanted), is_it, |&(hash, _)| widened(hash)) {
            Entry::Occupied(known) => (known.get().1 as usize, false),
            Entry::Vacant(place) => {
                let index = starts.len() - 1;
                place.insert((wanted, short_index(index)));
                items.extend_from_slice(slice);
                starts.push(short_index(items.len()));
                (index, true)
            }
        }
    }

    pub(super) fn clear(&mut self) {
        self.items.clear();
        self.starts.truncate(1);
        self.table.clear();
    }
}
