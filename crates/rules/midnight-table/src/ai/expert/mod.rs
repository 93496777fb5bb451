//! Expert seats: an exact posterior from their own view, and play that follows from it.
//!
//! A Mafia Expert talks and votes on the posterior of the Town seat that it passes for, tilted
//! toward its partners, so it gives one up when the evidence would convince anyone.

mod claims;
mod evidence;
mod night;
mod outlook;
mod posterior;
mod suspect;
mod talk;

pub(super) use night::target;
pub(super) use outlook::professed_odds;
pub(super) use suspect::vote;
pub(super) use talk::speak;
