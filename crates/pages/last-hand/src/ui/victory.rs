//! The modal that ends a match.

use last_hand::Review;
use leptos::prelude::*;
use shell::ui::{AfterMatch, Button, Modal};

use super::{BRIGHT_BUTTON, PLAIN_BUTTON, Session, Venue};
use crate::kit::Portrait;
use crate::model::ending::Ending;

#[component]
pub(super) fn Victory(venue: Venue, session: Session) -> impl IntoView {
    let ending = Ending::of(&session.view.read_untracked(), &session.seen.read_untracked());
    let Ending { winner, is_won, title, verdict, tally } = ending?;
    let story = Review::of(&session.played()?).story();
    let figure =
        |(name, value)| view! { <div><dt class="lh-label">{name}</dt><dd>{value}</dd></div> };
    let class = if is_won { "lh lh-panel lh-victory" } else { "lh lh-panel lh-victory is-lost" };
    Some(view! {
        <Modal label=title class dim=true>
            <span class="lh-medal"><Portrait character=session.looks().character(winner) /></span>
            <h2 class="lh-gilded">{title}</h2>
            <p class="lh-story">{story}</p>
            <p>{verdict}</p>
            <dl class="lh-tally">{tally.map(figure)}</dl>
            <div class="lh-again">
                <Button class=BRIGHT_BUTTON autofocus=true on_press=move || venue.play_again()>"PLAY AGAIN"</Button>
                <Button class=PLAIN_BUTTON on_press=move || venue.open_review()>"Review match"</Button>
                <Button class=PLAIN_BUTTON on_press=move || venue.to_setup()>"MAIN MENU"</Button>
            </div>
            <AfterMatch venue review=false />
        </Modal>
    })
}
