//! The dialog around a mode's Review.

use game_core::{Game, Match, Record};
use leptos::prelude::*;
use shell_model::Billing;

use super::{Button, CopyLink, QUIET, Sheet};
use crate::{Page, browser};

/// `subject` follows "Review" in its title.
pub(crate) fn review_dialog<P: Page>(
    subject: &str,
    played: Match<P::Game>,
    looks: P::Looks,
    on_close: Callback<()>,
) -> AnyView {
    let (table, download) = (P::address(played.record()), Download::of::<P>(played.record()));
    let body = Box::new(move || P::review(played, looks));
    frame(subject, P::Game::ID, body, (table, download), on_close)
}

fn frame(
    subject: &str,
    game: &str,
    body: Children,
    (table, download): (String, Download),
    on_close: Callback<()>,
) -> AnyView {
    let is_booked = use_context::<Billing>().is_some();
    let take_away =
        || view! { <div class="after-match">{download.button()}<CopyLink table /></div> };
    view! {
        <Sheet title=format!("Review · {subject}") class=format!("sheet--full sheet--{game}") on_close>
            <div class="sheet__body" tabindex="0">{body()}</div>
            {(!is_booked).then(take_away)}
        </Sheet>
    }
    .into_any()
}

/// A record as a file.
pub(super) struct Download {
    noun: &'static str,
    file_name: String,
    text: Box<dyn Fn() -> String + Send + Sync>,
}

impl Download {
    pub(super) fn of<P: Page>(record: &Record<P::Game>) -> Self {
        let (file_name, record) =
            (format!("nightcap-{}-{}.json", P::Game::MODE, record.seed), record.clone());
        Self { noun: P::NOUN, file_name, text: Box::new(move || record.to_text()) }
    }

    pub(super) fn button(self) -> AnyView {
        let Self { noun, file_name, text } = self;
        let on_press = move || browser::download_json(&file_name, &text());
        view! { <Button class=QUIET icon="icons/download" on_press>{format!("Download {noun}")}</Button> }.into_any()
    }
}
