//! The setup screen that both decks share.

use std::cell::Cell;

use club::{Viewer, capitalised};
use game_core::{Game, Level, Options, Seat};
use leptos::prelude::*;
use midnight_table::{MidnightTable, Mood, Role, Setup, Side};
use shell::ui::{Button, Icon, Modal, MoreOptions, PRIMARY, QUIET, Radio, SetupExtras, SetupRadio};
use shell::{Page, PageChoices, Venue, input};

use super::bar::{Tool, pill};
use super::layout::Stage;
use super::pictures::{Card, Emblem, portrait_style};
use super::seats::badges;
use crate::display::{RoleLook, Seating, icons};

/// How a deck is announced. Each is a page of its own, at the same address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Marquee {
    /// Its [`Game::MODE`].
    mode: &'static str,
    label: &'static str,
    pub title: &'static str,
    aside: &'static str,
    mafia_wins: &'static str,
}

impl Marquee {
    pub const STANDARD: Self = Self {
        mode: MidnightTable::MODE,
        label: "Standard",
        title: MidnightTable::TITLE,
        aside: "four roles",
        mafia_wins: "when it equals or outnumbers the remaining town.",
    };
    pub const AFTER_HOURS: Self = Self {
        mode: "after-hours",
        label: "After Hours",
        title: "After Hours",
        aside: "a part for everyone",
        mafia_wins: "when no Town is in, or Last Call, the final vote, takes a Town seat.",
    };
}

thread_local! {
    /// Set from when a deck is chosen until its page has put the focus back on that choice.
    static CHANGING_DECK: Cell<bool> = const { Cell::new(false) };
}

/// The cast in their seats, and the modal in front of them.
#[component]
pub fn SetupModal<P: Page>(
    venue: Venue<P>,
    marquee: Marquee,
    players: Memo<usize>,
    /// What will be dealt, as in "2 Mafia", each with its emblem.
    dealt: Memo<Vec<(RoleLook, String)>>,
    /// The roles that the player may ask for.
    roles: Vec<RoleLook>,
    /// The one that they have asked for.
    role: Memo<Option<RoleLook>>,
    /// Names the deck's own choice, while that isn't the default.
    #[prop(optional, into)]
    changed: MaybeProp<&'static str>,
    /// The deck's own choices.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let guests = move || {
        let seating = Seating { viewer: Viewer::PLAYER, players: players.get() };
        seating.seats().iter().map(|seat| guest(seat, seating)).collect_view()
    };
    let hand = [Role::Townsperson, Role::Mafia, Role::Doctor, Role::Detective];
    let hand = hand.map(|role| view! { <Card role=Some(role.into()) /> });
    let size = move |size: usize| {
        choice(
            venue,
            "players",
            size.to_string(),
            "button",
            view! { <b>{size}</b>" players" }.into_any(),
        )
    };
    let share = |(of, text): (RoleLook, String)| view! { <li data-tint=of.side.id()><Emblem of />{text}</li> };
    let opponents = move || venue.choices.read().opponents;
    let changed = Signal::derive(move || {
        let level = (opponents() != Level::default()).then(|| capitalised(opponents().id()));
        let rest = [role.get().map(|role| role.name), changed.get()];
        level.into_iter().chain(rest.into_iter().flatten().map(String::from)).collect()
    });
    let level = move |level: Level| {
        choice(venue, "ai", level.id().into(), "", capitalised(level.id()).into_any())
    };
    let manner =
        move || if opponents() == Level::Expert { "deduce and lie" } else { "play on hunches" };
    let part = move |of: RoleLook| {
        choice(venue, "role", of.id.into(), "", view! { <Emblem of />{of.name} }.into_any())
    };
    let power = move || role.get().map_or("the cards fall", |role| role.description);
    let is_variant = marquee != Marquee::STANDARD;
    let label = match is_variant {
        true => format!("{}: {}", MidnightTable::TITLE, marquee.title),
        false => marquee.title.to_owned(),
    };
    view! {
        <main class="mt-setup">
            {move || pill(icons::CHIP, "Setup".into(), format!("{} seats", players.get()))}
            <Stage attr:aria-hidden="true">{guests}</Stage>
        </main>
        <Modal label class="plate mt-plaque mt-choices">
            <header>
                <div class="mt-fan">{hand}<Card role=None /></div>
                {is_variant.then(|| view! { <p class="eyebrow">{MidnightTable::TITLE}</p> })}
                <h1 class="mt-title">{marquee.title}</h1>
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
            <Goals marquee />
            <Button class=PRIMARY icon=icons::PLAY autofocus=true on_press=move || venue.start()>
                "Start match"
            </Button>
            <div class="mt-elsewhere">
                <MoreOptions changed>
                    <Decks venue marquee />
                    <Segments legend="Opponents" aside=manner>{[Level::Casual, Level::Expert].map(level)}</Segments>
                    <Segments legend="Play as" aside=power>
                        {choice(venue, "role", "random".into(), "", "Random".into_any())}
                        {roles.into_iter().map(part).collect_view()}
                    </Segments>
                    {children.map(|children| children())}
                    <a class=QUIET href="#/cases"><Icon art=icons::LENS />"Cases"</a>
                </MoreOptions>
                <SetupExtras venue />
            </div>
            <div class="mt-corners">
                <Tool icon="icons/help" name="How to play" on_press=move || venue.open_help() />
                <Tool icon="icons/settings" name="Settings" on_press=move || venue.open_settings() />
            </div>
        </Modal>
    }
}

/// A radio that sets an option as a link would.
fn choice<P: Page>(
    venue: Venue<P>,
    option: &'static str,
    value: String,
    class: &'static str,
    face: AnyView,
) -> AnyView {
    let choose = move |choices: &mut PageChoices<P>| {
        choices.set(option, &value).expect("setup offers only what can be chosen");
    };
    view! { <SetupRadio venue group=option class choose>{face}</SetupRadio> }.into_any()
}

fn guest(seat: Seat, seating: Seating) -> impl IntoView {
    let (spot, is_you) = (seating.spot(seat).beside_panel(), seating.viewer.is_at(seat));
    let style = spot.style() + &portrait_style(seating.who(seat), Mood::Idle);
    view! {
        <div class="mt-seat mt-placed" class:you=is_you class:central=spot.is_central() style=style>
            <span class="mt-skin">
                <span class="mt-portrait"></span>
                <b class="mt-name">{seating.viewer.name(seat)}</b>
                {badges(seat, is_you, None)}
            </span>
        </div>
    }
}

#[component]
fn Decks<P: Page>(venue: Venue<P>, marquee: Marquee) -> impl IntoView {
    if CHANGING_DECK.take() {
        request_animation_frame(|| _ = input::focus("[name=deck]:checked"));
    }
    let choice = move |other: Marquee| {
        let switch = move || {
            CHANGING_DECK.set(true);
            venue.switch_mode(other.mode);
        };
        view! { <Radio group="deck" class="" checked={other == marquee} on_choose=switch>{other.label}</Radio> }
    };
    let decks = [Marquee::STANDARD, Marquee::AFTER_HOURS];
    view! { <Segments legend="Deck" aside=marquee.aside>{decks.map(choice)}</Segments> }
}

/// A row of radios, under its name and a word on the one chosen.
#[component]
fn Segments(
    legend: &'static str,
    #[prop(into)] aside: TextProp,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset class="mt-segments">
            <legend><b>{legend}</b>" "<span aria-hidden="true">{move || aside.get()}</span></legend>
            <div>{children()}</div>
        </fieldset>
    }
}

/// How each side wins.
#[component]
pub fn Goals(marquee: Marquee) -> impl IntoView {
    let goal = |side: Side, how: &'static str| {
        view! { <li class="note" data-tint=side.id()><Emblem of=side /><p><b>{side.name()}" wins "</b>{how}</p></li> }
    };
    view! {
        <ul class="mt-goals">
            {goal(Side::Town, "by eliminating all Mafia.")}
            {goal(Side::Mafia, marquee.mafia_wins)}
        </ul>
    }
}
