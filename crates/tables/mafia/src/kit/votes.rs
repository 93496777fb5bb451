//! Votes and leanings: threads across the felt, their count, and how the room stands.

use game_core::{Seat, Seats};
use leptos::prelude::*;
use midnight_table::Backing;

use super::pictures::{FaceAt, seating};
use crate::display::{Standing, Tally, Thread, ThreadKind};

/// Arrows between the seats of a large stage. A small one has no room for them.
#[component]
pub(super) fn Threads(threads: Memo<Vec<Thread>>) -> impl IntoView {
    let seating = seating();
    let head = |kind: ThreadKind| {
        view! {
            <marker id=format!("mt-head-{}", kind.id()) markerUnits="userSpaceOnUse" orient="auto" overflow="visible">
                <path class=kind.id() d="M1.5 0L-3.5 2.4L-2.6 0L-3.5 -2.4Z" />
            </marker>
        }
    };
    let thread = move |Thread { from, to, kind }| {
        let (start, id) = (seating.spot(from), kind.id());
        let chip = (kind != ThreadKind::For).then(|| {
            view! { <span class=format!("mt-chip mt-placed {id}") style=start.chip().style()><FaceAt seat=to /></span> }
        });
        view! {
            <svg viewBox="-100 -100 200 200" preserveAspectRatio="none">
                <path class=id d=start.thread_to(seating.spot(to)) marker-end=format!("url(#mt-head-{id})") />
            </svg>
            {chip}
        }
        .into_any()
    };
    view! {
        <div class="mt-threads" aria-hidden="true">
            <svg><defs>{ThreadKind::ALL.map(head)}</defs></svg>
            <For each=move || threads.get() key=|&thread| thread children=thread />
        </div>
    }
}

/// A row for every seat in the tally, with the faces of those who chose it.
#[component]
pub fn Count(
    #[prop(into)] tally: Signal<Tally>,
    /// What a screen reader calls the list.
    label: &'static str,
) -> impl IntoView {
    let row = move |seat: Seat| {
        let against = move || tally.read().against(seat);
        view! {
            <li class:leading=move || tally.read().leader() == Some(seat)>
                <b>{seating().viewer.name(seat)}</b>
                {move || voters(against())}
                <strong>{move || against().len()}</strong>
            </li>
        }
    };
    let seats = move || tally.read().rows.iter().map(|row| row.seat).collect::<Vec<_>>();
    view! { <ol class="mt-count" aria-label=label><For each=seats key=|&seat| seat children=row /></ol> }
}

/// A row of faces.
pub fn voters(seats: Seats) -> impl IntoView {
    let seating = seating();
    let face = |seat| {
        let (name, origin) = (seating.viewer.name(seat), seating.spot(seat).style());
        view! { <span role="img" aria-label=name title=name style=origin><FaceAt seat /></span> }
    };
    view! { <span class="mt-voters">{seats.iter().map(face).collect_view()}</span> }
}

/// Whom most suspect, and who has sided with the player.
#[component]
pub(super) fn RoomPanel(standing: Memo<Option<Standing>>) -> impl IntoView {
    let camp = |(class, seats, label): (&'static str, Seats, &'static str)| {
        (!seats.is_empty())
            .then(|| view! { <li class=class>{voters(seats)}<b>{seats.len()}" "{label}</b></li> })
    };
    let camps = move |Backing { with, against, unsure }| {
        let camps = [
            ("with", with, "with you"),
            ("unsure", unsure, "unsure"),
            ("against", against, "against you"),
        ];
        view! { <ul class="mt-camps">{camps.map(camp)}</ul> }
    };
    move || {
        let Standing { mut voices, backing } =
            standing.get().filter(|it| !it.voices.rows.is_empty())?;
        voices.rows.truncate(2);
        Some(view! {
            <section class="mt-standing plate" aria-label="The room">
                <h2 class="eyebrow">"Most suspected"</h2>
                <Count tally=voices label="Most suspected" />
                {backing.map(camps)}
            </section>
        })
    }
}
