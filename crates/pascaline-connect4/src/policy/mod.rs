//! A small neural network that guesses which move has the shortest proof.
//!
//! It only orders moves, so it cannot change a score. Its arithmetic is done in a fixed order,
//! so every processor searches the same nodes.
//!
//! The file is the four tables of [`Network`], in order, as little-endian 16-bit integers.

pub mod features;

use crate::lanes::{self, Lanes};
use crate::search::{Children, Node};
use features::{Features, PLANE_BITS, PLANES, set_bits};
use std::sync::LazyLock;

/// Units in the first hidden layer.
pub const WIDE: usize = 128;
/// Units in the second.
pub const NARROW: usize = 32;
/// A stored weight is the real one times this.
pub const SCALE: f32 = 512.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<T, const N: usize>([T; N]);

/// The tables of `NARROW` columns come in two halves, one for each side to move.
pub(crate) struct Network {
    /// A row for each input.
    inputs: Vec<Row<i16, WIDE>>,
    /// A row for each wide unit.
    hidden: Vec<Row<f32, NARROW>>,
    /// What the narrow units say for a move, by the cell that it fills.
    by_cell: Vec<Row<f32, NARROW>>,
    /// What they add for each threat that it makes, by the threat's cell.
    by_threat: Vec<Row<f32, NARROW>>,
}

impl Network {
    pub(crate) fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::decode(include_bytes!("../../data/policy.bin")));
        &NETWORK
    }

    fn decode(file: &[u8]) -> Self {
        let mut weights = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let mut next = || weights.next().expect("the file was trained for these sizes");
        let inputs =
            (0..PLANES * PLANE_BITS).map(|_| Row(std::array::from_fn(|_| next()))).collect();
        let mut table = |rows: usize| {
            (0..2 * rows).map(|_| Row(std::array::from_fn(|_| f32::from(next()) / SCALE))).collect()
        };
        Self {
            inputs,
            hidden: table(WIDE),
            by_cell: table(PLANE_BITS),
            by_threat: table(PLANE_BITS),
        }
    }

    /// A signed number for each safe move: the higher, the sooner to try it.
    #[inline(always)]
    pub(crate) fn merits<L: Lanes>(
        &self,
        node: &Node,
        target: i32,
        children: &Children<L>,
    ) -> [u64; 8] {
        let features = Features::of(node, target, children);
        let narrow = self.narrow_layer(&self.wide_layer(&features), features.side);
        let half = features.side * PLANE_BITS;
        let mut merits = [0; 8];
        for lane in lanes::each(children.legal) {
            let mut weights = self.by_cell[half + features.moves[lane].trailing_zeros() as usize].0;
            for threat in set_bits(features.new_threats[lane]) {
                weights = added(weights, &self.by_threat[half + threat].0, 1.0);
            }
            merits[lane] = i64::from(dot(&weights, &narrow) as i32) as u64;
        }
        merits
    }

    #[inline(always)]
    fn wide_layer(&self, features: &Features) -> [f32; WIDE] {
        let mut sums = [0_i16; WIDE];
        for (rows, plane) in self.inputs.chunks_exact(PLANE_BITS).zip(features.planes) {
            for input in set_bits(plane) {
                for (sum, weight) in sums.iter_mut().zip(rows[input].0) {
                    *sum = sum.wrapping_add(weight);
                }
            }
        }
        let mut units = [0.0; WIDE];
        for (unit, sum) in units.iter_mut().zip(sums) {
            *unit = sum.max(0).into();
        }
        units
    }

    #[inline(always)]
    fn narrow_layer(&self, wide: &[f32; WIDE], side: usize) -> [f32; NARROW] {
        // Four partial sums, so that each addition need not wait for the one before.
        let [mut a, mut b, mut c, mut d] = [[0.0; NARROW]; 4];
        let rows = self.hidden[side * WIDE..][..WIDE].as_chunks::<4>().0;
        for (rows, units) in rows.iter().zip(wide.as_chunks::<4>().0) {
            a = added(a, &rows[0].0, units[0]);
            b = added(b, &rows[1].0, units[1]);
            c = added(c, &rows[2].0, units[2]);
            d = added(d, &rows[3].0, units[3]);
        }
        let mut units = added(added(a, &b, 1.0), &added(c, &d, 1.0), 1.0);
        for unit in &mut units {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        units
    }
}

#[inline(always)]
fn added(mut sums: [f32; NARROW], row: &[f32; NARROW], times: f32) -> [f32; NARROW] {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * times;
    }
    sums
}

/// Folded in halves, which vectorises without changing the order of the additions.
#[inline(always)]
fn dot(left: &[f32; NARROW], right: &[f32; NARROW]) -> f32 {
    let mut terms = *left;
    for (term, factor) in terms.iter_mut().zip(right) {
        *term *= factor;
    }
    for half in [16, 8, 4, 2, 1] {
        for index in 0..half {
            terms[index] += terms[index + half];
        }
    }
    terms[0]
}
