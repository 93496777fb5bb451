//! One night's stories, and where a team's members must have gone for them to be true.

use game_core::{BySeat, Seat, Seats};

use crate::{Attack, Dawn, Day, History, Power, Report, Side, Team};

/// The places where a seat may have spent a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ways {
    pub(crate) seats: Seats,
    pub(crate) home: bool,
}

impl Ways {
    const HOME: Self = Self { seats: Seats::NONE, home: true };

    fn at(visit: Option<Seat>) -> Self {
        Self { seats: visit.into_iter().collect(), home: visit.is_none() }
    }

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
    /// Where each seat went if it is Town, by its report or else by its claim.
    accounts: BySeat<Ways>,
    /// By their claims: the seats that read as Mafia, guard, shoot, and may have left home.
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
        let empty = Self::awaiting(history, day, day.owing);
        day.filed().fold(empty, |testimony, (seat, report)| testimony.with(seat, Some(report)))
    }

    /// With no report known, not even an earlier one that says that a Vigilante's shot is spent.
    pub(crate) fn untold(history: &History, day: &Day) -> Self {
        let may_shoot = day.number > 1 && day.at_nightfall.len() >= History::FEWEST_FOR_POWERS;
        let armed = history.claimants(|role| may_shoot && role.power() == Power::Shoot);
        let awake = day.at_nightfall - day.dawn.victim().into_iter().collect();
        Self::awaiting(history, day, day.owing | (armed & awake))
    }

    fn awaiting(history: &History, day: &Day, owing: Seats) -> Self {
        let empty = Self {
            present: day.at_nightfall,
            dawn: day.dawn,
            reports: day.reports.map(|_, _| None),
            filed: Seats::NONE,
            pending: Seats::NONE,
            read: day.dawn.shot.into_iter().collect(),
            readers: Seats::NONE,
            accounts: day.reports.map(|_, _| Ways::HOME),
            misread: history.claimants(|role| role.reads() == Side::Mafia),
            doctors: history.claimants(|role| role.power() == Power::Guard) & owing,
            vigilantes: history.claimants(|role| role.power() == Power::Shoot) & owing,
            visitors: history.claimants(|role| role.power().visits()),
        };
        owing.iter().fold(empty, |testimony, seat| testimony.with(seat, None))
    }

    /// With `seat`'s report put in, or taken out as if it were still to come.
    pub(crate) fn with(mut self, seat: Seat, report: Option<Report>) -> Self {
        self.reports[seat] = report;
        self.accounts[seat] = match report {
            None if self.visitors.contains(seat) => {
                Ways { seats: self.present.without(seat), home: true }
            }
            _ => Ways::at(report.and_then(Report::visit)),
        };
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

    /// Where each seat may have gone with `team` as the Mafia, or none if Town's reports can't all be
    /// true. Once all are filed, each member's choice is free of the others', so any mix will do.
    pub(crate) fn explain(&self, team: Team) -> Option<BySeat<Ways>> {
        let town = self.present - team.seats();
        let mut ways = self.accounts;
        for (seat, role) in team.members() {
            ways[seat] = self.ways(team, seat, role.power());
        }
        let attacker = self.attacker(team);
        let at_work =
            |power| team.user_of(power).filter(|&seat| Some(seat) != attacker && !ways[seat].home);
        let (forger, fixer) = (at_work(Power::Forge), at_work(Power::Block));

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
        let (doctor, vigilante) = ((self.doctors & town).first(), (self.vigilantes & town).first());
        match self.dawn.attack {
            Attack::None => {}
            Attack::Took(victim) => {
                ways[attacker?].only(Some(victim));
                doctor.into_iter().for_each(|doctor| ways[doctor].not(victim));
            }
            Attack::Saved => {
                let door = Ways { seats: ways[attacker?].seats & ways[doctor?].seats, home: false };
                (ways[attacker?], ways[doctor?]) = (door, door);
            }
        }
        if self.dawn.shot.is_some() {
            ways[vigilante?].only(self.dawn.shot);
        }
        self.settle_blocks(self.pending & self.visitors & town, fixer, &mut ways);

        // A Vigilante who went out, with no hit announced, found a seat that read as Town.
        let missed =
            vigilante.map(|seat| ways[seat]).filter(|it| !it.home && self.dawn.shot.is_none());
        let holds = |forged| {
            self.readings_hold(team, forged)
                && missed.is_none_or(|at| !(at.seats - self.reading(team, forged)).is_empty())
        };
        let holds_plainly = holds(None);
        if let Some(forger) = forger {
            let guard = doctor.map_or(Ways::HOME, |doctor| ways[doctor]);
            let is_possible = |&seat: &Seat| {
                let may_be_guarded = guard.seats.contains(seat);
                (may_be_guarded && holds_plainly)
                    || (guard.count() > usize::from(may_be_guarded) && holds(Some(seat)))
            };
            // Forging a seat that nobody read changes nothing.
            let read = self.read | missed.map_or(Seats::NONE, |at| at.seats);
            let idle = if holds_plainly { ways[forger].seats - read } else { Seats::NONE };
            ways[forger].seats =
                idle | (ways[forger].seats & read).iter().filter(is_possible).collect();
        } else if !holds_plainly {
            return None;
        }
        ways.iter().all(|ways| ways.count() > 0).then_some(ways)
    }

    /// Ties the Fixer's visit to those of the `untold` Town, who stay home exactly if blocked.
    #[inline]
    fn settle_blocks(&self, untold: Seats, fixer: Option<Seat>, ways: &mut BySeat<Ways>) {
        // A Vigilante may also stay home by choice.
        let dutiful = untold - self.vigilantes;
        let mut blocked = fixer.map_or(Ways::HOME, |fixer| ways[fixer]);
        for seat in untold {
            if !ways[seat].home {
                blocked.not(seat);
            } else if ways[seat].seats.is_empty() && dutiful.contains(seat) {
                blocked.only(Some(seat));
            }
        }
        for seat in untold {
            if blocked == Ways::at(Some(seat)) {
                ways[seat].only(None);
            } else if !blocked.seats.contains(seat) && dutiful.contains(seat) {
                ways[seat].home = false;
            }
        }
        fixer.into_iter().for_each(|fixer| ways[fixer] = blocked);
    }

    /// The seats that read as Mafia.
    #[inline]
    fn reading(&self, team: Team, forged: Option<Seat>) -> Seats {
        team.reading_as_mafia() | (self.misread - team.seats()) | forged.into_iter().collect()
    }

    /// Whether Town's readings are true with `forged` as the one seat forged.
    #[inline]
    pub(crate) fn readings_hold(&self, team: Team, forged: Option<Seat>) -> bool {
        let reading = self.reading(team, forged);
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
            Report::Followed { seat, to } => {
                ways[seat].only(to);
                ways[seat].count() > 0
            }
            Report::Watched { seat: door, visitors } => {
                self.present.without(teller).iter().all(|seat| {
                    if visitors.contains(seat) {
                        ways[seat].only(Some(door));
                    } else {
                        ways[seat].not(door);
                    }
                    ways[seat].count() > 0
                })
            }
            Report::Checked { .. } | Report::Compared { .. } | Report::Counted { .. } => true,
            Report::Guarded { .. } | Report::Shot { .. } | Report::Waited | Report::Blocked => true,
        };
        holds.then_some(())
    }
}
