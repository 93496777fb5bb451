//! The setup screen that both decks share.

use std::cell::Cell;

use game_core::{Game, Level, Seat, Seats};
use leptos::prelude::*;
use midnight_table::{MidnightTable, Mood, Role, Setup, Side, name};
use shell::ui::{Button, Icon, Modal, Radio, SetupExtras, SetupRadio, capitalized};
use shell::{Page, PageChoices, Venue, input, router};

use super::seats::Badges;
use super::{Card, Emblem, Pill, RoleLook, Spot, Stage, Tool, icons, portrait_style};

/// Each deck is a page of its own, at the same address.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Deck {
    #[default]
    Standard,
    AfterHours,
}

impl Deck {
    const ALL: [Self; 2] = [Self::Standard, Self::AfterHours];

    /// Its id in an address, its name, and what it is like.
    const fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Standard => ("standard", "Standard", "four roles"),
            Self::AfterHours => ("after-hours", "After Hours", "a part for everyone"),
        }
    }
}

thread_local! {
    /// Set from when a deck is chosen until its page has put the focus back on that choice.
    static CHANGING_DECK: Cell<bool> = const { Cell::new(false) };
}

/// The cast in their seats, and the modal in front of them.
#[component]
pub fn SetupModal<P: Page>(
    venue: Venue<P>,
    /// None leaves out the choice of deck.
    deck: Option<Deck>,
    #[prop(into)] players: Signal<usize>,
    /// Changes the choices to a table of this size.
    resize: fn(&mut PageChoices<P>, usize),
    /// What will be dealt, as in "2 Mafia", each with its emblem.
    #[prop(into)]
    dealt: Signal<Vec<(RoleLook, String)>>,
    /// While true, the match can't be started.
    #[prop(optional, into)]
    blocked: Signal<bool>,
    /// The deck's own choices, such as a [`Segments`] for "Play as".
    children: Children,
) -> impl IntoView {
    let players = Memo::new(move |_| players.get());
    let guests =
        move || Seats::all(players.get()).iter().map(|it| guest(it, players.get())).collect_view();
    let fan = [Role::Townsperson, Role::Mafia, Role::Doctor, Role::Detective];
    let fan = fan.map(|role| view! { <Card role=Some(role.into()) /> });
    let size = move |size: usize| {
        view! {
            <SetupRadio venue group="players" class="mt-radio mt-button" choose=move |it| resize(it, size)>
                <b>{size}</b>" players"
            </SetupRadio>
        }
    };
    let share = |(of, text): (RoleLook, String)| view! { <li><Emblem of />{text}</li> };
    view! {
        <main class="mt-setup">
            {move || view! { <Pill icon=icons::CHIP phase="Setup".into() aside=format!("{} seats", players.get()) /> }}
            <Stage attr:aria-hidden="true">{guests}</Stage>
        </main>
        <Modal label=MidnightTable::TITLE class="mt-plaque mt-choices">
            <header>
                <div class="mt-fan">{fan}<Card role=None /></div>
                <h1 class="mt-title">{MidnightTable::TITLE}</h1>
                <p>
                    "Choose the number of seats. You sit at the bottom; \
                     everyone else is AI, and some of them are lying."
                </p>
            </header>
            <div class="mt-sizes" role="radiogroup" aria-label="Players">
                {Setup::PLAYERS.map(size).collect_view()}
            </div>
            <ul class="mt-deal" aria-label="Roles dealt">
                {move || dealt.get().into_iter().map(share).collect_view()}
            </ul>
            <Goals deck=deck.unwrap_or_default() />
            <div class="mt-extras">
                {deck.map(|deck| view! { <Decks venue deck players /> })}
                <Opponents venue />
                {children()}
            </div>
            <Button
                class="mt-button primary"
                icon=icons::PLAY
                autofocus=true
                disabled=blocked
                on_press=move || venue.start()
            >
                "Start match"
            </Button>
            <div class="mt-elsewhere">
                <SetupExtras venue />
                <a class="button button--quiet" href="#/cases"><Icon art=icons::LENS />"Cases"</a>
            </div>
            <div class="mt-corners">
                <Tool icon="icons/help" name="How to play" on_press=move || venue.open_help() />
                <Tool icon="icons/settings" name="Settings" on_press=move || venue.open_settings() />
            </div>
        </Modal>
    }
}

fn guest(seat: Seat, players: usize) -> impl IntoView {
    let (spot, is_you) = (Spot::of(seat, players).beside_panel(), seat == Seat::PLAYER);
    let style = spot.style() + &portrait_style(seat, Mood::Idle);
    view! {
        <div class="mt-seat mt-placed" class:you=is_you class:central=spot.is_central() style=style>
            <span class="mt-skin">
                <span class="mt-portrait"></span>
                <b class="mt-name">{name(seat)}</b>
                <span class="mt-tagline">{midnight_table::tagline(seat)}</span>
                <Badges seat is_you extra=None />
            </span>
        </div>
    }
}

#[component]
fn Decks<P: Page>(venue: Venue<P>, deck: Deck, players: Memo<usize>) -> impl IntoView {
    if CHANGING_DECK.take() {
        request_animation_frame(|| _ = input::focus("[name=deck]:checked"));
    }
    let choice = move |other: Deck| {
        let (id, name, _) = other.words();
        let switch = move || {
            let (players, ai) = (players.get_untracked(), venue.choices.read_untracked().opponents);
            CHANGING_DECK.set(true);
            let place = MidnightTable::ID;
            router::switch_to(&format!("#/{place}?deck={id}&players={players}&ai={}", ai.id()));
        };
        view! { <Radio group="deck" class="mt-radio" checked={other == deck} on_choose=switch>{name}</Radio> }
    };
    view! { <Segments legend="Deck" aside=deck.words().2>{Deck::ALL.map(choice)}</Segments> }
}

#[component]
fn Opponents<P: Page>(venue: Venue<P>) -> impl IntoView {
    let choice = move |level: Level| {
        view! {
            <SetupRadio venue group="opponents" class="mt-radio" choose=move |it| it.opponents = level>
                {capitalized(level.id())}
            </SetupRadio>
        }
    };
    let aside = move || match venue.choices.read().opponents {
        Level::Expert => "deduce and lie",
        Level::Casual | Level::Random => "play on hunches",
    };
    view! { <Segments legend="Opponents" aside>{[Level::Casual, Level::Expert].map(choice)}</Segments> }
}

/// A row of radios with the class `mt-radio`, under its name and a word on the one chosen.
#[component]
pub fn Segments(
    legend: &'static str,
    #[prop(into)] aside: TextProp,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset>
            <legend><b>{legend}</b>" "<span aria-hidden="true">{move || aside.get()}</span></legend>
            <div class="mt-segments">{children()}</div>
        </fieldset>
    }
}

/// How each side wins.
#[component]
pub fn Goals(#[prop(optional)] deck: Deck) -> impl IntoView {
    let mafia = match deck {
        Deck::Standard => "when it equals or outnumbers the remaining town.",
        Deck::AfterHours => "when Last Call, the final day’s vote, takes a Town seat.",
    };
    let goal = |side: Side, how: &'static str| {
        view! { <li data-tint=side.id()><Emblem of=side /><p><b>{side.name()}" wins "</b>{how}</p></li> }
    };
    view! {
        <ul class="mt-goals">
            {goal(Side::Town, "by eliminating all Mafia.")}
            {goal(Side::Mafia, mafia)}
        </ul>
    }
}
