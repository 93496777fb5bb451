//! A card's face.

use last_hand::Card;
use leptos::prelude::*;

use super::pieces::{icon, marked, picture};
use crate::canvas::playing_card::illustration;
use crate::palette;

/// What is printed on a card. A wide one shows `value` and `rule`, and a narrow one `short`.
#[derive(Clone, PartialEq)]
pub struct Print {
    /// It decides the name, the picture and the colour.
    pub card: Card,
    pub value: String,
    pub short: String,
    pub rule: String,
    pub class: &'static str,
    pub stickers: Vec<Sticker>,
}

/// A word or a sign that its class places on the card.
#[derive(Clone, PartialEq)]
pub struct Sticker {
    pub class: &'static str,
    pub icon: Option<&'static str>,
    pub text: String,
}

impl Print {
    /// It fills its parent's width.
    pub fn draw(self) -> AnyView {
        let Self { card, value, short, rule, class, stickers } = self;
        let sticker =
            |it: Sticker| view! { <span class=it.class>{it.icon.map(icon)}{it.text}</span> };
        view! {
            <span class=format!("lh-card {class}") style=palette::card_style(card)>
                <span class="lh-card-face">
                    {picture(&illustration(card), "")}
                    <span class="lh-card-value">{value}</span>
                    <span class="lh-card-name">{card.name()}</span>
                    <span class="lh-card-rule">{marked(&rule)}</span>
                    <span class="lh-card-short">{marked(&short)}</span>
                </span>
                {stickers.into_iter().map(sticker).collect_view()}
            </span>
        }
        .into_any()
    }
}
