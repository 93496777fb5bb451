//! The notebook: each seat's claim and ballots, and the player's marks.

use midnight_table::{Claim, History, Role, Side, When, name};
use table::Seat;

use crate::notes::Mark;
use crate::prelude::*;
use crate::shell::{Session, sheet};
use crate::{MidnightPage, cast};

pub(crate) fn notebook(session: Session<MidnightPage>, close: Callback<()>) -> AnyView {
    sheet("Notebook", "sheet--midnight-table", close, move || {
        let history = session.view.get().history;
        let rows: Vec<_> =
            history.seats().iter().map(|seat| row(session, &history, seat)).collect();
        view! {
            <div class="sheet__body mt-theme mt-notebook" tabindex="0">
                <p>
                    "Claims, and whom each seat voted for. Mark a seat " {cast::icon("shield")}
                    " trusted or " {cast::icon("alarm")} " suspect: only you see it."
                </p>
                <ul>{rows}</ul>
            </div>
        }
    })
}

fn row(session: Session<MidnightPage>, history: &History, seat: Seat) -> AnyView {
    let fate = history.fate(seat);
    let status = fate.map(|fate| {
        format!("{} · out {}", fate.role.name(), When { time: fate.time, round: fate.round })
    });
    let cast_by =
        |vote: &midnight_table::Vote| Some(ballot(history, vote.day, vote.ballots[seat]?));
    let ballots: Vec<_> = history.votes().iter().filter_map(cast_by).collect();
    let marks = (fate.is_none() && seat != Seat::PLAYER)
        .then(|| Vec::from(Mark::ALL.map(|mark| mark_button(session, seat, mark))));
    view! {
        <li class=if fate.is_some() { "out" } else { "" }>
            {cast::face(seat)}
            <h3>{name(seat)} " " <small data-tint=fate.map(|fate| fate.role.id())>{status}</small></h3>
            {history.claim(seat).map(claim)}
            <p class="mt-ballots">{ballots}</p>
            <div class="mt-marks">{marks}</div>
        </li>
    }
}

fn claim(claim: Claim) -> AnyView {
    let mut story = String::new();
    for report in &claim.reports {
        let finding = if report.side == Side::Mafia { "Mafia" } else { "not Mafia" };
        let proof =
            report.correct.map_or("", |correct| if correct { " (true)" } else { " (false)" });
        story += &format!(" {}: {finding}{proof}.", name(report.seat));
    }
    let doubt = match (claim.disproof, claim.rivals.first()) {
        (Some(disproof), _) => format!(" A lie: {}", disproof.text()),
        (None, Some(rival)) => format!(" Also claimed by {}.", name(rival)),
        (None, None) => String::new(),
    };
    view! {
        <p class="mt-claim">
            <b class="mt-tinted" data-tint=claim.role.id()>{format!("Claims {}.", claim.role.name())}</b>
            {story}
            <em class="mt-tinted" data-tint="mafia">{doubt}</em>
        </p>
    }
}

/// A day's ballot. One cast against a seat that has since been revealed as Mafia says so.
fn ballot(history: &History, day: u32, target: Seat) -> AnyView {
    let hit = history.fate(target).is_some_and(|fate| fate.role == Role::Mafia);
    view! {
        <span data-tint=hit.then_some("mafia")>
            {cast::face(target)}
            <span>
                <small>{format!("Day {day} ")}</small>
                <span class="name">{name(target)}</span>
                {hit.then(|| view! { <span class="visually-hidden">", Mafia"</span> })}
            </span>
            {hit.then(|| cast::emblem(Role::Mafia))}
        </span>
    }
}

fn mark_button(session: Session<MidnightPage>, seat: Seat, mark: Mark) -> AnyView {
    let label = format!("Mark {} {}", name(seat), mark.id());
    view! {
        <button
            type="button"
            class="mt-mark"
            data-tint=mark.id()
            aria-label=label.clone()
            title=label
            aria-pressed=move || (session.notes.read().mark(seat) == Some(mark)).to_string()
            on:click=move |_| session.notes.write().toggle(seat, mark)
        >
            {cast::icon(mark.icon())}
        </button>
    }
}
