//! A small neural network that guesses which move has the shortest proof.
//!
//! It only orders moves, so it cannot change a score. Its arithmetic is in integers, so every
//! processor searches the same nodes.
//!
//! The file is the four tables of [`Network`], in order, as little-endian 16-bit integers.

pub mod features;

use crate::lanes::Register;
use features::{Features, PLANE_BITS, PLANES, set_bits};
use std::sync::LazyLock;

/// The number of units in the first hidden layer.
pub const WIDE: usize = 128;
/// The number of units in the second hidden layer.
pub const NARROW: usize = 32;
/// A stored weight is the real one times two to this power.
pub const SCALE_BITS: u32 = 9;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct WeightRow<const N: usize, T = i16>([T; N]);

/// All tables but the first come in two halves, one for each side to move.
pub(crate) struct Network {
    /// A row for each input.
    inputs: Vec<WeightRow<WIDE>>,
    /// The file has a row for each wide unit. Here the rows of each pair of units are interleaved.
    hidden: Vec<WeightRow<NARROW, [i16; 2]>>,
    /// What the narrow units say for a move, by the cell that it fills.
    by_cell: Vec<WeightRow<NARROW>>,
    /// What they add for each threat that it makes, by the threat's cell.
    by_threat: Vec<WeightRow<NARROW>>,
}

impl Network {
    pub(crate) fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::decode(include_bytes!("../../data/policy.bin")));
        &NETWORK
    }

    fn decode(file: &[u8]) -> Self {
        let mut weights = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let inputs = read_rows(&mut weights, PLANES * PLANE_BITS);
        let [by_wide_unit, by_cell, by_threat] =
            [WIDE, PLANE_BITS, PLANE_BITS].map(|rows| read_rows(&mut weights, 2 * rows));
        let pairs = by_wide_unit.as_chunks::<2>().0.iter();
        let hidden =
            pairs.map(|pair| WeightRow(std::array::from_fn(|unit| pair.map(|row| row.0[unit]))));
        Self { inputs, hidden: hidden.collect(), by_cell, by_threat }
    }

    /// Returns a signed number for each safe move: the higher, the sooner to try it.
    #[inline(always)]
    pub(crate) fn merits<R: Register>(&self, features: &Features) -> [u64; 8] {
        let narrow = self.narrow_layer::<R>(&self.wide_layer(features), features.side);
        let half = features.side * PLANE_BITS;
        let mut merits = [0; 8];
        for lane in (0..7).filter(|&lane| features.moves[lane] != 0) {
            let mut weights = self.by_cell[half + features.moves[lane].trailing_zeros() as usize];
            for threat in set_bits(features.new_threats[lane]) {
                weights.add(&self.by_threat[half + threat]);
            }
            merits[lane] = i64::from(weights.dot(&narrow)) as u64;
        }
        merits
    }

    #[inline(always)]
    fn wide_layer(&self, features: &Features) -> WeightRow<WIDE> {
        let mut units = WeightRow([0; WIDE]);
        for (rows, plane) in self.inputs.chunks_exact(PLANE_BITS).zip(features.planes) {
            for input in set_bits(plane) {
                units.add(&rows[input]);
            }
        }
        for unit in &mut units.0 {
            *unit = (*unit).max(0);
        }
        units
    }

    #[inline(always)]
    fn narrow_layer<R: Register>(&self, wide: &WeightRow<WIDE>, side: usize) -> WeightRow<NARROW> {
        let rows = &self.hidden[side * WIDE / 2..][..WIDE / 2];
        let sums = R::weighted_sums(rows.iter().map(|row| &row.0).zip(wide.0.as_chunks().0));
        let mut units = WeightRow([0; NARROW]);
        for (unit, sum) in units.0.iter_mut().zip(sums) {
            *unit = (sum >> SCALE_BITS).clamp(0, i16::MAX.into()) as i16;
        }
        units
    }
}

fn read_rows<const N: usize>(
    weights: &mut impl Iterator<Item = i16>,
    count: usize,
) -> Vec<WeightRow<N>> {
    let mut next = || weights.next().expect("the file was trained for these sizes");
    (0..count).map(|_| WeightRow(std::array::from_fn(|_| next()))).collect()
}

impl<const N: usize> WeightRow<N> {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (sum, term) in self.0.iter_mut().zip(other.0) {
            *sum = sum.wrapping_add(term);
        }
    }

    /// Returns the dot product, on the same scale as its factors.
    #[inline(always)]
    fn dot(&self, other: &Self) -> i32 {
        let mut sum = 0_i32;
        for (&left, &right) in self.0.iter().zip(&other.0) {
            sum = sum.wrapping_add(i32::from(left) * i32::from(right));
        }
        sum >> SCALE_BITS
    }
}
