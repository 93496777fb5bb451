//! The first screen, which needs none of the rules.

use game_core::Game;
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::audio::effects::story as sounds;
use shell::ui::{Button, Icon, PRIMARY, QUIET};
use shell::{Venue, audio, storage};
use shell_model::{Deal, Unfinished};
use story::Night;

use super::StoryPage;
use super::backdrop::backdrop;
use super::parts::text;
use crate::model::{Arrival, art};

pub(super) fn door(venue: Venue<StoryPage>) -> AnyView {
    let unfinished = storage::with(|store| Unfinished::in_slot(store, Night::MODE));
    // The story has no daily, whatever a link says.
    let deal = Some(venue.deal()).filter(|deal| matches!(deal, Deal::Shared(_)));
    let knock = move || {
        audio::play(sounds::KNOCK);
        venue.request(deal.unwrap_or(Deal::Fresh));
    };
    if venue.choices.read().looks.has_knocked {
        let goes_on = unfinished.is_some() && deal.is_none();
        spawn_local(async move {
            venue.choices.write().looks = Arrival::default();
            if goes_on { venue.resume() } else { knock() }
        });
    }
    let resume = unfinished.map(|Unfinished { how_far, .. }| {
        view! {
            <Button icon="icons/play" on_press=move || venue.resume()>{format!("Resume night · {how_far}")}</Button>
        }
    });
    let eyebrow =
        if deal.is_some() { "This link deals a set night" } else { "A story in twelve tables" };
    view! {
        <main class="morrow morrow--door">
            {backdrop(&[art::DOOR])}
            <div class="doorstep__words">
                {text("eyebrow", eyebrow)}
                <h1 class="gilt">{Night::TITLE}</h1>
                {text("aside", "Your host has just been murdered. He would like a word.")}
                <Button class=PRIMARY on_press=knock>"Knock"</Button>
                {resume}
                <div class="doorstep__ways">
                    <a class=QUIET href="#/"><Icon art="icons/back" />"Lobby"</a>
                    <Button class=QUIET icon="icons/help" on_press=move || venue.open_help()>"How to play"</Button>
                    <Button class=QUIET icon="icons/settings" on_press=move || venue.open_settings()>"Settings"</Button>
                </div>
            </div>
        </main>
    }
    .into_any()
}
