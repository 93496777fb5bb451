//! Setup: the size of the table, the opponents and the player's role.

use std::sync::Arc;

use leptos::html::Div;
use midnight_table::{MidnightTable, Role, Setup, name};
use table::{Game, Level, Seat, Seats};

use super::help::goals;
use crate::layout::Spot;
use crate::prelude::*;
use crate::shell::{Host, Modal, PageChoices, capitalized, radio, setup_extras};
use crate::{MidnightPage, cast, widgets};

type Choices = PageChoices<MidnightPage>;

pub(crate) fn setup(host: Host<MidnightPage>, stage: NodeRef<Div>) -> AnyView {
    let players = move || host.choices.read().setup.players();
    let guests =
        move || Seats::all(players()).iter().map(|seat| guest(seat, players())).collect_view();
    let fan = [Role::Townsperson, Role::Mafia, Role::Doctor, Role::Detective].map(Some);
    let fan: Vec<_> = fan.into_iter().chain([None]).map(cast::card).collect();
    let deal = move || Vec::from(Role::ALL.map(|role| dealt(role, players())));
    let table = view! {
        <main class="mt-setup">
            {move || widgets::pill("chip", "Setup".into(), format!("{} seats", players()))}
            <div class="mt-stage" node_ref=stage aria-hidden="true">{guests}</div>
        </main>
    };
    let modal =
        Modal { label: MidnightTable::TITLE, class: "mt-plaque mt-choices", ..Modal::default() };
    let choices = modal.show(move || {
        view! {
            <header>
                <div class="mt-fan">{fan}</div>
                <h1 class="mt-title">{MidnightTable::TITLE}</h1>
                <p>
                    "Choose the number of seats. You sit at the bottom; \
                     everyone else is AI, and some of them are lying."
                </p>
            </header>
            {sizes(host)}
            <ul class="mt-deal" aria-label="Roles dealt">{deal}</ul>
            {goals()}
            <div class="mt-extras">{opponents(host)} {play_as(host)}</div>
            <button type="button" class="mt-button primary" autofocus on:click=move |_| host.start()>
                {cast::icon("play")}
                "Start match"
            </button>
            {setup_extras(host)}
            <div class="mt-corners">
                {widgets::tool("icons/help", "How to play", Box::new(move || host.open_help()))}
                {widgets::tool("icons/settings", "Settings", Box::new(move || host.open_settings()))}
            </div>
        }
    });
    (table, choices).into_any()
}

fn guest(seat: Seat, players: usize) -> AnyView {
    let spot = Spot::of(seat, players).beside_panel();
    let (you, ai) = if seat == Seat::PLAYER { ("you", "") } else { ("", " · AI") };
    let central = if spot.x.abs() < 60 { "central" } else { "" };
    view! {
        <div class=format!("mt-seat mt-placed {you} {central}") style=spot.style() + &cast::portrait(seat)>
            <span class="mt-skin">
                <span class="mt-portrait"></span>
                <b class="mt-name">{name(seat)}</b>
                <span class="mt-badges"><span>{cast::badge(seat)} {ai}</span></span>
            </span>
        </div>
    }
}

fn dealt(role: Role, players: usize) -> AnyView {
    let count = role.count(players);
    let plural = if role == Role::Townsperson { "s" } else { "" };
    view! { <li>{cast::emblem(role)} {format!("{count} {}{plural}", role.name())}</li> }
}

fn sizes(host: Host<MidnightPage>) -> AnyView {
    let size = |setup: Setup| {
        let face = view! { <b>{setup.players().to_string()}</b> " players" };
        let choose = move |choices: &mut Choices| {
            let role = std::mem::replace(&mut choices.setup, setup).role;
            choices.setup.role = role;
        };
        radio(host, "players", "mt-radio mt-button", face, Arc::new(choose))
    };
    let sizes: Vec<_> = Setup::PLAYERS.filter_map(Setup::new).map(size).collect();
    view! { <div class="mt-sizes" role="radiogroup" aria-label="Players">{sizes}</div> }
}

fn opponents(host: Host<MidnightPage>) -> AnyView {
    let level = |level: Level| {
        let choose = Arc::new(move |choices: &mut Choices| choices.opponents = level);
        radio(host, "opponents", "mt-radio", capitalized(level.id()).into_any(), choose)
    };
    let aside = move || match host.choices.read().opponents {
        Level::Expert => "deduce and lie",
        _ => "play on hunches",
    };
    segments("Opponents", aside.into_any(), vec![level(Level::Casual), level(Level::Expert)])
}

fn play_as(host: Host<MidnightPage>) -> AnyView {
    let option = |role: Option<Role>| {
        let face = role.map_or("Random".into_any(), |role| {
            view! { {cast::emblem(role)} <span class="visually-hidden">{role.name()}</span> }
        });
        let choose = Arc::new(move |choices: &mut Choices| choices.setup.role = role);
        radio(host, "role", "mt-radio", face, choose)
    };
    let aside = move || host.choices.read().setup.role.map_or("the cards fall", Role::with_article);
    let options = [None].into_iter().chain(Role::ALL.map(Some)).map(option).collect();
    segments("Play as", aside.into_any(), options)
}

fn segments(legend: &'static str, aside: AnyView, options: Vec<AnyView>) -> AnyView {
    view! {
        <fieldset>
            <legend><b>{legend}</b> " " <span aria-hidden="true">{aside}</span></legend>
            <div class="mt-segments">{options}</div>
        </fieldset>
    }
}
