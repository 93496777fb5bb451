//! Where the discussion stands for the seat that has the floor.

use game_core::{Chance, Seat, Seats};

use crate::{History, Reason, Role, Speech, Statement, View};

/// How many voices against a seat make it claim a role when asked.
const PRESSED: usize = 2;
/// How often a seat with no power to hide claims a role when merely asked.
const OBLIGES: f32 = 0.55;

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

    /// Whether the day has had its first line, and the player has yet to speak.
    pub(super) fn is_opening(&self) -> bool {
        self.prompt.is_none() && self.lines > 0
    }

    pub(super) fn is_asked(&self) -> bool {
        self.challenge.is_some_and(|said| said.statement.asked().is_some())
    }

    /// How many lines the table gives to answering the player.
    pub(super) fn answer_lines(&self) -> usize {
        match self.prompt.map(|prompt| prompt.statement) {
            Some(Statement::Rally(_)) => 5,
            Some(statement) if statement.reason().is_some() => 3,
            _ => 2,
        }
    }

    /// How likely even the quietest seat is to answer the player: a call to vote wants a yes or a no.
    pub(super) fn urgency(&self) -> f32 {
        match self.prompt.map(|prompt| prompt.statement) {
            Some(Statement::Rally(_) | Statement::Guard(_)) => 1.0,
            Some(statement) if statement.reason().is_some() => 0.8,
            _ => 0.0,
        }
    }

    /// Whether the seat has been asked for its role, and will give one. Two voices against it leave
    /// it no choice. Otherwise a power keeps quiet, and so that silence proves nothing, so may others.
    pub(super) fn shows_role(&self, view: &View, chance: &mut Chance) -> bool {
        let is_pressed = view.history.leanings().against(view.seat).len() >= PRESSED;
        self.challenge.is_some_and(|said| said.statement == Statement::AskRole(view.seat))
            && (is_pressed || !view.role.is_unique() && chance.happens(OBLIGES))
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
/// contradicting an ally or the plan.
pub(super) fn could_pose_as(view: &View, role: Role) -> bool {
    let history = &view.history;
    view.crew().may_improvise()
        && history.revealed_as(role).is_none()
        && !history.conduct(view.seat).claim.is_some_and(Role::is_unique)
        && (history.claimants(role) & view.allies).is_empty()
}

/// The living seats whose claim is disproved, and of whom nobody has said so today.
pub(super) fn unremarked_liars(history: &History) -> Seats {
    let is_unremarked = |&seat: &Seat| {
        history.disproof(seat).is_some() && history.cited_by(seat, Reason::Lied).is_none()
    };
    history.alive().iter().filter(is_unremarked).collect()
}

/// The role that the seat gives when asked for it: its own, with a save if it can, or for a Mafia the plainest.
pub(super) fn own_claim(view: &View) -> Statement {
    let account = (view.saved & view.history.alive()).first().map(Statement::Saved);
    match view.role {
        Role::Doctor => account.unwrap_or(Statement::Claim(Role::Doctor)),
        Role::Detective => Statement::Claim(Role::Detective),
        Role::Townsperson | Role::Mafia => Statement::Claim(Role::Townsperson),
    }
}
