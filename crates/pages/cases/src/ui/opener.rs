//! Opening a case: the search for it runs in slices, so that the page never stalls.

use cases::{Date, Search, Source};
use game_core::Seed;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::{Venue, browser, input};
use shell_model::{Address, Day, Table};

use super::CasesPage;
use crate::model::Pick;

/// How long the search may run before it lets the browser draw and take input.
const SLICE_MS: f64 = 12.0;

#[derive(Clone, Copy)]
pub(super) struct Opener {
    pub(super) venue: Venue<CasesPage>,
    /// The case that is being searched for. A later choice takes its place.
    wanted: StoredValue<Option<Pick>>,
    /// Whether that is the case in the address, so that the menu need not show.
    pub(super) follows_link: RwSignal<bool>,
}

impl Opener {
    /// Opens the case that the address names, if it names one.
    pub(super) fn new(venue: Venue<CasesPage>) -> Self {
        let address = Address::parse(&window().location().hash().unwrap_or_default());
        let linked = Pick::linked(&address, today(), fresh_seed());
        let opener = Self {
            venue,
            wanted: StoredValue::new(None),
            follows_link: RwSignal::new(linked.is_some()),
        };
        if let Some(pick) = linked {
            opener.open(pick);
        }
        opener
    }

    /// The case that is saved, and how many moves it has. Reactive.
    pub(super) fn unfinished(self) -> Option<(Pick, usize)> {
        let (setup, seed, moves) = self.venue.unfinished_table()?;
        Some((Pick::new(setup.source, seed), moves))
    }

    /// Opens the case of `source`, which is a fresh one if it is endless.
    pub(super) fn open_source(self, source: Source) {
        self.open(Pick::new(source, fresh_seed()));
    }

    pub(super) fn open(self, pick: Pick) {
        input::commit();
        self.wanted.set_value(Some(pick));
        let day = Day::at(browser::unix_ms());
        let daily = (pick.source == Source::Daily(Date::at(day.start_unix_ms()))).then_some(day);
        spawn_local(async move {
            let mut search = Search::new(pick.source.into(), pick.seed);
            while !browser::measured("search", || run_slice(&mut search)) {
                TimeoutFuture::new(0).await;
            }
            if self.wanted.try_update_value(|it| it.take_if(|it| *it == pick)) == Some(Some(pick)) {
                self.begin(pick, Table { daily, ..Table::new(search.setup(), pick.seed) });
                self.follows_link.set(false);
            }
        });
    }

    /// Asks first only if that would lose work on another case.
    fn begin(self, pick: Pick, table: Table<cases::Setup>) {
        match untrack(|| self.unfinished()) {
            None | Some((_, 0)) => self.venue.begin(table),
            Some((saved, _)) if saved == pick => self.venue.resume(),
            Some(_) => self.venue.request_table(table),
        }
    }
}

/// Says whether the case has been found.
fn run_slice(search: &mut Search) -> bool {
    let began = browser::now();
    while browser::now() - began < SLICE_MS {
        if search.step().is_some() {
            return true;
        }
    }
    false
}

/// Nine digits at most, so that a link can be read aloud.
pub(super) fn fresh_seed() -> Seed {
    Seed(browser::random_seed().0 % 1_000_000_000)
}

pub(super) fn today() -> Date {
    Date::at(browser::unix_ms())
}
