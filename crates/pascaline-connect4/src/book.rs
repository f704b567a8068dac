//! Exact scores of opening positions, worked out in advance.
//!
//! ```text
//! bytes 0..6    "C4BOOK"
//! byte  6       version of the format: 1
//! byte  7       the most tokens in any position
//! bytes 8..12   CRC-32 of the records, little-endian
//! then          records of 5 bytes, big-endian and ascending: code × 64 + score + 32
//! ```

use crate::{Position, bits};
use std::sync::LazyLock;

const MAGIC: &[u8; 7] = b"C4BOOK\x01";
/// A code takes two bits a token and one a column, and has 34 bits of room.
#[cfg(any(test, feature = "workshop"))]
const MOST_TOKENS: usize = 13;
const SCORE_BITS: u32 = 6;
const SCORE_OFFSET: i32 = 32;

pub(crate) struct Book {
    depth: usize,
    records: &'static [[u8; 5]],
}

impl Book {
    pub(crate) fn built_in() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            Book::decode(include_bytes!("../data/book.bin"))
                .expect("the book is checked by the tests")
        });
        &BOOK
    }

    /// Returns `None` if the file is of another version, or damaged.
    pub(crate) fn decode(file: &'static [u8]) -> Option<Self> {
        let (&depth, rest) = file.strip_prefix(MAGIC)?.split_first()?;
        let (checksum, body) = rest.split_first_chunk()?;
        let (records, []) = body.as_chunks() else { return None };
        (crc32fast::hash(body) == u32::from_le_bytes(*checksum))
            .then_some(Self { depth: depth.into(), records })
    }

    /// Returns the most tokens in any position of the book.
    pub(crate) fn depth(&self) -> usize {
        self.depth
    }

    pub(crate) fn score(&self, position: Position) -> Option<i32> {
        if position.tokens() > self.depth {
            return None;
        }
        let found = self.records.binary_search_by_key(&code(position), |record| split(record).0);
        found.ok().map(|index| split(&self.records[index]).1)
    }

    #[cfg(any(test, feature = "workshop"))]
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Position, i32)> {
        self.records.iter().map(split).map(|(code, score)| (position(code), score))
    }
}

fn split(&[a, b, c, d, e]: &[u8; 5]) -> (u64, i32) {
    let record = u64::from_be_bytes([0, 0, 0, a, b, c, d, e]);
    (record >> SCORE_BITS, (record % (1 << SCORE_BITS)) as i32 - SCORE_OFFSET)
}

/// Returns a code that a position shares with its mirror, and with no other. From the low bits up,
/// each column gives `01` for a token of the waiting side and `11` for one of the mover, then a
/// `0`.
fn code(position: Position) -> u64 {
    let one_way = |Position { mover, taken }: Position| {
        let (mut code, mut length) = (0, 0);
        for column in 0..7 {
            for row in 0..(taken & bits::column(column)).count_ones() as usize {
                code |= (1 | (mover >> (8 * column + row) & 1) << 1) << length;
                length += 2;
            }
            length += 1;
        }
        code
    };
    one_way(position).min(one_way(position.mirrored()))
}

#[cfg(any(test, feature = "workshop"))]
fn position(mut code: u64) -> Position {
    let mut position = Position::EMPTY;
    for column in 0..7 {
        let mut cell = 1 << (8 * column);
        while code & 1 == 1 {
            position.taken |= cell;
            position.mover |= cell * (code >> 1 & 1);
            (code, cell) = (code >> 2, cell << 1);
        }
        code >>= 1;
    }
    position
}

/// Returns the file for these scores. Positions with too many tokens are left out.
#[cfg(any(test, feature = "workshop"))]
pub(crate) fn encode(scores: impl Iterator<Item = (Position, i32)>) -> Vec<u8> {
    let mut depth = 0;
    let mut records = std::collections::BTreeSet::new();
    for (position, score) in scores.filter(|(position, _)| position.tokens() <= MOST_TOKENS) {
        depth = depth.max(position.tokens() as u8);
        records.insert(code(position) << SCORE_BITS | (score + SCORE_OFFSET) as u64);
    }
    let body: Vec<u8> =
        records.iter().flat_map(|record| record.to_be_bytes().into_iter().skip(3)).collect();
    [MAGIC, &[depth][..], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}
