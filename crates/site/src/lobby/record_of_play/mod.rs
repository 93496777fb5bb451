//! The record of play: each mode's trophies and totals, the latest matches, and backups.

mod backup;
mod latest;
mod shelf;

use leptos::prelude::*;
use shell::ui::Sheet;
use shell::{Listing, storage};
use shell_model::Profile;

use self::backup::Backup;
use self::latest::Latest;
use self::shelf::Shelf;
use super::Reviewing;
use crate::modes::{MODES, Mode};

#[component]
pub(super) fn RecordOfPlay(
    stored: Trigger,
    reviewing: Reviewing,
    on_close: Callback<()>,
) -> impl IntoView {
    let listings = LocalResource::new(load_every_mode);
    // Nothing shows until the art is here, so that the wall doesn't come in pieces.
    let wall = move || listings.get().map(|listings| view! { <Wall listings stored reviewing /> });
    view! {
        <Sheet title="Record of play" class="record" on_close>
            <div class="sheet__body" tabindex="0" aria-busy=move || listings.read().is_none().to_string()>
                {wall}
            </div>
            <Backup stored />
        </Sheet>
    }
}

async fn load_every_mode() -> Vec<(&'static Mode, Listing)> {
    let loading = MODES.iter().map(|mode| async move { Some((mode, mode.load().await?)) });
    futures::future::join_all(loading).await.into_iter().flatten().collect()
}

#[component]
fn Wall(
    listings: Vec<(&'static Mode, Listing)>,
    stored: Trigger,
    reviewing: Reviewing,
) -> impl IntoView {
    let listings = StoredValue::new(listings);
    let history = Memo::new(move |_| {
        stored.track();
        storage::with(Profile::load).history
    });
    Effect::new(move || {
        history.track();
        listings.read_value().iter().for_each(|(_, listing)| (listing.catch_up)());
    });
    let shelf = move |(mode, listing)| view! { <Shelf mode listing history /> };
    view! {
        {listings.get_value().into_iter().map(shelf).collect_view()}
        <Latest history listings reviewing />
    }
}
