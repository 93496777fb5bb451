//! The former name of [`crate::preferences`].

pub use crate::preferences::{mark_tip_given, with};
