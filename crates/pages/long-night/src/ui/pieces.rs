//! Small pieces that every screen is built from.

use card_table::ui::{self, entry, glyph, log_line, picture, portrait};
use card_table::{Figure, Shot, Stage, Subject};
use leptos::prelude::*;
use long_night::{Card, Charm, Icon, Line, Rival, Room};

/// How the card table draws this room.
pub(super) fn scenery(room: Room) -> card_table::Room {
    match room {
        Room::House => card_table::Room::House,
        Room::Cafe => card_table::Room::Cafe,
        Room::Casino => card_table::Room::Casino,
        Room::Space => card_table::Room::Space,
    }
}

/// Rivals who wait behind a table.
pub(super) fn poster(room: Room, rivals: impl IntoIterator<Item = Rival>) -> Stage {
    let figures = rivals.into_iter().map(|rival| Figure::posing(rival.character().into()));
    let subject = Subject { room: scenery(room), figures: figures.collect() };
    Stage::new(Shot::Poster, move || subject.clone())
}

pub(super) fn face_of(rival: Rival) -> AnyView {
    portrait(rival.character().into(), false)
}

pub(super) fn card_glyph(card: Card) -> AnyView {
    glyph(card.id())
}

pub(super) fn icon(name: &str) -> AnyView {
    ui::icon(&format!("long-night/icons/{name}"))
}

pub(super) fn gesture_icon(rival: Rival, gesture: usize) -> AnyView {
    ui::icon(&format!("long-night/tells/{}-{}", rival.id(), gesture + 1))
}

pub(super) fn charm_picture(charm: Charm) -> AnyView {
    picture(&format!("long-night/charms/{}", charm.id()), "ln-object")
}

pub(super) fn charm_medal(charm: Charm) -> AnyView {
    view! { <span class="ln-charm">{charm_picture(charm)}</span> }.into_any()
}

pub(super) fn charm_entry(charm: Charm) -> AnyView {
    entry(charm_medal(charm), charm.name(), &charm.text(), ().into_any())
}

/// A small count on a seat: its shield, poison or fury.
pub(super) fn chip(kind: &'static str, number: u32, unit: &'static str) -> AnyView {
    (number > 0)
        .then(
            || view! { <span class=format!("lh-chip is-{kind}")>{icon(kind)}{number}{unit}</span> },
        )
        .into_any()
}

pub(super) fn lines(lines: &[Line]) -> AnyView {
    let sign = |kind| match kind {
        Icon::Card(card) => card_glyph(card),
        Icon::Charm(charm) => charm_picture(charm),
        Icon::Deal | Icon::FaceDown => glyph("set"),
        Icon::Pass => glyph("pass"),
        Icon::Out => glyph("out"),
        Icon::Prize | Icon::Won => glyph("crown"),
        Icon::Habit => icon("eye"),
        Icon::Streak => icon("streak"),
        Icon::Tab => icon("tab"),
    };
    lines.iter().map(|line| log_line(sign(line.kind), line, "")).collect_view().into_any()
}
