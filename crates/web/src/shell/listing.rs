//! A game as the lobby and the router see it, with its types erased.

use shell_model::{Address, SaveSlot, StoredOptions};
use table::{Document, Game, LoadError, Match, Record};

use super::page::PageSave;
use super::ui::{game_dialogs, review_dialog};
use super::{Host, Page, storage};
use crate::prelude::*;

/// Builds a review dialog that calls back when it is closed.
pub(crate) type Review = Box<dyn Fn(Callback<()>) -> AnyView + Send + Sync>;

/// How the lobby presents a game.
pub(crate) struct Pitch {
    pub(crate) genre: &'static str,
    pub(crate) blurb: &'static str,
    /// Names of art, from back to front.
    pub(crate) poster: &'static [&'static str],
}

pub(crate) struct Listing {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) pitch: Pitch,
    pub(crate) screen: fn(&Address) -> AnyView,
    /// The round that the unfinished match has reached, if there is one.
    pub(crate) unfinished_round: fn() -> Option<u32>,
    pub(crate) review: fn(&Document, &StoredOptions) -> Result<Review, LoadError>,
}

impl Listing {
    pub(crate) const fn of<P: Page>(pitch: Pitch) -> Self {
        Self {
            id: P::Game::ID,
            title: P::Game::TITLE,
            pitch,
            screen: screen::<P>,
            unfinished_round: unfinished_round::<P>,
            review: review::<P>,
        }
    }
}

fn screen<P: Page>(address: &Address) -> AnyView {
    let host = Host::<P>::open(address);
    (P::screen(host), game_dialogs(host)).into_any()
}

fn unfinished_round<P: Page>() -> Option<u32> {
    let save: PageSave<P> = storage::with(SaveSlot::open).1?;
    Some(save.shown_round())
}

fn review<P: Page>(document: &Document, looks: &StoredOptions) -> Result<Review, LoadError> {
    let played = Match::replay(&Record::read(document)?, &mut |_, _| {})?;
    let looks: P::Looks = looks.read().unwrap_or_default();
    Ok(Box::new(move |close| review_dialog::<P>(played.clone(), looks.clone(), close)))
}
