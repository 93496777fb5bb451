//! The seat cards.

use club::count;
use game_core::Seat;
use leptos::prelude::*;
use shell::ui::{Icon, Picture};

use super::pictures::{Emblem, portrait_style, seating};
use crate::display::{Badge, Counter, Feeling, Highlight, Hint, SeatFace, Tint, Token, icons};
use crate::model::{Screen, Variant};

#[component]
pub(super) fn Seats(
    faces: Memo<Vec<SeatFace>>,
    #[prop(into)] on_press: Callback<(Seat,)>,
) -> impl IntoView {
    let seat = move |seat: Seat| {
        let face = Memo::new(move |_| faces.read()[seat.index()].clone());
        move || card(face.get(), on_press)
    };
    let cards = seating().seats().iter().map(seat).collect_view();
    view! { <div class="mt-seats" role="group" aria-label="Seats">{cards}</div> }
}

fn card(face: SeatFace, on_press: Callback<(Seat,)>) -> AnyView {
    let (seat, seating) = (face.seat, seating());
    let style = seating.spot(seat).style() + &portrait_style(seating.who(seat), face.mood);
    let is_you = seating.viewer.is_at(seat);
    view! {
        <button
            type="button"
            class="mt-seat mt-placed"
            class:you=is_you
            class:out=face.is_out
            style=format!("{style}--seat:{}", seating.place(seat))
            data-highlight=face.highlight.map(Highlight::id)
            data-mood=face.mood.id()
            aria-disabled=(!face.is_enabled).to_string()
            aria-pressed=face.is_picked.to_string()
            on:click=move |_| _ = on_press.try_run((seat,))
        >
            <span class="mt-skin">
                <span class="mt-portrait"></span>
                <b class="mt-name">{seating.viewer.name(seat)}</b>
                <span class="mt-status">{face.status}</span>
                {hint(face.hint)}
                {badges(seat, is_you, face.badge)}
                <span class="mt-tokens">{face.tokens.into_iter().map(token).collect_view()}</span>
                {face.feeling.map(feeling)}
                <span class="mt-counters">{face.votes.map(votes)}{voices(face.voices)}</span>
                {face.is_picked.then(|| view! { <span class="mt-picked"><Icon art=icons::TICK /></span> })}
            </span>
        </button>
    }
    .into_any()
}

/// "You", or the seat's number, which is also the key that picks it.
pub(super) fn badges(seat: Seat, is_you: bool, extra: Option<Badge>) -> impl IntoView {
    let label = if is_you { "You".to_owned() } else { format!("Seat {}", seat.index() + 1) };
    let extra = extra.map(|Badge { text, tint }| view! { <span data-tint=tint.id()>{text}</span> });
    view! { <span class="mt-badges"><span>{label}</span>{extra}</span> }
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

fn feeling(feeling: Feeling) -> AnyView {
    view! {
        <span class="mt-feeling" role="img" aria-label=feeling.text() title=feeling.text()><Picture art=feeling.art /></span>
    }
    .into_any()
}

/// For a notebook: each seat that is warm or cold, and why.
pub fn feelings<V: Variant>(screen: &Screen<V>) -> AnyView {
    let row = |seat| {
        let Feeling { art, name, words } = screen.feeling(seat)?;
        let lead = format!("{} is {}. ", screen.name(seat), name.to_lowercase());
        Some(view! { <p><Picture art class="mt-emblem" /><span><b>{lead}</b>{words}</span></p> })
    };
    let rows: Vec<_> = seating().seats().iter().filter_map(row).collect();
    (!rows.is_empty()).then(|| view! { <div class="mt-feelings note">{rows}</div> }).into_any()
}

fn votes(Counter { count: drawn, day, is_leading, is_past }: Counter) -> AnyView {
    let label = format!("{} on day {day}", count(drawn, "vote"));
    view! {
        <span class="mt-votes" class:leading=is_leading class:past=is_past role="img" aria-label=label.clone() title=label>
            <b>{drawn}</b>
            <span>"D"<span class="in-full">"ay "</span>{day}</span>
        </span>
    }
    .into_any()
}

fn voices(count: usize) -> Option<AnyView> {
    let label = format!("Suspected by {count}");
    (count > 0).then(|| {
        view! { <span class="mt-voices" role="img" aria-label=label.clone() title=label><Icon art=icons::SPEECH />{count}</span> }
            .into_any()
    })
}
