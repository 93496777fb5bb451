//! What a move between tables would make of the kit, so that nobody has to work it out.

use std::fmt;

use long_night::{Move, NightCard, View};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub shifts: Vec<Shift>,
    pub gained: Vec<NightCard>,
    pub lost: Vec<NightCard>,
}

/// A number that changes. More of any is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub name: &'static str,
    pub from: u32,
    pub to: u32,
}

impl Shift {
    pub const CHIPS: &str = "Chips";
}

impl Outcome {
    pub fn of(view: &View, action: Move) -> Self {
        let (before, after) = (&view.kit, view.kit_after(action));
        let numbers = [
            ("HP", before.hp, after.hp),
            ("Max HP", before.max_hp, after.max_hp),
            (Shift::CHIPS, before.chips, after.chips),
        ];
        let changed = numbers.into_iter().filter(|(_, from, to)| from != to);
        Self {
            shifts: changed.map(|(name, from, to)| Shift { name, from, to }).collect(),
            gained: without(&after.deck, &before.deck),
            lost: without(&before.deck, &after.deck),
        }
    }
}

fn without(cards: &[NightCard], others: &[NightCard]) -> Vec<NightCard> {
    let mut left = cards.to_vec();
    for other in others {
        if let Some(place) = left.iter().position(|card| card == other) {
            left.remove(place);
        }
    }
    left
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} → {}", self.name, self.from, self.to)
    }
}
