//! Cases are fair, their proofs hold, and what is released never changes.

mod attempts;
mod brute_force;
mod fairness;
mod frozen;
mod hints;
mod inquest;
mod murders;
mod proofs;
mod story;
mod terms;

use std::sync::LazyLock;

use cases::{Case, Grade, Number, Source};
use game_core::Seed;

const CASES_A_GRADE: u64 = 500;

/// Endless cases of each grade, made once for all the tests.
static ENDLESS: LazyLock<[Vec<Case>; 4]> = LazyLock::new(|| {
    let cases = |grade| (0..CASES_A_GRADE).map(move |seed| Source::Endless(grade).case(Seed(seed)));
    Grade::ALL.map(|grade| cases(grade).collect())
});

fn casebook() -> impl Iterator<Item = Case> {
    Number::all().map(|number| Source::Casebook(number).case(Seed(0)))
}

/// The casebook, and the first `count` cases of each grade.
fn sample(count: usize) -> impl Iterator<Item = Case> {
    casebook().chain(ENDLESS.iter().flat_map(move |cases| cases.iter().copied().take(count)))
}
