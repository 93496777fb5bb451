//! The text of cards, sums, stakes and prizes, made from the rules' numbers.

use std::fmt;

use club::times;

use crate::numbers::{self, BIG_BLOW, FAVOUR_HEALING, FAVOURS, OFFERS, REFLECT_SPRINGS, SPIKES};
use crate::{
    Amount, Card, Cause, Change, Charm, Deck, Ending, HandCard, NightCard, Prize, Rival, Source,
    Stake, Upgrade,
};

/// `ATTACK`, `ATTACK+` for the bigger one, or `Battering ATTACK` for the trickier.
impl fmt::Display for NightCard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.card.name();
        match self.upgrade {
            None => f.write_str(name),
            Some(Upgrade::Bigger) => write!(f, "{name}+"),
            Some(Upgrade::Trickier) => write!(f, "{} {name}", self.trick_name()),
        }
    }
}

impl Charm {
    pub fn text(self) -> String {
        let number = numbers::charm(self);
        self.template().replace("{n}", &number.to_string()).replace("{times}", &times(number))
    }
}

impl Rival {
    pub fn habit_text(self) -> String {
        let number = numbers::habit(self.habit()).to_string();
        self.habit_template().replace("{n}", &number).replace("{blow}", &BIG_BLOW.to_string())
    }
}

impl NightCard {
    /// The word for this type's trickier upgrade.
    pub const fn trick_name(self) -> &'static str {
        match self.card {
            Card::Attack => "Battering",
            Card::Defense => "Spiked",
            Card::Repair => "Endless",
            Card::Reflect => "Double",
            Card::Trap => "Patient",
            Card::Steal => "Sly",
            Card::Chaos => "Wild",
        }
    }

    /// Its number, away from any table.
    pub const fn number(self) -> Amount {
        numbers::card(self.card, self.upgrade)
    }

    /// What it does, away from any table.
    pub fn text(self) -> String {
        let second = match self.card {
            Card::Steal => numbers::steal_healing(self.upgrade),
            Card::Defense => SPIKES,
            Card::Attack | Card::Repair | Card::Reflect | Card::Trap | Card::Chaos => {
                self.number().high
            }
        };
        self.text_with(self.number(), second)
    }

    fn text_with(self, number: Amount, second: u32) -> String {
        match (self.card, self.is_trickier()) {
            (Card::Attack, false) => format!("Hit for {number}."),
            (Card::Attack, true) => format!("Hit for {number} plus your shield."),
            (Card::Chaos, false) => format!("Hit for {number}. Wrecks a TRAP."),
            (Card::Chaos, true) => format!("Hit every rival for {number}."),
            (Card::Steal, false) => format!("Take {number}, heal {second}. Wrecks a REFLECT."),
            (Card::Steal, true) => {
                format!("Take {number}, heal {second}. Steals any face-down card.")
            }
            (Card::Repair, false) => format!("Heal {number}, once a table."),
            (Card::Repair, true) => format!("Heal {number}. Never spent."),
            (Card::Defense, false) => format!("Gain {number} shield."),
            (Card::Defense, true) => format!("Gain {number} shield. Every rival loses {second}."),
            (Card::Trap, false) => format!("Strike an ATTACK or STEAL for {number}."),
            (Card::Trap, true) => format!("Stays until it strikes any attacker for {number}."),
            (Card::Reflect, false) => {
                format!("Block {number} of an ATTACK or CHAOS, and strike for {second}.")
            }
            (Card::Reflect, true) => {
                format!(
                    "Stays to block {number} and strike for {second}, {}.",
                    times(REFLECT_SPRINGS)
                )
            }
        }
    }
}

impl HandCard {
    /// What it would do now.
    pub fn text(&self) -> String {
        if self.card.card == Card::Attack && self.card.is_trickier() {
            return format!("Hit for {}, your shield included.", self.number);
        }
        self.card.text_with(self.number, self.second.unwrap_or(0))
    }
}

/// The left side of a line of a sum: `2 streak steps`.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Card(card) => card.fmt(f),
            Self::Steps(1) => f.write_str("1 streak step"),
            Self::Steps(steps) => write!(f, "{steps} streak steps"),
            Self::Charm(charm) => f.write_str(charm.name()),
            Self::Host(host) => write!(f, "{}’s rule", host.name()),
            Self::Shield => f.write_str("Your shield"),
            Self::BarClosed => f.write_str("Passing up a sure win"),
        }
    }
}

/// The right side of a line of a sum: `22`, `+8` or `+50%`.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Is(number) => number.fmt(f),
            Self::Plus(amount) => write!(f, "+{amount}"),
            Self::Percent(points @ 0..) => write!(f, "+{points}%"),
            Self::Percent(points) => write!(f, "−{}%", -points),
        }
    }
}

impl Cause {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Card(card) => card.name(),
            Self::Charm(charm) => charm.name(),
            Self::Tab => "the tab",
        }
    }
}

impl Ending {
    /// What ended the run, as a sentence.
    pub fn text(self) -> String {
        match self {
            Self::Won => "You saw the dawn.".to_owned(),
            Self::GaveUp => "You called it a night.".to_owned(),
            Self::Lost { by: None, amount, .. } => {
                format!("The tab took you, at {amount} HP a round.")
            }
            Self::Lost { by: Some(rival), cause, amount } => {
                format!("{}’s {} ended it, for {amount}.", rival.name(), cause.name())
            }
        }
    }
}

impl Stake {
    /// What this stake adds to those below it.
    pub fn text(self) -> String {
        let terms = self.terms();
        let rule = match self {
            Self::One => {
                return format!(
                    "A win heals {}, and beating a host {}.",
                    terms.table_healing, terms.host_healing
                );
            }
            Self::Two => format!("Rivals at a third of their HP or less gain {}%", terms.cornered),
            Self::Three => "Only beating a host heals you".to_owned(),
            Self::Four => format!(
                "The tab starts in round {}, and rivals have {}% more HP",
                terms.tab_round,
                terms.hp - 100
            ),
            Self::Five => format!("Beating a host heals only {}", terms.host_healing),
        };
        format!("{rule}. Rivals’ power is {}%.", terms.power)
    }
}

impl Deck {
    /// Its cards and charm: `3 ATTACK, 2 DEFENSE, REPAIR, …`.
    pub fn text(self) -> String {
        let charm = self.charm().map(|charm| format!(", and the {}", charm.name()));
        format!("{}{}.", list_cards(&self.cards()), charm.unwrap_or_default())
    }
}

/// Sorted cards, with those that are the same counted.
pub(crate) fn list_cards(cards: &[NightCard]) -> String {
    let counted = cards.chunk_by(PartialEq::eq).map(|same| match same.len() {
        1 => same[0].to_string(),
        count => format!("{count} {}", same[0]),
    });
    counted.collect::<Vec<_>>().join(", ")
}

impl Prize {
    pub const fn name(self) -> &'static str {
        ["Favour table", "Charm table", "Host’s table"][self as usize]
    }

    /// What it pays, besides a card.
    pub fn text(self, stake: Stake) -> String {
        let prize = match self {
            Self::Favour => format!(
                "{FAVOURS} favours: upgrade a card, remove up to two, or heal {FAVOUR_HEALING}."
            ),
            Self::Charm | Self::Host => format!("One of {OFFERS} charms."),
        };
        match self.healing(stake) {
            0 => prize,
            healing => format!("{prize} Winning heals {healing}."),
        }
    }
}
