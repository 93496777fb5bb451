//! The notebook: each seat's claim and ballots, and the player's marks.

use game_core::Seat;
use leptos::prelude::*;
use midnight_table::{Claim, History, Side, Vote, When, name};
use shell::Session;
use shell::ui::{Button, Icon, Sheet};

use super::MidnightPage;
use crate::model::notes::Mark;
use crate::model::panels::claim_in_words;
use mafia_table::kit::{Emblem, Face, RoleLook, icons};

#[component]
pub(super) fn Notebook(session: Session<MidnightPage>, on_close: Callback<()>) -> impl IntoView {
    let history = session.view.get_untracked().history;
    let rows = history.seats().iter().map(|seat| row(session, &history, seat)).collect_view();
    view! {
        <Sheet title="Notebook" class="sheet--midnight-table" on_close>
            <div class="sheet__body mt-theme mt-notebook" tabindex="0">
                <p>
                    "Claims, and whom each seat voted for. Mark a seat "<Icon art=icons::SHIELD />
                    " trusted or "<Icon art=icons::ALARM />" suspect: only you see it."
                </p>
                <ul>{rows}</ul>
            </div>
        </Sheet>
    }
}

fn row(session: Session<MidnightPage>, history: &History, seat: Seat) -> AnyView {
    let fate = history.fate(seat);
    let status = fate.map(|fate| {
        format!("{} · out {}", fate.role.name(), When { time: fate.time, round: fate.round })
    });
    let tint = fate.map(|fate| RoleLook::from(fate.role).tint.id());
    let cast = |vote: &Vote| Some(ballot(history, vote.day, vote.ballots[seat]?));
    let marks = (fate.is_none() && seat != Seat::PLAYER)
        .then(|| Mark::ALL.map(|mark| view! { <MarkButton session seat mark /> }));
    view! {
        <li class:out=fate.is_some()>
            <Face who=seat />
            <h3>{name(seat)}" "<small data-tint=tint>{status}</small></h3>
            {history.claim(seat).map(|claim| view! { <Claimed claim /> })}
            <p class="mt-ballots">{history.votes().iter().filter_map(cast).collect_view()}</p>
            <div class="mt-marks">{marks}</div>
        </li>
    }
    .into_any()
}

#[component]
fn Claimed(claim: Claim) -> impl IntoView {
    let (role, (story, doubt)) = (RoleLook::from(claim.role), claim_in_words(&claim));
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
            <Face who=target />
            <span>
                <small>{format!("Day {day} ")}</small>
                <span class="name">{name(target)}</span>
                {hit.then(|| view! { <span class="visually-hidden">", Mafia"</span> })}
            </span>
            {hit.then(|| view! { <Emblem of=Side::Mafia /> })}
        </span>
    }
    .into_any()
}

#[component]
fn MarkButton(session: Session<MidnightPage>, seat: Seat, mark: Mark) -> impl IntoView {
    view! {
        <Button
            class="mt-mark"
            icon=mark.icon()
            name=format!("Mark {} {}", name(seat), mark.id())
            pressed=Signal::derive(move || Some(session.notes.read().mark(seat) == Some(mark)))
            on_press=move || session.notes.write().toggle(seat, mark)
            attr:data-tint=mark.tint().id()
        />
    }
}
