//! How to play, under the rules in force.

use last_hand::{Card, HAND_SIZE, Rules, rules_summary};
use table::Seat;

use super::card;
use super::keys::target_key;
use super::pieces::{bold, text};
use crate::prelude::*;

pub(crate) fn help(rules: Rules) -> AnyView {
    let paragraph = |words: String| view! { <p>{words}</p> };
    let entry = |card: Card| {
        let words = card.text(rules);
        let words = text("", (bold(words.name), words.rule));
        view! { <li style=card::tone(card)>{card::window(card)}{words}</li> }
    };
    let aiming = match rules {
        Rules::Classic => String::new(),
        Rules::Cutthroat => format!(
            " Tap a rival to aim, or press {} for Vega and the digits after it for the others.",
            target_key(Seat::new(1))
        ),
    };
    let controls = format!(
        "Tap a card to select it, and again to play it. With keys: 1 to {HAND_SIZE} select, Enter \
         plays, Escape clears, P passes and H asks for a hint.{aiming}"
    );
    view! {
        <div class="lh lh-help">
            <h3 class="lh-label">{format!("{} rules", rules.name())}</h3>
            {rules_summary(rules).into_iter().map(paragraph).collect::<Vec<_>>()}
            <h3 class="lh-label">"The seven cards"</h3>
            <ul>{Vec::from(Card::ALL.map(entry))}</ul>
            <h3 class="lh-label">"Controls"</h3>
            {paragraph(controls)}
        </div>
    }
}
