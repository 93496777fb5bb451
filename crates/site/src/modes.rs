//! Every game and mode, as far as it is known before its code is loaded.

use after_hours_page::AfterHoursPage;
use cases_page::CasesPage;
use futures::future::join;
use game_core::Game;
use last_hand_page::LastHandPage;
use long_night_page::LongNightPage;
use midnight_page::MidnightPage;
use shell::storage::Keep;
use shell::ui::{Notice, not_loaded};
use shell::{Dealer, Fetch, Listed, Listing, NotLoaded, Replays, Screens, SheetCode, TableCode};
use shell_model::{Address, Bookmark, Unfinished};
use story_page::StoryPage;

use crate::backups;
use crate::loading::{code, split};

pub(crate) struct Mode {
    /// Its [`Game::MODE`].
    pub(crate) id: &'static str,
    /// Its [`Game::ID`], which is its address. The first mode at a place is its default.
    pub(crate) place: &'static str,
    pub(crate) title: &'static str,
    code: Fetch<Listing>,
}

struct Parts;

code!(last_hand, last_hand_table, last_hand_sheets, LastHandPage);
code!(long_night, long_night_table, long_night_sheets, LongNightPage);
code!(midnight_table, midnight_table_table, midnight_table_sheets, MidnightPage);
code!(after_hours, after_hours_table, after_hours_sheets, AfterHoursPage);
code!(cases, cases_table, cases_sheets, CasesPage);
code!(story, story_table, story_sheets, StoryPage);

pub(crate) static MODES: &[Mode] = &[
    Mode::of::<LastHandPage>(),
    Mode::of::<LongNightPage>(),
    Mode::of::<MidnightPage>(),
    Mode { title: "After Hours", ..Mode::of::<AfterHoursPage>() },
    Mode::of::<CasesPage>(),
    Mode::of::<StoryPage>(),
];

/// Lets the story book the tables of its chapters.
pub(crate) fn provide_dealers() {
    Dealer::provide::<LongNightPage, Parts>();
    Dealer::provide::<MidnightPage, Parts>();
    Dealer::provide::<AfterHoursPage, Parts>();
    Dealer::provide::<CasesPage, Parts>();
}

impl Mode {
    const fn of<P: Screens>() -> Self
    where
        Parts: Listed<P>,
    {
        Self { id: P::Game::MODE, place: P::Game::ID, title: P::Game::TITLE, code: Parts::SETUP }
    }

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
