//! A table in play.

mod controls;
mod hand;
mod planner;
mod rivals;
mod streak;

use card_table::ui::{Hand, live, marked, star};
use game_core::Seat;
use leptos::prelude::*;
use long_night::numbers::TABLES;
use long_night::{BetState, Remark, Room};
use shell::ui::{Guide, later};

use self::controls::{Controls, Readout};
use self::planner::Planner;
use self::rivals::Rivals;
use super::night::night;
use super::pieces::{icon, line, scenery};
use super::run::{Lesson, Run, Tools};
use super::you::You;
use crate::model::{guide, words};

#[component]
pub(super) fn TableScreen(run: Run) -> impl IntoView {
    let planner = Planner::new(run);
    let (at, room, won) = run.view(|view| (view.number, view.room(), view.chronicle.tables_won()));
    let is_dire = move || planner.table.with(|it| it.you().hp <= it.you().max_hp / 4);
    let after = move || planner.previewed(|it| (it.hp(Seat::PLAYER), it.shield(Seat::PLAYER)));
    let lesson = run.venue.billing().and_then(|billing| billing.lesson);
    let cue = Memo::new(move |_| {
        let lesson = lesson.filter(|_| run.is_ready.get())?;
        guide(lesson, &planner.table.read(), planner.plan.get())
    });
    let spot = move || lesson.map(|_| cue.read().as_ref().map_or("", |cue| cue.spot.id()));
    let teacher = if lesson.is_some() {
        let step = Signal::derive(move || cue.get().unwrap_or_default().text);
        view! { <Guide venue=run.venue step class="ln-tip" /> }.into_any()
    } else {
        view! { <Lesson run /> }.into_any()
    };
    view! {
        <div class="ln-table" class:is-dire=is_dire data-points=spot>
            {later(move || corners(planner, at, won))}
            {badges(planner, room, at)}
            <Tools run />
            {speech(planner)}
            {teacher}
            <Rivals planner />
            {run.met.streak.then(|| streak::streak(planner))}
            <Readout planner />
            <You
                run
                after=Signal::derive(after)
                primed=Signal::derive(move || planner.prompt.read().charms)
            />
            {wager(planner)}
            <Hand
                state=Callback::new(move |index| hand::slot(planner, index))
                on_press=Callback::new(move |index| planner.press_card(index))
            />
            <Controls planner />
        </div>
    }
}

/// The panels that only a wide screen has room for.
fn corners(planner: Planner, at: u32, won: usize) -> AnyView {
    let progress = || {
        view! {
            <div class="plate ln-progress">
                <p class="eyebrow">{format!("Table {at} of {TABLES}")}</p>
                {night(at, won, false)}
            </div>
        }
    };
    view! {
        {(!planner.run.venue.is_booked()).then(progress)}
        // The announcer reads each line as it comes.
        <div class="plate ln-log" role="log" aria-live="off" aria-label="Combat log">
            <p class="eyebrow">"Last moves"</p>
            <For each=move || planner.log.get() key=|it| it.0 children=|it| line(&it.1) />
        </div>
    }
    .into_any()
}

fn badges(planner: Planner, room: Room, at: u32) -> AnyView {
    let state = move || {
        let is_yours = planner.run.is_ready.get();
        planner.table.with(|it| (it.round(), words::tab(it), words::last_orders(it), is_yours))
    };
    live(state, move |(round, (tab, is_due), last_orders, is_yours)| {
        view! {
            <div class="ln-badges">
                <h1 class="lh-badge">{title(planner.run, room, at)}</h1>
                <p class="lh-badge ln-round" class:is-yours=is_yours>
                    <span>"Round "<b>{round}</b><small>{last_orders}</small></span>
                    <span class="ln-tab" class:is-due=is_due hidden=!is_due && !planner.run.met.streak>{icon("tab")}{tab}</span>
                </p>
            </div>
        }
        .into_any()
    })
}

fn title(run: Run, room: Room, at: u32) -> AnyView {
    match run.venue.billing() {
        Some(billing) => {
            view! { <span class="ln-billing"><b>{billing.title}</b>" "<small>{billing.goal}</small></span> }.into_any()
        }
        None => view! {
            <span class="ln-long"><b>"The Long Night"</b>{star()}{scenery(room).label()}</span>
            <span class="ln-short"><b>{room.name()}</b>{format!(" {at}/{TABLES}")}</span>
        }
        .into_any(),
    }
}

/// The wager, as it stands and as the planned move would leave it.
fn wager(planner: Planner) -> AnyView {
    let state = move || {
        let bet = planner.table.read().bet()?;
        let class = match bet.state {
            BetState::Lost => "is-lost",
            _ if planner.previewed(|it| it.loses_wager) == Some(true) => "is-warning",
            BetState::Met => "is-good",
            BetState::Open => "",
        };
        Some((bet.text(), class))
    };
    let draw = |(text, class): (String, &str)| {
        view! { <p class=format!("ln-wager {class}")>{icon("wager")}<span><span class="visually-hidden">"Wager: "</span>{marked(&text)}</span></p> }
    };
    live(state, move |it| it.map(draw).into_any())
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
