//! What only a network in training needs: a start, a gradient step, and a stored form.

use std::array;

use game_core::Chance;

use crate::ai::network::{INPUTS, Inputs, Network, Row, add_scaled};

impl Network {
    pub(super) fn random(chance: &mut Chance) -> Self {
        let mut row = || array::from_fn(|_| (chance.fraction() - 0.5) * 0.4);
        Self { rows: (0..INPUTS).map(|_| row()).collect(), output: row() }
    }

    /// One step of gradient descent toward `target`. Returns what the network said beforehand.
    pub(super) fn learn(&mut self, inputs: &Inputs, target: f32, rate: f32) -> f32 {
        let hidden = self.hidden(inputs);
        let said = self.read_out(&hidden);
        let step = rate * (target - said);
        let blame: Row = array::from_fn(|unit| self.output[unit] * f32::from(hidden[unit] > 0.0));
        add_scaled(&mut self.output, &hidden, step);
        for (row, &input) in self.rows.iter_mut().zip(inputs) {
            if input != 0.0 {
                add_scaled(row, &blame, step * input);
            }
        }
        said
    }

    /// The bytes that [`Network::load`] reads.
    pub(super) fn store(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in self.rows.iter().chain([&self.output]) {
            let largest = row.iter().map(|weight| weight.abs()).fold(f32::EPSILON, f32::max);
            let scale = largest / f32::from(i8::MAX);
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.map(|weight| (weight / scale).round() as i8 as u8));
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use game_core::Seed;

    use super::*;

    #[test]
    fn a_network_learns_and_keeps_what_it_learned_when_stored() {
        let mut chance = Chance::new(Seed(1));
        let mut network = Network::random(&mut chance);
        let lessons = [0.2, 0.9].map(|target| (array::from_fn(|_| chance.fraction()), target));
        for (inputs, target) in lessons.iter().cycle().take(2000) {
            network.learn(inputs, *target, 0.02);
        }
        let loaded = Network::load(&network.store().try_into().unwrap());
        for (inputs, target) in lessons {
            assert!((loaded.chance(&inputs) - target).abs() < 0.01);
        }
    }
}
