//! Midnight Table: a game of Mafia for one player and five to nine computer seats.
//!
//! [`MidnightTable`] holds the rules and every secret. A seat gets a [`View`] and the [`Seen`]
//! events, and both are built on the public [`History`]. Talk is a structured [`Statement`] that
//! the [`Narrator`] words separately, and a page offers it by [`Verb`]. A finished match opens up as a [`Review`].

mod action;
mod ai;
mod cast;
mod deck;
mod event;
mod history;
mod narration;
mod review;
mod role;
mod rules;
mod setup;
mod shared_list;
mod talk;
mod verb;
mod view;

pub use action::{Move, Refusal};
pub use ai::Hunch;
pub use cast::{Temperament, cast_id, introduction, name, tagline, temperament};
pub use deck::deck;
pub use event::{Death, Event, Night, Note, Seen};
pub use game_core::BySeat;
pub use history::{Fate, History, Speech, Time, Vote};
pub use narration::{Line, LineKind, Narrator, Reply, When};
pub use review::{Review, ReviewedRound, ReviewedSpeech};
pub use role::{NightAction, Role, Side};
pub use rules::{MidnightTable, Phase, STATEMENTS_A_DAY};
pub use setup::Setup;
pub use talk::{
    Backing, Claim, Disproof, Leanings, Mood, Plan, Reason, Remark, Report, Statement, Whisper,
};
pub use verb::{Choice, Exposure, Verb};
pub use view::View;

/// What another deck needs to put its own lines in the cast's mouths.
pub mod words {
    pub use crate::narration::grammar::{Blanks, list};
    pub use crate::narration::phrasebook::{Phrasebook, voice};
}
