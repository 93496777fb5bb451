//! The title screen.

use card_table::ui::{Choices, OPTION, focus_soon, picture, portrait, star};
use card_table::{Avatar, Figure, Likeness, Room, Shot, Stage, StageCanvas, Subject};
use club::{Character, capitalised};
use game_core::Level;
use last_hand::{Card, Players, Rules};
use leptos::prelude::*;
use shell::ui::{Button, MoreOptions, PRIMARY, SetupExtras, SetupRadio};

use super::page::Venue;
use super::print::print;

const FAN: [Card; 5] = [Card::Steal, Card::Defense, Card::Attack, Card::Repair, Card::Chaos];

#[component]
pub(super) fn TitleScreen(venue: Venue) -> impl IntoView {
    let stage = Stage::new(Shot::Title, move || {
        let looks = venue.choices.read().looks;
        let player = Figure::posing(Likeness::new(Character::Stranger, looks.avatar));
        let rival = Figure { is_thinking: true, ..Figure::posing(Character::Vega.into()) };
        Subject { room: looks.room, figures: vec![player, rival] }
    });
    focus_soon(".lh-setup h1");
    let fanned = |(slot, card)| {
        view! { <span style=format!("--slot:{slot}")>{print(card, Rules::Classic).draw()}</span> }
    };
    view! {
        <main class="lh lh-screen">
            <StageCanvas stage />
            <div class="lh-title">
                <div class="lh-title-stack" node_ref=stage.frame>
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
        <div class="lh-setup plate">
            <header>
                <span class="eyebrow">"A CINEMATIC SURVIVAL CARD GAME"</span>
                <h1 class="lh-gilded" tabindex="-1">"LAST HAND"</h1>
                <span class="eyebrow">"PLAY YOUR CARDS. PROTECT YOURSELF. SURVIVE."</span>
                <span class="lh-divider">{star()}</span>
            </header>
            <div class="lh-choices"><TableChoices venue /></div>
            <div class="lh-start">
                <Button class=PRIMARY on_press=move || venue.start()>"PLAY"</Button>
                <Button icon="icons/settings" on_press=move || venue.open_settings()>"SETTINGS"</Button>
                <Button icon="icons/help" name="How to play" on_press=move || venue.open_help() />
            </div>
            <span class="lh-footnote">"Local single-player match — AI seats adapt to your play."</span>
            <SetupExtras venue />
            <OtherWays venue />
        </div>
    }
}

#[component]
fn TableChoices(venue: Venue) -> impl IntoView {
    let avatars = Avatar::ALL.map(|avatar| {
        view! {
            <SetupRadio venue group="Avatar" class=OPTION choose=move |it| it.looks.avatar = avatar>
                {portrait(Likeness::new(Character::Stranger, avatar), false)}
                <b>{capitalised(avatar.id())}</b>
            </SetupRadio>
        }
    });
    let rooms = Room::ALL.map(|room| {
        view! {
            <SetupRadio venue group="Environment" class=OPTION choose=move |it| it.looks.room = room>
                {picture(&room.picture(), "")}
                <b>{capitalised(room.id())}</b>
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
        <Choices legend="Avatar">{avatars}</Choices>
        <Choices legend="Environment">{rooms}</Choices>
        <Choices legend="Players">{sizes}</Choices>
    }
}

#[component]
fn OtherWays(venue: Venue) -> impl IntoView {
    let rules = Rules::ALL.map(|rules| {
        let gist = match rules {
            Rules::Classic => "Hits find the weakest rival, and a TRAP hurts its owner.",
            Rules::Cutthroat => "You aim, and face-down cards strike the attacker.",
        };
        view! {
            <SetupRadio venue group="Rules" class=OPTION choose=move |it| it.setup.rules = rules>
                {explained(rules.name(), gist)}
            </SetupRadio>
        }
    });
    let levels = [(Level::Casual, "Plays by temper"), (Level::Expert, "Plays to win")];
    let levels = levels.map(|(level, gist)| {
        view! {
            <SetupRadio venue group="Opponents" class=OPTION choose=move |it| it.opponents = level>
                {explained(level.id(), gist)}
            </SetupRadio>
        }
    });
    let changed = Signal::derive(move || {
        let (rules, level) = venue.choices.with(|it| (it.setup.rules, it.opponents));
        let changed = [(rules != Rules::Classic, rules.id()), (level != Level::Casual, level.id())];
        changed.into_iter().filter(|it| it.0).map(|it| capitalised(it.1)).collect::<Vec<_>>()
    });
    view! {
        <MoreOptions changed>
            <Choices legend="Rules">{rules}</Choices>
            <Choices legend="Opponents">{levels}</Choices>
            <a class=format!("{OPTION} lh-long-night") href="#/long-night">
                {explained("The Long Night", "Build a deck through twelve tables.")}
            </a>
        </MoreOptions>
    }
}

fn explained(name: &str, gist: &'static str) -> AnyView {
    view! { <b>{capitalised(name)}</b>" "<small>{gist}</small> }.into_any()
}
