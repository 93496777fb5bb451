//! The player's cards, and a rival's five.

use card_table::palette::card_style;
use card_table::ui::{Print, Sticker, picture};
use leptos::prelude::*;
use long_night::{Card, HandCard, NightCard, RivalCard, Upgrade};

use super::pieces::{card_glyph, charm_picture};
use crate::model::Art;

/// A card with its plain numbers, or with those that it has in the hand.
pub(super) fn print(card: NightCard, held: Option<&HandCard>) -> Print {
    let (number, rule) =
        held.map_or_else(|| (card.number(), card.text()), |it| (it.number, it.text()));
    let value = format!("{}{number}", if card.card == Card::Repair { "+" } else { "" });
    let sticker = |class, text: &str| vec![Sticker { class, icon: None, text: text.into() }];
    let (class, stickers) = match card.upgrade {
        None => ("ln-face", Vec::new()),
        Some(Upgrade::Bigger) => ("ln-face is-bigger", sticker("ln-seal", "+")),
        Some(Upgrade::Trickier) => ("ln-face is-trickier", sticker("ln-trick", card.trick_name())),
    };
    Print {
        face: card.card.into(),
        name: card.card.name(),
        short: value.clone(),
        value,
        rule,
        class: class.into(),
        stickers,
    }
}

pub(super) fn art(art: Art) -> AnyView {
    match art {
        Art::Card(card) => print(card, None).draw(),
        Art::Charm(charm) => charm_picture(charm),
        Art::Favour(name) => picture(&format!("long-night/favours/{name}"), "ln-object"),
    }
}

/// Cards side by side, for looking through.
pub(super) fn spread(cards: &[NightCard]) -> AnyView {
    let item = |&card: &NightCard| {
        let said = format!("{card}. {}", card.text());
        view! { <li><span role="img" aria-label=said.clone() title=said>{print(card, None).draw()}</span></li> }
    };
    view! { <ul class="ln-spread">{cards.iter().map(item).collect_view()}</ul> }.into_any()
}

pub(super) fn thumbnail(card: Card) -> AnyView {
    picture(&format!("last-hand/cards/{}", card.id()), "ln-thumb")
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
