//! What the shell adds to a game's setup screen.

use shell_model::Deal;

use super::button;
use crate::prelude::*;
use crate::shell::{Host, Page, art};

/// A row with the way to the lobby and the daily table, under a "Resume match" button while there
/// is an unfinished match.
pub(crate) fn setup_extras<P: Page>(host: Host<P>) -> AnyView {
    let resume = move || {
        let label = format!("Resume match · round {}", host.unfinished()?.shown_round());
        Some(button("setup-extras__resume", "play", label, move || host.resume()))
    };
    let preset = move || match host.deal() {
        Deal::Shared(_) => Some("This link deals a set table."),
        Deal::Daily => Some("Today’s table: the same deal for everyone."),
        Deal::Fresh => None,
    };
    let start_daily = move || host.request(Deal::Daily);
    view! {
        <div class="setup-extras">
            {resume}
            <a class="shell-button shell-button--quiet" href="#/">{art::icon("icons/back")}"Lobby"</a>
            {move || match preset() {
                Some(note) => view! { <p>{note}</p> },
                None => button("shell-button--quiet", "calendar", "Daily table", start_daily),
            }}
        </div>
    }
}
