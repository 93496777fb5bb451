//! The seat cards.

use game_core::Seat;
use leptos::prelude::*;
use shell::ui::Icon;

use super::{
    Badge, Counter, Emblem, Highlight, Hint, SeatFace, Tint, Token, icons, portrait_style,
};

/// A card for each seat. Their number must not change while it is mounted.
#[component]
pub fn Seats(
    #[prop(into)] faces: Signal<Vec<SeatFace>>,
    /// Called for an enabled seat.
    #[prop(into)]
    on_press: Callback<(Seat,)>,
) -> impl IntoView {
    let card = move |index: usize| {
        let face = Memo::new(move |_| faces.read()[index].clone());
        view! { <SeatCard face on_press /> }
    };
    let cards = (0..faces.read_untracked().len()).map(card).collect_view();
    view! { <div class="mt-seats" role="group" aria-label="Seats">{cards}</div> }
}

#[component]
pub fn SeatCard(face: Memo<SeatFace>, #[prop(into)] on_press: Callback<(Seat,)>) -> impl IntoView {
    let press = move |_| {
        if let Some(face) = face.try_get_untracked().filter(|face| face.is_enabled) {
            on_press.run((face.seat,));
        }
    };
    move || {
        let face = face.get();
        let (place, portrait) = (face.spot.style(), portrait_style(face.who, face.mood));
        let is_you = face.who == Seat::PLAYER;
        view! {
            <button
                type="button"
                class="mt-seat mt-placed"
                class:you=is_you
                class:out=face.is_out
                style=format!("{place}{portrait}--seat:{}", face.seat.index())
                data-highlight=face.highlight.map(Highlight::id)
                data-mood=face.mood.id()
                aria-disabled=(!face.is_enabled).to_string()
                aria-pressed=face.is_picked.to_string()
                on:click=press
            >
                <span class="mt-skin">
                    <span class="mt-portrait"></span>
                    <span class="mt-cross"></span>
                    <b class="mt-name">{face.name}</b>
                    <span class="mt-status">{face.status}</span>
                    {hint(face.hint)}
                    <Badges seat=face.seat is_you extra=face.badge />
                    <span class="mt-tokens">{face.tokens.into_iter().map(token).collect_view()}</span>
                    <span class="mt-counters">{face.counter.map(counter)}{face.voices.map(counter)}</span>
                    <span class="mt-picked"><Icon art=icons::TICK /></span>
                </span>
            </button>
        }
        .into_any()
    }
}

/// "You", or the seat's number, which is also the key that picks it.
#[component]
pub(super) fn Badges(seat: Seat, is_you: bool, extra: Option<Badge>) -> impl IntoView {
    let label = if is_you { "You".to_owned() } else { (seat.index() + 1).to_string() };
    let extra = extra.map(|Badge { text, tint }| {
        view! { <span class=if tint == Tint::Mafia { "mafia" } else { "cleared" }>{text}</span> }
    });
    view! {
        <span class="mt-badges">
            <span>{(!is_you).then(|| view! { <span class="in-full">"Seat "</span> })}{label}</span>
            {extra}
        </span>
    }
}

fn hint(Hint { verb, text, tint, emblem }: Hint) -> AnyView {
    let verb = verb.map(|verb| {
        view! { <span class="in-full">{verb}" "</span><Icon art=icons::ARROW /> }
    });
    view! {
        <span class="mt-hint" data-tint=tint.map(Tint::id)>
            {emblem.map(|of| view! { <Emblem of /> })}
            {verb}
            <span>{text}</span>
        </span>
    }
    .into_any()
}

fn token(Token { label, art, tint }: Token) -> AnyView {
    view! {
        <span role="img" data-tint=tint.id() aria-label=label.clone() title=label><Icon art /></span>
    }
    .into_any()
}

fn counter(Counter { count, label, day, is_leading, is_past }: Counter) -> AnyView {
    let is_voices = day.is_none();
    let day = day.map(|day| view! { <span>"D"<span class="in-full">"ay "</span>{day}</span> });
    view! {
        <span
            class="mt-votes"
            class:leading=is_leading
            class:past=is_past
            class:voices=is_voices
            role="img"
            aria-label=label.clone()
            title=label
        >
            <b>{count}</b>
            {day}
        </span>
    }
    .into_any()
}
