//! The modal that ends a match.

use card_table::ui::{later, portrait};
use last_hand::Review;
use leptos::prelude::*;
use shell::ui::{AfterMatch, Button, Modal, PRIMARY};

use super::page::{Session, Venue};
use crate::model::ending::Ending;

#[component]
pub(super) fn Victory(venue: Venue, session: Session) -> impl IntoView {
    let ending = Ending::of(&session.view.read_untracked(), &session.seen.read_untracked());
    let Ending { winner, is_won, title, verdict, tally } = ending?;
    let (played, viewer) = (session.played()?, session.view.read_untracked().viewer());
    let turning_point =
        later(move || Review::of(&played).turning_point_text(viewer.roster).into_any());
    let figure =
        |(name, value)| view! { <div><dt class="eyebrow">{name}</dt><dd>{value}</dd></div> };
    let class = if is_won { "lh plate lh-victory" } else { "lh plate lh-victory is-lost" };
    Some(view! {
        <Modal label=title class dim=true>
            <span class="lh-medal">{portrait(session.looks().likeness(viewer, winner), false)}</span>
            <h2 class="lh-gilded">{title}</h2>
            <p class="lh-verdict">{verdict}</p>
            <p class="lh-turning-point">{turning_point}</p>
            <dl class="lh-tally">{tally.map(figure)}</dl>
            <div class="lh-again">
                <Button class=PRIMARY autofocus=true on_press=move || venue.play_again()>"PLAY AGAIN"</Button>
                <Button on_press=move || venue.open_review()>"Review match"</Button>
                <Button on_press=move || venue.to_setup()>"MAIN MENU"</Button>
            </div>
            <AfterMatch venue review=false />
        </Modal>
    })
}
