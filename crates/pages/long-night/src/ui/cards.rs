//! The player's cards, and a rival's five.

use last_hand_page::kit::CardFace;
use leptos::prelude::*;
use long_night::{Card, HandCard, NightCard, RivalCard, Upgrade};
use shell::ui::Picture;

use super::pieces::{card_glyph, tone};

/// A card with its plain numbers, or with those that it has in the hand.
#[component]
pub(super) fn Face(card: NightCard, #[prop(optional)] held: Option<HandCard>) -> impl IntoView {
    let (number, rule) =
        held.map_or_else(|| (card.number(), card.text()), |it| (it.number, it.text()));
    let sign = if card.card == Card::Repair { "+" } else { "" };
    let value = format!("{sign}{number}");
    let seal = card.upgrade.map(|upgrade| match upgrade {
        Upgrade::Bigger => view! { <span class="ln-seal">"+"</span> }.into_any(),
        Upgrade::Trickier => view! { <span class="ln-trick">{card.trick_name()}</span> }.into_any(),
    });
    view! {
        <span class="ln-face" data-upgrade=card.upgrade.map(Upgrade::id)>
            <CardFace card=card.card name=card.card.name().to_owned() value=value.clone() short=value rule />
            {seal}
        </span>
    }
}

/// Cards side by side, for looking through.
#[component]
pub(super) fn Spread(cards: Vec<NightCard>) -> impl IntoView {
    let item = |card: NightCard| {
        let said = format!("{card}. {}", card.text());
        view! { <li><span role="img" aria-label=said.clone() title=said><Face card /></span></li> }
    };
    view! { <ul class="ln-spread">{cards.into_iter().map(item).collect_view()}</ul> }
}

/// A card no bigger than a thumbnail: its picture where there is room, and otherwise its sign.
pub(super) fn thumbnail(card: Card) -> AnyView {
    view! {
        <Picture art=format!("last-hand/cards/{}", card.id()) class="ln-thumb" />
        {card_glyph(card)}
    }
    .into_any()
}

/// One of a rival's five cards: lit if it fits their tell, and greyed once played.
#[component]
pub(super) fn Mini(card: RivalCard) -> impl IntoView {
    view! {
        <span
            class="ln-mini"
            class=("is-lit", card.fits)
            class=("is-played", card.played)
            class=("is-maybe", card.maybe_face_down)
            style=tone(card.card)
        >
            {thumbnail(card.card)}
            <b>{card.number.to_string()}</b>
        </span>
    }
}
