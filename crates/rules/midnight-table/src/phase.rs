//! Where a round stands.

/// Moves are awaited in Night, Discussion and Voting. The other phases last for one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Reveal,
    Night,
    Morning,
    Discussion,
    Voting,
    Results,
    Over,
}
