//! The player's cards, and a rival's five.

use card_table::Face;
use card_table::palette::{self, GOLD, card_style};
use card_table::ui::{Print, Sticker, picture};
use leptos::prelude::*;
use long_night::{Design, HandCard, NightCard, RivalCard, Unlock, Upgrade};

use super::pieces::{card_glyph, charm_picture, face_of, icon, thumbnail};
use crate::model::{Art, words};

pub(super) fn face(design: Design) -> Face {
    let bundle = if design.is_plain() { "last-hand" } else { "long-night" };
    Face { bundle, id: design.id(), tint: design.card().map_or(GOLD, palette::of_card) }
}

/// A card with its plain numbers, or with those that it has in the hand.
pub(super) fn print(card: NightCard, held: Option<&HandCard>) -> Print {
    let design = card.design;
    let (number, unit, keywords, text) = match held {
        None => (card.number(), card.unit(), card.keywords(), card.text()),
        Some(held) => (held.number, held.unit, held.keywords, held.text()),
    };
    let (value, short) = words::number(card, number, unit);
    let sticker = |class, icon, text: &str| Sticker { class, icon, text: text.into() };
    let key = |id| sticker("ln-key", Some(format!("long-night/icons/{id}")), "");
    let mut stickers: Vec<_> = keywords.iter().map(|keyword| key(keyword.id())).collect();
    let mut class = String::from("ln-face");
    if let Some(upgrade) = card.upgrade {
        class += &format!(" is-{}", upgrade.id());
        stickers.extend(design.is_plain().then(|| match upgrade {
            Upgrade::Bigger => sticker("ln-seal", None, "+"),
            Upgrade::Trickier => sticker("ln-trick", None, card.trick_name()),
        }));
    }
    if !design.is_plain() {
        class += if design.card().is_some() { " is-named" } else { " is-named is-wild" };
        let sign = design.card().map(|card| format!("last-hand/icons/{}", card.id()));
        stickers.extend(sign.map(|sign| sticker("ln-type", Some(sign), "")));
    }
    if short != value {
        class += " is-wordy";
    }
    let name = if design.is_plain() { design.name().into() } else { card.name() };
    let rule = words::keywords(keywords) + &text;
    Print { face: face(design), name, value, short, rule, class, stickers }
}

pub(super) fn art(art: Art) -> AnyView {
    match art {
        Art::Card(card) => print(card, None).draw(),
        Art::Charm(charm) => charm_picture(charm),
        Art::Object(name) => picture(&format!("long-night/{name}"), "ln-object"),
    }
}

/// A round picture of what a level opens.
pub(super) fn unlock_medal(unlock: Unlock) -> AnyView {
    let inside = match unlock {
        Unlock::Host(host) => return face_of(host),
        Unlock::Set(set) => icon(set.id()),
        Unlock::Wagers(_) => art(Art::Object("events/purse")),
        Unlock::Scenes(_) => art(Art::Object("events/back-room")),
        Unlock::HouseCharms => art(Art::Object("favours/charm")),
        Unlock::Deck(deck) => deck.charm().map(charm_picture).into_any(),
    };
    view! { <span class="ln-charm">{inside}</span> }.into_any()
}

/// Cards side by side, for looking through.
pub(super) fn spread(cards: &[NightCard]) -> AnyView {
    let item = |&card: &NightCard| {
        let said = format!("{card}. {}", words::card(card));
        view! { <li><span role="img" aria-label=said.clone() title=said>{print(card, None).draw()}</span></li> }
    };
    view! { <ul class="ln-spread">{cards.iter().map(item).collect_view()}</ul> }.into_any()
}

/// One of a rival's five cards: lit if it fits their tell, and greyed once played. It shows its
/// picture where there is room, and otherwise its sign.
pub(super) fn mini(card: RivalCard) -> AnyView {
    view! {
        <span
            class="ln-mini"
            class:is-lit=card.fits
            class:is-played=card.played
            class:is-maybe=card.maybe_face_down
            style=card_style(card.card)
        >
            {thumbnail(card.card)}{card_glyph(card.card)}<b>{card.number.to_string()}</b>
        </span>
    }
    .into_any()
}
