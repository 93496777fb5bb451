//! What can be done with a finished match: review it, download it and share its table.

use leptos::task::spawn_local;
use shell_model::share_address;
use table::{Game, Match, Record};

use super::{Notice, button, sheet};
use crate::prelude::*;
use crate::shell::host::Dialog;
use crate::shell::{Host, Page, Session, browser, router};

/// "Review match", "Download match" and "Copy link", for a game's final dialog.
pub(crate) fn after_match<P: Page>(host: Host<P>) -> AnyView {
    let played = untrack(|| host.session()).map(Session::played);
    let review = move || host.dialog.set(Some(Dialog::Review));
    view! {
        <div class="after-match">
            {button("shell-button--quiet", "review", "Review match", review)}
            {played.map(|played| take_away(played.record()))}
        </div>
    }
}

pub(crate) fn review_dialog<P: Page>(
    played: Match<P::Game>,
    looks: P::Looks,
    close: Callback<()>,
) -> AnyView {
    let class = format!("sheet--full sheet--{}", P::Game::ID);
    sheet(&format!("Review · {}", P::Game::TITLE), &class, close, move || {
        let take_away = take_away(played.record());
        view! {
            <div class="sheet__body" tabindex="0">{P::review(played, looks)}</div>
            <div class="after-match">{take_away}</div>
        }
    })
}

fn take_away<G: Game>(record: &Record<G>) -> AnyView {
    let file_name = format!("nightcap-{}-{}.json", G::ID, record.seed);
    take_away_buttons(file_name, record.to_text(), router::absolute(&share_address(record)))
}

fn take_away_buttons(file_name: String, text: String, link: String) -> AnyView {
    let download = move || browser::download_json(&file_name, &text);
    let share = move || spawn_local(copy_link(link.clone()));
    (
        button("shell-button--quiet", "download", "Download match", download),
        button("shell-button--quiet", "link", "Copy link", share),
    )
        .into_any()
}

async fn copy_link(link: String) {
    if browser::copy(&link).await {
        Notice::brief("Link copied. It deals this same table to a friend.").show();
    } else {
        Notice::warning(format!("The clipboard is out of reach, so copy this link: {link}")).show();
    }
}
