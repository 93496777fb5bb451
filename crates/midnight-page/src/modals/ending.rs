//! The victory modal.

use midnight_table::{Role, View, When, name};
use table::Seat;

use crate::prelude::*;
use crate::shell::{Host, Modal, after_match};
use crate::{MidnightPage, cast};

pub(crate) fn ending(host: Host<MidnightPage>, view: &View) -> AnyView {
    let Some(side) = view.winner else { return ().into_any() };
    let title = format!("{} wins", side.name());
    let verdict =
        if side == view.role.side() { "Game over · You win" } else { "Game over · You lose" };
    let fate = view.history.fate(Seat::PLAYER).map_or("You survived.".into(), |fate| {
        let when = When { time: fate.time, round: fate.round };
        format!("You were eliminated on {when}, but watched the rest play out.")
    });
    let (role, players) = (view.role, view.history.players());
    let unmasked: Vec<_> =
        view.roles.entries().map(|(seat, role)| unmasked(view, seat, role)).collect();
    Modal { label: &title.clone(), class: "mt-finale", dim: true, on_close: None }.show(move || {
        view! {
            <div class="mt-plaque mt-ending" data-tint=side.id()>
                <header>
                    <div class="mt-medal">{cast::side_emblem(side)}</div>
                    <p class="mt-eyebrow">{verdict}</p>
                    <h2 class="mt-title">{title.as_str()}</h2>
                    <p id="mt-reason">{side.victory()}</p>
                </header>
                <div class="mt-fate" data-tint=role.id()>
                    {cast::card(Some(role))}
                    <p id="mt-fate">
                        <b>"Your role was " <em class="mt-tinted">{role.name()}</em> ". "</b>
                        {fate}
                    </p>
                </div>
                <ul class="mt-unmasked" aria-label="Roles" style=format!("--columns:{}", players.div_ceil(2))>
                    {unmasked}
                </ul>
                <div class="mt-answers">
                    <button
                        type="button"
                        class="mt-button primary"
                        aria-describedby="mt-reason mt-fate"
                        autofocus
                        on:click=move |_| host.play_again()
                    >
                        {cast::icon("play")}
                        "Play again"
                    </button>
                    <button type="button" class="mt-button" on:click=move |_| host.to_setup()>
                        "Setup menu"
                    </button>
                </div>
                {after_match(host)}
            </div>
        }
    })
}

fn unmasked(view: &View, seat: Seat, role: Option<Role>) -> AnyView {
    let class = if view.history.alive().contains(seat) { "" } else { "out" };
    view! {
        <li class=class data-tint=role.map(Role::id) style=format!("--seat:{}", seat.index())>
            {cast::face(seat)}
            <b>{name(seat)}</b>
            <span class="mt-tinted">{role.map(Role::name)}</span>
        </li>
    }
}
