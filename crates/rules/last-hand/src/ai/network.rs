//! A small neural network that turns a position into a chance of winning.
//!
//! It uses only arithmetic that IEEE 754 fixes exactly, so it gives the same bits in the browser.

use std::array;

pub(crate) const INPUTS: usize = 74;
pub(crate) const HIDDEN: usize = 32;
/// A stored row is its scale, as a little-endian `f32`, and then a signed byte for each weight.
const ROW_BYTES: usize = 4 + HIDDEN;
/// A row for each input, and then the output's.
pub(crate) type Stored = [u8; (INPUTS + 1) * ROW_BYTES];

pub(crate) type Inputs = [f32; INPUTS];
pub(crate) type Row = [f32; HIDDEN];

/// One hidden layer of rectified units. An input that is always 1 serves as their bias.
pub(crate) struct Network {
    pub rows: Vec<Row>,
    pub output: Row,
}

impl Network {
    pub(crate) fn load(stored: &Stored) -> Self {
        let unpack = |&[a, b, c, d, ref weights @ ..]: &[u8; ROW_BYTES]| {
            array::from_fn(|unit| f32::from(weights[unit] as i8) * f32::from_le_bytes([a, b, c, d]))
        };
        let mut rows: Vec<Row> = stored.as_chunks().0.iter().map(unpack).collect();
        Self { output: rows.pop().expect("the last row is the output's"), rows }
    }

    pub(crate) fn chance(&self, inputs: &Inputs) -> f32 {
        self.read_out(&self.hidden(inputs))
    }

    pub(crate) fn hidden(&self, inputs: &Inputs) -> Row {
        let mut sums = [0.0; HIDDEN];
        for (row, &input) in self.rows.iter().zip(inputs) {
            if input != 0.0 {
                add_scaled(&mut sums, row, input);
            }
        }
        sums.map(|sum| sum.max(0.0))
    }

    pub(crate) fn read_out(&self, hidden: &Row) -> f32 {
        let score: f32 = hidden.iter().zip(&self.output).map(|(unit, weight)| unit * weight).sum();
        // An S-curve that needs no `exp`.
        0.5 + 0.5 * score / (4.0 + score * score).sqrt()
    }
}

#[inline]
pub(crate) fn add_scaled(sums: &mut Row, row: &Row, scale: f32) {
    for unit in 0..HIDDEN {
        sums[unit] += row[unit] * scale;
    }
}
