//! Short texts for the role panel, the seats and the notebook.

use club::Viewer;
use game_core::Seat;

use crate::{Disproof, Note, Remark, Side, Speech, Statement};

impl Note {
    /// The note as the player reads it.
    pub fn text(self, viewer: Viewer) -> String {
        let (template, seat, other) = match self {
            Self::Attacked { picked, chosen } => {
                ("You picked {t}. The Mafia chose {o}.", picked, Some(chosen))
            }
            Self::Investigated { seat, side: Side::Mafia } => {
                ("You investigated {t}. {T} {is} Mafia.", seat, None)
            }
            Self::Investigated { seat, side: Side::Town } => {
                ("You investigated {t}. {T} {is} not Mafia.", seat, None)
            }
            Self::Protected { seat, saved: true } => {
                ("You protected {self}, and blocked the attack.", seat, None)
            }
            Self::Protected { seat, saved: false } => ("You protected {self}.", seat, None),
        };
        viewer.about(seat).other(other).fill(template)
    }
}

impl Disproof {
    /// A short sentence for a notebook, such as "Blair was the real one."
    pub fn text(self, viewer: Viewer) -> String {
        let (template, seat) = match self {
            Self::Unmasked => ("Revealed as another role.", Seat::PLAYER),
            Self::HeldBy(seat) => ("{T} {was} the real one.", seat),
            Self::WrongAbout(seat) => ("The report on {t} was false.", seat),
            Self::ChangedStory => ("The story changed.", Seat::PLAYER),
            Self::TooManyReports => ("More results than are possible.", Seat::PLAYER),
        };
        viewer.about(seat).fill(template)
    }
}

impl Speech {
    /// What the speaker does, in two or three words: "Accuses Drew", "Claims Doctor".
    pub fn gist(self, viewer: Viewer) -> String {
        let template = match self.statement {
            Statement::Guard(seat) if seat == self.speaker => "Asks for a guard",
            Statement::Saved(seat) if seat == self.speaker => "Claims a save",
            Statement::Accuse(..) => "Accuses {t}",
            Statement::Defend(seat, _) if seat == self.speaker => "Denies it",
            Statement::Defend(..) => "Defends {t}",
            Statement::Ask(_) => "Asks {t}",
            Statement::Claim(role) => return format!("Claims {}", role.name()),
            Statement::Report(_, Side::Mafia) => "Reports {t} as Mafia",
            Statement::Report(_, Side::Town) => "Clears {t}",
            Statement::Doubt(_) => "Doubts {t}",
            Statement::Why(_) => "Asks {t} why",
            Statement::AskRole(_) => "Asks {t’s} role",
            Statement::SoDidYou(..) => "Turns it on {t}",
            Statement::Rally(_) => "Calls a vote on {t}",
            Statement::Guard(_) => "Wants {t} guarded",
            Statement::Saved(_) => "Claims to have saved {t}",
            Statement::Remark(Remark::Refusal) => "Won’t claim",
            Statement::Remark(Remark::Discretion) => "Urges secrecy",
            Statement::Remark(Remark::Death) => "Mourns",
            Statement::Remark(Remark::Save) => "Notes the save",
            Statement::Remark(Remark::Tie) => "Rues the tie",
            Statement::Remark(Remark::Caution) => "Urges caution",
            Statement::Remark(Remark::Unsure) => "Has no suspect",
        };
        viewer.about(self.statement.subject().unwrap_or(self.speaker)).fill(template)
    }
}
