//! Opening a case.

use cases::{Date, Search, Setup};
use game_core::Seed;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use shell::{Venue, browser, input};
use shell_model::Address;

use super::CasesPage;
use crate::model::Pick;

/// How long the search may run before it lets the browser draw and take input.
const SLICE_MS: f64 = 8.0;

/// The case that the address names. That of a challenge waits until it is taken.
pub(super) fn linked() -> Option<Pick> {
    let address = Address::parse(&window().location().hash().unwrap_or_default());
    Pick::linked(&address, untrack(today), fresh_seed()).filter(|_| address.challenge.is_none())
}

/// The case that is saved, dailies aside, and how many moves it has. Reactive.
pub(super) fn unfinished(venue: Venue<CasesPage>) -> Option<(Pick, usize)> {
    let (setup, seed, moves) = venue.unfinished_table()?;
    Some((Pick::new(setup.source, seed), moves))
}

/// Whether opening `pick` would lose work on another case, so that the player is asked first.
pub(super) fn displaces_work(venue: Venue<CasesPage>, pick: Pick) -> bool {
    let saved = untrack(|| unfinished(venue));
    pick.day().is_none() && saved.is_some_and(|(saved, moves)| saved != pick && moves > 0)
}

pub(super) fn open(venue: Venue<CasesPage>, pick: Pick) {
    input::commit();
    let table = pick.table();
    if untrack(|| unfinished(venue)).is_some_and(|(saved, _)| saved == pick) {
        venue.resume();
    } else if displaces_work(venue, pick) {
        venue.request_table(table);
    } else {
        venue.begin(table);
    }
}

/// Finds the case in slices, so that the page never stalls. The deal that follows has a task to itself.
pub(super) async fn search(setup: Setup, seed: Seed) -> Setup {
    let (mut search, mut is_found) = (Search::new(setup, seed), false);
    loop {
        TimeoutFuture::new(0).await;
        if is_found {
            return search.setup();
        }
        let began = browser::now();
        while !is_found && browser::now() - began < SLICE_MS {
            is_found = browser::measured("search", || search.step()).is_some();
        }
    }
}

/// Nine digits at most, so that a link can be read aloud.
pub(super) fn fresh_seed() -> Seed {
    Seed(browser::random_seed().0 % 1_000_000_000)
}

/// Reactive.
pub(super) fn today() -> Date {
    Date::at(shell::today().start_unix_ms())
}
