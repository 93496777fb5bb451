//! A match on screen: the stage, and the HUD over it.

use card_table::ui::{Hand, Slot, live, star};
use card_table::{Effects, EffectsCanvas, Figure, Health, Room, Shot, Stage, StageCanvas, Subject};
use last_hand::View;
use leptos::prelude::*;
use shell::music::{self, Mood};
use shell::ui::later;

use super::board::Board;
use super::choice::Choice;
use super::controls::Controls;
use super::log::Log;
use super::page::{Session, Venue};
use super::presenter::{Presenter, Showing};
use super::print::print;
use super::seats::Seats;
use super::victory::Victory;
use crate::model::labels;

#[component]
pub(super) fn TableScreen(venue: Venue, session: Session) -> impl IntoView {
    let (choice, showing) = (Choice::new(session), Showing::new(session));
    let (looks, view) = (session.looks(), session.view.get_untracked());
    let viewer = view.viewer();
    let stage = Stage::new(Shot::Table(view.seat), move || {
        let seats = session.view.read().seats;
        let figures = seats.entries().map(|(seat, state)| Figure {
            is_alive: state.alive,
            is_shielded: state.shield > 0,
            set: state.set,
            is_thinking: showing.is_thinking(seat),
            ..Figure::new(looks.likeness(viewer, seat), state.into())
        });
        Subject { room: looks.room, figures: figures.collect() }
    });
    music::follow(move || mood(&session.view.read(), looks.room));
    let effects = Effects::new(stage);
    session.present(async move |pending| Presenter { effects, showing }.show(&pending).await);

    let hud = move || {
        view! {
            {badges(session)}
            <Board session />
            <Log session />
            <div class="lh-frame" node_ref=stage.frame></div>
            <Hand
                state=Callback::new(move |index| slot(session, choice, showing, index))
                on_press=Callback::new(move |index| choice.press(index))
            />
            <Seats session stage choice showing />
            <Controls venue session choice showing />
        }
        .into_any()
    };
    view! {
        <main class="lh lh-screen">
            <StageCanvas stage />
            <EffectsCanvas effects />
            <div class="lh-hud">{later(hud)}</div>
        </main>
        <Show when=move || session.is_finished()>
            <Victory venue session />
        </Show>
    }
}

fn mood(view: &View, room: Room) -> Mood {
    let own = view.seats[view.seat];
    Mood {
        is_low_on_hp: own.alive && Health::from(own).is_critical(),
        has_won: view.turn.is_none().then_some(own.alive),
        ..Mood::of(room.piece())
    }
}

fn badges(session: Session) -> AnyView {
    let room = session.looks().room.label();
    let state =
        move || session.view.with(|it| (labels::turn(it), it.turn == Some(it.seat), it.round));
    live(state, move |(turn, is_yours, round)| {
        view! {
            <div class="lh-badges">
                <h1 class="lh-badge"><b>"LAST HAND"</b>" "{star()}{room}</h1>
                <p class="lh-badge lh-turn" class:is-yours=is_yours role="status">{turn}</p>
                <span class="lh-badge">"ROUND "<b>{round}</b></span>
            </div>
        }
        .into_any()
    })
}

fn slot(session: Session, choice: Choice, showing: Showing, index: usize) -> Slot {
    let drawn = showing.drawn.get().filter(|&(slot, _)| slot == index);
    let card = drawn.map_or_else(|| session.view.read().hand[index], |(_, card)| card);
    let print = print(card, session.view.read().rules);
    let is_asked_for = choice.lesson.get().is_some_and(|lesson| lesson.card == Some(card));
    Slot {
        name: format!("{}: {}", card.name(), print.rule),
        print: Some(print),
        is_enabled: choice.is_open(),
        is_picked: choice.slot() == Some(index),
        class: match drawn {
            Some(_) => "is-drawn",
            None if is_asked_for => "is-asked-for",
            None => "",
        },
    }
}
