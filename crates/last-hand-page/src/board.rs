//! The survival board.

use last_hand::{Personality, SeatView, seat_name};
use table::Seat;

use super::pieces::{bold, portrait, small, text};
use super::{Session, palette};
use crate::prelude::*;

pub(crate) fn board(session: Session) -> AnyView {
    let looks = session.looks();
    let row = |seat: Seat| {
        let state = move || session.view.read().seats[seat];
        let is_acting = move || session.view.read().turn == Some(seat);
        let class =
            move || classes("lh-row", &[("is-acting", is_acting()), ("is-out", !state().alive)]);
        let vitals = move || vitals(seat, state(), looks.character(seat));
        view! { <li class=class>{vitals}</li> }
    };
    let rows: Vec<_> = session.view.read().seats.seats().iter().map(row).collect();
    let living = move || format!("{} ALIVE", session.view.read().living().len());
    view! {
        <section class="lh-board lh-panel" aria-label="Survival board">
            <div class="lh-heading lh-label"><h2>"SURVIVAL BOARD"</h2>{text("", living)}</div>
            <ul>{rows}</ul>
        </section>
    }
}

/// A seat's portrait, marker, name, personality and HP.
pub(crate) fn vitals(seat: Seat, state: SeatView, character: &str) -> AnyView {
    let marker = if state.alive { "Alive" } else { "Eliminated" };
    view! {
        {portrait(character, state.alive)}
        <div class="lh-vitals" style=palette::health_style(state.hp)>
            <span class="lh-marker" role="img" aria-label=marker></span>
            {bold(seat_name(seat))}
            " "
            {small(state.personality.map_or("PLAYER", Personality::name))}
            " "
            {text("lh-hp", (state.hp.to_string(), text("visually-hidden", " HP")))}
            {text("lh-bar", ())}
        </div>
    }
}
