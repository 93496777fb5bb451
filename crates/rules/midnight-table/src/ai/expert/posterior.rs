//! The exact posterior over role assignments, summed into each seat's chances.
//!
//! Ten seats have 5,040 assignments but only 120 Mafia teams. Given a team, the Detective and the
//! Doctor are independent but for being different seats, so their sum has a closed form.

use game_core::{BySeat, Seat, Seats};

use super::evidence::{Evidence, POWER_LIES};
use crate::ai::odds::times;
use crate::{Role, Side};

/// Each seat's probability of holding each role.
pub(super) struct Posterior {
    pub(super) mafia: BySeat<f32>,
    pub(super) detective: BySeat<f32>,
    pub(super) doctor: BySeat<f32>,
}

impl Posterior {
    pub(super) fn new(evidence: &Evidence) -> Self {
        let zeros = BySeat::filled(evidence.history.players(), 0.0);
        let mut sums = Self { mafia: zeros, detective: zeros, doctor: zeros };
        let candidates = evidence.mafia.seats_where(|weight| weight > 0.0) - evidence.known_mafia;
        sums.add_teams(evidence, evidence.known_mafia, candidates, 1.0);

        // Every world has one Detective.
        let total: f32 = sums.detective.iter().sum();
        for chances in [&mut sums.mafia, &mut sums.detective, &mut sums.doctor] {
            chances.iter_mut().for_each(|chance| *chance /= total);
        }
        sums
    }

    /// Adds every team that completes `team` from `candidates`.
    fn add_teams(&mut self, evidence: &Evidence, team: Seats, mut candidates: Seats, weight: f32) {
        if team.len() == Role::Mafia.count(evidence.history.players()) {
            return self.add_team(evidence, team, weight);
        }
        for recruit in candidates {
            candidates = candidates.without(recruit);
            let fit: f32 = team.iter().map(|member| evidence.partners[recruit][member]).product();
            let weight = weight * evidence.mafia[recruit] * fit;
            self.add_teams(evidence, team.with(recruit), candidates, weight);
        }
    }

    /// Adds every world in which `team` are the Mafia.
    fn add_team(&mut self, evidence: &Evidence, team: Seats, weight: f32) {
        let town = evidence.history.seats() - team;
        let (mut detective, mut doctor) = (evidence.detective, evidence.doctor);
        for seat in town {
            let honesty = honesty(evidence, seat, team);
            detective[seat] *= honesty;
            doctor[seat] *= honesty;
        }
        let any_detective: f32 = town.iter().map(|seat| detective[seat]).sum();
        let any_doctor: f32 = town.iter().map(|seat| doctor[seat]).sum();

        let mut total = 0.0;
        for seat in town {
            let as_detective = weight * detective[seat] * (any_doctor - doctor[seat]);
            self.detective[seat] += as_detective;
            self.doctor[seat] += weight * doctor[seat] * (any_detective - detective[seat]);
            total += as_detective;
        }
        team.iter().for_each(|member| self.mafia[member] += total);
    }
}

/// How well `seat`'s results suit a real Detective or Doctor, if `team` are the Mafia.
fn honesty(evidence: &Evidence, seat: Seat, team: Seats) -> f32 {
    let conduct = evidence.history.conduct(seat);
    let wrong = (evidence.heeded(seat, conduct.reported(Side::Mafia)) - team)
        | ((conduct.reported(Side::Town) | conduct.saved) & team);
    times(!wrong.is_empty(), POWER_LIES)
}

#[cfg(test)]
mod tests {
    use game_core::{Game, Level, Match, Seed};

    use super::*;
    use crate::{MidnightTable, Setup};

    /// Each seat's chance of being Mafia, Detective and Doctor, by visiting every world in turn.
    fn world_by_world(evidence: &Evidence) -> [[f64; Seat::LIMIT]; 3] {
        let (players, seats) = (evidence.history.players(), evidence.history.seats());
        let mut sums = [[0.0; Seat::LIMIT]; 3];
        for bits in 0_u32..1 << players {
            let team: Seats = seats.iter().filter(|seat| bits >> seat.index() & 1 == 1).collect();
            if team.len() != Role::Mafia.count(players) || !(evidence.known_mafia - team).is_empty()
            {
                continue;
            }
            let mut weight = 1.0;
            for member in team {
                let earlier = team.iter().take_while(|&other| other < member);
                let fit: f32 = earlier.map(|other| evidence.partners[member][other]).product();
                weight *= f64::from(evidence.mafia[member] * fit);
            }
            for detective in seats - team {
                for doctor in (seats - team).without(detective) {
                    let powers = evidence.detective[detective] * evidence.doctor[doctor];
                    let world = weight
                        * f64::from(
                            powers
                                * honesty(evidence, detective, team)
                                * honesty(evidence, doctor, team),
                        );
                    team.iter().for_each(|member| sums[0][member.index()] += world);
                    sums[1][detective.index()] += world;
                    sums[2][doctor.index()] += world;
                }
            }
        }
        let total: f64 = sums[1].iter().sum();
        sums.map(|chances| chances.map(|chance| chance / total))
    }

    #[test]
    fn the_factored_sum_equals_the_sum_over_every_world_and_never_rules_out_the_truth() {
        for seed in 0..40 {
            let setup = Setup::new(6 + seed as usize % 5).unwrap();
            let mut played = Match::deal(setup, Level::Expert, Seed(seed), &mut |_, _| {});
            played.play_out(|_| Level::Expert, 300, &mut |game: &MidnightTable, _| {
                let view = game.view(Seat::new(seed as usize % 6));
                let evidence = Evidence::private(&view);
                let Posterior { mafia, detective, doctor } = Posterior::new(&evidence);
                let factored = [mafia, detective, doctor];
                for ((role, quick), slow) in
                    Role::ALL.iter().zip(factored).zip(world_by_world(&evidence))
                {
                    for (seat, chance) in quick.entries() {
                        assert!((f64::from(chance) - slow[seat.index()]).abs() < 1e-3);
                        assert!(chance > 0.0 || game.roles()[seat] != *role);
                    }
                }
            });
        }
    }
}
