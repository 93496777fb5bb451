//! A game or a mode as the lobby and the router see it, with its types erased.

use game_core::{Bot, Game, Match};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell_model::Address;

use crate::booking::{Booking, Dealer};
use crate::fetch::{Fetch, NotLoaded};
use crate::game_dialogs::GameDialogs;
use crate::sheet_code::{Replays, SheetCode};
use crate::table_code::TableCode;
use crate::ui::{fresh, when_loaded};
use crate::{Screens, Venue, music};

#[derive(Clone, Copy)]
pub struct Listing {
    pub screen: fn(&Address) -> AnyView,
    pub replays: Fetch<Replays>,
}

/// The way to a page's code. A release leaves out of each what the one before it has, so
/// `TABLE` may be asked for only once `SETUP` is here. `SHEETS` waits for `TABLE` by itself.
pub trait Listed<P: Screens> {
    const SETUP: Fetch<Listing>;
    const TABLE: Fetch<TableCode<P>>;
    const SHEETS: Fetch<SheetCode<P>>;
}

impl Listing {
    pub const fn of<P: Screens, L: Listed<P>>() -> Self {
        Self {
            screen: screen::<P, L>,
            replays: || Box::pin(async { Ok(L::SHEETS().await?.replays) }),
        }
    }
}

fn screen<P: Screens, L: Listed<P>>(address: &Address) -> AnyView {
    let venue = Venue::open(address, || Box::pin(async { Ok(L::TABLE().await?.run_errand) }));
    if P::HAS_BAND {
        music::welcome();
    }
    provide_context(L::SHEETS);
    // The table is on its way while the player makes their choices.
    spawn_local(async move { _ = L::TABLE().await.map(|code| (code.catch_up)()) });
    if let Some(link) = address.challenge.clone() {
        let ticket = venue.wait();
        spawn_local(async move {
            if let Ok(code) = L::SHEETS().await {
                (code.open_challenge)(venue, link, ticket).await;
            }
        });
    }
    let (title, is_challenge) = (P::Game::TITLE, address.challenge.is_some());
    let key = move || (venue.session(), venue.is_waiting.get());
    let screen = move |key| match key {
        (Some(session), _) => {
            when_loaded(title, L::TABLE(), move |code| (code.table)(venue, session))
        }
        (None, true) if is_challenge => when_loaded(title, L::SHEETS(), |_| ().into_any()),
        (None, true) => when_loaded(title, L::TABLE(), |_| ().into_any()),
        (None, false) => {
            venue.note_setup_shown();
            P::setup(venue)
        }
    };
    in_room(venue, Box::new(move || fresh(key, screen).into_any()))
}

impl<G: Bot> Dealer<G> {
    /// Lets the pages below the calling component book the table of `P`.
    pub fn provide<P: Screens<Game = G>, L: Listed<P>>() {
        provide_context(L::SHEETS);
        provide_context::<Fetch<Self>>(|| {
            Box::pin(async {
                L::SETUP().await?;
                L::TABLE().await?.dealer.ok_or(NotLoaded)
            })
        });
    }

    /// It reaches all of the page's code, so only [`Screens::dealer`] names it.
    pub fn of<P: Screens<Game = G>>() -> Self {
        Self { seat: booked::<P>, bot_move: Match::bot_move }
    }
}

fn booked<P: Screens>(booking: Booking<P::Game>) -> AnyView {
    // How to play has no venue, and reads the lesson from here.
    provide_context(booking.billing.clone());
    let (venue, session) = Venue::<P>::booked(booking);
    in_room(venue, Box::new(move || P::table(venue, session)))
}

fn in_room<P: Screens>(venue: Venue<P>, screen: Children) -> AnyView {
    view! { {P::room(venue, screen)} <GameDialogs venue /> }.into_any()
}
