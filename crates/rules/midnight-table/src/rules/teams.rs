//! Who acts at night, and what their picks come to.

use game_core::{BySeat, Chance, Seat, Seats};

use crate::{Night, NightAction, Role, Side};

/// Who is on which side and who does what at night, read once from the roles' rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Teams {
    pub(super) mafia: Seats,
    pub(super) attackers: Seats,
    pub(super) protectors: Seats,
    pub(super) investigators: Seats,
}

impl Teams {
    #[inline]
    pub(super) fn new(roles: &BySeat<Role>) -> Self {
        let mut holders = [Seats::NONE; Role::ALL.len()];
        for (seat, role) in roles.entries() {
            holders[role as usize] = holders[role as usize].with(seat);
        }
        let holding = |test: fn(Role) -> bool| {
            let roles = Role::ALL.into_iter().filter(|&role| test(role));
            roles.fold(Seats::NONE, |seats, role| seats | holders[role as usize])
        };
        Self {
            mafia: holding(|role| role.side() == Side::Mafia),
            attackers: holding(|role| role.night_action() == Some(NightAction::Attack)),
            protectors: holding(|role| role.night_action() == Some(NightAction::Protect)),
            investigators: holding(|role| role.night_action() == Some(NightAction::Investigate)),
        }
    }

    /// Each side's attackers settle on one victim, and all who are unprotected die.
    #[inline]
    pub(super) fn resolve(self, picks: BySeat<Option<Seat>>, chance: &mut Chance) -> Night {
        let picked_by =
            |seats: Seats| seats.iter().filter_map(|seat| picks[seat]).collect::<Seats>();
        let kill = choose_victim(&picks, self.attackers & self.mafia, chance);
        let kill = kill.expect("a night has a living Mafia");
        let vigilantes = Some(self.attackers - self.mafia).filter(|seats| !seats.is_empty());
        let by_town = vigilantes.and_then(|seats| choose_victim(&picks, seats, chance));
        let protected = picked_by(self.protectors);
        let deaths = by_town.into_iter().collect::<Seats>().with(kill) - protected;
        Night {
            kill,
            protect: protected.first(),
            investigate: picked_by(self.investigators).first(),
            died: deaths.contains(kill).then_some(kill),
            picks,
            deaths,
        }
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

#[cfg(test)]
mod tests {
    use game_core::Seed;

    use super::*;

    #[test]
    fn a_night_has_a_death_for_each_side_whose_victim_is_unprotected() {
        let seats = |indices: &[usize]| indices.iter().copied().map(Seat::new).collect::<Seats>();
        let teams = Teams {
            mafia: seats(&[0]),
            attackers: seats(&[0, 1]),
            protectors: seats(&[2, 3]),
            investigators: Seats::NONE,
        };
        let deaths = |targets: [usize; 4]| {
            let picks =
                BySeat::from_fn(6, |seat| targets.get(seat.index()).copied().map(Seat::new));
            teams.resolve(picks, &mut Chance::new(Seed(0))).deaths
        };
        assert_eq!(deaths([4, 5, 2, 2]), seats(&[4, 5]));
        assert_eq!(deaths([4, 5, 4, 2]), seats(&[5]));
        assert_eq!(deaths([4, 5, 4, 5]), Seats::NONE);
    }
}
