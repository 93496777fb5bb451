//! How to play, under the rules in force.

use card_table::keys::aiming_key;
use card_table::palette;
use card_table::ui::picture;
use game_core::Seat;
use last_hand::{Card, HAND_SIZE, Rules, rules_summary};
use leptos::prelude::*;

#[component]
pub(super) fn Help(rules: Rules) -> impl IntoView {
    let entry = |card: Card| {
        view! {
            <li style=palette::card_style(card)>
                {picture(&format!("last-hand/cards/{}", card.id()), "")}
                <span><b>{card.name()}</b>{card.text(rules).rule}</span>
            </li>
        }
    };
    let controls = format!(
        "Tap a card to see what it would do, and again to play it. With keys: 1 to {HAND_SIZE} \
         select, Enter plays, Escape clears, P passes and H asks for a hint."
    );
    let aiming = (rules == Rules::Cutthroat).then(|| {
        let key = aiming_key(Seat::new(1));
        format!(
            " Tap a rival to aim, or press {key} for Vega and the digits after it for the others."
        )
    });
    view! {
        <div class="lh lh-help">
            <h3 class="eyebrow">{format!("{} rules", rules.name())}</h3>
            {rules_summary(rules).into_iter().map(|words| view! { <p>{words}</p> }).collect_view()}
            <h3 class="eyebrow">"The seven cards"</h3>
            <ul>{Card::ALL.map(entry)}</ul>
            <h3 class="eyebrow">"Controls"</h3>
            <p>{controls}{aiming}</p>
        </div>
    }
}
