//! The words of the victory modal.

use after_hours::{HOST, Names, Side, View};
use mafia_table::display::Unmasked;

use super::look;
use super::seats::fate_words;

/// Who the Mafia were, and what they passed for.
pub fn story(view: &View) -> String {
    let Some((_, roles)) = view.history.ending else { return String::new() };
    let mafia = roles.seats_where(|role| role.side() == Side::Mafia);
    let verb = if mafia.len() == 1 { "was" } else { "were" };
    format!("The Mafia {verb} {}.", Names::TABLE.objects(mafia, "and"))
}

pub fn fate(view: &View) -> String {
    let history = &view.history;
    let mafia = history
        .ending
        .map(|(_, roles)| roles.seats_where(|role| role.side() == Side::Mafia))
        .unwrap_or_default();
    let ballots: Vec<_> =
        history.days.iter().flat_map(|day| &day.votes).map(|vote| vote.votes[HOST]).collect();
    let exit = history.fate(HOST).map_or("You were never out".to_owned(), fate_words);
    if view.is_mafia() {
        return format!("{exit}.");
    }
    let hits = ballots.iter().filter(|&&seat| mafia.contains(seat)).count();
    format!("{exit}. {hits} of your {} ballots named the Mafia.", ballots.len())
}

pub fn seats(view: &View) -> Vec<Unmasked> {
    let roles = view.history.ending.iter().flat_map(|(_, roles)| roles.entries());
    roles
        .map(|(who, role)| Unmasked {
            who,
            role: look(role),
            is_out: !view.history.present.contains(who),
        })
        .collect()
}
