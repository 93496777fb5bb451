//! What a character thinks of the player.

use game_core::{Seat, Seats};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Regard {
    /// Ignores the player's accusations.
    Cold,
    #[default]
    Even,
    /// Never chooses to vote for the player.
    Warm,
}

/// How the computer seats treat the player, whichever side they are on. It is no secret, and it
/// changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Favour {
    warm: Seats,
    cold: Seats,
    /// The Mafia never choose to attack the player.
    pub spares_player: bool,
}

impl Favour {
    #[inline]
    pub fn regard(self, seat: Seat) -> Regard {
        if self.warm.contains(seat) {
            Regard::Warm
        } else if self.cold.contains(seat) {
            Regard::Cold
        } else {
            Regard::Even
        }
    }

    /// The player's own seat stays even.
    pub fn set_regard(&mut self, seat: Seat, regard: Regard) {
        let place = |seats: Seats, its| match regard == its && seat != Seat::PLAYER {
            true => seats.with(seat),
            false => seats.without(seat),
        };
        (self.warm, self.cold) = (place(self.warm, Regard::Warm), place(self.cold, Regard::Cold));
    }

    /// The seats that `voter` would rather not vote for: the player's, if it is warm.
    #[inline]
    pub fn dear_to(self, voter: Seat) -> Seats {
        player_if(self.warm.contains(voter))
    }

    /// The seats whose accusations `listener` ignores: the player's, if it is cold.
    #[inline]
    pub fn ignored_by(self, listener: Seat) -> Seats {
        player_if(self.cold.contains(listener))
    }

    /// The seats that the Mafia leave alone at night.
    #[inline]
    pub fn spared(self) -> Seats {
        player_if(self.spares_player)
    }
}

#[inline]
fn player_if(holds: bool) -> Seats {
    if holds { Seats::only(Seat::PLAYER) } else { Seats::NONE }
}
