//! A card with the text that it has under the rules in force.

use card_table::ui::Print;
use last_hand::{Card, CardText, Rules};

pub(super) fn print(card: Card, rules: Rules) -> Print {
    let CardText { value, short, rule, hazard, .. } = card.text(rules);
    let class = if hazard { "is-hazard" } else { "" };
    Print {
        face: card.into(),
        name: card.name().into(),
        value,
        short,
        rule,
        class: class.into(),
        stickers: Vec::new(),
    }
}
