//! How to play, under the rules in force.

use game_core::Seat;
use last_hand::{Card, HAND_SIZE, Rules, rules_summary};
use leptos::prelude::*;
use shell::ui::Picture;

use crate::kit::palette;
use crate::model::keys::target_key;

#[component]
pub(super) fn Help(rules: Rules) -> impl IntoView {
    let entry = |card: Card| {
        view! {
            <li style=palette::tone_style(palette::of_card(card))>
                <Picture art=format!("last-hand/cards/{}", card.id()) />
                <span><b>{card.name()}</b>{card.text(rules).rule}</span>
            </li>
        }
    };
    let controls = format!(
        "Tap a card to see what it would do, and again to play it. With keys: 1 to {HAND_SIZE} \
         select, Enter plays, Escape clears, P passes and H asks for a hint."
    );
    let aiming = (rules == Rules::Cutthroat).then(|| {
        let key = target_key(Seat::new(1));
        format!(
            " Tap a rival to aim, or press {key} for Vega and the digits after it for the others."
        )
    });
    view! {
        <div class="lh lh-help">
            <h3 class="lh-label">{format!("{} rules", rules.name())}</h3>
            {rules_summary(rules).into_iter().map(|words| view! { <p>{words}</p> }).collect_view()}
            <h3 class="lh-label">"The seven cards"</h3>
            <ul>{Card::ALL.map(entry)}</ul>
            <h3 class="lh-label">"Controls"</h3>
            <p>{controls}{aiming}</p>
        </div>
    }
}
