//! The contracts of `table`, checked for every game at every table.

mod files;
mod frozen;
mod random_play;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use table::{Bot, Game, Level, Match, Options, Seat, Seed};

/// Runs each generic check as a test of each game.
macro_rules! for_every_game {
    ($($check:ident),* $(,)?) => {
        $(mod $check {
            #[test]
            fn last_hand() {
                super::$check::<last_hand::LastHand>();
            }

            #[test]
            fn midnight_table() {
                super::$check::<midnight_table::MidnightTable>();
            }
        })*
    };
}
use for_every_game;

const LAST_ROUND: u32 = 300;

/// Every size of table that the game accepts, plain and with each variant that it accepts.
fn setups<G: Game>() -> Vec<G::Setup> {
    let with = |setup: &G::Setup, name, value: &str| {
        let mut changed = setup.clone();
        changed.set(name, value).ok().map(|()| changed)
    };
    let mut setups = Vec::new();
    for players in 1..=Seat::LIMIT {
        let Some(plain) = with(&G::Setup::default(), "players", &players.to_string()) else {
            continue;
        };
        setups.extend(with(&plain, "rules", "cutthroat"));
        setups.extend(with(&plain, "role", "mafia"));
        setups.push(plain);
    }
    assert!(setups.len() >= 6, "{} offers only {setups:?}", G::ID);
    setups
}

fn ignore<G: Game>(_: &G, _: G::Event) {}

fn finished<G: Bot>(setup: G::Setup, level: Level, seed: u64) -> Match<G> {
    let mut played = Match::deal(setup, level, Seed(seed), &mut ignore);
    played.play_out(|_| level, LAST_ROUND, &mut ignore);
    played
}

/// The same cases on every run.
fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
