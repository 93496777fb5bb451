//! What follows for certain from the public record.
//!
//! A [`Team`] says who holds each Mafia role. Everyone else is what they claim and tells the truth,
//! so a team *fits* if its members could have made visits that make every other report true.

mod chain;
mod clash;
mod reasoner;
mod slip;
mod suppose;
mod teams;
mod testimony;
mod warning;
mod worlds;

pub use chain::{Chain, Rule, Step};
pub use clash::{Clash, ClashKind};
pub use reasoner::{Light, Reasoner};
pub use slip::Slip;
pub use suppose::Supposition;
pub(crate) use teams::candidates;
pub use teams::{Objection, fitting_teams};
pub(crate) use testimony::{Testimony, Ways};
pub use warning::Warning;
