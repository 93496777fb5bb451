//! The sheets of a challenge. They draw plain data, so that every mode shares one copy of them.

mod comparison;
mod invitation;
mod parts;
mod sending;

pub(crate) use comparison::{Comparison, Side};
pub(crate) use invitation::{Invitation, Terms};
pub(crate) use parts::Start;
pub(crate) use sending::Sending;
