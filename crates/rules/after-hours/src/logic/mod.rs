//! What follows for certain from the public record.
//!
//! A [`Team`] says who holds each Mafia role. Everyone else is what they claim and tells the truth,
//! so a team *fits* if its members could have made visits that make every other report true.

mod clash;
mod scene;
mod slip;
mod suppose;
mod warning;

pub use clash::{Clash, ClashKind};
use game_core::Seats;
pub(crate) use scene::{Scene, Ways};
pub use slip::Slip;
pub use suppose::{Objection, Supposition};
pub use warning::Warning;

use crate::{History, Role, Side, Team};

/// The sets of seats that could be the Mafia.
pub fn fitting_teams(history: &History) -> Vec<Seats> {
    let scenes = Scene::all(history);
    let mut fitting = Vec::new();
    for team in candidates(history) {
        if !fitting.contains(&team.seats())
            && scenes.iter().all(|scene| scene.explain(team).is_some())
        {
            fitting.push(team.seats());
        }
    }
    fitting
}

/// The teams that nothing rules out before the nights are looked into.
pub(crate) fn candidates(history: &History) -> Vec<Team> {
    let givens = Givens::new(history);
    let slipped: Seats = Slip::all(history).map(|(seat, ..)| seat).collect();
    let mut teams = Team::all(history.deck, history.seats - givens.victims);
    teams.retain(|team| {
        (slipped - team.seats()).is_empty() && givens.objection(team.seats()).is_none()
    });
    teams
}

/// What the course of the match shows, whatever was reported.
struct Givens {
    victims: Seats,
    caught: Seats,
    played_on: Seats,
    /// Each role with more claimants than cards: those claimants, and the number of cards.
    overclaimed: Vec<(Role, Seats, usize)>,
}

impl Givens {
    fn new(history: &History) -> Self {
        let claimed =
            |role| (role, history.claimants(|claim| claim == role), history.deck.count(role));
        let roles = history.deck.roles(Side::Town).map(claimed);
        Self {
            victims: history.victims(),
            caught: history.caught(),
            played_on: history.played_on,
            overclaimed: roles.filter(|(_, seats, cards)| seats.len() > *cards).collect(),
        }
    }

    fn objection(&self, mafia: Seats) -> Option<Objection> {
        if let Some(seat) = (self.victims & mafia).first() {
            Some(Objection::Victim(seat))
        } else if let Some(seat) = (self.caught - mafia).first() {
            Some(Objection::Caught(seat))
        } else if (self.played_on & mafia).is_empty() || (self.played_on - mafia).is_empty() {
            Some(Objection::WouldBeOver)
        } else {
            let too_many =
                self.overclaimed.iter().find(|(_, seats, cards)| (*seats - mafia).len() > *cards);
            too_many.map(|&(role, ..)| Objection::Overclaimed(role))
        }
    }
}
