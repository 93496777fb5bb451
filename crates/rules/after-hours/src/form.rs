//! The report that a role owes for a night: which seats it is about, and the results it may have.

use game_core::{Seat, Seats};

use crate::{History, Power, Report, Role, Side};

/// A blank report. Any way of filling it in is well formed, true or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub teller: Seat,
    pub power: Power,
    /// The report is about `count` of these seats.
    pub subjects: Seats,
    pub count: usize,
    /// The seats that were in at nightfall.
    pub present: Seats,
    may_be_blocked: bool,
}

impl Form {
    /// What `seat` owes today, by its claim.
    pub fn owed(history: &History, seat: Seat) -> Option<Self> {
        let today = history.today().filter(|day| day.dawn.victim() != Some(seat))?;
        Self::new(history, seat, history.claim(seat)?, today.at_nightfall)
    }

    /// What `role` would owe in `seat` for this round's night, with `present` in at nightfall.
    pub(crate) fn new(history: &History, seat: Seat, role: Role, present: Seats) -> Option<Self> {
        if !present.contains(seat) || present.len() < History::FEWEST_FOR_POWERS {
            return None;
        }
        let (night, others, power) = (history.round, present.without(seat), role.power());
        let has_shot = || {
            history
                .story(seat)
                .any(|(day, told)| day < night && matches!(told, Report::Shot { .. }))
        };
        let (subjects, count) = match power {
            Power::Check | Power::Guard | Power::Watch | Power::Follow => (others, 1),
            Power::Compare => (others, 2),
            Power::Count => (neighbours(seat, others), 2),
            Power::Witness if night == 1 => (others, 3),
            Power::Vouch if night == 1 => (others, 1),
            Power::Examine => (history.day(night - 1)?.voted_out(), 1),
            Power::Shoot if night > 1 && !has_shot() => (others, 1),
            Power::Witness | Power::Vouch | Power::Shoot | Power::Sleep => return None,
            Power::Roam | Power::Forge | Power::Block => return None,
        };
        let known_from_the_deal = matches!(power, Power::Witness | Power::Vouch);
        let may_be_blocked = history.deck.has(Role::Fixer) && !known_from_the_deal;
        Some(Self { teller: seat, power, subjects, count, present, may_be_blocked })
    }

    /// The seats that it is about, where the teller has no choice of them.
    pub fn fixed_subjects(self) -> Option<Seats> {
        matches!(self.power, Power::Count | Power::Examine).then_some(self.subjects)
    }

    /// The reports that are about nobody.
    pub fn excuses(self) -> Vec<Report> {
        let waited = (self.power == Power::Shoot).then_some(Report::Waited);
        waited.into_iter().chain(self.may_be_blocked.then_some(Report::Blocked)).collect()
    }

    /// Each report that is about exactly `about`. The plainest comes first.
    pub fn results(self, about: Seats) -> Vec<Report> {
        let is_allowed = about.len() == self.count && (about - self.subjects).is_empty();
        let Some(seat) = about.first().filter(|_| is_allowed) else { return Vec::new() };
        let elsewhere = self.present.without(seat);
        match self.power {
            Power::Check => Side::ALL.map(|reads| Report::Checked { seat, reads }).into(),
            Power::Guard => vec![Report::Guarded { seat }],
            Power::Compare => {
                [true, false].map(|same| Report::Compared { pair: about, same }).into()
            }
            Power::Count => {
                [0, 1, 2].map(|mafia| Report::Counted { neighbours: about, mafia }).into()
            }
            Power::Witness => vec![Report::Witnessed { seats: about }],
            Power::Vouch => vec![Report::Vouched { seat }],
            Power::Examine => Side::ALL.map(|side| Report::Examined { seat, side }).into(),
            Power::Watch => {
                let visitors = subsets(elsewhere.without(self.teller)).into_iter();
                visitors.map(|visitors| Report::Watched { seat, visitors }).collect()
            }
            Power::Follow => {
                let ends = [None].into_iter().chain(elsewhere.iter().map(Some));
                ends.map(|to| Report::Followed { seat, to }).collect()
            }
            Power::Shoot => [false, true].map(|hit| Report::Shot { seat, hit }).into(),
            Power::Sleep | Power::Roam | Power::Forge | Power::Block => Vec::new(),
        }
    }

    /// Every well-formed report.
    pub fn reports(self) -> Vec<Report> {
        let about = subsets(self.subjects).into_iter();
        about.flat_map(|about| self.results(about)).chain(self.excuses()).collect()
    }

    pub fn accepts(self, report: Report) -> bool {
        self.excuses().contains(&report) || self.results(report.about()).contains(&report)
    }
}

/// The nearest of `others` on each side of `seat`.
fn neighbours(seat: Seat, others: Seats) -> Seats {
    let before = others.iter().filter(|&other| other < seat).last().or(others.iter().last());
    before.into_iter().chain(others.after(seat)).collect()
}

/// The empty one first.
pub(crate) fn subsets(seats: Seats) -> Vec<Seats> {
    seats.iter().fold(vec![Seats::NONE], |mut sets, seat| {
        sets.extend_from_within(..);
        let half = sets.len() / 2;
        sets[half..].iter_mut().for_each(|set| *set = set.with(seat));
        sets
    })
}
