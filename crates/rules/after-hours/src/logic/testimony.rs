//! One night's stories, and where a team's members must have gone for them to be true.

use game_core::{BySeat, Seat, Seats};

use crate::{Attack, Dawn, Day, History, Power, Report, Side, Team};

/// The places where one of the Mafia may have spent a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ways {
    pub(crate) seats: Seats,
    pub(crate) home: bool,
}

impl Ways {
    const HOME: Self = Self { seats: Seats::NONE, home: true };

    #[inline]
    pub(crate) fn count(self) -> usize {
        self.seats.len() + usize::from(self.home)
    }

    #[inline]
    pub(crate) fn allows(self, visit: Option<Seat>) -> bool {
        visit.map_or(self.home, |seat| self.seats.contains(seat))
    }

    #[inline]
    fn only(&mut self, visit: Option<Seat>) {
        *self = Self {
            seats: self.seats & visit.into_iter().collect(),
            home: self.home && visit.is_none(),
        };
    }

    #[inline]
    fn not(&mut self, seat: Seat) {
        self.seats = self.seats.without(seat);
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Testimony {
    pub(crate) present: Seats,
    pub(crate) dawn: Dawn,
    pub(crate) reports: BySeat<Option<Report>>,
    pub(crate) filed: Seats,
    /// Seats whose report is not known, and which may have done anything that their role can.
    pub(crate) pending: Seats,
    /// At least the seats that were read, and the seats that read them.
    read: Seats,
    readers: Seats,
    /// By their claims: the seats that read as Mafia, guard, shoot, and ever leave home.
    misread: Seats,
    doctors: Seats,
    vigilantes: Seats,
    visitors: Seats,
}

impl Testimony {
    /// None before the claims, when the nights show nothing.
    pub(crate) fn all(history: &History) -> Vec<Self> {
        history
            .days
            .iter()
            .filter(|_| history.claims.is_some())
            .map(|day| Self::new(history, day))
            .collect()
    }

    pub(crate) fn new(history: &History, day: &Day) -> Self {
        let empty = Self {
            present: day.at_nightfall,
            dawn: day.dawn,
            reports: day.reports,
            filed: Seats::NONE,
            pending: day.owing,
            read: day.dawn.shot.into_iter().collect(),
            readers: Seats::NONE,
            misread: history.claimants(|role| role.reads() == Side::Mafia),
            doctors: history.claimants(|role| role.power() == Power::Guard) & day.owing,
            vigilantes: history.claimants(|role| role.power() == Power::Shoot) & day.owing,
            visitors: history.claimants(|role| role.power().visits()),
        };
        day.filed().fold(empty, |testimony, (seat, report)| testimony.with(seat, Some(report)))
    }

    /// With `seat`'s report put in, or taken out as if it were still to come.
    pub(crate) fn with(mut self, seat: Seat, report: Option<Report>) -> Self {
        self.reports[seat] = report;
        if let Some(reading) = report.filter(|report| report.is_reading()) {
            (self.read, self.readers) = (self.read | reading.about(), self.readers.with(seat));
        }
        (self.filed, self.pending) = match report {
            Some(_) => (self.filed.with(seat), self.pending.without(seat)),
            None => (self.filed.without(seat), self.pending.with(seat)),
        };
        self
    }

    /// Where `seat` went by its own account, unless that is still to come.
    #[inline]
    pub(crate) fn account(&self, seat: Seat) -> Option<Option<Seat>> {
        let is_open = (self.pending & self.visitors).contains(seat);
        (!is_open).then(|| self.reports[seat].and_then(Report::visit))
    }

    #[inline]
    pub(crate) fn attacker(&self, team: Team) -> Option<Seat> {
        team.attacker(self.present).filter(|_| self.dawn.attack != Attack::None)
    }

    /// Where the rules let the member of `team` in `seat` go.
    #[inline]
    pub(crate) fn ways(&self, team: Team, seat: Seat, power: Power) -> Ways {
        if !self.present.contains(seat) || self.present.len() < History::FEWEST_FOR_POWERS {
            Ways::HOME
        } else if power == Power::Roam && self.attacker(team) != Some(seat) {
            Ways { seats: self.present.without(seat), home: true }
        } else {
            Ways { seats: self.present - team.seats(), home: false }
        }
    }

    /// Where each member of `team` may have gone, or none if Town's reports can't all be true. Each
    /// member's choice is free of the others', so any mix of these will do.
    pub(crate) fn explain(&self, team: Team) -> Option<BySeat<Ways>> {
        let town = self.present - team.seats();
        let mut ways = BySeat::filled(self.reports.len(), Ways::HOME);
        for (seat, role) in team.members() {
            ways[seat] = self.ways(team, seat, role.power());
        }
        let attacker = self.attacker(team);
        let at_work =
            |power| team.user_of(power).filter(|&seat| Some(seat) != attacker && !ways[seat].home);
        let (forger, fixer) = (at_work(Power::Forge), at_work(Power::Block));

        let doctor = (self.doctors & town).first();
        let guarded = doctor.and_then(|doctor| self.account(doctor).flatten());
        let guard_is_unknown = doctor.is_some_and(|doctor| self.pending.contains(doctor));
        match self.dawn.attack {
            Attack::None => {}
            Attack::Took(victim) => ways[attacker?].only(Some(victim)),
            Attack::Saved if guard_is_unknown => ways[attacker?].not(doctor?),
            Attack::Saved => ways[attacker?].only(Some(guarded?)),
        }
        if self.dawn.shot.is_some() && (self.vigilantes & town).is_empty() {
            return None;
        }

        for teller in self.filed & town {
            let report = self.reports[teller]?;
            self.apply(teller, report, team, &mut ways)?;
            match (report, fixer) {
                (Report::Blocked, _) => ways[fixer?].only(Some(teller)),
                (Report::Witnessed { .. } | Report::Vouched { .. } | Report::Waited, _)
                | (_, None) => {}
                (_, Some(fixer)) => ways[fixer].not(teller),
            }
        }

        let holds_plainly = self.readings_hold(team, None);
        if let Some(forger) = forger {
            let holds = |&seat: &Seat| match guarded == Some(seat) {
                true => holds_plainly,
                false => {
                    (guard_is_unknown && holds_plainly) || self.readings_hold(team, Some(seat))
                }
            };
            // Forging a seat that nobody read changes nothing.
            let (read, unread) = (ways[forger].seats & self.read, ways[forger].seats - self.read);
            let idle = if holds_plainly { unread } else { Seats::NONE };
            ways[forger].seats = idle | read.iter().filter(holds).collect();
        } else if !holds_plainly {
            return None;
        }
        team.seats().iter().all(|seat| ways[seat].count() > 0).then_some(ways)
    }

    /// Whether Town's readings are true with `forged` as the one seat forged.
    #[inline]
    pub(crate) fn readings_hold(&self, team: Team, forged: Option<Seat>) -> bool {
        let reading =
            team.reading_as_mafia() | (self.misread - team.seats()) | forged.into_iter().collect();
        let mut reports =
            (self.readers - team.seats()).iter().filter_map(|teller| self.reports[teller]);
        self.dawn.shot.is_none_or(|seat| reading.contains(seat))
            && reports.all(|report| report.read_with(reading) == report)
    }

    /// Narrows `ways` by a true report of sides or visits, or fails if it can't be true.
    #[inline]
    fn apply(
        &self,
        teller: Seat,
        report: Report,
        team: Team,
        ways: &mut BySeat<Ways>,
    ) -> Option<()> {
        let mafia = team.seats();
        let holds = match report {
            Report::Witnessed { seats } => !(seats & mafia).is_empty(),
            Report::Vouched { seat } => !mafia.contains(seat),
            Report::Examined { seat, side } => mafia.contains(seat) == (side == Side::Mafia),
            Report::Followed { seat, to } if mafia.contains(seat) => {
                ways[seat].only(to);
                true
            }
            Report::Followed { seat, to } => self.account(seat).is_none_or(|visit| visit == to),
            Report::Watched { seat: door, visitors } => {
                for seat in mafia {
                    if visitors.contains(seat) {
                        ways[seat].only(Some(door));
                    } else {
                        ways[seat].not(door);
                    }
                }
                let agrees = |seat| {
                    self.account(seat)
                        .is_none_or(|to| (to == Some(door)) == visitors.contains(seat))
                };
                (self.present - mafia).without(teller).iter().all(agrees)
            }
            Report::Checked { .. } | Report::Compared { .. } | Report::Counted { .. } => true,
            Report::Guarded { .. } | Report::Shot { .. } | Report::Waited | Report::Blocked => true,
        };
        holds.then_some(())
    }
}
