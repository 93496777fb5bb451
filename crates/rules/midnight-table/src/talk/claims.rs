//! Claims and reports as a notebook would list them, and what has disproved them.

use game_core::{Seat, Seats};

use crate::{History, Role, Side, Statement};

/// The role that a seat now claims, and all that it has reported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub seat: Seat,
    pub role: Role,
    /// When it first claimed this role.
    pub day: u32,
    pub reports: Vec<Report>,
    /// Whom it claims to have saved.
    pub saved: Seats,
    /// The other living seats that claim the same unique role.
    pub rivals: Seats,
    pub disproof: Option<Disproof>,
}

/// An investigation's result, as first announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub day: u32,
    pub seat: Seat,
    pub side: Side,
    /// Whether it was right, once the seat's role has been revealed.
    pub correct: Option<bool>,
}

/// How everyone knows that a seat has lied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disproof {
    /// It was eliminated, and held another role.
    Unmasked,
    /// That seat turned out to hold the claimed role.
    HeldBy(Seat),
    /// That seat turned out not to be as reported.
    WrongAbout(Seat),
    /// It went back on a claim or a report.
    ChangedStory,
    /// It reported more results than there had been nights, or more Mafia or saves than there can be.
    TooManyReports,
}

impl History {
    /// Every seat's claim, in seat order.
    pub fn claims(&self) -> Vec<Claim> {
        self.seats().iter().filter_map(|seat| self.claim(seat)).collect()
    }

    pub fn claim(&self, seat: Seat) -> Option<Claim> {
        let role = self.conduct(seat).claim?;
        let own = || self.speeches().iter().filter(|speech| speech.speaker == seat);
        let day = own().find(|speech| speech.statement.claimed() == Some(role))?.day;
        let mut reports: Vec<Report> = Vec::new();
        for speech in own() {
            if let Statement::Report(seat, side) = speech.statement
                && !reports.iter().any(|report| (report.seat, report.side) == (seat, side))
            {
                let correct = self.fate(seat).map(|fate| fate.role.side() == side);
                reports.push(Report { day: speech.day, seat, side, correct });
            }
        }
        let (rivals, disproof) = (self.rivals(seat), self.disproof(seat));
        Some(Claim { seat, role, day, reports, saved: self.conduct(seat).saved, rivals, disproof })
    }

    /// The seats, living or not, whose latest claim is `role`.
    pub(crate) fn claimants(&self, role: Role) -> Seats {
        self.seats().iter().filter(|&seat| self.conduct(seat).claim == Some(role)).collect()
    }

    pub(crate) fn rivals(&self, seat: Seat) -> Seats {
        let role = self.conduct(seat).claim.filter(|role| role.is_unique());
        role.map_or(Seats::NONE, |role| self.claimants(role).without(seat) & self.alive())
    }

    /// Whether `seat` claims a unique role, and no standing claim says otherwise.
    pub(crate) fn is_sole_claimant(&self, seat: Seat) -> bool {
        let stands = |seat| self.disproof(seat).is_none();
        self.conduct(seat).claim.is_some_and(Role::is_unique)
            && stands(seat)
            && !self.rivals(seat).iter().any(stands)
    }

    pub(crate) fn disproof(&self, seat: Seat) -> Option<Disproof> {
        let conduct = self.conduct(seat);
        let role = conduct.claim?;
        if let Some(fate) = self.fate(seat) {
            return (fate.role != role).then_some(Disproof::Unmasked);
        }
        let (named, cleared) =
            (conduct.reported(Side::Mafia), conduct.reported(Side::Town) | conduct.saved);
        let wrong = (named & self.revealed(Side::Town)) | (cleared & self.revealed(Side::Mafia));
        if let Some(other) = wrong.first() {
            Some(Disproof::WrongAbout(other))
        } else if let Some(holder) = self.revealed_as(role).filter(|_| role.is_unique()) {
            Some(Disproof::HeldBy(holder))
        } else if conduct.changed_story {
            Some(Disproof::ChangedStory)
        } else {
            let too_many_mafia = (named & self.alive()).len() > self.living(Side::Mafia);
            let too_many_saves = conduct.saved.len() > self.saves();
            (conduct.reported_too_much || too_many_mafia || too_many_saves)
                .then_some(Disproof::TooManyReports)
        }
    }
}
