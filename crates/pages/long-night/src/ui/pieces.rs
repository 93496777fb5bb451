//! Small pieces that every screen is built from.

use last_hand_page::kit::{self, palette};
use leptos::prelude::*;
use long_night::{Card, Charm, Line, Rival, Room};
use shell::ui::{Icon, Picture};

use super::cards::Face;
use crate::model::Art;

pub(super) const BUTTON: &str = "lh-button ln-button";
pub(super) const BRIGHT: &str = "lh-button ln-button is-bright";
pub(super) const PLAYER: &str = "last-hand/cast/you-human";

/// How LAST HAND draws this room.
pub(super) fn scenery(room: Room) -> kit::Room {
    match room {
        Room::House => kit::Room::House,
        Room::Cafe => kit::Room::Cafe,
        Room::Casino => kit::Room::Casino,
        Room::Space => kit::Room::Space,
    }
}

/// What the names of a rival's pictures begin with.
pub(super) fn character(rival: Rival) -> &'static str {
    match rival {
        Rival::Casey => "long-night/cast/casey",
        Rival::Finch => "long-night/cast/finch",
        Rival::Blair => "long-night/cast/blair",
        Rival::Gray => "long-night/cast/gray",
        Rival::Indigo => "long-night/cast/indigo",
        Rival::Drew => "long-night/cast/drew",
        Rival::Morrow => "last-hand/cast/morrow",
        Rival::Iris => "last-hand/cast/iris",
        Rival::Vega => "last-hand/cast/vega",
    }
}

pub(super) fn tone(card: Card) -> String {
    format!("--tone:{}", palette::of_card(card))
}

pub(super) fn card_glyph(card: Card) -> AnyView {
    view! { <Picture art=format!("last-hand/icons/{}", card.id()) class="ln-glyph" /> }.into_any()
}

pub(super) fn icon(name: &str) -> AnyView {
    view! { <Icon art=format!("long-night/icons/{name}") /> }.into_any()
}

pub(super) fn gesture_icon(rival: Rival, gesture: usize) -> AnyView {
    view! { <Icon art=format!("long-night/tells/{}-{}", rival.id(), gesture + 1) /> }.into_any()
}

pub(super) fn charm_picture(charm: Charm) -> AnyView {
    view! { <Picture art=format!("long-night/charms/{}", charm.id()) class="ln-object" /> }
        .into_any()
}

pub(super) fn art(art: Art) -> AnyView {
    match art {
        Art::Card(card) => view! { <Face card /> }.into_any(),
        Art::Charm(charm) => charm_picture(charm),
        Art::Favour(name) => {
            view! { <Picture art=format!("long-night/favours/{name}") class="ln-object" /> }
                .into_any()
        }
    }
}

/// `text`, with its numbers picked out.
pub(super) fn marked(text: &str) -> AnyView {
    let word = |word: &str| {
        let word = word.to_owned();
        if word.contains(|c: char| c.is_ascii_digit()) {
            view! { <b>{word}</b> }.into_any()
        } else {
            word.into_any()
        }
    };
    text.split_inclusive([' ', '(']).map(word).collect_view().into_any()
}

/// A charm with its name and what it does.
#[component]
pub(super) fn CharmEntry(charm: Charm) -> impl IntoView {
    view! {
        <span class="ln-entry">
            <span class="ln-charm">{charm_picture(charm)}</span>
            <span><strong>{charm.name()}</strong>" "<span>{marked(&charm.text())}</span></span>
        </span>
    }
}

pub(super) fn log_line(line: &Line) -> AnyView {
    use long_night::Icon::*;
    let glyph = |name| view! { <kit::Glyph name /> }.into_any();
    let picture = match line.icon {
        Card(card) => card_glyph(card),
        Charm(charm) => charm_picture(charm),
        Deal | FaceDown => glyph("set"),
        Pass => glyph("pass"),
        Out => glyph("out"),
        Prize | Won => glyph("crown"),
        Habit => icon("eye"),
        Streak => icon("streak"),
        Tab => icon("tab"),
    };
    view! { <p class="ln-line">{picture}<span>{marked(&line.text)}</span></p> }.into_any()
}

/// The room, behind everything.
#[component]
pub(super) fn Backdrop(room: Room) -> impl IntoView {
    view! { <Picture art=scenery(room).picture() class="ln-backdrop" /> }
}
