//! What the shell adds to a game's setup screen.

use leptos::prelude::*;
use shell_model::Deal;

use super::{Button, Icon};
use crate::{Host, Page};

/// A row with the way to the lobby and the daily, under a "Resume match" button while there is an
/// unfinished match.
#[component]
pub fn SetupExtras<P: Page>(host: Host<P>) -> impl IntoView {
    let resume = move || {
        let label =
            format!("Resume {} · {}", P::NOUN, P::how_far(host.unfinished()?.shown_round()));
        Some(view! {
            <Button class="shell-button setup-extras__resume" icon="icons/play" on_press=move || host.resume()>
                {label}
            </Button>
        })
    };
    let daily = P::DAILY_NOUN;
    let note_or_daily = move || match (host.shows_linked_table(), host.deal()) {
        (true, Deal::Daily) => {
            view! { <p>{format!("Today’s {daily}: the same deal for everyone.")}</p> }.into_any()
        }
        (true, _) => view! { <p>{format!("This link deals a set {daily}.")}</p> }.into_any(),
        (false, _) => view! {
            <Button
                class="shell-button shell-button--quiet"
                icon="icons/calendar"
                on_press=move || host.request(Deal::Daily)
            >
                {format!("Daily {daily}")}
            </Button>
        }
        .into_any(),
    };
    view! {
        <div class="setup-extras">
            {resume}
            <a class="shell-button shell-button--quiet" href="#/"><Icon art="icons/back" />"Lobby"</a>
            {note_or_daily}
        </div>
    }
}
