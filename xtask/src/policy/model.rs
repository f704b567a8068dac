//! The network in floating point, with its gradient. The layout is that of the solver's file.

use pascaline_connect4::workshop::{
    Features, NARROW, PLANE_BITS, PLANES, SCALE_BITS, WIDE, set_bits,
};

const HIDDEN: usize = PLANES * PLANE_BITS * WIDE;
const BY_CELL: usize = HIDDEN + 2 * WIDE * NARROW;
const BY_THREAT: usize = BY_CELL + 2 * PLANE_BITS * NARROW;
pub const WEIGHTS: usize = BY_THREAT + 2 * PLANE_BITS * NARROW;

/// One forward pass, kept for the backward one.
pub struct Pass {
    wide: [f32; WIDE],
    narrow: [f32; NARROW],
    /// For each column, the chance that the network gives it.
    pub chances: [f32; 7],
}

fn input_rows(features: &Features) -> impl Iterator<Item = usize> {
    let rows = |(plane, &bits): (usize, &u64)| {
        set_bits(bits).map(move |bit| (plane * PLANE_BITS + bit) * WIDE)
    };
    features.planes.iter().enumerate().flat_map(rows)
}

fn hidden_row(features: &Features, unit: usize) -> usize {
    HIDDEN + (features.side * WIDE + unit) * NARROW
}

fn output_rows(features: &Features, column: usize) -> impl Iterator<Item = usize> {
    let half = features.side * PLANE_BITS;
    let rows = move |table: usize, cells: u64| {
        set_bits(cells).map(move |cell| table + (half + cell) * NARROW)
    };
    rows(BY_CELL, features.moves[column]).chain(rows(BY_THREAT, features.new_threats[column]))
}

fn add<const N: usize>(sums: &mut [f32], row: &[f32], times: f32) {
    sums[..N].iter_mut().zip(&row[..N]).for_each(|(sum, weight)| *sum += weight * times);
}

fn dot(left: &[f32; NARROW], right: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right[..NARROW].as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += left[lane] * right[lane]);
    }
    sums.iter().sum()
}

impl Pass {
    pub fn forward(weights: &[f32], features: &Features) -> Self {
        let (mut wide, mut narrow) = ([0.0; WIDE], [0.0; NARROW]);
        input_rows(features).for_each(|row| add::<WIDE>(&mut wide, &weights[row..], 1.0));
        for (unit, &value) in wide.iter().enumerate().filter(|(_, value)| **value > 0.0) {
            add::<NARROW>(&mut narrow, &weights[hidden_row(features, unit)..], value);
        }
        narrow = narrow.map(|value| value.max(0.0));
        let merits: [f32; 7] = std::array::from_fn(|column| match features.moves[column] {
            0 => f32::NEG_INFINITY,
            _ => output_rows(features, column).map(|row| dot(&narrow, &weights[row..])).sum(),
        });
        let highest = merits.into_iter().fold(f32::NEG_INFINITY, f32::max);
        let odds = merits.map(|merit| (merit - highest).exp());
        Self { wide, narrow, chances: odds.map(|one| one / odds.iter().sum::<f32>()) }
    }

    /// Adds to `gradient`, given the slope of the loss along each column's merit.
    pub fn backward(
        &self,
        weights: &[f32],
        features: &Features,
        slopes: [f32; 7],
        gradient: &mut [f32],
    ) {
        let (mut wide, mut narrow) = ([0.0; WIDE], [0.0; NARROW]);
        for column in (0..7).filter(|&column| features.moves[column] != 0) {
            for row in output_rows(features, column) {
                add::<NARROW>(&mut narrow, &weights[row..], slopes[column]);
                add::<NARROW>(&mut gradient[row..], &self.narrow, slopes[column]);
            }
        }
        let narrow =
            std::array::from_fn(|unit| if self.narrow[unit] > 0.0 { narrow[unit] } else { 0.0 });
        for (unit, &value) in self.wide.iter().enumerate().filter(|(_, value)| **value > 0.0) {
            let row = hidden_row(features, unit);
            wide[unit] = dot(&narrow, &weights[row..]);
            add::<NARROW>(&mut gradient[row..], &narrow, value);
        }
        input_rows(features).for_each(|row| add::<WIDE>(&mut gradient[row..], &wide, 1.0));
    }
}

pub fn encode(weights: &[f32]) -> Vec<u8> {
    let scale = f32::from(1_u16 << SCALE_BITS);
    weights.iter().flat_map(|weight| ((weight * scale).round() as i16).to_le_bytes()).collect()
}
