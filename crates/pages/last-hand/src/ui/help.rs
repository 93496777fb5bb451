//! How to play, under the rules in force.

use card_table::keys::aiming_key;
use card_table::ui;
use game_core::Seat;
use last_hand::{HAND_SIZE, Rules, rules_summary};
use leptos::prelude::AnyView;

pub(super) fn help(rules: Rules) -> AnyView {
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
    let mut paragraphs: Vec<_> = rules_summary(rules).into_iter().map(|text| ("", text)).collect();
    paragraphs[0].0 = rules.name();
    paragraphs.push(("Controls", controls + &aiming.unwrap_or_default()));
    ui::help(&paragraphs, &|card| card.text(rules).rule)
}
