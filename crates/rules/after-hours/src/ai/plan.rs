//! What a Mafia player's partners mean to do. They say so at nightfall, and then they do it.

use game_core::{Level, Seat, Seats};

use super::night;
use super::opinion::Opinion;
use crate::pact::Pact;
use crate::{Hand, History, Role, View, Whisper};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub partner: Seat,
    pub role: Role,
    pub cover: Role,
    /// What it has claimed, or means to.
    pub claim: Role,
    pub errand: Errand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Attack,
    Visit(Seat),
    Home,
}

impl Plan {
    /// One for each partner, if it is night and `hand` is that of a Mafia player who is in.
    pub fn all(history: &History, hand: &Hand, whispers: &[Whisper]) -> Vec<Self> {
        let pact = Pact { history, hand, whispers };
        pact.partners().iter().filter_map(|partner| Self::of(pact, partner)).collect()
    }

    pub(super) fn of(pact: Pact, partner: Seat) -> Option<Self> {
        let (role, cover) = (pact.hand.team.role_of(partner)?, pact.hand.covers[partner]?);
        let own_choice = || {
            let view = View {
                seat: partner,
                hand: Hand { role, card: cover, ..*pact.hand },
                history: pact.history.clone(),
                finding: None,
                deeds: None,
                whispers: pact.whispers.to_vec(),
                tip: Seats::NONE,
                cue: None,
            };
            // The player can't know a partner's level, so both levels plan alike.
            let purpose =
                u64::from(pact.history.round) * Seat::LIMIT as u64 + partner.index() as u64;
            night::targets(&Opinion::new(&view, Level::Casual), None, &mut pact.chance(purpose))
                .first()
        };
        let errand = match pact.is_attacker(partner) {
            true => Errand::Attack,
            false => pact.target(partner).or_else(own_choice).map_or(Errand::Home, Errand::Visit),
        };
        Some(Self { partner, role, cover, claim: pact.claim(partner), errand })
    }

    pub(super) fn visit(self) -> Option<Seat> {
        match self.errand {
            Errand::Visit(seat) => Some(seat),
            Errand::Attack | Errand::Home => None,
        }
    }
}
