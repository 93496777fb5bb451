//! A match on screen: the scene, and the HUD over it.

use leptos::prelude::*;

use super::board::Board;
use super::choice::{Choice, focus_card};
use super::controls::Controls;
use super::hand::Hand;
use super::log::Log;
use super::presenter::{Presenter, Showing};
use super::seats::Seats;
use super::victory::Victory;
use super::{Session, Venue};
use crate::kit::{Effects, EffectsCanvas, Figure, Scene, SceneCanvas, Shot, Star, Subject};
use crate::model::labels;

#[component]
pub(super) fn TableScreen(venue: Venue, session: Session) -> impl IntoView {
    let (choice, showing) = (Choice::new(session), Showing::new(session));
    let (looks, effects) = (session.looks(), Effects::new());
    let scene = Scene::new(Shot::Table, move || {
        let seats = session.view.read().seats;
        let figures = seats.entries().map(|(seat, state)| Figure {
            is_alive: state.alive,
            is_shielded: state.shield > 0,
            set: state.set,
            is_thinking: showing.is_thinking(seat),
            ..Figure::new(looks.character(seat), state.into())
        });
        Subject { room: looks.room, figures: figures.collect() }
    });
    let presenter = Presenter { scene, effects, showing };
    session.present(async move |pending| presenter.show(&pending).await);
    Effect::new(|| focus_card(0));

    view! {
        <main class="lh lh-screen">
            <SceneCanvas scene />
            <EffectsCanvas effects />
            <div class="lh-hud">
                <Badges session />
                <Board session />
                <Log session />
                <div class="lh-stage" node_ref=scene.stage></div>
                <Hand session choice showing />
                <Seats session scene choice showing />
                <Controls venue session choice showing />
            </div>
        </main>
        <Show when=move || session.is_finished()>
            <Victory venue session />
        </Show>
    }
}

#[component]
fn Badges(session: Session) -> impl IntoView {
    let view = session.view;
    let is_yours = move || view.with(|view| view.turn == Some(view.seat));
    view! {
        <div class="lh-badges">
            <h1 class="lh-badge"><b>"LAST HAND"</b>" "<Star />{session.looks().room.label()}</h1>
            <p class="lh-badge lh-turn" class:is-yours=is_yours role="status">
                {move || labels::turn(&view.read())}
            </p>
            <span class="lh-badge lh-round">"ROUND "<b>{move || view.read().round}</b></span>
        </div>
    }
}
