//! Small pieces that every screen is built from.

use card_table::ui::{self, entry, glyph, log_line, picture, portrait};
use card_table::{Figure, Shot, Stage, Subject};
use leptos::prelude::*;
use long_night::{Amount, Card, Charm, Icon, Line, Rival, Room, Set};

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

/// The sign of a type, or of a card that has none.
pub(super) fn type_glyph(card: Option<Card>) -> AnyView {
    card.map_or_else(|| icon("wild"), card_glyph)
}

pub(super) fn thumbnail(card: Card) -> AnyView {
    picture(&format!("last-hand/cards/{}", card.id()), "ln-thumb")
}

pub(super) fn set_entry(set: Set) -> AnyView {
    let medal = view! { <span class="ln-charm">{icon(set.id())}</span> }.into_any();
    entry(medal, set.name(), set.text(), ().into_any())
}

/// A number of chips, beside a picture of one.
pub(super) fn coins(chips: u32) -> AnyView {
    view! { <span class="ln-coins"><i></i>{chips}</span> }.into_any()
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

/// A small count on a seat, and what the planned move would make of it.
pub(super) fn chip(kind: &'static str, number: u32, after: Option<Amount>) -> AnyView {
    let unit = if kind == "fury" { "%" } else { "" };
    let text = match after.filter(|&after| after != Amount::exactly(number)) {
        Some(after) => format!("→{after}"),
        None if number == 0 => return ().into_any(),
        None => format!("{number}{unit}"),
    };
    view! { <span class=format!("lh-chip is-{kind}")>{icon(kind)}{text}</span> }.into_any()
}

pub(super) fn line(line: &Line) -> AnyView {
    let sign = match line.kind {
        Icon::Card(card) => card_glyph(card),
        Icon::Design(design) => type_glyph(design.card()),
        Icon::Charm(charm) => charm_picture(charm),
        Icon::Scene(scene) => picture(&format!("long-night/events/{}", scene.id()), ""),
        Icon::Deal | Icon::FaceDown => glyph("set"),
        Icon::Pass => glyph("pass"),
        Icon::Out => glyph("out"),
        Icon::Prize | Icon::Won => glyph("crown"),
        Icon::Hint => ui::icon("last-hand/icons/hint"),
        Icon::Habit => icon("eye"),
        Icon::Streak => icon("streak"),
        Icon::Tab => icon("tab"),
        Icon::Poison => icon("poison"),
        Icon::Burn => icon("burn"),
        Icon::Chips | Icon::Bar => icon("chip"),
        Icon::Wager => icon("wager"),
    };
    log_line(sign, line, "")
}

pub(super) fn lines(lines: &[Line]) -> AnyView {
    lines.iter().map(line).collect_view().into_any()
}
