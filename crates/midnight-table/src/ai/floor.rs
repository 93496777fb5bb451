//! Where the discussion stands for the seat that has the floor.

use table::{Seat, Seats};

use crate::{Role, Speech, Statement, View};

pub(super) struct Floor {
    /// The player's statement that the table is answering. None in the opening.
    pub(super) prompt: Option<Speech>,
    /// How many lines the opening, or the answer, has run to.
    pub(super) lines: usize,
    /// How many of those lines are this seat's.
    pub(super) own_lines: usize,
    /// A question or accusation put to this seat since it last spoke.
    pub(super) challenge: Option<Speech>,
    /// The seat has not had the floor before today.
    pub(super) is_first_turn: bool,
    /// Nobody has said anything, and if this seat declines, nobody will.
    pub(super) is_last_resort: bool,
}

impl Floor {
    pub(super) fn new(view: &View) -> Self {
        let (history, me) = (&view.history, view.seat);
        let exchange = history.exchange();
        let prompt = exchange.first().copied().filter(|first| first.speaker == Seat::PLAYER);
        let lines = exchange.len() - usize::from(prompt.is_some());
        let mut unanswered = exchange.iter().rev().take_while(|said| said.speaker != me);
        Self {
            prompt,
            lines,
            own_lines: exchange.iter().filter(|said| said.speaker == me).count(),
            challenge: unanswered.find(|said| said.statement.challenged() == Some(me)).copied(),
            is_first_turn: view.unheard.contains(me) || (me == Seat::PLAYER && prompt.is_none()),
            is_last_resort: lines == 0 && view.may_answer == Seats::only(me),
        }
    }

    pub(super) fn is_asked(&self) -> bool {
        self.challenge.is_some_and(|said| matches!(said.statement, Statement::Ask(_)))
    }

    /// The seat that has just reported this one as Mafia.
    pub(super) fn reporter(&self) -> Option<Seat> {
        let report = self.challenge.filter(|said| matches!(said.statement, Statement::Report(..)));
        report.map(|said| said.speaker)
    }
}

/// The living seats that claim this seat's own unique role, and have yet to be disproved.
pub(super) fn impostors(view: &View) -> Seats {
    let claimants = view.history.claimants(view.role) & view.others();
    let stands = |&seat: &Seat| view.role.is_unique() && view.history.disproof(seat).is_none();
    claimants.iter().filter(stands).collect()
}

/// Whether this seat could take up a claim to `role` without being disproved on the spot, or
/// contradicting an ally.
pub(super) fn could_pose_as(view: &View, role: Role) -> bool {
    let history = &view.history;
    history.revealed_as(role).is_none()
        && !history.conduct(view.seat).claim.is_some_and(Role::is_unique)
        && (history.claimants(role) & view.allies).is_empty()
}
