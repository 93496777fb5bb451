//! Which match a venue deals next, and asking first if that would end another.

use game_core::{Game, Seed};
use leptos::prelude::*;
use shell_model::{Deal, Go, NewMatch, Unfinished, UtcDay};

use super::{Dialog, Errand, Venue};
use crate::page::Setup;
use crate::today::today;
use crate::{Page, PageChoices, browser, storage};

impl<P: Page> Venue<P> {
    /// Whether the screen was opened by a link with parameters, and nothing has begun since.
    pub fn is_preset(self) -> bool {
        self.link.read().is_some()
    }

    /// What playing the daily of `day` would count for. Reactive.
    pub fn go(self, day: UtcDay) -> Go {
        let today = today();
        storage::watch(|store| Unfinished::go_at(store, P::Game::MODE, day, today))
    }

    /// Whether the daily of `day` has been begun and not finished. Reactive.
    pub fn is_under_way(self, day: UtcDay) -> bool {
        is_taken(&Unfinished::slot(P::Game::MODE, Some(day)))
    }

    /// The setup and seed of the match that a new one would replace, and how many moves it has.
    /// That is never a daily. Reactive.
    pub fn unfinished_table(self) -> Option<(Setup<P>, Seed, usize)> {
        let it = storage::watch(|store| Unfinished::in_slot(store, P::Game::MODE))?;
        Some((it.setup.read(), it.seed?, it.moves))
    }

    /// Where the seed of [`Venue::start`] comes from. Reactive.
    pub fn deal(self) -> Deal {
        self.link.read().as_ref().map_or(Deal::Fresh, |link| link.deal_for(&self.choices.read()))
    }

    /// The date of [`Deal::Daily`]: the one that a link named, or else today's. Reactive.
    pub(crate) fn day(self) -> UtcDay {
        let is_linked = self.deal() == Deal::Daily;
        self.link
            .read()
            .as_ref()
            .and_then(|link| link.date)
            .filter(|_| is_linked)
            .unwrap_or_else(today)
    }

    /// Whether the setup screen still shows the table that a link named. Reactive.
    pub(crate) fn shows_linked_table(self) -> bool {
        self.link.read().as_ref().is_some_and(|link| link.is_kept_by(&self.choices.read()))
    }

    /// Starts a match with the current choices, and asks first if that would end another.
    pub fn start(self) {
        self.request(untrack(|| self.deal()));
    }

    /// Deals afresh at a table like the one on screen, or after the guided match at the player's own.
    pub fn play_again(self) {
        match self.session.get_untracked().filter(|session| !session.is_guided()) {
            Some(session) => {
                let table = NewMatch::new(P::fresh(session.setup()), browser::random_seed());
                self.request_table(NewMatch { opponents: session.opponents(), ..table });
            }
            None => self.request(Deal::Fresh),
        }
    }

    /// Starts a match that is dealt in this way, and asks first if that would end another.
    pub fn request(self, deal: Deal) {
        if let Some(table) = untrack(|| self.table_for(deal)) {
            self.request_table(table);
        }
    }

    /// Starts a match at exactly this table, and asks first if that would end another.
    pub fn request_table(self, table: NewMatch<Setup<P>>) {
        if !table.guided && table.daily.is_none() && untrack(|| is_taken(P::Game::MODE)) {
            self.dialog.set(Some(Dialog::StartOver(table)));
        } else {
            self.begin(table);
        }
    }

    /// Starts a match, and puts down the one in its place. A daily that is under way goes on.
    pub fn begin(self, table: NewMatch<Setup<P>>) {
        self.run(Errand::Begin(table));
    }

    fn table_for(self, deal: Deal) -> Option<NewMatch<Setup<P>>> {
        let PageChoices::<P> { setup, opponents, .. } = self.choices.get();
        let casual = |(setup, seed)| NewMatch::new(setup, seed);
        Some(match deal {
            Deal::Fresh => {
                NewMatch { opponents, ..NewMatch::new(P::fresh(setup), browser::random_seed()) }
            }
            Deal::Shared(seed) => NewMatch { opponents, ..NewMatch::new(setup, seed) },
            Deal::Daily => NewMatch { daily: Some(self.day()), ..casual(P::daily(self.day())) },
            Deal::Guided => NewMatch { guided: true, ..casual(P::guided()?) },
        })
    }

    /// Goes on with [`Unfinished::to_resume`], or to the setup screen if there is none.
    pub fn resume(self) {
        self.run(Errand::Resume);
    }
}

/// Reactive.
fn is_taken(slot: &str) -> bool {
    storage::watch(|store| Unfinished::in_slot(store, slot)).is_some()
}
