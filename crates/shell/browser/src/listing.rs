//! A game or a mode as the lobby and the router see it, with its types erased.

use game_core::{Document, LoadError, Match, Options, Record};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell_model::{Address, SaveSlot, StoredOptions, Trophy};

use crate::page::{PageSave, Setup};
use crate::table_code::{Fetch, TableCode, when_loaded};
use crate::ui::{GameDialogs, fresh, review_dialog};
use crate::{Page, Venue, progress, storage};

/// Builds a review dialog that calls back when it is closed.
pub type Review = Box<dyn Fn(Callback<()>) -> AnyView + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Listing {
    pub screen: fn(&Address) -> AnyView,
    /// How far the unfinished match has come, if there is one.
    pub unfinished: fn() -> Option<String>,
    pub review: fn(&Document, &StoredOptions) -> Result<Review, LoadError>,
    /// Whether the player picks its table's size and opponents, as they don't for a run or a case.
    pub has_opponents: fn() -> bool,
    pub trophies: fn() -> Vec<Trophy>,
    /// Gives its kept matches whatever credit they haven't had.
    pub catch_up: fn(),
}

/// A page, with the way to the rest of its code.
pub trait Listed<P: Page> {
    const TABLE: Fetch<TableCode<P>>;
}

impl Listing {
    pub const fn of<P: Page, L: Listed<P>>() -> Self {
        Self {
            screen: |address| screen(address, L::TABLE),
            unfinished: unfinished::<P>,
            review: |document, looks| review(document, looks, L::TABLE),
            has_opponents: || {
                Setup::<P>::default().list().iter().any(|&(name, _)| name == "players")
            },
            trophies: || P::ACHIEVEMENTS.iter().map(|it| it.trophy).collect(),
            catch_up: progress::catch_up::<P>,
        }
    }
}

fn screen<P: Page>(address: &Address, code: Fetch<TableCode<P>>) -> AnyView {
    let venue = Venue::<P>::open(address);
    // The table is on its way while the player makes their choices.
    spawn_local(async move { _ = code().await });
    let screen = move |session| match session {
        Some(session) => when_loaded(code, move |code| (code.table)(venue, session)),
        None => P::setup(venue),
    };
    let room = P::room(venue, Box::new(move || fresh(move || venue.session(), screen).into_any()));
    view! { {room} <GameDialogs venue code /> }.into_any()
}

fn unfinished<P: Page>() -> Option<String> {
    let save: PageSave<P> = storage::with(SaveSlot::open).1?;
    Some(P::how_far(save.shown_round()))
}

fn review<P: Page>(
    document: &Document,
    looks: &StoredOptions,
    code: Fetch<TableCode<P>>,
) -> Result<Review, LoadError> {
    let played = Match::replay(&Record::read(document)?, &mut |_, _| {})?;
    let looks: P::Looks = looks.read();
    Ok(Box::new(move |on_close| review_dialog(code, played.clone(), looks.clone(), on_close)))
}
