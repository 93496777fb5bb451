//! A table in play.

mod controls;
mod hand;
mod rivals;
mod streak;
mod turn;

use game_core::Seat;
use last_hand_page::kit::Star;
use leptos::prelude::*;
use long_night::numbers::{MAX_HP, TABLES};
use long_night::{Remark, Room};
use shell::input;
use shell::ui::{Picture, fresh};

use self::controls::{Controls, Readout};
use self::hand::Hand;
use self::rivals::Rivals;
use self::streak::Streak;
use self::turn::{Turn, focus_slot};
use super::night::Night;
use super::pieces::{PLAYER, character, icon, log_line, marked, scenery};
use super::run::{Lesson, Run, Tools};
use super::stage::{Pose, lit};
use super::you::You;
use crate::model::words;

#[component]
pub(super) fn TableScreen(run: Run) -> impl IntoView {
    let turn = Turn::new(run);
    let (at, room, won) = run.view(|view| (view.number, view.room(), view.story.tables_won()));
    input::on_key(move |key| turn.on_key(key));
    Effect::new(|| focus_slot(0));

    let after = Signal::derive(move || turn.hp_after(Seat::PLAYER));
    let pose = Memo::new(move |_| turn.pose(Seat::PLAYER));
    let player = move || lit(&format!("{PLAYER}-{}", pose.get().picture()), room);
    let heat = Memo::new(move |_| turn.table.read().streak().len());
    let is_dire = move || turn.table.read().you().hp <= MAX_HP / 4;
    let log = move || turn.log.read().iter().map(log_line).collect_view();
    view! {
        <div class="ln-table" class=("is-dire", is_dire) style=move || format!("--heat:{}", heat.get())>
            <div class="lh-panel ln-progress">
                <p><span class="ln-label">"The night"</span><span class="ln-label">{format!("Table {at} of {TABLES}")}</span></p>
                <Night at won />
            </div>
            <Badges turn room at />
            <Tools run />
            // The announcer reads each line as it comes.
            <div class="lh-panel ln-log" role="log" aria-live="off" aria-label="Combat log">
                <p class="ln-label">"Last moves"</p>
                {log}
            </div>
            <Speech turn />
            <Lesson run />
            <Rivals turn room />
            <Streak turn />
            <Readout turn />
            <div class="ln-self">
                <img class="ln-player" src=player alt="" data-pose=move || pose.get().id() />
                <You run after primed=Signal::derive(move || turn.prompt.read().charms) />
            </div>
            <Hand turn />
            <Controls turn />
        </div>
        <Show when=move || run.moments.entrance.get()><Entrance run room /></Show>
    }
}

#[component]
fn Badges(turn: Turn, room: Room, at: u32) -> impl IntoView {
    let tab = Memo::new(move |_| words::tab(&turn.table.read()));
    view! {
        <div class="ln-badges">
            <h1 class="lh-panel">
                <span class="ln-long"><b>"The Long Night"</b><Star />{scenery(room).label()}</span>
                <span class="ln-short"><b>{room.name()}</b>{format!(" {at}/{TABLES}")}</span>
            </h1>
            <p class="lh-panel ln-round" class=("is-yours", turn.run.is_ready)>
                <span>"Round "<b>{move || turn.table.read().round()}</b></span>
                <span class="ln-tab" class=("is-due", move || tab.read().1)>{icon("tab")}{move || tab.get().0}</span>
            </p>
        </div>
    }
}

/// Speech has a row of its own, so that it covers nobody.
#[component]
fn Speech(turn: Turn) -> impl IntoView {
    let count = turn.rivals.read().len();
    let bubble = move |remark: Remark| {
        let along = (remark.seat.index() as f32 - 0.5) / count as f32;
        view! {
            <p style=format!("--along:{along}")>
                <span class="visually-hidden">{remark.rival.name()}": "</span>
                <q>{remark.text}</q>
            </p>
        }
    };
    view! {
        <div class="ln-speech" style=format!("--count:{count}")>
            {fresh(move || turn.run.moments.remark.get(), move |remark| remark.map(bubble))}
        </div>
    }
}

/// A host takes the whole screen for a moment. A tap cuts it short.
#[component]
fn Entrance(run: Run, room: Room) -> impl IntoView {
    let host = room.host();
    let layer = |part: &str| format!("{}-{}{part}", character(host), Pose::Idle.picture());
    view! {
        <div class="ln-entrance" on:click=move |_| run.session.hurry()>
            <span class="ln-entrance-figure"><Picture art=layer("") /><Picture art=layer("-arms") /></span>
            <div>
                <p class="ln-label">"Your host · "{scenery(room).label()}</p>
                <p class="lh-gilded">{host.name()}</p>
                <q>{move || run.moments.remark.get().map(|remark| remark.text)}</q>
                <p class="ln-rule"><strong>{host.habit_name()}"."</strong>" "{marked(&host.habit_text())}</p>
            </div>
        </div>
    }
}
