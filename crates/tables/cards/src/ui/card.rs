//! A card's face.

use leptos::prelude::*;

use super::pieces::{icon, marked, picture};
use crate::face::Face;
use crate::palette;

/// What is printed on a card. A wide one shows `value` and `rule`, and a narrow one `short`.
#[derive(Clone, PartialEq)]
pub struct Print {
    pub face: Face,
    pub name: String,
    pub value: String,
    pub short: String,
    pub rule: String,
    pub class: String,
    pub stickers: Vec<Sticker>,
}

/// A word or a sign that its class places on the card.
#[derive(Clone, PartialEq)]
pub struct Sticker {
    pub class: &'static str,
    pub icon: Option<String>,
    pub text: String,
}

impl Print {
    /// It fills its parent's width.
    pub fn draw(self) -> AnyView {
        let Self { face, name, value, short, rule, class, stickers } = self;
        let sticker = |it: Sticker| view! { <span class=it.class>{it.icon.as_deref().map(icon)}{it.text}</span> };
        view! {
            <span class=format!("lh-card {class}") style=palette::tone_style(face.tint)>
                <span class="lh-card-face">
                    {picture(&face.picture(), "")}
                    <span class="lh-card-value">{value}</span>
                    <span class="lh-card-name">{name}</span>
                    <span class="lh-card-rule">{marked(&rule)}</span>
                    <span class="lh-card-short">{marked(&short)}</span>
                </span>
                {stickers.into_iter().map(sticker).collect_view()}
            </span>
        }
        .into_any()
    }
}
