//! What happens in a match, in full and as one seat may know it.
//!
//! A turn is: `Considered` and `Played`, or `Passed`; then any `Toll`; an `Eliminated` straight
//! after whatever caused it; and last `Won`, or the next seat's `Turn`.

use game_core::Seat;
use serde::Serialize;

use crate::{Card, Effect, Face, Hand, PerSeat, Personality, Rules};

/// Something that happened, with nothing hidden. `hp` is every seat's, afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Dealt {
        personalities: PerSeat<Personality>,
        hands: PerSeat<Hand>,
        shields: PerSeat<u8>,
    },
    Considered {
        seat: Seat,
        card: Card,
    },
    Played {
        seat: Seat,
        card: Card,
        target: Option<Seat>,
        roll: Option<u8>,
        effect: Effect,
        slot: usize,
        drawn: Card,
        hp: PerSeat<u8>,
    },
    Passed {
        seat: Seat,
    },
    Toll {
        seat: Seat,
        lost: u8,
        hp: PerSeat<u8>,
    },
    Eliminated {
        seat: Seat,
    },
    Turn {
        seat: Seat,
        round: u32,
    },
    SuddenDeath,
    Won {
        seat: Seat,
    },
}

/// An event as one seat may know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// The match begins, on the player's turn.
    Dealt {
        rules: Rules,
    },
    /// A rival has made up its mind. Nothing has changed yet.
    Considered {
        seat: Seat,
        card: Face,
    },
    /// `slot` is where a seat's own card was, and its new one is.
    Played {
        seat: Seat,
        card: Face,
        effect: Effect,
        slot: Option<usize>,
    },
    Passed {
        seat: Seat,
    },
    /// Sudden death took HP at the end of a turn.
    Toll {
        seat: Seat,
        lost: u8,
    },
    Eliminated {
        seat: Seat,
    },
    /// The turn has moved on to `seat`.
    Turn {
        seat: Seat,
        round: u32,
    },
    /// Sudden death begins with the turn just announced.
    SuddenDeath,
    Won {
        seat: Seat,
    },
}

impl Seen {
    /// The HP that `dealer`'s cards took from rivals in this event.
    pub fn damage_by(self, dealer: Seat) -> u8 {
        let Self::Played { seat, effect, .. } = self else { return 0 };
        match effect {
            Effect::Hit(hit) if seat == dealer => hit.lost,
            Effect::Hit(hit) if hit.target == dealer => hit.sprung.map_or(0, |sprung| sprung.lost),
            Effect::Drain { taken, .. } if seat == dealer => taken,
            Effect::Hit(_)
            | Effect::Drain { .. }
            | Effect::Shield { .. }
            | Effect::Repair { .. }
            | Effect::Primed
            | Effect::SetFaceDown => 0,
        }
    }
}

impl Event {
    /// The event as the table shows it to `viewer`, or with every card face up to no viewer.
    pub(crate) fn shown(self, rules: Rules, viewer: Option<Seat>) -> Option<Seen> {
        let face = |seat, card| {
            let secret = rules == Rules::Cutthroat && matches!(card, Card::Trap | Card::Reflect);
            let is_rival = viewer.is_some_and(|viewer| viewer != seat);
            if secret && is_rival { Face::Down } else { Face::Up(card) }
        };
        Some(match self {
            Self::Dealt { .. } => Seen::Dealt { rules },
            Self::Considered { seat, card } => {
                viewer.filter(|&viewer| viewer != seat)?;
                Seen::Considered { seat, card: face(seat, card) }
            }
            Self::Played { seat, card, effect, slot, .. } => {
                let slot = (viewer == Some(seat)).then_some(slot);
                Seen::Played { seat, card: face(seat, card), effect, slot }
            }
            Self::Passed { seat } => Seen::Passed { seat },
            Self::Toll { seat, lost, .. } => Seen::Toll { seat, lost },
            Self::Eliminated { seat } => Seen::Eliminated { seat },
            Self::Turn { seat, round } => Seen::Turn { seat, round },
            Self::SuddenDeath => Seen::SuddenDeath,
            Self::Won { seat } => Seen::Won { seat },
        })
    }
}
