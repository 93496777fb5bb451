//! What one seat may know.

use club::{Temperament, Viewer};
use game_core::{BySeat, Seat, Seats};

use crate::talk::Crew;
use crate::{History, Note, Phase, Plan, Role, Side, Statement, Whisper};

/// The public record and one seat's own secrets. An eliminated seat keeps what it knew, and learns
/// only public things until the match is over.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub seat: Seat,
    pub role: Role,
    pub phase: Phase,
    pub history: History,
    /// The seat's own role, its allies' and those revealed; all of them once the match is over.
    pub roles: BySeat<Option<Role>>,
    /// For a Mafia seat, the other Mafia, living or not.
    pub allies: Seats,
    /// For the Detective, what each investigation found.
    pub findings: BySeat<Option<Side>>,
    /// For the Doctor and the Mafia, the seats that were attacked and saved.
    pub saved: Seats,
    /// From the latest night that has ended.
    pub note: Option<Note>,
    /// For a living Mafia, what has been whispered, agreed or not.
    pub whispered: Plan,
    /// In Discussion, the computer seats that have not yet had the floor today.
    pub(crate) unheard: Seats,
    /// In Discussion, the computer seats that have not declined it since the last statement.
    pub(crate) may_answer: Seats,
    pub winner: Option<Side>,
}

impl View {
    /// The seat as words are told of it.
    pub fn viewer(&self) -> Viewer {
        Viewer::at(self.seat, self.history.roster)
    }

    pub(crate) fn temperament(&self) -> Temperament {
        self.history.roster[self.seat].temperament()
    }

    pub fn is_alive(&self) -> bool {
        self.history.alive().contains(self.seat)
    }

    /// The other living seats.
    pub fn others(&self) -> Seats {
        self.history.alive().without(self.seat)
    }

    /// How many more statements the seat may make today.
    pub fn statements_left(&self) -> usize {
        if self.is_alive() { self.history.statements_left(self.seat) } else { 0 }
    }

    /// For a living Detective, a living Mafia whom they have found and not yet named today. One that
    /// they have never named comes first. `Statement::Report(seat, Side::Mafia)` names it.
    pub fn unreported_find(&self) -> Option<Seat> {
        let found = self.found(Side::Mafia) & self.others();
        let unsaid = |&seat: &Seat| self.may_say(Statement::Report(seat, Side::Mafia));
        let never_named = found - self.history.conduct(self.seat).reported(Side::Mafia);
        never_named.iter().chain(found).find(unsaid)
    }

    /// What the seat may whisper tonight, until it has picked its target.
    pub fn whispers(&self) -> Vec<Whisper> {
        if self.phase == Phase::Night { self.crew().whispers(self.seat) } else { Vec::new() }
    }

    /// The whispers that a living partner has agreed to, and can still act on.
    pub fn plan(&self) -> Plan {
        self.crew().agreed_plan()
    }

    /// What each of the player's Mafia partners has proposed tonight, or has since agreed to attack.
    pub fn proposals(&self) -> Vec<(Seat, Whisper)> {
        if self.phase == Phase::Night { self.crew().proposals() } else { Vec::new() }
    }

    /// It has no members unless the seat is a living Mafia.
    pub(crate) fn crew(&self) -> Crew<'_> {
        let is_member = self.role.side() == Side::Mafia && self.is_alive();
        let mafia = if is_member { self.allies.with(self.seat) } else { Seats::NONE };
        Crew {
            history: &self.history,
            members: mafia & self.history.alive(),
            plan: self.whispered,
            saved: self.saved,
        }
    }

    /// Whether the seat knows `statement` to be false.
    pub(crate) fn is_lie(&self, statement: Statement) -> bool {
        let known_side = |seat: Seat| match self.roles[seat] {
            Some(role) => Some(role.side()),
            None if self.role.side() == Side::Mafia || self.saved.contains(seat) => {
                Some(Side::Town)
            }
            None => self.findings[seat],
        };
        match statement {
            Statement::Claim(role) => role != self.role,
            Statement::Report(seat, side) => self.findings[seat] != Some(side),
            Statement::Saved(seat) => self.role != Role::Doctor || !self.saved.contains(seat),
            Statement::Accuse(seat, _) | Statement::Rally(seat) => {
                known_side(seat) == Some(Side::Town)
            }
            Statement::Defend(seat, _) => known_side(seat) == Some(Side::Mafia),
            Statement::Ask(_)
            | Statement::Why(_)
            | Statement::AskRole(_)
            | Statement::SoDidYou(..)
            | Statement::Guard(_)
            | Statement::Doubt(_)
            | Statement::Remark(_) => false,
        }
    }

    /// The seats that this seat's own investigations found to be of `side`.
    pub(crate) fn found(&self, side: Side) -> Seats {
        self.findings.seats_where(|finding| finding == Some(side))
    }

    /// The seats that a Town seat has found to be Town, or has saved from the Mafia.
    pub(crate) fn cleared(&self) -> Seats {
        if self.role == Role::Mafia { Seats::NONE } else { self.found(Side::Town) | self.saved }
    }

    /// The seats that it would vote for: any other, unless it is warm and that is the player.
    pub(crate) fn votable(&self) -> Seats {
        self.others() - self.history.favour.dear_to(self.seat)
    }

    /// The seats that it would attack, as one of the Mafia.
    pub(crate) fn prey(&self) -> Seats {
        self.others() - self.allies - self.history.favour.spared()
    }

    /// Whether it takes any notice of `speaker`'s accusations.
    pub(crate) fn heeds(&self, speaker: Seat) -> bool {
        !self.history.favour.ignored_by(self.seat).contains(speaker)
    }

    /// Whether the rules would take `statement` if the seat had the floor. A warm seat also says
    /// nothing against the player, since its vote would not follow.
    pub(crate) fn may_say(&self, statement: Statement) -> bool {
        let dear = self.history.favour.dear_to(self.seat);
        self.is_alive()
            && statement.attacked().is_none_or(|seat| !dear.contains(seat))
            && self.history.admit(self.seat, statement).is_ok()
    }
}
