//! The victory modal.

use leptos::prelude::*;
use midnight_table::{Mood, Side, name};
use shell::ui::{AfterMatch, Button, Modal};
use shell::{Page, Venue};

use super::{Card, Emblem, Face, RoleLook, Unmasked, icons};

#[component]
pub fn Ending<P: Page>(
    venue: Venue<P>,
    winner: Side,
    /// Why that side has won.
    #[prop(into)]
    reason: String,
    /// The match's turning point, in a sentence.
    #[prop(into)]
    story: String,
    /// The player's.
    role: RoleLook,
    /// "You survived."
    #[prop(into)]
    fate: String,
    seats: Vec<Unmasked>,
) -> impl IntoView {
    let title = format!("{} wins", winner.name());
    let verdict =
        if winner == role.side { "Game over · You win" } else { "Game over · You lose" };
    let columns = format!("--columns:{}", seats.len().div_ceil(2));
    view! {
        <Modal label=title.clone() class="mt-finale" dim=true>
            <div class="mt-plaque mt-ending" data-tint=winner.id()>
                <header>
                    <div class="mt-medal"><Emblem of=winner /></div>
                    <p class="mt-eyebrow">{verdict}</p>
                    <h2 class="mt-title">{title}</h2>
                    <p class="mt-story" id="mt-story">{story}</p>
                    <p id="mt-reason">{reason}</p>
                </header>
                <div class="mt-fate" data-tint=role.tint.id()>
                    <Card role=Some(role) />
                    <p id="mt-fate">
                        <b>"Your role was "<em class="mt-tinted">{role.name}</em>". "</b>
                        {fate}
                    </p>
                </div>
                <ul class="mt-unmasked" aria-label="Roles" style=columns>
                    {seats.into_iter().map(unmasked).collect_view()}
                </ul>
                <div class="mt-answers">
                    <Button
                        class="mt-button primary"
                        icon=icons::PLAY
                        autofocus=true
                        on_press=move || venue.play_again()
                        attr:aria-describedby="mt-story mt-reason mt-fate"
                    >
                        "Play again"
                    </Button>
                    <Button class="mt-button" icon="icons/review" on_press=move || venue.open_review()>
                        "Review match"
                    </Button>
                    <Button class="mt-button" on_press=move || venue.to_setup()>"Setup menu"</Button>
                </div>
                <AfterMatch venue review=false />
            </div>
        </Modal>
    }
}

fn unmasked(Unmasked { who, role, is_out }: Unmasked) -> impl IntoView {
    let mood = if role.side == Side::Mafia { Mood::Unmasked } else { Mood::Idle };
    view! {
        <li class:out=is_out data-tint=role.tint.id() style=format!("--seat:{}", who.index())>
            <Face who mood />
            <b>{name(who)}</b>
            <span class="mt-tinted">{role.name}</span>
        </li>
    }
}
