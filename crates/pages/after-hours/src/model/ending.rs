//! The words of the victory modal.

use after_hours::{LineKind, Side};
use game_core::Seats;
use mafia_table::display::{Outcome, Unmasked};

use super::dossier::fate_words;
use super::look::look;
use super::screen::{Screen, latest};

pub(super) fn outcome(screen: &Screen) -> Option<Outcome> {
    let (view, history) = (screen.view, &screen.view.history);
    let (winner, roles) = history.ending?;
    let mafia = roles.seats_where(|role| role.side() == Side::Mafia);
    let verb = if mafia.len() == 1 { "was" } else { "were" };
    let unmasked =
        |(seat, role)| Unmasked { seat, role: look(role), is_out: !history.present.contains(seat) };
    Some(Outcome {
        winner,
        reason: latest(screen, LineKind::Win)?.detail.clone(),
        role: look(view.hand.role),
        fate: fate(screen, mafia),
        postscript: format!("The Mafia {verb} {}.", screen.viewer().objects(mafia, "and")),
        seats: roles.entries().map(unmasked).collect(),
    })
}

fn fate(screen: &Screen, mafia: Seats) -> String {
    let (view, history) = (screen.view, &screen.view.history);
    let exit = history.fate(view.seat).map_or("You were never out".to_owned(), fate_words);
    if view.is_mafia() {
        return format!("{exit}.");
    }
    let ballots = || history.days.iter().flat_map(|day| &day.votes).map(|it| it.votes[view.seat]);
    let hits = ballots().filter(|&seat| mafia.contains(seat)).count();
    format!("{exit}. {hits} of your {} ballots named the Mafia.", ballots().count())
}
