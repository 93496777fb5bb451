//! What a seat has to choose at night.

use game_core::{Seat, Seats};

use crate::form::subsets;
use crate::{Form, History, Move, Power, Refusal, Report, Role, Team};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duty {
    /// The seat uses its power on `count` of these.
    pub targets: Seats,
    pub count: usize,
    /// It may also leave its power unused.
    pub is_optional: bool,
    /// It names one of these for the Mafia to attack, if there are any.
    pub victims: Seats,
}

impl Duty {
    pub(crate) fn new(history: &History, seat: Seat, role: Role, team: Team) -> Self {
        let present = history.present;
        if !present.contains(seat) || present.len() < History::FEWEST_FOR_POWERS {
            return Self::default();
        }
        let town = present - team.seats();
        let attacker = team.attacker(present).filter(|_| history.attack_is_due());
        let form = Form::new(history, seat, role, present);
        let (targets, count) = match (role.power(), form) {
            _ if attacker == Some(seat) => (Seats::NONE, 0),
            (Power::Roam, _) => (present.without(seat), 1),
            (Power::Forge | Power::Block, _) => (town, 1),
            (Power::Guard, Some(form)) => {
                let last = history.report(seat, history.round - 1).map(Report::about);
                (form.subjects - last.unwrap_or_default(), form.count)
            }
            (
                Power::Check | Power::Compare | Power::Watch | Power::Follow | Power::Shoot,
                Some(form),
            ) => (form.subjects, form.count),
            (Power::Count | Power::Examine | Power::Witness | Power::Vouch | Power::Sleep, _)
            | (_, None) => (Seats::NONE, 0),
        };
        let names_victim = attacker.is_some() && (team.seats() & present).first() == Some(seat);
        Self {
            targets,
            count,
            is_optional: count > 0 && matches!(role.power(), Power::Roam | Power::Shoot),
            victims: if names_victim { town } else { Seats::NONE },
        }
    }

    pub fn check(self, targets: Seats, victim: Option<Seat>) -> Result<(), Refusal> {
        let is_enough = targets.len() == self.count || (self.is_optional && targets.is_empty());
        if !is_enough || !(targets - self.targets).is_empty() {
            Err(Refusal::BadTargets)
        } else if victim.map_or(self.victims.is_empty(), |seat| self.victims.contains(seat)) {
            Ok(())
        } else {
            Err(Refusal::BadVictim)
        }
    }

    pub(crate) fn moves(self) -> Vec<Move> {
        let victims = || self.victims.iter().map(Some).chain([None]);
        let pairs =
            subsets(self.targets).into_iter().flat_map(|set| victims().map(move |v| (set, v)));
        let legal = pairs.filter(|&(targets, victim)| self.check(targets, victim).is_ok());
        legal.map(|(targets, victim)| Move::Night { targets, victim }).collect()
    }
}
