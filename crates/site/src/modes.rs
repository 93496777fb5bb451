//! Every game and mode, as far as it is known before its code is loaded.

use futures::future::join;
use shell::storage::Keep;
use shell::ui::{Notice, not_loaded};
use shell::{Fetch, Listing, NotLoaded, Replays};
use shell_model::{Address, Bookmark, Unfinished};

use crate::backups;
use crate::loading::code;

pub(crate) struct Mode {
    /// Its [`game_core::Game::MODE`].
    pub(crate) id: &'static str,
    /// Its [`game_core::Game::ID`], which is its address. The first mode at a place is its default.
    pub(crate) place: &'static str,
    pub(crate) title: &'static str,
    code: Fetch<Listing>,
}

pub(crate) static MODES: &[Mode] = &[
    Mode {
        id: "last-hand",
        place: "last-hand",
        title: "LAST HAND",
        code: code!(last_hand, last_hand_table, last_hand_page::LastHandPage),
    },
    Mode {
        id: "long-night",
        place: "long-night",
        title: "The Long Night",
        code: code!(long_night, long_night_table, long_night_page::LongNightPage),
    },
    Mode {
        id: "midnight-table",
        place: "midnight-table",
        title: "Midnight Table",
        code: code!(midnight_table, midnight_table_table, midnight_page::MidnightPage),
    },
    Mode {
        id: "after-hours",
        place: "midnight-table",
        title: "After Hours",
        code: code!(after_hours, after_hours_table, after_hours_page::AfterHoursPage),
    },
    Mode {
        id: "cases",
        place: "cases",
        title: "Cases",
        code: code!(cases, cases_table, cases_page::CasesPage),
    },
];

impl Mode {
    pub(crate) fn named(id: &str) -> Option<&'static Self> {
        MODES.iter().find(|mode| mode.id == id)
    }

    /// The mode that an address opens; none for the lobby.
    pub(crate) fn at(address: &Address) -> Option<&'static Self> {
        let here = MODES.iter().filter(|mode| mode.place == address.place);
        let here: Vec<_> = here.map(|mode| mode.id).collect();
        let chosen = if address.parameters.is_empty() {
            let was_open = |id: &&str| Keep::Tab.with(|tab| Bookmark::slot(tab, id)).is_some();
            let has_match = |id: &&str| Keep::Browser.with(|store| Unfinished::is_in(store, id));
            here.iter().copied().find(was_open).or_else(|| here.iter().copied().find(has_match))
        } else {
            here.iter().copied().find(|&id| address.deck().as_deref() == Some(id))
        };
        Self::named(chosen.or(here.first().copied())?)
    }

    /// Its code, once that, its stylesheets and its art are all here.
    pub(crate) async fn fetch(&self) -> Result<Listing, NotLoaded> {
        let (listing, upgraded) = join((self.code)(), backups::upgrade()).await;
        upgraded.and(listing)
    }

    /// Its rules and its Review. A failure is told to the player.
    pub(crate) async fn replays(&self) -> Option<Replays> {
        let replays = async { (self.fetch().await?.replays)().await };
        replays.await.inspect_err(|_| Notice::warning(not_loaded(self.title)).show()).ok()
    }
}
