//! Reviewing a match from the lobby.

use game_core::{Document, LoadError};
use leptos::prelude::*;
use shell::Review;
use shell::ui::{Notice, fresh};
use shell_model::StoredOptions;

use crate::modes::Mode;

/// The match that is open for review, if any.
#[derive(Clone, Copy)]
pub(super) struct Reviewing(RwSignal<Option<Review>>);

impl Reviewing {
    pub(super) fn new() -> Self {
        Self(RwSignal::new(None))
    }

    /// Opens the review of `document`, or tells the player why `name` can't be opened.
    pub(super) async fn open(
        self,
        name: &str,
        document: Result<Document, LoadError>,
        looks: StoredOptions,
    ) {
        match review(document, &looks).await {
            Ok(None) => {}
            Ok(review) => {
                Notice::dismiss_all();
                self.0.try_set(review);
            }
            Err(cause) => Notice::warning(format!("{name} can’t be opened: {cause}.")).show(),
        }
    }

    pub(super) fn dialog(self) -> impl IntoView {
        let close = Callback::new(move |()| self.0.set(None));
        fresh(move || self.0.track(), move |()| self.0.read().as_ref().map(|review| review(close)))
    }
}

async fn review(
    document: Result<Document, LoadError>,
    looks: &StoredOptions,
) -> Result<Option<Review>, LoadError> {
    let document = document?;
    let mode = document.modes().find_map(Mode::named).ok_or_else(|| document.unknown_game())?;
    mode.replays().await.map(|replays| (replays.review)(&document, looks)).transpose()
}
