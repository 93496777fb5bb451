//! The victory modal.

use leptos::prelude::*;
use midnight_table::{Mood, Side};
use shell::ui::{Button, GoOn, Modal, PRIMARY};
use shell::{AfterMatch, Page, Venue};

use super::pictures::{Card, Emblem, FaceAt, seating};
use crate::display::{Outcome, Unmasked, icons};

#[component]
pub(super) fn Ending<P: Page>(venue: Venue<P>, outcome: Outcome) -> impl IntoView {
    let Outcome { winner, reason, role, fate, postscript, seats } = outcome;
    let title = format!("{} wins", winner.name());
    let verdict =
        if winner == role.side { "Game over · You win" } else { "Game over · You lose" };
    let columns = format!("--columns:{}", seats.len().div_ceil(2));
    let first = match venue.is_booked() {
        true => view! { <GoOn venue attr:aria-describedby="mt-reason mt-fate" /> }.into_any(),
        false => view! {
            <Button
                class=PRIMARY
                icon=icons::PLAY
                autofocus=true
                on_press=move || venue.play_again()
                attr:aria-describedby="mt-reason mt-fate"
            >
                "Play again"
            </Button>
        }
        .into_any(),
    };
    let last = (!venue.is_booked())
        .then(|| view! { <Button on_press=move || venue.to_setup()>"Setup menu"</Button> });
    view! {
        <Modal label=title.clone() class="mt-finale" dim=true>
            <div class="plate mt-plaque mt-ending" data-tint=winner.id()>
                <header>
                    <div class="mt-medal"><Emblem of=winner /></div>
                    <p class="eyebrow">{verdict}</p>
                    <h2 class="mt-title">{title}</h2>
                    <p id="mt-reason">{reason}</p>
                </header>
                <div class="mt-fate note" data-tint=role.tint.id()>
                    <Card role=Some(role) />
                    <p id="mt-fate">
                        <b>"Your role was "<em class="mt-tinted">{role.name}</em>". "</b>
                        {fate}
                    </p>
                </div>
                <ul class="mt-unmasked" aria-label="Roles" style=columns>
                    {seats.into_iter().map(unmasked).collect_view()}
                </ul>
                <p class="mt-postscript">{postscript}</p>
                <div class="mt-answers">
                    {first}
                    <Button icon="icons/review" on_press=move || venue.open_review()>
                        "Review match"
                    </Button>
                    {last}
                </div>
                <AfterMatch venue review=false />
            </div>
        </Modal>
    }
}

fn unmasked(Unmasked { seat, role, is_out }: Unmasked) -> impl IntoView {
    let mood = if role.side == Side::Mafia { Mood::Unmasked } else { Mood::Idle };
    view! {
        <li class:out=is_out data-tint=role.tint.id()>
            <FaceAt seat mood />
            <b>{seating().viewer.name(seat)}</b>
            <span class="mt-tinted">{role.name}</span>
        </li>
    }
}
