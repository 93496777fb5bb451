//! What the shell adds to a game's setup screen.

use game_core::Game;
use leptos::prelude::*;
use shell_model::{Day, Deal, Profile, Tip};

use super::{Button, Icon};
use crate::{Page, Venue, browser, progress, storage};

/// A row with the way to the lobby and the daily, under a "Resume match" button while there is an
/// unfinished match.
#[component]
pub fn SetupExtras<P: Page>(venue: Venue<P>) -> impl IntoView {
    let resume = move || {
        let label =
            format!("Resume {} · {}", P::NOUN, P::how_far(venue.unfinished()?.shown_round()));
        Some(view! {
            <Button class="button setup-extras__resume" icon="icons/play" on_press=move || venue.resume()>
                {label}
            </Button>
        })
    };
    let daily = P::DAILY_NOUN;
    let today = Day::at(browser::unix_ms());
    let is_played = move || progress::with(|it| it.dailies(P::Game::MODE).on(today).is_some());
    let daily_note = move || match is_played() {
        true => format!("You have played today’s {daily}, so this is practice."),
        false => format!("Today’s {daily}: the same deal for everyone."),
    };
    let note_or_daily = move || match (venue.shows_linked_table(), venue.deal()) {
        (true, Deal::Daily) => view! { <p>{daily_note}</p> }.into_any(),
        (true, _) => view! { <p>{format!("This link deals a set {daily}.")}</p> }.into_any(),
        // Where modes share an address, the daily is the first one's.
        (false, _) if P::Game::MODE != P::Game::ID => ().into_any(),
        (false, _) => view! {
            <Button
                class="button button--quiet"
                icon="icons/calendar"
                on_press=move || venue.request(Deal::Daily)
            >
                {move || format!("Daily {daily}{}", if is_played() { " (practice)" } else { "" })}
            </Button>
        }
        .into_any(),
    };
    view! {
        <div class="setup-extras">
            {resume}
            <GuideOffer venue />
            <a class="button button--quiet" href="#/"><Icon art="icons/back" />"Lobby"</a>
            {note_or_daily}
        </div>
    }
}

/// Offers the guided match to a newcomer, on one visit to this screen.
#[component]
fn GuideOffer<P: Page>(venue: Venue<P>) -> impl IntoView {
    let offer = Tip::new(format!("{}/guide", P::Game::MODE), "New here? Learn as you play");
    let is_due = P::guided().is_some()
        && !untrack(|| venue.is_preset() || progress::with(|progress| progress.has_given(&offer)))
        && storage::with(Profile::load).history.tallies_of(P::Game::MODE).is_empty();
    is_due.then(|| {
        on_cleanup(move || progress::mark_tip_given(&offer.id));
        view! {
            <Button class="button setup-extras__resume" icon="icons/help" on_press=move || venue.request(Deal::Guided)>
                {offer.text}
            </Button>
        }
    })
}
