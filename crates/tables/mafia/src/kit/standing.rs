//! How the room stands: whom most suspect, and who has sided with the player.

use game_core::Seats;
use leptos::prelude::*;
use midnight_table::{Backing, name};

use super::{Count, Face, Standing, Tally};

/// The count, for the [`super::Centre`]. [`RoomPanel`] has it where the felt has no room.
#[component]
pub fn FrontRunners(standing: Memo<Option<Standing>>) -> impl IntoView {
    let read = move |part: fn(&Standing) -> usize| standing.read().as_ref().map_or(0, part);
    // The last count stays for as long as it takes to be taken down.
    let tally = Memo::new(move |last: Option<&Tally>| {
        let now = standing.get().map(|it| it.front_runners).or(last.cloned());
        now.unwrap_or(Tally { rows: Vec::new(), players: 0 })
    });
    let majority = Signal::derive(move || read(|it| it.majority));
    view! {
        <Show when=move || read(|it| it.front_runners.rows.len()) != 0>
            <div class="mt-runners">
                <Count tally label="Most suspected" places=majority />
                <p><b>{majority}</b>" of "{move || read(|it| it.voters)}<span>" carries it"</span></p>
            </div>
        </Show>
    }
}

#[component]
pub fn RoomPanel(standing: Memo<Option<Standing>>) -> impl IntoView {
    let backing = Memo::new(move |_| standing.read().as_ref().and_then(|it| it.backing));
    let camps = |Backing { with, against, unsure }| {
        view! {
            <h2>"Are they with you?"</h2>
            <ul class="mt-camps">
                <Camp class="with" seats=with label="with you" />
                <Camp class="unsure" seats=unsure label="unsure" />
                <Camp class="against" seats=against label="against you" />
            </ul>
        }
    };
    view! {
        <Show when=move || standing.read().is_some()>
            <section class="mt-standing mt-glass" aria-label="The room">
                <FrontRunners standing />
                {move || backing.get().map(camps)}
            </section>
        </Show>
    }
}

#[component]
fn Camp(class: &'static str, seats: Seats, label: &'static str) -> impl IntoView {
    let face =
        |who| view! { <span role="img" aria-label=name(who) title=name(who)><Face who /></span> };
    (!seats.is_empty()).then(|| {
        view! {
            <li class=class style=format!("--share:{}", seats.len())>
                <span class="mt-voters">{seats.iter().map(face).collect_view()}</span>
                <b>{seats.len()}" "{label}</b>
            </li>
        }
    })
}
