//! A game or a mode as the lobby and the router see it, with its types erased.

use leptos::prelude::*;
use leptos::task::spawn_local;
use shell_model::Address;

use crate::fetch::Fetch;
use crate::game_dialogs::GameDialogs;
use crate::table_code::{Replays, TableCode, when_loaded};
use crate::ui::fresh;
use crate::{Screens, Venue};

#[derive(Clone, Copy)]
pub struct Listing {
    pub screen: fn(&Address) -> AnyView,
    pub replays: Fetch<Replays>,
}

/// A page, with the way to the rest of its code.
pub trait Listed<P: Screens> {
    const TABLE: Fetch<TableCode<P>>;
}

impl Listing {
    pub const fn of<P: Screens, L: Listed<P>>() -> Self {
        Self {
            screen: screen::<P, L>,
            replays: || Box::pin(async { Ok(L::TABLE().await?.replays) }),
        }
    }
}

fn screen<P: Screens, L: Listed<P>>(address: &Address) -> AnyView {
    let venue = Venue::open(address, || Box::pin(async { Ok(L::TABLE().await?.run_errand) }));
    let code = L::TABLE;
    // The table is on its way while the player makes their choices.
    spawn_local(async move { _ = code().await.map(|code| (code.replays.catch_up)()) });
    let key = move || (venue.session(), venue.is_waiting.get());
    let screen = move |key| match key {
        (Some(session), _) => when_loaded(code, move |code| (code.table)(venue, session)),
        (None, true) => when_loaded(code, |_| ().into_any()),
        (None, false) => {
            venue.note_setup_shown();
            P::setup(venue)
        }
    };
    let room = P::room(venue, Box::new(move || fresh(key, screen).into_any()));
    view! { {room} <GameDialogs venue code /> }.into_any()
}
