//! The contracts of `table`, checked for every game at every table.

mod files;
mod frozen;
mod random_play;

use game_core::{Bot, Game, Level, Match, Options, Seed};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Runs each generic check as a test of each game, or of each that is listed.
macro_rules! for_every_game {
    ($($check:ident),* $(,)?) => {
        $(crate::for_every_game!($check in
            last_hand::LastHand,
            midnight_table::MidnightTable,
            after_hours::AfterHours,
            long_night::LongNight,
            cases::Attempt,
            story::Night
        );)*
    };
    ($check:ident in $($name:ident::$game:ident),*) => {
        mod $check {
            $(#[test]
            fn $name() {
                super::$check::<::$name::$game>();
            })*
        }
    };
}
use for_every_game;

const LAST_ROUND: u32 = 300;

/// Every value of the game's first option, alone and with each value of each other option.
fn setups<G: Game>() -> Vec<G::Setup> {
    let variants = |setup: &G::Setup, name| {
        let values = G::Setup::values(name);
        assert!(!values.is_empty(), "{} doesn't say what {name} may be", G::MODE);
        let with = |value: &String| {
            let mut changed = setup.clone();
            changed.set(name, value).ok().map(|()| changed)
        };
        values.iter().filter_map(with).collect::<Vec<_>>()
    };
    let names: Vec<_> = G::Setup::default().list().into_iter().map(|(name, _)| name).collect();
    let mut setups = Vec::new();
    for plain in variants(&G::Setup::default(), names[0]) {
        let varied = names[1..].iter().flat_map(|name| variants(&plain, name));
        setups.extend(varied.filter(|setup| *setup != plain));
        setups.push(plain);
    }
    // A case's number takes the place of its grade, so the default setup doesn't list it.
    if !G::Setup::values("number").is_empty() {
        setups.extend(variants(&G::Setup::default(), "number"));
    }
    assert!(setups.len() >= 6, "{} offers only {setups:?}", G::MODE);
    setups
}

/// How many of something to try, where most games get `usual`. A night is a dozen matches, each
/// on a rehearsed deal.
fn share<G: Game>(usual: usize) -> usize {
    if G::ID == story::Night::ID { usual.div_ceil(25) } else { usual }
}

fn ignore<G: Game>(_: &G, _: G::Event) {}

fn finished<G: Bot>(setup: G::Setup, level: Level, seed: u64) -> Match<G> {
    let mut played = Match::deal(setup, level, Seed(seed), &mut ignore);
    played.play_out(|_| level, LAST_ROUND, &mut ignore);
    played
}

/// The same cases on every run.
fn cases(cases: usize) -> ProptestConfig {
    let cases = cases as u32;
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
