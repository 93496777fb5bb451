//! The night: every role's action resolves together.

use game_core::{Chance, Seat, Seats};

use super::{Emit, MidnightTable, Phase, most_picked};
use crate::talk::Crew;
use crate::{BySeat, Event, Night, NightAction, Role, Side, Time, Whisper};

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
    fn resolve(self, picks: BySeat<Option<Seat>>, chance: &mut Chance) -> Night {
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

impl MidnightTable {
    #[inline]
    pub(super) fn begin_night(&mut self, emit: &mut impl Emit) {
        let Teams { attackers, protectors, investigators, .. } = self.teams;
        self.phase = Phase::Night;
        self.to_act = (attackers | protectors | investigators) & self.history.alive();
        emit(self, Event::NightFell);
    }

    #[inline]
    pub(super) fn target(&mut self, seat: Seat, target: Seat, emit: &mut impl Emit) {
        if self.seal(seat, target) {
            self.resolve_night(emit);
        }
    }

    /// A whisper leaves its speaker still to act.
    pub(super) fn whisper(&mut self, seat: Seat, whisper: Whisper, emit: &mut impl Emit) {
        self.plan.record(whisper);
        emit(self, Event::Whispered { seat, whisper });
    }

    pub(super) fn crew(&self) -> Crew<'_> {
        let members = self.teams.mafia & self.history.alive();
        let saved = members.first().map_or(Seats::NONE, |seat| self.saved[seat]);
        Crew { history: &self.history, members, plan: self.plan, saved }
    }

    fn resolve_night(&mut self, emit: &mut impl Emit) {
        let picks = self.unseal();
        let night = self.teams.resolve(picks, &mut self.chance);
        for seat in night.deaths {
            self.history.record_death(self.death(seat), Time::Night);
        }
        if night.deaths.is_empty() {
            self.history.record_save();
        }
        self.teach_survivors(&night);
        self.plan.end_night();

        self.last_night = Some(night);
        self.phase = Phase::Morning;
        emit(self, Event::Night(night));
        if !self.end_if_won(emit) {
            self.open_discussion(night.deaths.first(), emit);
        }
    }

    /// Only those who live to see the morning learn what their night came to.
    #[inline]
    fn teach_survivors(&mut self, night: &Night) {
        let alive = self.history.alive();
        for seat in self.teams.investigators & alive {
            self.investigated[seat] =
                self.investigated[seat] | night.picks[seat].into_iter().collect();
        }
        if night.died.is_none() {
            let guards =
                self.teams.protectors & night.picks.seats_where(|pick| pick == Some(night.kill));
            for seat in (self.teams.mafia | guards) & alive {
                self.saved[seat] = self.saved[seat].with(night.kill);
            }
        }
    }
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
