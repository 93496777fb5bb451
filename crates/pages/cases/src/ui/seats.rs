//! The suspects around the table, and threads from a report to the seats that it names.

use cases::{Claim, Mark};
use game_core::Seat;
use leptos::prelude::*;
use mafia_table::kit::{Fan, portrait_style};

use super::desk::Desk;
use super::parts::{ClaimTag, mark_picture};
use crate::model::{mark_name, place};

#[component]
pub(super) fn Suspects(desk: Desk) -> impl IntoView {
    let seats = desk.case.seats();
    let threads = move || {
        let speaker = desk.looking.read().report?;
        let [from_x, from_y] = place(speaker, seats.len());
        let named = desk.case.reports[speaker].named().without(speaker).iter();
        let thread = |[x, y]: [i32; 2]| {
            format!("M{from_x} {from_y}Q{} {} {x} {y}", (from_x + x) / 8, (from_y + y) / 8)
        };
        Some(named.map(|seat| thread(place(seat, seats.len()))).collect::<String>())
    };
    view! {
        <div class="cs-seats" role="group" aria-label="Seats">
            <Fan />
            <svg viewBox="-100 -100 200 200" preserveAspectRatio="none" aria-hidden="true">
                <path d=threads />
            </svg>
            {seats.iter().map(|seat| view! { <Suspect desk seat /> }).collect_view()}
        </div>
    }
}

/// The keyboard reaches a seat through its report, so this is no stop of its own.
#[component]
fn Suspect(desk: Desk, seat: Seat) -> impl IntoView {
    let (case, look) = (desk.case, desk.look(seat));
    let [x, y] = place(seat, case.reports.len());
    let (name, claim) = (case.name(seat), case.heard().contains(seat).then(|| case.claim(seat)));
    let role = claim.map_or("not yet heard", Claim::name);
    let mark = Memo::new(move |_| look.get().mark);
    let badge = move || {
        (mark.get() != Mark::Blank)
            .then(|| view! { <span class="cs-badge">{mark_picture(mark.get())}</span> })
    };
    view! {
        <button
            type="button"
            class="cs-seat"
            class:supposed=move || look.get().supposed
            style=format!("--x:{x};--y:{y}")
            tabindex="-1"
            data-on-felt
            data-unheard=claim.is_none()
            data-mark=move || mark.get().id()
            data-spotlight=move || look.get().spotlight.id()
            aria-label=move || format!("{name}, {role}, {}", mark_name(desk.source, mark.get()))
            on:click=move |_| desk.toggle_report(seat)
        >
            <span class="cs-portrait" style=move || portrait_style(case.roster[seat], look.get().mood)></span>
            <b>{name}</b>
            {claim.map_or_else(|| view! { <span class="cs-claim">{role}</span> }.into_any(), |claim| view! { <ClaimTag claim /> }.into_any())}
            {badge}
        </button>
    }
}
