//! The public facts that tell for or against a seat.

use std::cell::OnceCell;

use game_core::{Seat, Seats};

use crate::{Attack, Clash, Day, History, Reason, Report, Role, Side, Slip, fitting_teams};

/// What can be cited from a [`History`]. The dearer parts are worked out once, when first needed.
pub struct Evidence<'a> {
    history: &'a History,
    clashes: OnceCell<Vec<Clash>>,
    teams: OnceCell<Vec<Seats>>,
}

impl<'a> Evidence<'a> {
    /// With more teams left than this, counting them is no argument.
    const MOST_TEAMS_TO_COUNT: usize = 12;
    pub(crate) const WEIGHT_OF_A_CLASH: f32 = 0.9;

    pub fn new(history: &'a History) -> Self {
        Self { history, clashes: OnceCell::new(), teams: OnceCell::new() }
    }

    pub fn history(&self) -> &'a History {
        self.history
    }

    pub fn clashes(&self) -> &[Clash] {
        self.clashes.get_or_init(|| Clash::all(self.history))
    }

    /// How many of the teams that fit every report include `seat`, and how many there are.
    pub(crate) fn teams_with(&self, seat: Seat) -> (usize, usize) {
        let teams = self.teams.get_or_init(|| fitting_teams(self.history));
        (teams.iter().filter(|team| team.contains(seat)).count(), teams.len())
    }

    pub(crate) fn supports(&self, seat: Seat, side: Side, reason: Reason) -> bool {
        if reason != Reason::Teams {
            return self.reasons(seat, side).contains(&reason);
        }
        let (with, all) = self.teams_with(seat);
        match side {
            Side::Mafia => with == all || (all <= Self::MOST_TEAMS_TO_COUNT && with * 3 >= all * 2),
            Side::Town => with == 0,
        }
    }

    /// The facts that put `seat` on `side`, the most telling first. [`Reason::Teams`] is left out,
    /// since it is a deduction.
    pub fn reasons(&self, seat: Seat, side: Side) -> Vec<Reason> {
        let mut reasons = Vec::new();
        for today in self.history.days.iter().rev() {
            let day = today.number;
            let about = today
                .filed()
                .filter(|&(_, told)| bearing(today, told, seat).is_some_and(|(on, _)| on == side));
            reasons.extend(about.map(|(teller, _)| Reason::Report { teller, day }));
            match side {
                Side::Mafia => reasons.extend(self.own_faults(seat, today)),
                Side::Town => {
                    reasons.extend(backers(today, seat).map(|other| Reason::Backed { other, day }));
                }
            }
        }
        if side == Side::Mafia {
            let clashes = self
                .clashes()
                .iter()
                .filter_map(|clash| Some((clash.other_than(seat)?, clash.day)));
            reasons.extend(clashes.map(|(other, day)| Reason::Clash { other, day }));
        }
        reasons.sort_by(|&a, &b| self.weight(seat, b).total_cmp(&self.weight(seat, a)));
        reasons
    }

    /// How much a reason about `seat` tells, from 0 to 1, if its source is honest.
    pub fn weight(&self, seat: Seat, reason: Reason) -> f32 {
        match reason {
            Reason::Slip { .. } => 1.0,
            Reason::Clash { .. } => Self::WEIGHT_OF_A_CLASH,
            Reason::Teams => {
                let (with, all) = self.teams_with(seat);
                if with == 0 || with == all { 0.8 } else { 0.3 }
            }
            Reason::Report { teller, day } => {
                let told = self.history.day(day).and_then(|day| Some((day, day.reports[teller]?)));
                let Some((day, report)) = told else { return 0.0 };
                let (side, weight) = bearing(day, report, seat).unwrap_or((Side::Town, 0.0));
                let is_expected = report.is_reading()
                    && self.history.claim(seat).map(Role::reads) == Some(Side::Mafia);
                if side == Side::Mafia && is_expected { weight / 6.0 } else { weight }
            }
            Reason::Misled { .. } => 0.35,
            Reason::Backed { .. } => 0.3,
            Reason::Silenced { .. } => 0.12,
        }
    }

    /// What `seat`'s own report, or the night's victim, says against it on `today`.
    fn own_faults(&self, seat: Seat, today: &Day) -> impl Iterator<Item = Reason> {
        let (history, day, told) = (self.history, today.number, today.reports[seat]);
        let slipped = told.and_then(|report| Slip::find(history, seat, today, report)).is_some();
        let misled = matches!(told, Some(Report::Checked { seat, reads: Side::Mafia })
            if history.victims().contains(seat) && history.claim(seat).map(Role::reads) == Some(Side::Town));
        let silenced = history.day(day - 1).is_some_and(|eve| {
            let mut said =
                eve.speeches.iter().filter(|said| Some(said.speaker) == today.dawn.victim());
            said.any(|said| said.statement.accused() == Some(seat))
        });
        [
            (slipped, Reason::Slip { day }),
            (misled, Reason::Misled { day }),
            (silenced, Reason::Silenced { day }),
        ]
        .into_iter()
        .filter_map(|(holds, reason)| holds.then_some(reason))
    }
}

/// The side that `report` puts `seat` on, if it does, and how firmly.
pub(crate) fn bearing(day: &Day, report: Report, seat: Seat) -> Option<(Side, f32)> {
    let victim = day.dawn.victim();
    match report {
        Report::Watched { seat: door, visitors } => (Some(door) == victim
            && visitors.contains(seat))
        .then(|| (Side::Mafia, 0.95 / visitors.len() as f32)),
        _ if !report.about().contains(seat) => None,
        Report::Followed { to, .. } => (to.is_some() && to == victim).then_some((Side::Mafia, 0.6)),
        Report::Checked { reads: Side::Mafia, .. } | Report::Counted { mafia: 2.., .. } => {
            Some((Side::Mafia, 0.65))
        }
        Report::Checked { reads: Side::Town, .. } | Report::Counted { mafia: 0, .. } => {
            Some((Side::Town, 0.5))
        }
        Report::Counted { mafia: 1, .. } | Report::Compared { same: false, .. } => {
            Some((Side::Mafia, 0.3))
        }
        Report::Compared { same: true, .. } => Some((Side::Town, 0.25)),
        Report::Witnessed { .. } => Some((Side::Mafia, 0.25)),
        Report::Vouched { .. } => Some((Side::Town, 0.85)),
        Report::Examined { side, .. } => Some((side, 0.85)),
        Report::Guarded { .. } => (day.dawn.attack == Attack::Saved).then_some((Side::Town, 0.95)),
        Report::Shot { hit: true, .. } => Some((Side::Mafia, 0.65)),
        Report::Shot { hit: false, .. } => Some((Side::Town, 0.5)),
        Report::Waited | Report::Blocked => None,
    }
}

/// The seats that say they saw `seat` make the visit that it reported.
fn backers(day: &Day, seat: Seat) -> impl Iterator<Item = Seat> {
    let visit = day.reports[seat].and_then(Report::visit);
    day.filed().filter_map(move |(teller, report)| {
        let saw = match report {
            Report::Followed { seat: followed, to } => to.filter(|_| followed == seat),
            Report::Watched { seat: door, visitors } => visitors.contains(seat).then_some(door),
            _ => None,
        };
        (saw.is_some() && saw == visit).then_some(teller)
    })
}
