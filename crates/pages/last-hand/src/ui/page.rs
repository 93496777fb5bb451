//! The page's type, and the shell's types for it.

pub struct LastHandPage;

pub(super) type Venue = shell::Venue<LastHandPage>;
pub(super) type Session = shell::Session<LastHandPage>;
pub(super) type PendingEvent = shell::PendingEvent<LastHandPage>;
