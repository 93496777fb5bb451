//! After Hours: Midnight Table's second deck, in which every seat has a part.
//!
//! [`AfterHours`] holds the rules and every secret. A seat gets a [`View`] and the [`Seen`] events,
//! both built on the public [`History`]. What follows from that history alone is in [`Evidence`],
//! [`Supposition`] and the [`Reasoner`]. The [`Narrator`] words events, and a [`Review`] opens up a
//! finished match.

mod action;
mod ai;
mod argument;
mod deck;
mod deduction;
mod estimate;
mod event;
mod form;
mod history;
mod logic;
mod pact;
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
mod whisper;
mod words;

pub use action::{Move, Refusal};
pub use ai::{Errand, Plan, converts};
pub use argument::{Argument, Conclusion, Fact, Facts, Tellers};
pub use deck::{Deck, DeckFault};
pub use deduction::{Deduction, Link};
pub use estimate::Estimate;
pub use event::{Attack, Dawn, Deeds, Event, Hand, News, Night, Seen, Vote};
pub use form::Form;
pub use history::{Day, Exit, Fate, History, Phase};
pub use logic::{
    Chain, Clash, ClashKind, Light, Objection, Reasoner, Rule, Slip, Step, Supposition, Warning,
    fitting_teams,
};
pub use midnight_table::Side;
pub use report::Report;
pub use review::{Honesty, Review, ReviewedDay, ReviewedReport};
pub use role::{Power, Role};
pub use rules::{AfterHours, Duty};
pub use setup::Setup;
pub use talk::{Cause, Evidence, Reason, Reversal, STATEMENTS_A_TALK, Speech, Statement};
pub use team::Team;
pub use view::View;
pub use whisper::{Demurral, Request, WHISPERS_A_NIGHT, Whisper};
pub use words::{ArgumentText, Line, LineKind, Narrator};
