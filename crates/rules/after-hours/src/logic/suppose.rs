//! The notebook's "Suppose these are the Mafia".

use game_core::{Seat, Seats};

use super::{Givens, Scene, Slip};
use crate::{History, Power, Role, Team, View};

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

impl Supposition {
    /// None if `mafia` is empty or too many. A Town seat is never added to its own supposition.
    pub fn new(view: &View, mafia: Seats) -> Option<Self> {
        let history = &view.history;
        let among =
            if view.is_mafia() { history.seats } else { history.seats.without(view.seat) | mafia };
        let (givens, scenes) = (Givens::new(history), Scene::all(history));
        let slips: Vec<_> = Slip::all(history).map(|(seat, day, _)| (seat, day)).collect();
        let teams = Team::all(history.deck, among).into_iter();
        let teams = teams.filter(|team| !mafia.is_empty() && (mafia - team.seats()).is_empty());
        let tried = teams.map(|team| Self::of(team, history, &givens, &scenes, &slips));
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
        scenes: &[Scene],
        slips: &[(Seat, u32)],
    ) -> Self {
        let objection = givens.objection(team.seats());
        let mut tried = Self { team, objection, broken: Vec::new(), forgeries: Vec::new() };
        for (day, full) in history.days.iter().zip(scenes) {
            let tellers = full.filed - team.seats();
            let mut scene = tellers.iter().fold(*full, |scene, seat| scene.with(seat, None));
            if scene.explain(team).is_none() {
                tried.objection = tried.objection.or(Some(Objection::Unexplained(day.number)));
                continue;
            }
            for seat in tellers {
                let next = scene.with(seat, full.reports[seat]);
                if !slips.contains(&(seat, day.number)) && next.explain(team).is_some() {
                    scene = next;
                } else {
                    tried.broken.push((seat, day.number));
                }
            }
            if !scene.readings_hold(team, None)
                && let Some((ways, forger)) = scene.explain(team).zip(team.user_of(Power::Forge))
            {
                tried.forgeries.push((day.number, ways[forger].seats));
            }
        }
        tried
    }
}
