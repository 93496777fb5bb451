//! Training the networks, and stand-ins for players to train and measure against. None of this is
//! compiled for the browser.

mod form;
mod learning;
mod stand_in;
mod training;

pub use stand_in::StandIn;
pub use training::{train_expert, train_forecast};
