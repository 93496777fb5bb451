//! Expert seats: an exact posterior from their own view, and play that follows from it.
//!
//! A Mafia Expert talks and votes on the posterior of the Town seat that it passes for, tilted
//! toward its partners, so it gives one up when the evidence would convince anyone.

mod claims;
mod evidence;
mod night;
mod posterior;
mod suspect;
mod talk;

use game_core::{Seat, Seats};
pub(super) use night::target;
pub(super) use suspect::vote;
pub(super) use talk::speak;

use self::evidence::Evidence;
use self::posterior::Posterior;
use super::Odds;
use crate::{Role, Side, View};

/// The odds that the seat talks and votes by.
pub(super) fn professed_odds(view: &View) -> Odds {
    let evidence =
        if view.role == Role::Mafia { Evidence::feigned(view) } else { Evidence::private(view) };
    Posterior::new(&evidence).mafia
}

/// Whether one more Town seat voted out, and one more killed, hands the Mafia the match.
fn is_decisive(view: &View) -> bool {
    view.history.living(Side::Town) <= view.history.living(Side::Mafia) + 2
}

/// Whether the seat is a Mafia that was dealt an ally. A lone one does better to lie low.
fn has_partner(view: &View) -> bool {
    !view.allies.is_empty()
}

/// The seats that somebody has called Mafia today, or whose claim is in question.
fn accused_today(view: &View) -> Seats {
    let history = &view.history;
    let is_doubtful =
        |&seat: &Seat| !history.rivals(seat).is_empty() || history.disproof(seat).is_some();
    let accused = history.today().iter().filter_map(|said| said.statement.accused());
    accused.chain(history.alive().iter().filter(is_doubtful)).collect()
}
