//! A card's face.

use last_hand::{Card, Rules};

use super::palette;
use super::pieces::{bold, picture, star, text};
use crate::prelude::*;

pub(crate) fn card(card: Card, rules: Rules) -> AnyView {
    let words = card.text(rules);
    let face = vec![
        window(card),
        text("lh-card-value", words.value),
        text("lh-card-name", vec![star(), words.name.into_any(), star()]),
        text("lh-card-rule", with_bold_numbers(&words.rule)),
        text("lh-card-short", with_bold_numbers(&words.short)),
    ];
    view! {
        <span class=classes("lh-card", &[("is-hazard", words.hazard)]) style=tone(card)>
            {text("lh-card-face", face)}
        </span>
    }
}

/// The card's illustration.
pub(crate) fn window(card: Card) -> AnyView {
    picture(&format!("cards/{}", card.id()), "")
}

pub(crate) fn tone(card: Card) -> String {
    palette::tone_style(palette::of_card(card))
}

fn with_bold_numbers(rule: &str) -> AnyView {
    let word = |word: &str| {
        let is_number = word.bytes().any(|byte| byte.is_ascii_digit());
        if is_number { bold(word) } else { word.to_owned().into_any() }
    };
    rule.split_inclusive(' ').map(word).collect::<Vec<_>>().into_any()
}
