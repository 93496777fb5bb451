//! How a statement is to be put.

use game_core::Seat;

use super::facts::Fact;
use crate::{Reply, Speech};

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
}
