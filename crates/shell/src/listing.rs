//! A game or a mode as the lobby and the router see it, with its types erased.

use leptos::prelude::*;
use shell_model::{Address, SaveSlot, StoredOptions, Trophy};
use table::{Document, LoadError, Match, Options, Record};

use crate::page::{PageSave, Setup};
use crate::ui::{GameDialogs, review_dialog};
use crate::{Host, Page, progress, storage};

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

impl Listing {
    pub const fn of<P: Page>() -> Self {
        Self {
            screen: screen::<P>,
            unfinished: unfinished::<P>,
            review: review::<P>,
            has_opponents: || {
                Setup::<P>::default().list().iter().any(|&(name, _)| name == "players")
            },
            trophies: || P::ACHIEVEMENTS.iter().map(|it| it.trophy).collect(),
            catch_up: progress::catch_up::<P>,
        }
    }
}

fn screen<P: Page>(address: &Address) -> AnyView {
    let host = Host::<P>::open(address);
    view! { {P::screen(host)} <GameDialogs host /> }.into_any()
}

fn unfinished<P: Page>() -> Option<String> {
    let save: PageSave<P> = storage::with(SaveSlot::open).1?;
    Some(P::how_far(save.shown_round()))
}

fn review<P: Page>(document: &Document, looks: &StoredOptions) -> Result<Review, LoadError> {
    let played = Match::replay(&Record::read(document)?, &mut |_, _| {})?;
    let looks: P::Looks = looks.read();
    Ok(Box::new(move |on_close| review_dialog::<P>(played.clone(), looks.clone(), on_close)))
}
