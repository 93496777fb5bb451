//! What really happened, in words: for the Mafia at dawn, and for everyone after the match.

use game_core::{BySeat, Seat};

use super::names::{Names, capitalised};
use crate::{Deeds, Honesty, Night, Power, Role, Team};

/// What one of the Mafia did with a night, as a clause.
fn deed(seat: Seat, role: Role, is_attacker: bool, visit: Option<Seat>, names: Names) -> String {
    let who = names.subject(seat);
    let Some(whom) = visit.map(|to| names.object(to)) else { return format!("{who} stayed home") };
    match role.power() {
        _ if is_attacker => format!("{who} attacked {whom}"),
        Power::Forge => format!("{who} forged {whom}"),
        Power::Block => format!("{who} blocked {whom}"),
        _ => format!("{who} visited {whom}"),
    }
}

impl Deeds {
    /// "You forged Gray. Drew attacked Casey."
    pub fn sentences(self, team: Team, names: Names) -> String {
        let went = team
            .members()
            .filter(|&(seat, _)| self.visits[seat].is_some() || Some(seat) == names.reader);
        let deeds = went.map(|(seat, role)| {
            format!("{}.", deed(seat, role, self.attacker == Some(seat), self.visits[seat], names))
        });
        capitalised(&deeds.collect::<Vec<_>>().join(" "))
    }
}

impl Night {
    /// Each visit that the Mafia made, with how it went.
    pub fn mafia_deeds(&self, roles: &BySeat<Role>, names: Names) -> Vec<(Seat, String)> {
        let mafia = roles
            .entries()
            .filter(|&(seat, role)| Role::MAFIA.contains(&role) && self.visits[seat].is_some());
        let told = mafia.map(|(seat, role)| {
            let is_attacker = self.attacker == Some(seat);
            let is_foiled =
                self.guarded == self.visits[seat] && (is_attacker || role.power() == Power::Forge);
            let outcome = if is_foiled { ", but the Doctor was there" } else { "" };
            (
                seat,
                capitalised(&format!(
                    "{}{outcome}.",
                    deed(seat, role, is_attacker, self.visits[seat], names)
                )),
            )
        });
        told.collect()
    }
}

impl Honesty {
    /// One word.
    pub const fn label(self) -> &'static str {
        match self {
            Self::True => "True",
            Self::Forged(_) => "Forged",
            Self::Misread(_) => "Misread",
            Self::Invented => "Bluff",
            Self::Lie(_) => "Lie",
        }
    }

    /// What lay behind `teller`'s report, or nothing for a plain truth.
    pub fn explanation(self, teller: Seat, roles: &BySeat<Role>, names: Names) -> String {
        capitalised(&match self {
            Self::True => String::new(),
            Self::Forged(seat) => {
                format!("honest, but the Forger had made {} read as Mafia.", names.object(seat))
            }
            Self::Misread(seats) => {
                let truths = seats
                    .iter()
                    .map(|seat| format!("{} {}", names.is(seat), roles[seat].with_article()));
                format!("honest, but {}.", truths.collect::<Vec<_>>().join(" and "))
            }
            Self::Invented => "made up, though it matched the facts.".to_owned(),
            Self::Lie(Some(truth)) => format!("in truth, {}.", truth.clause(teller, names)),
            Self::Lie(None) => "it was not so.".to_owned(),
        })
    }
}
