//! A card's face.

use last_hand::Card;
use leptos::either::Either;
use leptos::prelude::*;
use shell::ui::Picture;

use super::Star;
use super::canvas::playing_card::illustration;
use crate::model::palette;

/// It fills its parent's width. A wide card shows `value` and `rule`, and a narrow one `short`.
#[component]
pub fn CardFace(
    /// It decides the picture and the colour.
    card: Card,
    #[prop(into)] name: String,
    #[prop(into)] value: String,
    #[prop(into)] short: String,
    #[prop(into)] rule: String,
    /// Stripes the frame of a card that harms whoever plays it.
    #[prop(optional)]
    hazard: bool,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <span
            class=format!("lh-card {class}")
            class:is-hazard=hazard
            style=palette::tone_style(palette::of_card(card))
        >
            <span class="lh-card-face">
                <Picture art=illustration(card) />
                <span class="lh-card-value">{value}</span>
                <span class="lh-card-name"><Star />{name}<Star /></span>
                <span class="lh-card-rule">{with_bold_numbers(&rule)}</span>
                <span class="lh-card-short">{with_bold_numbers(&short)}</span>
            </span>
        </span>
    }
}

fn with_bold_numbers(text: &str) -> impl IntoView + use<> {
    let word = |word: String| match word.bytes().any(|byte| byte.is_ascii_digit()) {
        true => Either::Left(view! { <b>{word}</b> }),
        false => Either::Right(word),
    };
    text.split_inclusive(' ').map(str::to_owned).map(word).collect::<Vec<_>>()
}
