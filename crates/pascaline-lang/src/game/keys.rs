//! Finds a call again from its function and its values, among millions.
//!
//! Most calls have a few small values, and these are packed into one word.

use super::slices::Slices;
use super::store::Value;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use pascaline_dice::to_usize;

/// A key holds a flag, then its function, then its values. The flag marks the index of a long key.
const VALUE_BITS: u32 = 52;
const LONG: u64 = 1 << 63;
const KIND_BITS: u32 = 2;
/// Keys that differ only in so many low bits are kept side by side, since they are met together.
const NEARBY_BITS: u32 = 3;

#[derive(Clone, Copy)]
pub(crate) struct Key(u64);

#[derive(Default)]
pub(crate) struct Keys {
    /// Bytes need no alignment, so an entry takes 12 of them.
    table: HashTable<([u8; 8], u32)>,
    long: Slices<Value>,
}

fn hash(key: u64) -> u64 {
    let product = u128::from(key >> NEARBY_BITS) * 0x9e37_79b9_7f4a_7c15;
    let mixed = u64::try_from((product ^ product >> 64) & u128::from(u64::MAX)).unwrap_or_default();
    // The table places an entry by the low bits, and tells neighbours apart by the high ones.
    mixed.wrapping_add((key & ((1 << NEARBY_BITS) - 1)) * (1 << 57 | 1))
}

/// Returns how many bits each of so many values has beside its kind.
#[inline]
fn room(count: usize) -> u32 {
    (VALUE_BITS / u32::try_from(count.max(1)).unwrap_or(u32::MAX)).saturating_sub(KIND_BITS)
}

#[inline]
fn packed(function: usize, values: &[Value]) -> Option<Key> {
    let bits = Some(room(values.len())).filter(|&bits| bits > 0)?;
    let mut key =
        Some(function as u64).filter(|&function| function < LONG >> VALUE_BITS)? << VALUE_BITS;
    let mut fields = 0;
    for value in values {
        let (kind, number) = match *value {
            Value::Number(number) => (0, number.wrapping_add(1 << (bits - 1)).cast_unsigned()),
            Value::Label(label) => (1, label as u64),
            Value::Tuple(tuple) => (2, tuple as u64),
            Value::Pool(pool) => (3, pool as u64),
            _ => return None,
        };
        if number >> bits != 0 {
            return None;
        }
        fields = (fields << KIND_BITS | kind) << bits | number;
    }
    key |= fields;
    Some(Key(key))
}

impl Keys {
    /// Returns the key of a call, and the bytes that it takes if it is new.
    #[inline]
    pub(super) fn key(&mut self, function: usize, values: &[Value]) -> (Key, usize) {
        const BYTES_PER_ENTRY: usize = 40;
        packed(function, values).map_or_else(
            || {
                (
                    self.long_key(function, values),
                    BYTES_PER_ENTRY + Slices::<Value>::bytes(values.len() + 1),
                )
            },
            |key| (key, BYTES_PER_ENTRY),
        )
    }

    fn long_key(&mut self, function: usize, values: &[Value]) -> Key {
        Key(LONG | self.long.insert(&[values, &[Value::Label(function)]].concat()).0 as u64)
    }

    /// Returns the number that goes with a key. If the key is new, that becomes `next`.
    #[inline]
    pub(super) fn number(&mut self, Key(key): Key, next: u32) -> u32 {
        let bytes = key.to_ne_bytes();
        let rehash = |entry: &([u8; 8], u32)| hash(u64::from_ne_bytes(entry.0));
        match self.table.entry(hash(key), |entry| entry.0 == bytes, rehash) {
            Entry::Occupied(known) => known.get().1,
            Entry::Vacant(place) => place.insert((bytes, next)).get().1,
        }
    }

    pub(super) fn function(&self, Key(key): Key) -> usize {
        match (key & LONG != 0).then(|| self.long.get(to_usize(key ^ LONG))) {
            Some([.., Value::Label(function)]) => *function,
            _ => to_usize(key >> VALUE_BITS),
        }
    }

    /// Returns the values of a call, which are `count` in number.
    #[inline]
    pub(super) fn values(&self, Key(key): Key, count: usize) -> impl Iterator<Item = Value> {
        let bits = room(count);
        (0..count).map(move |index| {
            if key & LONG != 0 {
                return self.long.get(to_usize(key ^ LONG))[index];
            }
            let field = key >> ((count - 1 - index) * (bits + KIND_BITS) as usize);
            let number = field & ((1 << bits) - 1);
            match field >> bits & ((1 << KIND_BITS) - 1) {
                0 => Value::Number(number.cast_signed() - (1 << (bits - 1))),
                1 => Value::Label(to_usize(number)),
                2 => Value::Tuple(to_usize(number)),
                _ => Value::Pool(to_usize(number)),
            }
        })
    }
}

#[test]
fn a_key_gives_back_its_call_and_differs_from_the_others() {
    use rand::{Rng, SeedableRng};
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let (mut keys, mut plain) = (Keys::default(), std::collections::HashMap::new());
    for _ in 0..20_000 {
        let count = random.random_range(0..20);
        // A function always has the same number of values.
        let function = count + 20 * (random.random_range(0..4_usize) << random.random_range(0..8));
        let mut value = |_| {
            let number =
                random.random::<i64>() >> random.random_range(0..64).max(64 - 60 / count.max(1));
            let index = to_usize(number.unsigned_abs() % (1 << 31));
            [
                Value::Number(number),
                Value::Label(index),
                Value::Tuple(index),
                Value::Pool(index),
                Value::Lazy(index),
            ][random.random_range(0..9_usize).saturating_sub(4)]
        };
        let values: Vec<_> = (0..count).map(&mut value).collect();
        let (key, _) = keys.key(function, &values);
        assert_eq!(
            (keys.function(key), keys.values(key, count).collect()),
            (function, values.clone())
        );
        let next = pascaline_dice::short_index(plain.len());
        assert_eq!(keys.number(key, next), *plain.entry((function, values)).or_insert(next));
    }
}
