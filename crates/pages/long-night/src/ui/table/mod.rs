//! A table in play.

mod controls;
mod hand;
mod planner;
mod rivals;
mod streak;

use card_table::Likeness;
use card_table::ui::{Hand, later, live, marked, picture, star};
use game_core::Seat;
use leptos::prelude::*;
use long_night::numbers::{MAX_HP, TABLES};
use long_night::{Remark, Room};

use self::controls::{Controls, Readout};
use self::planner::Planner;
use self::rivals::Rivals;
use super::night::night;
use super::pieces::{icon, lines, scenery};
use super::run::{Highlight, Lesson, Run, Tools};
use super::you::You;
use crate::model::words;

#[component]
pub(super) fn TableScreen(run: Run) -> impl IntoView {
    let planner = Planner::new(run);
    let (at, room, won) = run.view(|view| (view.number, view.room(), view.chronicle.tables_won()));
    let is_dire = move || planner.table.read().you().hp <= MAX_HP / 4;
    let is_entering = move || run.showing.has(Highlight::Entrance);
    view! {
        <div class="ln-table" class:is-dire=is_dire>
            {later(move || corners(planner, at, won))}
            {badges(planner, room, at)}
            <Tools run />
            {speech(planner)}
            <Lesson run />
            <Rivals planner />
            {streak::streak(planner)}
            <Readout planner />
            <You
                run
                after=Signal::derive(move || planner.hp_after(Seat::PLAYER))
                primed=Signal::derive(move || planner.prompt.read().charms)
            />
            <Hand
                state=Callback::new(move |index| hand::slot(planner, index))
                on_press=Callback::new(move |index| planner.press_card(index))
            />
            <Controls planner />
        </div>
        {live(is_entering, move |is_entering| is_entering.then(|| entrance(run, room)).into_any())}
    }
}

/// The panels that only a wide screen has room for.
fn corners(planner: Planner, at: u32, won: usize) -> AnyView {
    view! {
        <div class="plate ln-progress">
            <p class="eyebrow">{format!("Table {at} of {TABLES}")}</p>
            {night(at, won, false)}
        </div>
        // The announcer reads each line as it comes.
        <div class="plate ln-log" role="log" aria-live="off" aria-label="Combat log">
            <p class="eyebrow">"Last moves"</p>
            {move || lines(&planner.log.read())}
        </div>
    }
    .into_any()
}

fn badges(planner: Planner, room: Room, at: u32) -> AnyView {
    let state =
        move || planner.table.with(|it| (it.round(), words::tab(it), planner.run.is_ready.get()));
    live(state, move |(round, (tab, is_due), is_yours)| {
        view! {
            <div class="ln-badges">
                <h1 class="lh-badge">
                    <span class="ln-long"><b>"The Long Night"</b>{star()}{scenery(room).label()}</span>
                    <span class="ln-short"><b>{room.name()}</b>{format!(" {at}/{TABLES}")}</span>
                </h1>
                <p class="lh-badge ln-round" class:is-yours=is_yours>
                    <span>"Round "<b>{round}</b></span>
                    <span class="ln-tab" class:is-due=is_due>{icon("tab")}{tab}</span>
                </p>
            </div>
        }
        .into_any()
    })
}

/// Speech has a row of its own, so that it covers nobody.
fn speech(planner: Planner) -> AnyView {
    let count = planner.rivals.read().len();
    let bubble = move |remark: Remark| {
        let along = (remark.seat.index() as f32 - 0.5) / count as f32;
        view! {
            <p class="lh-speech" style=format!("--along:{along}")>
                <span class="visually-hidden">{remark.rival.name()}": "</span>
                <q>{remark.text}</q>
            </p>
        }
    };
    view! {
        <div class="ln-speech" data-count=count style=format!("--count:{count}")>
            {live(move || planner.run.showing.remark.get(), move |it| it.map(bubble).into_any())}
        </div>
    }
    .into_any()
}

/// A host takes the whole screen for a moment. A tap cuts it short.
fn entrance(run: Run, room: Room) -> impl IntoView {
    let host = room.host();
    let layer = |pose| picture(&Likeness::from(host.character()).picture(pose), "");
    view! {
        <div class="ln-entrance" on:click=move |_| run.session.hurry()>
            <span class="ln-entrance-figure">{["idle", "idle-arms"].map(layer)}</span>
            <div>
                <p class="eyebrow">"Your host · "{scenery(room).label()}</p>
                <p class="lh-gilded">{host.name()}</p>
                <q>{move || run.showing.remark.get().map(|remark| remark.text)}</q>
                <p class="note ln-rule"><strong>{host.habit_name()}"."</strong>" "{marked(&host.habit_text())}</p>
            </div>
        </div>
    }
}
