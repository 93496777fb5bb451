//! The teams that fit a few facts, with every other report unknown.

use std::cell::RefCell;

use game_core::{BySeat, Seat, Seats};

use super::teams::Givens;
use super::{Slip, Testimony};
use crate::{Conclusion, Fact, Facts, History, Side, Team};

/// A bit for each set of seats that could be the Mafia. There are 120 at most.
pub(super) type Lineups = u128;

/// A set of teams: the line-ups for each of the six ways to share three roles among three seats.
#[derive(Clone, Copy, Default)]
struct Teams([Lineups; 6]);

/// A team, and its place in [`Teams`].
#[derive(Clone, Copy)]
struct Placed {
    team: Team,
    casting: usize,
    lineup: Lineups,
}

impl Teams {
    fn of<'a>(teams: impl Iterator<Item = &'a Placed>) -> Self {
        let mut set = Self::default();
        teams.for_each(|placed| set.0[placed.casting] |= placed.lineup);
        set
    }

    fn contains(&self, placed: &Placed) -> bool {
        self.0[placed.casting] & placed.lineup != 0
    }

    fn and(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own &= other);
        self
    }

    fn among(self, lineups: Lineups) -> Self {
        Self(self.0.map(|own| own & lineups))
    }

    fn lineups(self) -> Lineups {
        self.0.into_iter().fold(0, |all, some| all | some)
    }
}

pub(super) struct Worlds<'a> {
    pub(super) history: &'a History,
    pub(super) speaker: Seat,
    /// The teams that the deck, the claims and the news allow.
    placed: Vec<Placed>,
    all: Teams,
    /// The line-ups that include each seat.
    including: BySeat<Lineups>,
    nights: Vec<Night>,
}

/// A night with no reports, and the teams that fit each set of its tellers tried so far.
struct Night {
    untold: Testimony,
    tried: RefCell<Vec<(Seats, Teams)>>,
}

impl<'a> Worlds<'a> {
    pub(super) fn new(history: &'a History, speaker: Seat) -> Self {
        let night =
            |day| Night { untold: Testimony::untold(history, day), tried: RefCell::default() };
        let nights: Vec<_> = history.days.iter().map(night).collect();
        let givens = Givens::new(history);
        let (mut placed, mut castings) = (Vec::new(), Vec::<(Seats, usize)>::new());
        let mut including = BySeat::filled(history.seats.len(), 0);
        for team in Team::all(history.deck, history.seats - history.victims()) {
            let seats = team.seats();
            let is_explained = |night: &Night| night.untold.explain(team).is_some();
            if givens.objection(seats).is_some() || !nights.iter().all(is_explained) {
                continue;
            }
            let place = castings.iter().position(|&(met, _)| met == seats).unwrap_or_else(|| {
                castings.push((seats, 0));
                castings.len() - 1
            });
            placed.push(Placed { team, casting: castings[place].1, lineup: 1 << place });
            castings[place].1 += 1;
            seats.iter().for_each(|seat| including[seat] |= 1 << place);
        }
        Self { history, speaker, all: Teams::of(placed.iter()), placed, including, nights }
    }

    /// The line-ups that put `seat` on `side`.
    pub(super) fn putting(&self, seat: Seat, side: Side) -> Lineups {
        if side == Side::Mafia { self.including[seat] } else { !self.including[seat] }
    }

    /// The line-ups that would make `conclusion` false.
    pub(super) fn against(&self, conclusion: Conclusion) -> Lineups {
        match conclusion {
            Conclusion::Town(seat) => self.including[seat],
            Conclusion::Mafia(_) | Conclusion::Either(_) => {
                conclusion.seats().iter().fold(!0, |rest, seat| rest & !self.including[seat])
            }
            Conclusion::Liar(_) => !0,
        }
    }

    pub(super) fn fitting(&self, facts: Facts) -> Lineups {
        self.teams(facts).lineups()
    }

    /// As [`Worlds::fitting`], if each report were of a night of its own.
    pub(super) fn fitting_apart(&self, facts: Facts) -> Lineups {
        facts.iter().fold(self.all, |teams, fact| teams.and(self.alone(fact))).lineups()
    }

    /// As [`Worlds::fitting_apart`], if the Mafia could also swap roles from one fact to the next.
    pub(super) fn fitting_by_sides(&self, facts: Facts) -> Lineups {
        facts.iter().fold(!0, |lineups, fact| lineups & self.alone(fact).lineups())
    }

    /// A team that fits `facts`, with one of the line-ups `among`.
    pub(super) fn example(&self, facts: Facts, among: Lineups) -> Option<Team> {
        let teams = self.teams(facts).among(among);
        self.placed.iter().find(|placed| teams.contains(placed)).map(|placed| placed.team)
    }

    fn teams(&self, facts: Facts) -> Teams {
        facts.iter().fold(self.all, |teams, fact| {
            teams.and(match fact.day() {
                None => self.alone(fact),
                Some(day) => {
                    let that_night = facts.iter().filter(|other| other.day() == Some(day));
                    self.told(day, that_night.filter_map(|it| it.teller(self.speaker)).collect())
                }
            })
        })
    }

    fn alone(&self, fact: Fact) -> Teams {
        match fact {
            Fact::Report { teller, day } => self.told(day, Seats::only(teller)),
            Fact::Word => self.all.among(self.putting(self.speaker, Side::Town)),
            Fact::Suppose(seat, side) => self.all.among(self.putting(seat, side)),
        }
    }

    /// The teams with which `tellers` are Town, and their reports of `day` all true.
    fn told(&self, day: u32, tellers: Seats) -> Teams {
        let (Some(today), Some(newest)) = (self.history.day(day), tellers.first()) else {
            return self.all;
        };
        let night = &self.nights[day as usize - 1];
        if let Some(&(_, teams)) = night.tried.borrow().iter().find(|(met, _)| *met == tellers) {
            return teams;
        }
        let slip = today.reports[newest].and_then(|it| Slip::find(self.history, newest, today, it));
        let honest = if slip.is_some() { 0 } else { self.putting(newest, Side::Town) };
        let open = self.told(day, tellers.without(newest)).among(honest);
        let testimony = tellers
            .iter()
            .fold(night.untold, |so_far, seat| so_far.with(seat, today.reports[seat]));
        let fits =
            |placed: &&Placed| open.contains(placed) && testimony.explain(placed.team).is_some();
        let teams = Teams::of(self.placed.iter().filter(fits));
        night.tried.borrow_mut().push((tellers, teams));
        teams
    }
}
