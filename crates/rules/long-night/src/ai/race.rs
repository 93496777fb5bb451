//! Finding the best of a few noisy options without sampling the poor ones for long.

use game_core::{Chance, Seed};

pub(super) fn fresh_seed(chance: &mut Chance) -> Seed {
    Seed(chance.below(u32::MAX).into())
}

/// Successive halving: each heat spends about `budget` trials evenly, and drops the worse half.
/// In a heat every option meets the same seeds, so that luck cancels out.
pub(super) fn winner(
    options: usize,
    budget: usize,
    chance: &mut Chance,
    mut trial: impl FnMut(usize, Seed) -> f32,
) -> Option<usize> {
    let mut field: Vec<_> = (0..options).map(|option| (option, 0.0_f32)).collect();
    while field.len() > 1 {
        for _ in 0..budget.div_ceil(field.len()) {
            let seed = fresh_seed(chance);
            for (option, total) in &mut field {
                *total += trial(*option, seed);
            }
        }
        field.sort_by(|a, b| b.1.total_cmp(&a.1));
        field.truncate(field.len().div_ceil(2));
    }
    field.first().map(|&(option, _)| option)
}
