//! Every game and mode, as far as it is known before its code is loaded.

use shell::Listing;
use shell::storage::Keep;
use shell_model::{Address, LastMode};

pub(crate) struct Mode {
    /// Its [`table::Game::MODE`].
    pub(crate) id: &'static str,
    /// Its [`table::Game::ID`], which is its address. The first mode at a place is its default.
    pub(crate) place: &'static str,
    pub(crate) title: &'static str,
    listing: Listing,
}

pub(crate) static MODES: &[Mode] = &[
    Mode {
        id: "last-hand",
        place: "last-hand",
        title: "LAST HAND",
        listing: Listing::of::<last_hand_page::LastHandPage>(),
    },
    Mode {
        id: "midnight-table",
        place: "midnight-table",
        title: "Midnight Table",
        listing: Listing::of::<midnight_page::MidnightPage>(),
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
            Keep::Tab.with(|tab| Keep::Browser.with(|kept| LastMode::to_resume(&here, tab, kept)))
        } else {
            here.iter().copied().find(|&id| address.deck().as_deref() == Some(id))
        };
        Self::named(chosen.or(here.first().copied())?)
    }

    /// Its code and art. None if they can't be fetched, which the player is told.
    pub(crate) async fn load(&self) -> Option<Listing> {
        Some(self.listing)
    }
}
