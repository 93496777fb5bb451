//! Which teams could be the Mafia.

use game_core::{Seat, Seats};

use super::{Slip, Testimony};
use crate::{History, Role, Side, Team};

/// The sets of seats that could be the Mafia.
pub fn fitting_teams(history: &History) -> Vec<Seats> {
    let testimonies = Testimony::all(history);
    let mut fitting = Vec::new();
    for team in candidates(history) {
        if !fitting.contains(&team.seats())
            && testimonies.iter().all(|testimony| testimony.explain(team).is_some())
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

/// What rules a team out, reports aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// The Mafia attacked one of its seats.
    Victim(Seat),
    /// It leaves out a seat that Last Call showed to be Mafia.
    Caught(Seat),
    WouldBeOver,
    /// It leaves more Town seats claiming this role than the deck has cards.
    Overclaimed(Role),
    /// It leaves nobody to have made that night's save or shot.
    Unexplained(u32),
}

/// What the course of the match shows, whatever was reported.
pub(super) struct Givens {
    victims: Seats,
    caught: Seats,
    played_on: Seats,
    /// Each role with more claimants than cards: those claimants, and the number of cards.
    overclaimed: Vec<(Role, Seats, usize)>,
}

impl Givens {
    pub(super) fn new(history: &History) -> Self {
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

    pub(super) fn objection(&self, mafia: Seats) -> Option<Objection> {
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
