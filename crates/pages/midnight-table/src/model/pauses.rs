//! Where the match waits for the player to go on.
//!
//! A reload presents again the event that was on screen, so no event waits twice: each wait then
//! comes back as it was.

use game_core::Seat;
use midnight_table::{Phase, Seen, View};

/// Whether the night passes without a move of the player's.
pub fn sleeps(view: &View) -> bool {
    !view.is_alive() || view.role.night_action().is_none()
}

/// Whether to wait before showing `event`, with `view` on screen. Only a spectator does.
pub fn waits_before(event: &Seen, view: &View) -> bool {
    match event {
        Seen::VotingOpened | Seen::Voted { .. } => !view.is_alive(),
        Seen::NightFell | Seen::Won { .. } => view.phase == Phase::Results && !has_voted(view),
        Seen::Dealt { .. }
        | Seen::Dawn { .. }
        | Seen::DiscussionOpened
        | Seen::Said(_)
        | Seen::Whispered { .. } => false,
    }
}

/// Whether to wait once `event` has made the view `after`.
pub fn waits_after(event: &Seen, after: &View) -> bool {
    match event {
        Seen::Dealt { .. } | Seen::Dawn { .. } => true,
        Seen::NightFell => sleeps(after),
        Seen::Voted { .. } => has_voted(after),
        Seen::DiscussionOpened
        | Seen::Said(_)
        | Seen::Whispered { .. }
        | Seen::VotingOpened
        | Seen::Won { .. } => false,
    }
}

fn has_voted(view: &View) -> bool {
    view.history.votes().last().is_some_and(|vote| vote.ballots[Seat::PLAYER].is_some())
}
