//! Midnight Table: a game of Mafia for one player and five to nine computer seats.
//!
//! [`MidnightTable`] holds the rules and every secret. A seat gets a [`View`] and the [`Seen`]
//! events, and both are built on the public [`History`]. Talk is a structured [`Statement`] that
//! the [`Narrator`] words separately, and a page offers it by [`Verb`]. A finished match opens up as a [`Review`].

mod action;
mod ai;
mod deck;
mod event;
mod history;
mod phase;
mod review;
mod role;
mod rules;
mod setup;
mod shared_list;
mod talk;
mod verb;
mod view;
mod words;

pub use action::{Move, Refusal};
pub use ai::Hunch;
pub use deck::deck;
pub use event::{Death, Event, Night, Note, Seen, Vote};
pub use history::{Fate, History, STATEMENTS_A_DAY};
pub use phase::Phase;
pub use review::{Review, ReviewedRound, ReviewedSpeech};
pub use role::{NightAction, Role, Side};
pub use rules::MidnightTable;
pub use setup::Setup;
pub use talk::{
    Backing, Claim, Disproof, Leanings, Mood, Plan, Point, Reason, Remark, Report, Speech,
    Statement, Whisper,
};
pub use verb::{Choice, Exposure, Verb};
pub use view::View;
pub use words::{Line, LineKind, Narrator, Reply};
