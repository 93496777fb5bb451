//! What really happened, in words: for the Mafia at dawn, and for everyone after the match.

use club::{Viewer, list, sentence};
use game_core::{BySeat, Seat};

use super::script::{clause, say};
use crate::{Deeds, Honesty, Night, Power, Role, Team};

/// What one of the Mafia did with a night, as a clause.
fn deed(seat: Seat, role: Role, is_attacker: bool, visit: Option<Seat>, viewer: Viewer) -> String {
    let topic = match role.power() {
        _ if visit.is_none() => "did-stay",
        _ if is_attacker => "did-attack",
        Power::Forge => "did-forge",
        Power::Block => "did-block",
        _ => "did-visit",
    };
    clause(&viewer.about(seat).other(visit), topic)
}

impl Deeds {
    /// "You forged Gray. Drew attacked Casey."
    pub fn sentences(self, team: Team, viewer: Viewer) -> String {
        let went =
            team.members().filter(|&(seat, _)| self.visits[seat].is_some() || viewer.is_at(seat));
        let deeds = went.map(|(seat, role)| {
            sentence(&deed(seat, role, self.attacker == Some(seat), self.visits[seat], viewer))
        });
        deeds.collect::<Vec<_>>().join(" ")
    }
}

impl Night {
    /// Each visit that the Mafia made, with how it went.
    pub fn mafia_deeds(&self, roles: &BySeat<Role>, viewer: Viewer) -> Vec<(Seat, String)> {
        let mafia = roles
            .entries()
            .filter(|&(seat, role)| Role::MAFIA.contains(&role) && self.visits[seat].is_some());
        let told = mafia.map(|(seat, role)| {
            let is_attacker = self.attacker == Some(seat);
            let mut deed = deed(seat, role, is_attacker, self.visits[seat], viewer);
            if self.guarded == self.visits[seat] && (is_attacker || role.power() == Power::Forge) {
                deed = clause(&viewer.blanks().with("deed", deed), "foiled");
            }
            (seat, sentence(&deed))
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
    pub fn explanation(self, teller: Seat, roles: &BySeat<Role>, viewer: Viewer) -> String {
        let blanks = viewer.about(teller);
        match self {
            Self::True => String::new(),
            Self::Forged(seat) => say(&blanks.other(seat), "honest-but-forged"),
            Self::Misread(seats) => {
                let truth =
                    |seat| viewer.about(seat).clause("{T} {is} ") + &roles[seat].with_article();
                say(
                    &blanks.with("truths", list(seats.iter().map(truth), "and")),
                    "honest-but-misread",
                )
            }
            Self::Invented => say(&blanks, "invented"),
            Self::Lie(Some(truth)) => {
                say(&blanks.with("report", truth.clause(teller, viewer)), "lie-against")
            }
            Self::Lie(None) => say(&blanks, "lie"),
        }
    }
}
