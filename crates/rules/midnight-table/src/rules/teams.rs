//! Who acts at night, and what their picks come to.

use game_core::{BySeat, Chance, Seat, Seats};

use crate::{Night, Role};

/// Who holds each role that acts at night.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Teams {
    pub(super) mafia: Seats,
    pub(super) doctor: Seats,
    pub(super) detective: Seats,
}

impl Teams {
    #[inline]
    pub(super) fn new(roles: &BySeat<Role>) -> Self {
        let mut holders = [Seats::NONE; Role::ALL.len()];
        for (seat, role) in roles.entries() {
            holders[role as usize] = holders[role as usize].with(seat);
        }
        let holding = |role: Role| holders[role as usize];
        Self {
            mafia: holding(Role::Mafia),
            doctor: holding(Role::Doctor),
            detective: holding(Role::Detective),
        }
    }

    /// The Mafia settle on one victim, who dies unless protected.
    #[inline]
    pub(super) fn resolve(self, picks: BySeat<Option<Seat>>, chance: &mut Chance) -> Night {
        let pick_of = |holder: Seats| picks[holder.first()?];
        let kill = choose_victim(&picks, self.mafia, chance).expect("a night has a living Mafia");
        let (protect, investigate) = (pick_of(self.doctor), pick_of(self.detective));
        Night { kill, protect, investigate, died: (protect != Some(kill)).then_some(kill), picks }
    }
}

/// The attackers' most picked target. The player's pick breaks a tie, or else chance does.
#[inline]
fn choose_victim(
    picks: &BySeat<Option<Seat>>,
    attackers: Seats,
    chance: &mut Chance,
) -> Option<Seat> {
    let mut tied = most_picked(picks, attackers);
    if attackers.contains(Seat::PLAYER)
        && let Some(pick) = picks[Seat::PLAYER].filter(|&pick| tied.contains(pick))
    {
        tied = Seats::only(pick);
    }
    chance.pick_seat(tied)
}

/// The seats that were picked most often.
#[inline]
pub(super) fn most_picked(picks: &BySeat<Option<Seat>>, pickers: Seats) -> Seats {
    let mut counts = [0_u8; Seat::LIMIT];
    let (mut most, mut leaders) = (0, Seats::NONE);
    for pick in pickers.iter().filter_map(|seat| picks[seat]) {
        let count = &mut counts[pick.index()];
        *count += 1;
        if *count > most {
            (most, leaders) = (*count, Seats::only(pick));
        } else if *count == most {
            leaders = leaders.with(pick);
        }
    }
    leaders
}
