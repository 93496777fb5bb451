//! The text and controls pinned to each figure: name plate, THINKING…, chips, target mark and speech.

use game_core::Seat;
use last_hand::{Rules, SeatView, seat_name};
use leptos::either::Either;
use leptos::prelude::*;
use shell::ui::fresh;

use super::Session;
use super::choice::Choice;
use super::presenter::Showing;
use crate::kit::{Glyph, Health, Plate, Scene, palette};
use crate::model::keys::target_key;
use crate::model::labels::{self, Chip};
use crate::model::layout::Spot;

#[component]
pub(super) fn Seats(
    session: Session,
    scene: Scene,
    choice: Choice,
    showing: Showing,
) -> impl IntoView {
    let (view, rules) = (session.view, session.setup().rules);
    let seat = move |seat: Seat| {
        let state = Memo::new(move |_| view.read().seats[seat]);
        let spot = move || scene.layout.read().spots.get(seat.index()).copied();
        let is_out = Signal::derive(move || !state.get().alive);
        let health = Signal::derive(move || Health::from(state.get()));
        let after = Signal::derive(move || choice.preview.read().as_ref()?.hp[seat]);
        view! {
            <div
                class="lh-seat"
                class:is-acting=move || view.read().turn == Some(seat)
                class:is-out=is_out
                class:is-left=move || spot().is_some_and(|it| it.anchor.x < scene.layout.read().centre.x)
                class:is-right=move || spot().is_some_and(|it| it.facing < 0.0)
                style=move || spot().as_ref().map_or("display:none".into(), Spot::style)
            >
                <Plate name=seat_name(seat) health after is_out />
                <Chips state rules />
                <Show when=move || showing.is_thinking(seat)>
                    <span class="lh-thinking">"THINKING…"</span>
                </Show>
                <Show when=move || choice.can_aim_at(seat)>
                    <Target seat choice rules />
                </Show>
                <Bubble seat choice showing />
            </div>
        }
    };
    view! {
        <div class="lh-seats" role="group" aria-label="Table">
            {view.get_untracked().seats.seats().iter().map(seat).collect_view()}
        </div>
    }
}

/// A seat's shield and set card.
#[component]
pub(super) fn Chips(#[prop(into)] state: Signal<SeatView>, rules: Rules) -> impl IntoView {
    let chip = |Chip { colour, glyph, word, rest }| {
        view! {
            <span class="lh-chip" style=palette::tone_style(colour)>
                <Glyph name=glyph />
                <span class="lh-chip-word">{word}</span>
                {rest}
            </span>
        }
    };
    view! {
        <span class="lh-chips">
            <For each=move || labels::chips(state.get(), rules) key=Chip::clone children=chip />
        </span>
    }
}

/// Under Classic rules the target is only marked. Under Cutthroat rules each rival is a button.
#[component]
fn Target(seat: Seat, choice: Choice, rules: Rules) -> impl IntoView {
    let is_marked = move || choice.action.get().and_then(|action| action.target()) == Some(seat);
    let key = target_key(seat);
    match rules {
        Rules::Classic => {
            Either::Left(view! { <span class="lh-target is-marked"><span>"TARGET"</span></span> })
        }
        Rules::Cutthroat => Either::Right(view! {
            <button
                type="button"
                class="lh-target"
                class:is-marked=is_marked
                aria-label=format!("Target {}", seat_name(seat))
                aria-keyshortcuts=key
                aria-pressed=move || is_marked().to_string()
                on:click=move |_| choice.aim(seat)
            >
                <span>
                    {move || if is_marked() { "TARGET" } else { "AIM" }}
                    <span class="lh-key-cap">{key}</span>
                </span>
            </button>
        }),
    }
}

/// It makes way for the target marks once a card is selected.
#[component]
fn Bubble(seat: Seat, choice: Choice, showing: Showing) -> impl IntoView {
    let words = Memo::new(move |_| {
        let speech = showing.speech.get().filter(|it| it.seat == seat && choice.slot().is_none());
        speech.map(|speech| speech.words)
    });
    fresh(
        move || words.get(),
        |words| words.map(|words| view! { <q class="lh-speech">{words}</q> }),
    )
}
