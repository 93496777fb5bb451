//! How the match stands, as an Expert sees it.

use game_core::{Seat, Seats};

use super::evidence::Evidence;
use super::posterior::Posterior;
use crate::ai::odds::Odds;
use crate::{Role, Side, View};

/// The odds that the seat talks and votes by.
pub(crate) fn professed_odds(view: &View) -> Odds {
    let evidence =
        if view.role == Role::Mafia { Evidence::feigned(view) } else { Evidence::private(view) };
    Posterior::new(&evidence).mafia
}

/// Whether one more Town seat voted out, and one more killed, hands the Mafia the match.
pub(super) fn is_decisive(view: &View) -> bool {
    view.history.living(Side::Town) <= view.history.living(Side::Mafia) + 2
}

/// Whether the seat is a Mafia that was dealt an ally. A lone one does better to lie low.
pub(super) fn has_partner(view: &View) -> bool {
    !view.allies.is_empty()
}

/// The seats that somebody has called Mafia today, or whose claim is in question.
pub(super) fn accused_today(view: &View) -> Seats {
    let history = &view.history;
    let is_doubtful =
        |&seat: &Seat| !history.rivals(seat).is_empty() || history.disproof(seat).is_some();
    let heeded = history.today().iter().filter(|said| view.heeds(said.speaker));
    let accused = heeded.filter_map(|said| said.statement.accused());
    accused.chain(history.alive().iter().filter(is_doubtful)).collect()
}
