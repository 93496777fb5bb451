//! The notebook's "Suppose these are the Mafia".

use game_core::{Seat, Seats};

use super::teams::{Givens, Objection};
use super::{Slip, Testimony};
use crate::{History, Power, Team, View};

/// How well the best team that includes some seats fits the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Supposition {
    pub team: Team,
    pub objection: Option<Objection>,
    /// The reports that would have to be false, though Town filed them: each teller and day.
    pub broken: Vec<(Seat, u32)>,
    /// The nights whose readings need a forgery, with the seats of which one was forged.
    pub forgeries: Vec<(u32, Seats)>,
}

impl Supposition {
    /// None if `mafia` is empty or too many. A Town seat is never added to its own supposition.
    pub fn new(view: &View, mafia: Seats) -> Option<Self> {
        let history = &view.history;
        let among =
            if view.is_mafia() { history.seats } else { history.seats.without(view.seat) | mafia };
        let (givens, testimonies) = (Givens::new(history), Testimony::all(history));
        let slips: Vec<_> = Slip::all(history).map(|(seat, day, _)| (seat, day)).collect();
        let teams = Team::all(history.deck, among).into_iter();
        let teams = teams.filter(|team| !mafia.is_empty() && (mafia - team.seats()).is_empty());
        let tried = teams.map(|team| Self::of(team, history, &givens, &testimonies, &slips));
        tried.min_by_key(|tried| {
            (tried.objection.is_some(), tried.broken.len(), tried.forgeries.len())
        })
    }

    pub fn fits(&self) -> bool {
        self.objection.is_none() && self.broken.is_empty()
    }

    /// Puts each night's reports in one at a time, and sets aside any that can't join the rest.
    fn of(
        team: Team,
        history: &History,
        givens: &Givens,
        testimonies: &[Testimony],
        slips: &[(Seat, u32)],
    ) -> Self {
        let objection = givens.objection(team.seats());
        let mut tried = Self { team, objection, broken: Vec::new(), forgeries: Vec::new() };
        for (day, full) in history.days.iter().zip(testimonies) {
            let tellers = full.filed - team.seats();
            let mut testimony =
                tellers.iter().fold(*full, |testimony, seat| testimony.with(seat, None));
            if testimony.explain(team).is_none() {
                tried.objection = tried.objection.or(Some(Objection::Unexplained(day.number)));
                continue;
            }
            for seat in tellers {
                let next = testimony.with(seat, full.reports[seat]);
                if !slips.contains(&(seat, day.number)) && next.explain(team).is_some() {
                    testimony = next;
                } else {
                    tried.broken.push((seat, day.number));
                }
            }
            if !testimony.readings_hold(team, None)
                && let Some((ways, forger)) =
                    testimony.explain(team).zip(team.user_of(Power::Forge))
            {
                tried.forgeries.push((day.number, ways[forger].seats));
            }
        }
        tried
    }
}
