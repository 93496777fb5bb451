//! The survival board.

use card_table::ui::{hp_bar, live, portrait};
use club::Viewer;
use game_core::Seat;
use last_hand::SeatView;
use leptos::prelude::*;

use super::page::Session;
use crate::model::labels;
use crate::model::looks::Looks;

#[component]
pub(super) fn Board(session: Session) -> impl IntoView {
    let (looks, viewer) = (session.looks(), session.view.read_untracked().viewer());
    let standings = move || session.view.with(|view| (view.seats, view.turn, view.living().len()));
    live(standings, move |(seats, turn, alive)| {
        let row = |(seat, state): (Seat, SeatView)| {
            view! {
                <li class="lh-row" class:is-acting=turn == Some(seat) class:is-out=!state.alive>
                    {vitals(viewer, looks, seat, state)}
                </li>
            }
        };
        view! {
            <section class="lh-board plate" aria-label="Survival board">
                <div class="lh-heading eyebrow"><h2>"SURVIVAL BOARD"</h2><span>{format!("{alive} ALIVE")}</span></div>
                <ul>{seats.entries().map(row).collect_view()}</ul>
            </section>
        }
        .into_any()
    })
}

/// A seat's portrait, marker, name, personality and HP.
pub(super) fn vitals(viewer: Viewer, looks: Looks, seat: Seat, state: SeatView) -> AnyView {
    let marker = if state.alive { "Alive" } else { "Eliminated" };
    view! {
        {portrait(looks.likeness(viewer, seat), !state.alive)}
        <div class="lh-vitals">
            <span class="lh-marker" role="img" aria-label=marker></span>
            <b>{viewer.name(seat)}</b>
            " "
            <small>{labels::personality(state)}</small>
            " "
            <span class="lh-hp">{state.hp}<span class="visually-hidden">" HP"</span></span>
            {hp_bar(state.into(), None)}
        </div>
    }
    .into_any()
}
