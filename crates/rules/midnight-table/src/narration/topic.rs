//! Decides how a statement is to be put, from what has just been said.
//!
//! A topic's wordings may take for granted only what is checked here and in `context`. That is what keeps a line
//! from answering something that nobody said.

use game_core::Seat;

use super::context::Context;
use super::facts::Fact;
use crate::{History, Reason, Reply, Speech, Statement};

pub(super) struct Topic {
    /// What to look up in the speaker's voice.
    pub(super) name: &'static str,
    /// The other seat that its wordings may name, unless they hold a fact.
    pub(super) other: Option<Seat>,
    pub(super) fact: Option<Fact>,
    pub(super) reply: Option<Reply>,
}

impl Topic {
    pub(super) fn new(name: &'static str) -> Self {
        Self { name, other: None, fact: None, reply: None }
    }

    pub(super) fn reply(name: &'static str, reply: Reply, to: Speech) -> Self {
        Self { other: Some(to.speaker), reply: Some(reply), ..Self::new(name) }
    }

    pub(super) fn with(self, fact: Fact) -> Self {
        Self { fact: Some(fact), ..self }
    }

    /// `history` is the record just before `speech`.
    pub(super) fn of(speech: Speech, history: &History) -> Self {
        let Speech { speaker, statement, .. } = speech;
        let context = Context::new(history, speaker);
        let fact = |seat, reason| Fact::cited(reason, speaker, seat, history);
        match statement {
            Statement::Accuse(_, Some(Reason::Calm)) => Self::new("calm"),
            Statement::Accuse(seat, Some(reason)) => {
                context.charge(seat, reason).with(fact(seat, reason))
            }
            Statement::Accuse(seat, None) => context.suspicion(seat),
            Statement::Defend(seat, Some(reason)) => {
                let topic = Self::new(match seat == speaker {
                    true => "deny-because",
                    false if context.suspects(seat) => "relent-because",
                    false => "defend-because",
                });
                let answers_a_fact =
                    context.point_about(seat).is_some_and(|(_, point)| point.accuses());
                Self { reply: answers_a_fact.then_some(Reply::Rebuts), ..topic }
                    .with(fact(seat, reason))
            }
            Statement::Defend(seat, None) if seat == speaker => context.denial(),
            Statement::Defend(seat, None) => context.defence(seat),
            Statement::Claim(_) | Statement::Report(..) | Statement::Saved(_) => {
                let reply = context.question().map(|_| Reply::Answers);
                Self { reply, ..context.claim(statement) }
            }
            Statement::Remark(remark) => context.remark(remark),
            Statement::Doubt(_) => Self::new("doubt"),
            Statement::Ask(_) => Self::new("ask"),
            Statement::Why(seat) => Self { other: history.leanings().of(seat), ..Self::new("why") },
            Statement::AskRole(_) => Self::new("ask-role"),
            Statement::SoDidYou(seat, reason) => {
                Self { reply: Some(Reply::TurnsBack), ..Self::new("so-did-you") }
                    .with(fact(seat, reason))
            }
            Statement::Rally(_) => Self::new("rally"),
            Statement::Guard(_) => Self::new("guard"),
        }
    }
}
