//! A match on screen: the scene, and the HUD over it.

use last_hand::{View, seat_name};
use table::Seat;

use super::choice::{Choice, focus_card};
use super::director::{Director, Showing};
use super::pieces::{bold, star, text};
use super::scene::{Condition, Scene, Shot};
use super::{Host, Session, board, controls, hand, log, seats, victory};
use crate::prelude::*;

pub(crate) fn table(host: Host, session: Session) -> AnyView {
    let (looks, choice, showing) = (session.looks(), Choice::new(session), Showing::new(session));
    let scene = Scene::new(Shot::Table(session.setup().players.count()), move || {
        let view = session.view.get();
        let condition = |seat| Condition {
            character: looks.character(seat),
            hp: view.seats[seat].hp,
            is_alive: view.seats[seat].alive,
            is_shielded: view.seats[seat].shield > 0,
            has_card_set: view.seats[seat].set.is_some(),
            is_thinking: showing.is_thinking(seat),
        };
        (looks.room, view.seats.seats().iter().map(condition).collect())
    });
    let director = Director { scene, showing };
    session.present(async move |beat| director.show(&beat).await);
    effect(|| focus_card(0));

    let is_finished = Memo::new(move |_| session.is_finished());
    let ending = move || is_finished.get().then(|| untrack(|| victory::victory(host, session)));
    view! {
        <main class="lh lh-screen">
            {scene.view()}
            <div class="lh-hud">
                {badges(session)}
                {board::board(session)}
                {log::log(session)}
                <div class="lh-stage" node_ref=scene.stage></div>
                {hand::hand(session, choice, showing)}
                {seats::seats(session, scene, choice, showing)}
                {controls::controls(host, session, choice)}
            </div>
        </main>
        {ending}
    }
}

fn badges(session: Session) -> AnyView {
    let is_yours = move || session.view.read().turn == Some(Seat::PLAYER);
    let turn_class = move || classes("lh-badge lh-turn", &[("is-yours", is_yours())]);
    let round = move || bold(session.view.read().round.to_string());
    view! {
        <div class="lh-badges">
            <h1 class="lh-badge">{bold("LAST HAND")}" "{star()}{session.looks().room.label()}</h1>
            <p class=turn_class role="status">
                {move || turn_label(&session.view.read())}
            </p>
            {text("lh-badge lh-round", ("ROUND ", round))}
        </div>
    }
}

fn turn_label(view: &View) -> String {
    match view.turn {
        Some(Seat::PLAYER) => "YOUR TURN".into(),
        Some(rival) => format!("{} IS THINKING", seat_name(rival).to_ascii_uppercase()),
        None => "MATCH OVER".into(),
    }
}
