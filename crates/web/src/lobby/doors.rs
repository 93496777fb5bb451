//! Each game's poster, pitch and way in.

use leptos::prelude::*;
use shell::storage;
use shell::ui::{Icon, Picture};
use shell_model::SaveSlot;

use super::pitches::Pitch;
use crate::modes::Mode;

#[component]
pub(super) fn Door(pitch: &'static Pitch, stored: Trigger) -> impl IntoView {
    let game = Mode::named(pitch.game).expect("a door leads to a game");
    let how_far = LocalResource::new(move || {
        stored.track();
        how_far(game, stored)
    });
    let way_in =
        move || how_far.get().flatten().map_or("Play".into(), |it| format!("Resume · {it}"));
    // A poster is a stack of art, which the stylesheet arranges.
    let poster = pitch.poster.iter().map(|&art| view! { <Picture art /> }).collect_view();
    view! {
        <section class=format!("door door--{}", game.id)>
            <div class="door__poster"><div>{poster}</div></div>
            <div class="door__text">
                <p class="door__genre">{pitch.genre}</p>
                <h2>{game.title}</h2>
                <p class="door__blurb">{pitch.blurb}</p>
                <div class="door__ways">
                    <a
                        class="shell-button shell-button--primary"
                        href=format!("#/{}", game.id)
                        aria-label=move || format!("{}: {}", way_in(), game.title)
                    >
                        <Icon art="icons/play" />
                        {way_in}
                    </a>
                    <a
                        class="shell-button"
                        href=format!("#/{}?daily", game.id)
                        aria-label=format!("Daily table: {}", game.title)
                    >
                        <Icon art="icons/calendar" />
                        <span>"Daily table"</span>
                    </a>
                </div>
            </div>
        </section>
    }
}

/// How far the mode's unfinished match has come. Its code is fetched only if there is one.
async fn how_far(mode: &'static Mode, stored: Trigger) -> Option<String> {
    storage::with(|store| SaveSlot::is_taken(store, mode.id)).then_some(())?;
    let how_far = (mode.load().await?.unfinished)();
    if how_far.is_none() {
        // It has just been set aside.
        stored.notify();
    }
    how_far
}
