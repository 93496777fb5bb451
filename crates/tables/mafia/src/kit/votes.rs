//! Votes and leanings: threads across the felt, and their count.

use game_core::Seat;
use leptos::prelude::*;
use midnight_table::name;

use super::{Face, Spot, Tally, TallyRow, Thread, ThreadKind};

/// Arrows between the seats of a large stage. A small one has no room for them.
#[component]
pub fn Threads(players: usize, #[prop(into)] threads: Signal<Vec<Thread>>) -> impl IntoView {
    let spot = move |index| Spot::of(Seat::new(index), players);
    let head = |kind: ThreadKind| {
        view! {
            <marker id=format!("mt-head-{}", kind.id()) markerUnits="userSpaceOnUse" orient="auto" overflow="visible">
                <path class=kind.id() d="M1.5 0L-3.5 2.4L-2.6 0L-3.5 -2.4Z" />
            </marker>
        }
    };
    let arrow = move |Thread { from, to, kind }| {
        let head = format!("url(#mt-head-{})", kind.id());
        view! { <path class=kind.id() d=spot(from).thread_to(spot(to)) marker-end=head /> }
    };
    let chip = move |Thread { from, to, kind }| {
        let (class, place) =
            (format!("mt-chip mt-placed {}", kind.id()), spot(from).chip().style());
        (kind != ThreadKind::For)
            .then(|| view! { <span class=class style=place><Face who=Seat::new(to) /></span> })
    };
    view! {
        <div class="mt-threads" aria-hidden="true">
            <svg viewBox="-100 -100 200 200" preserveAspectRatio="none">
                <defs>{ThreadKind::ALL.map(head)}</defs>
                <For each=move || threads.get() key=|&thread| thread children=arrow />
            </svg>
            <For each=move || threads.get() key=|&thread| thread children=chip />
        </div>
    }
}

/// A row for every seat in the tally, with the faces of those who chose it.
#[component]
pub fn Count(
    #[prop(into)] tally: Signal<Tally>,
    /// What a screen reader calls the list.
    label: &'static str,
    /// Fills each row up to this many with empty places.
    #[prop(optional, into)]
    places: Signal<usize>,
) -> impl IntoView {
    let row = move |seat: Seat| {
        let row = Memo::new(move |_| tally.read().row(seat));
        let voters = move || row.get().map(|row| row.voters).unwrap_or_default();
        let empty =
            move || (voters().len()..places.get()).map(|_| view! { <i></i> }).collect_view();
        let voter = move |who: Seat| {
            let origin = Spot::of(who, tally.read_untracked().players).style();
            view! { <span role="img" aria-label=name(who) style=origin><Face who /></span> }
        };
        view! {
            <li class:leading=move || row.get().is_some_and(|row: TallyRow| row.is_leading)>
                <b>{name(seat)}</b>
                <span class="mt-voters">
                    <For each=move || voters().iter() key=|voter| voter.index() children=voter />
                    {empty}
                </span>
                <strong>{move || voters().len()}</strong>
            </li>
        }
    };
    let seats = move || tally.read().rows.iter().map(|row| row.seat).collect::<Vec<_>>();
    view! {
        <ol class="mt-count" aria-label=label>
            <For each=seats key=|seat| seat.index() children=row />
        </ol>
    }
}
