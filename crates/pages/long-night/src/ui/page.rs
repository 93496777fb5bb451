//! The page's type, and the shell's types for it.

pub struct LongNightPage;

pub(super) type Venue = shell::Venue<LongNightPage>;
pub(super) type Session = shell::Session<LongNightPage>;
pub(super) type PendingEvent = shell::PendingEvent<LongNightPage>;
