//! The title screen.

use game_core::{Level, Seat};
use last_hand::{Card, MAX_HP, Players, Rules};
use leptos::prelude::*;
use shell::input;
use shell::ui::{Button, Picture, SetupExtras, SetupRadio, capitalized};

use super::hand::PrintedCard;
use super::{BRIGHT_BUTTON, PLAIN_BUTTON, Venue};
use crate::kit::{Figure, Health, Portrait, Scene, SceneCanvas, Shot, Star, Subject};
use crate::model::looks::{Avatar, Room};

const FAN: [Card; 5] = [Card::Steal, Card::Defense, Card::Attack, Card::Repair, Card::Chaos];
const OPTION: &str = "lh-option";

#[component]
pub(super) fn TitleScreen(venue: Venue) -> impl IntoView {
    let scene = Scene::new(Shot::Title, move || {
        let (looks, full) = (venue.choices.read().looks, u16::from(MAX_HP));
        let figure = |seat| Figure::new(looks.character(seat), Health { hp: full, max: full });
        let rival = Figure { is_thinking: true, ..figure(Seat::new(1)) };
        Subject { room: looks.room, figures: vec![figure(Seat::PLAYER), rival] }
    });
    Effect::new(|| _ = input::focus(".lh-setup h1"));
    let fanned = |(slot, card)| {
        view! { <span style=format!("--slot:{slot}")><PrintedCard card rules=Rules::Classic /></span> }
    };
    view! {
        <main class="lh lh-screen">
            <SceneCanvas scene />
            <div class="lh-title">
                <div class="lh-title-stack" node_ref=scene.stage>
                    <div class="lh-fan" aria-hidden="true">
                        {FAN.into_iter().enumerate().map(fanned).collect_view()}
                    </div>
                    <Panel venue />
                </div>
            </div>
        </main>
    }
}

#[component]
fn Panel(venue: Venue) -> impl IntoView {
    view! {
        <div class="lh-setup lh-panel">
            <header>
                <span class="lh-label">"A CINEMATIC SURVIVAL CARD GAME"</span>
                <h1 class="lh-gilded" tabindex="-1">"LAST HAND"</h1>
                <span class="lh-label">"PLAY YOUR CARDS. PROTECT YOURSELF. SURVIVE."</span>
                <span class="lh-divider"><Star /></span>
            </header>
            <div class="lh-choices"><TableChoices venue /><WaysToPlay venue /><MoreOptions venue /></div>
            <div class="lh-start">
                <Button class=BRIGHT_BUTTON on_press=move || venue.start()>"PLAY"</Button>
                <Button class=PLAIN_BUTTON icon="icons/settings" on_press=move || venue.open_settings()>"SETTINGS"</Button>
                <Button class=PLAIN_BUTTON icon="icons/help" name="How to play" on_press=move || venue.open_help() />
            </div>
            <span class="lh-footnote">"Local single-player match — AI seats adapt to your play."</span>
            <SetupExtras venue />
        </div>
    }
}

#[component]
fn TableChoices(venue: Venue) -> impl IntoView {
    let avatars = Avatar::ALL.map(|avatar| {
        view! {
            <SetupRadio venue group="Avatar" class=OPTION choose=move |it| it.looks.avatar = avatar>
                <Portrait character=avatar.character() />
                <b>{capitalized(avatar.id())}</b>
            </SetupRadio>
        }
    });
    let rooms = Room::ALL.map(|room| {
        view! {
            <SetupRadio venue group="Environment" class=OPTION choose=move |it| it.looks.room = room>
                <Picture art=room.picture() />
                <b>{capitalized(room.id())}</b>
            </SetupRadio>
        }
    });
    let sizes = Players::ALL.map(|players| {
        view! {
            <SetupRadio venue group="Players" class=OPTION choose=move |it| it.setup.players = players>
                <span class="lh-heads" style=format!("--count:{}", players.id())></span>
                <b>{players.id()}</b>
            </SetupRadio>
        }
    });
    view! {
        <Group legend="Avatar">{avatars}</Group>
        <Group legend="Environment">{rooms}</Group>
        <Group legend="Players">{sizes}</Group>
    }
}

#[component]
fn WaysToPlay(venue: Venue) -> impl IntoView {
    let option = move |rules: Rules| {
        let gist = match rules {
            Rules::Classic => "Hits find the weakest rival, and a TRAP hurts its owner.",
            Rules::Cutthroat => "You aim, and face-down cards strike the attacker.",
        };
        view! {
            <SetupRadio venue group="Rules" class=OPTION choose=move |it| it.setup.rules = rules>
                <b>{rules.name()}</b>
                <small>{gist}</small>
            </SetupRadio>
        }
    };
    view! {
        <div class="lh-ways">
            <Group legend="Rules">{Rules::ALL.map(option)}</Group>
            <a class="lh-option lh-long-night" href="#/long-night">
                <b>"The Long Night"</b>
                " "
                <small>"Build a deck through twelve tables."</small>
            </a>
        </div>
    }
}

#[component]
fn MoreOptions(venue: Venue) -> impl IntoView {
    let levels = [(Level::Casual, "Plays by temper"), (Level::Expert, "Plays to win")];
    let option = move |(level, gist): (Level, &'static str)| {
        view! {
            <SetupRadio venue group="Opponents" class=OPTION choose=move |it| it.opponents = level>
                <b>{capitalized(level.id())}</b>
                <small>{gist}</small>
            </SetupRadio>
        }
    };
    let chosen = move || format!("{} rivals", venue.choices.read().opponents.id());
    view! {
        <details class="lh-more">
            <summary class="lh-label">"More options "<span>{chosen}</span></summary>
            <Group legend="Opponents">{levels.map(option)}</Group>
        </details>
    }
}

#[component]
fn Group(legend: &'static str, children: Children) -> impl IntoView {
    view! {
        <fieldset class="lh-choice">
            <legend class="lh-label">{legend}</legend>
            <div>{children()}</div>
        </fieldset>
    }
}
