//! After Hours: Midnight Table's second deck, in which every seat has a part.
//!
//! [`AfterHours`] holds the rules and every secret. A seat gets a [`View`] and the [`Seen`] events,
//! both built on the public [`History`]. What follows from that history alone is in [`Evidence`]
//! and [`Supposition`]. The [`Narrator`] words events, and a [`Review`] opens up a finished match.

mod action;
mod ai;
mod deck;
mod estimate;
mod event;
mod form;
mod history;
mod logic;
mod recording;
mod report;
mod review;
mod role;
mod rules;
mod setup;
mod talk;
mod team;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use action::{Move, Refusal};
pub use deck::{Deck, DeckFault};
pub use estimate::Estimate;
pub use event::{Attack, Dawn, Deeds, Event, Hand, News, Night, Seen, Vote};
pub use form::Form;
pub use history::{Day, Exit, Fate, History, Phase};
pub use logic::{Clash, ClashKind, Objection, Slip, Supposition, Warning, fitting_teams};
pub use midnight_table::Side;
pub use report::Report;
pub use review::{Honesty, Review, ReviewedDay, ReviewedReport};
pub use role::{Power, Role};
pub use rules::{AfterHours, Duty};
pub use setup::Setup;
pub use talk::{Evidence, Reason, STATEMENTS_A_TALK, Speech, Statement};
pub use team::Team;
pub use view::View;
pub use words::{Line, LineKind, Narrator};
