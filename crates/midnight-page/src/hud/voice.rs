//! The player's voice. A verb and a seat, tapped in either order, make a statement.

use midnight_table::{Move, Role, Side, Statement, name};
use table::Seat;

use super::Hud;
use super::controls::Act;
use super::prompt::Answer;
use crate::prelude::*;
use crate::shell::input;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verb {
    Accuse,
    Defend,
    Ask,
    Claim,
    Report,
}

impl Verb {
    const ALL: [Self; 5] = [Self::Accuse, Self::Defend, Self::Ask, Self::Claim, Self::Report];

    /// The button's label and icon, and what to do after pressing it.
    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Accuse => ("Accuse", "alarm", "Tap the seat that you accuse."),
            Self::Defend => ("Defend", "shield", "Tap the seat that you defend."),
            Self::Ask => ("Ask", "question", "Tap a seat to ask whom it suspects."),
            Self::Claim => ("Claim", "card", "Claim a role, truly or not."),
            Self::Report => ("Report", "lens", "Report an investigation, true or false."),
        }
    }

    pub(super) fn instruction(self) -> &'static str {
        self.words().2
    }

    /// The statements that it could end in, with `seat` picked.
    fn statements(self, seat: Seat) -> Vec<Statement> {
        match self {
            Self::Accuse => vec![Statement::Accuse(seat, None)],
            Self::Defend => vec![Statement::Defend(seat, None)],
            Self::Ask => vec![Statement::Ask(seat)],
            Self::Claim => Role::TOWN.map(Statement::Claim).to_vec(),
            Self::Report => {
                vec![Statement::Report(seat, Side::Mafia), Statement::Report(seat, Side::Town)]
            }
        }
    }

    fn fits(self, hud: Hud, seat: Seat) -> bool {
        self.statements(seat).into_iter().any(|statement| hud.session.allows(Move::Say(statement)))
    }
}

/// Whether the statement begun, or with none begun any, can be about `seat`.
pub(super) fn may_name(hud: Hud, seat: Seat) -> bool {
    let begun = hud.verb.get();
    let fits = |verb| verb != Verb::Claim && begun.unwrap_or(verb) == verb && verb.fits(hud, seat);
    Verb::ALL.into_iter().any(fits)
}

pub(super) fn begin(hud: Hud, verb: Verb) {
    input::commit();
    hud.session.hurry();
    hud.verb.update(|begun| *begun = (*begun != Some(verb)).then_some(verb));
    finish(hud);
}

/// Speaks if only one statement is left, and otherwise leads on to the choice between them.
pub(super) fn finish(hud: Hud) {
    match endings(hud)[..] {
        [] => {}
        [statement] => hud.act(Act::Play(Move::Say(statement))),
        _ => _ = input::focus(".mt-voice > :first-child"),
    }
}

fn endings(hud: Hud) -> Vec<Statement> {
    match (hud.verb.get(), hud.pick.get()) {
        (Some(Verb::Claim), _) => Verb::Claim.statements(Seat::PLAYER),
        (Some(verb), Some(seat)) => verb.statements(seat),
        _ => Vec::new(),
    }
}

/// The five verbs, or the ways to end the statement begun.
pub(super) fn answers(hud: Hud) -> Vec<Answer> {
    let endings = endings(hud);
    if endings.len() > 1 {
        return endings.into_iter().map(|statement| ending(hud, statement)).collect();
    }
    let (view, pick) = (hud.view(), hud.pick.get());
    let may_cut_in = hud.may_go_on() && !hud.is_ready() && view.statements_left() > 0;
    let answer = |verb: Verb| {
        let fits = |seat| pick.unwrap_or(seat) == seat && verb.fits(hud, seat);
        let enabled = may_cut_in || view.history.alive().iter().any(fits);
        let (label, icon, _) = verb.words();
        let pressed = Some(hud.verb.get() == Some(verb));
        Answer { pressed, ..Answer::new(label, icon, enabled.then_some(Act::Speak(verb))) }
    };
    Verb::ALL.map(answer).to_vec()
}

fn ending(hud: Hud, statement: Statement) -> Answer {
    let (label, emblem) = match statement {
        Statement::Report(seat, Side::Mafia) => (format!("{} is Mafia", name(seat)), Role::Mafia),
        Statement::Report(seat, _) => (format!("{} is not Mafia", name(seat)), Role::Townsperson),
        _ => {
            let role = statement.claimed().unwrap_or(Role::Townsperson);
            (role.name().to_owned(), role)
        }
    };
    let action = Move::Say(statement);
    let act = hud.session.allows(action).then_some(Act::Play(action));
    Answer { emblem: Some(emblem), ..Answer::new(&label, "", act) }
}
