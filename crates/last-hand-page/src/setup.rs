//! The title screen.

use std::sync::Arc;

use last_hand::{Card, MAX_HP, Players, Rules};
use table::{Level, Seat};

use super::button::Button;
use super::card::card;
use super::looks::{Avatar, Room};
use super::pieces::{bold, picture, portrait, small, star, text};
use super::scene::{Condition, Scene, Shot};
use super::{Host, LastHandPage};
use crate::prelude::*;
use crate::shell::{Choose, PageChoices, art, capitalized, input, radio, setup_extras};

type Choices = PageChoices<LastHandPage>;

const FAN: [Card; 5] = [Card::Steal, Card::Defense, Card::Attack, Card::Repair, Card::Chaos];

pub(crate) fn setup(host: Host) -> AnyView {
    let scene = Scene::new(Shot::Title, move || {
        let looks = host.choices.read().looks;
        let condition = |index| Condition {
            character: looks.character(Seat::new(index)),
            hp: MAX_HP,
            is_alive: true,
            is_shielded: false,
            has_card_set: false,
            is_thinking: index > 0,
        };
        (looks.room, vec![condition(0), condition(1)])
    });
    effect(|| _ = input::focus(".lh-setup h1"));
    let fanned = |(slot, &face)| {
        view! { <span style=format!("--slot:{slot}")>{card(face, Rules::Classic)}</span> }
    };
    let fan: Vec<_> = FAN.iter().enumerate().map(fanned).collect();
    view! {
        <main class="lh lh-screen">
            {scene.view()}
            <div class="lh-title">
                <div class="lh-title-stack" node_ref=scene.stage>
                    <div class="lh-fan" aria-hidden="true">{fan}</div>
                    {panel(host)}
                </div>
            </div>
        </main>
    }
}

fn panel(host: Host) -> AnyView {
    let settings = Button::new((art::icon("icons/settings"), "SETTINGS"));
    let help = move || host.open_help();
    view! {
        <div class="lh-setup lh-panel">
            <header>
                {text("lh-label", "A CINEMATIC SURVIVAL CARD GAME")}
                <h1 class="lh-gilded" tabindex="-1">"LAST HAND"</h1>
                {text("lh-label", "PLAY YOUR CARDS. PROTECT YOURSELF. SURVIVE.")}
                {text("lh-divider", star())}
            </header>
            <div class="lh-choices">{table_choices(host)}{more_options(host)}</div>
            <div class="lh-start">
                {Button::new("PLAY").bright().on_press(move || host.start())}
                {settings.on_press(move || host.open_settings())}
                {Button::new(art::icon("icons/help")).named("How to play").on_press(help)}
            </div>
            {text("lh-footnote", "Local single-player match — AI seats adapt to your play.")}
            {setup_extras(host)}
        </div>
    }
}

fn table_choices(host: Host) -> Vec<AnyView> {
    let avatars = Avatar::ALL.map(|avatar| {
        let content = vec![portrait(avatar.character(), true), bold(capitalized(avatar.id()))];
        Pick::new(content, move |choices| choices.looks.avatar = avatar)
    });
    let rooms = Room::ALL.map(|room| {
        let content = vec![picture(&room.picture(), ""), bold(capitalized(room.id()))];
        Pick::new(content, move |choices| choices.looks.room = room)
    });
    let sizes = Players::ALL.map(|players| {
        let heads =
            view! { <span class="lh-heads" style=format!("--count:{}", players.id())></span> };
        Pick::new(vec![heads.into_any(), bold(players.id())], move |choices| {
            choices.setup.players = players;
        })
    });
    vec![
        radios(host, "Avatar", avatars.into()),
        radios(host, "Environment", rooms.into()),
        radios(host, "Players", sizes.into()),
    ]
}

fn more_options(host: Host) -> AnyView {
    let levels = [(Level::Casual, "Plays by temper"), (Level::Expert, "Plays to win")].map(
        |(level, note)| {
            Pick::new(vec![bold(capitalized(level.id())), small(note)], move |choices| {
                choices.opponents = level;
            })
        },
    );
    let rules = [(Rules::Classic, "The plain game"), (Rules::Cutthroat, "Aim and bluff")].map(
        |(rules, note)| {
            Pick::new(vec![bold(rules.name()), small(note)], move |choices| {
                choices.setup.rules = rules;
            })
        },
    );
    let chosen = move || {
        let choices = host.choices.read();
        format!("{} · {}", choices.opponents.id(), choices.setup.rules.id())
    };
    view! {
        <details class="lh-more">
            <summary class="lh-label">"More options "{text("", chosen)}</summary>
            <div>
                {radios(host, "Opponents", levels.into())}
                {radios(host, "Rules", rules.into())}
            </div>
        </details>
    }
}

/// One radio button: what it shows, and how it changes the choices.
struct Pick {
    content: Vec<AnyView>,
    choose: Choose<LastHandPage>,
}

impl Pick {
    fn new(content: Vec<AnyView>, choose: impl Fn(&mut Choices) + Send + Sync + 'static) -> Self {
        Self { content, choose: Arc::new(choose) }
    }
}

fn radios(host: Host, legend: &'static str, picks: Vec<Pick>) -> AnyView {
    let radio =
        |Pick { content, choose }| radio(host, legend, "lh-option", content.into_any(), choose);
    view! {
        <fieldset class="lh-choice">
            <legend class="lh-label">{legend}</legend>
            <div>{picks.into_iter().map(radio).collect::<Vec<_>>()}</div>
        </fieldset>
    }
}
