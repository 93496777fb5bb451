//! The survival board.

use game_core::Seat;
use last_hand::{SeatView, seat_name};
use leptos::prelude::*;

use super::Session;
use crate::kit::{Health, HpBar, Portrait};
use crate::model::labels;
use crate::model::looks::Looks;

#[component]
pub(super) fn Board(session: Session) -> impl IntoView {
    let view = session.view;
    let row = move |seat: Seat| {
        let state = Memo::new(move |_| view.read().seats[seat]);
        view! {
            <li
                class="lh-row"
                class:is-acting=move || view.read().turn == Some(seat)
                class:is-out=move || !state.get().alive
            >
                <Vitals seat state looks=session.looks() />
            </li>
        }
    };
    view! {
        <section class="lh-board lh-panel" aria-label="Survival board">
            <div class="lh-heading lh-label">
                <h2>"SURVIVAL BOARD"</h2>
                <span>{move || format!("{} ALIVE", view.read().living().len())}</span>
            </div>
            <ul>{view.get_untracked().seats.seats().iter().map(row).collect_view()}</ul>
        </section>
    }
}

/// A seat's portrait, marker, name, personality and HP.
#[component]
pub(super) fn Vitals(
    seat: Seat,
    #[prop(into)] state: Signal<SeatView>,
    looks: Looks,
) -> impl IntoView {
    let is_out = Signal::derive(move || !state.get().alive);
    let marker = move || if is_out.get() { "Eliminated" } else { "Alive" };
    view! {
        <Portrait character=looks.character(seat) is_out />
        <div class="lh-vitals">
            <span class="lh-marker" role="img" aria-label=marker></span>
            <b>{seat_name(seat)}</b>
            " "
            <small>{labels::personality(state.get_untracked())}</small>
            " "
            <span class="lh-hp">{move || state.get().hp}<span class="visually-hidden">" HP"</span></span>
            <HpBar health=Signal::derive(move || Health::from(state.get())) />
        </div>
    }
}
