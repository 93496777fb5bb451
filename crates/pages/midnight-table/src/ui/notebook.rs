//! The notebook: each seat's claim and ballots, and the player's marks.

use club::When;
use game_core::Seat;
use leptos::prelude::*;
use mafia_table::kit::{Emblem, FaceAt, Hud, RoleLook, feelings, icons, seating};
use mafia_table::model::{Mark, Notes};
use midnight_table::{Claim, History, MidnightTable, Side, Vote};
use shell::Page;
use shell::ui::{Button, Icon, Sheet};

use crate::model::Standard;
use crate::model::panels::claim_in_words;

pub(super) fn notebook<P>(hud: Hud<P, Standard>, on_close: Callback<()>) -> AnyView
where
    P: Page<Game = MidnightTable, Notes = Notes>,
{
    let history = hud.session.view.get_untracked().history;
    let rows =
        history.seats().iter().map(|seat| row(hud.session.notes, &history, seat)).collect_view();
    view! {
        <Sheet title="Notebook" class="sheet--midnight-table" on_close>
            <div class="sheet__body mt-theme mt-notebook" tabindex="0">
                <p>
                    "Claims, and whom each seat voted for. Mark a seat "<Icon art=icons::SHIELD />
                    " trusted or "<Icon art=icons::ALARM />" suspect: only you see it."
                </p>
                {untrack(|| hud.ask(feelings))}
                <ul>{rows}</ul>
            </div>
        </Sheet>
    }
    .into_any()
}

fn row(notes: RwSignal<Notes>, history: &History, seat: Seat) -> AnyView {
    let fate = history.fate(seat);
    let status = fate.map(|fate| {
        format!("{} · out {}", fate.role.name(), When { time: fate.time, round: fate.round })
    });
    let tint = fate.map(|fate| RoleLook::from(fate.role).tint.id());
    let cast = |vote: &Vote| Some(ballot(history, vote.day, vote.ballots[seat]?));
    let marks = (fate.is_none() && !seating().viewer.is_at(seat))
        .then(|| Mark::ALL.map(|mark| view! { <MarkButton notes seat mark /> }));
    view! {
        <li class:out=fate.is_some()>
            <FaceAt seat />
            <h3>{seating().viewer.name(seat)}" "<small data-tint=tint>{status}</small></h3>
            {history.claim(seat).map(|claim| view! { <Claimed claim /> })}
            <p class="mt-ballots">{history.votes().iter().filter_map(cast).collect_view()}</p>
            <div class="mt-marks">{marks}</div>
        </li>
    }
    .into_any()
}

#[component]
fn Claimed(claim: Claim) -> impl IntoView {
    let (role, (story, doubt)) =
        (RoleLook::from(claim.role), claim_in_words(&claim, seating().viewer));
    view! {
        <p class="mt-claim">
            <b class="mt-tinted" data-tint=role.tint.id()>"Claims "{role.name}"."</b>
            {story}
            <em class="mt-tinted" data-tint="mafia">{doubt}</em>
        </p>
    }
}

/// A day's ballot. One cast against a seat that has since been revealed as Mafia says so.
fn ballot(history: &History, day: u32, target: Seat) -> AnyView {
    let hit = history.fate(target).is_some_and(|fate| fate.role.side() == Side::Mafia);
    view! {
        <span data-tint=hit.then_some("mafia")>
            <small>{format!("Day {day} ")}</small>
            <FaceAt seat=target />
            <small>{seating().viewer.name(target)}</small>
            {hit.then(|| view! { <span class="visually-hidden">", Mafia"</span> })}
            {hit.then(|| view! { <Emblem of=Side::Mafia /> })}
        </span>
    }
    .into_any()
}

#[component]
fn MarkButton(notes: RwSignal<Notes>, seat: Seat, mark: Mark) -> impl IntoView {
    view! {
        <Button
            class="button button--quiet button--round"
            icon=mark.icon()
            name=format!("Mark {} {}", seating().viewer.name(seat), mark.id())
            pressed=Signal::derive(move || Some(notes.read().mark(seat) == Some(mark)))
            on_press=move || notes.write().toggle(seat, mark)
            attr:data-tint=mark.tint().id()
        />
    }
}
