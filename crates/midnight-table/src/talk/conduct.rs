//! The sum of what one seat has said.

use table::Seats;

use crate::{Role, Side, Speech, Statement};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conduct {
    pub(crate) has_spoken: bool,
    /// Whom it has called Mafia, by accusation or report.
    pub(crate) accused: Seats,
    /// Whom it has called Town, by defence or report.
    pub(crate) defended: Seats,
    /// Its latest claim.
    pub(crate) claim: Option<Role>,
    /// It has gone back on a claim to a unique role, or on a report.
    pub(crate) changed_story: bool,
    /// It has reported on more seats than there had been nights.
    pub(crate) reported_too_much: bool,
    reported_mafia: Seats,
    reported_town: Seats,
}

impl Conduct {
    pub(crate) fn reported(&self, side: Side) -> Seats {
        match side {
            Side::Mafia => self.reported_mafia,
            Side::Town => self.reported_town,
        }
    }

    pub(crate) fn all_reported(&self) -> Seats {
        self.reported_mafia | self.reported_town
    }

    pub(crate) fn record(&mut self, Speech { day, statement, .. }: Speech) {
        self.has_spoken = true;
        self.accused = self.accused | statement.accused().into_iter().collect();
        self.defended = self.defended | statement.defended().into_iter().collect();
        if let Some(role) = statement.claimed() {
            // Hiding as a Townsperson before coming forward is ordinary play.
            self.changed_story |= self.claim.is_some_and(|old| old.is_unique() && old != role);
            self.claim = Some(role);
        }
        if let Statement::Report(seat, side) = statement {
            match side {
                Side::Mafia => self.reported_mafia = self.reported_mafia.with(seat),
                Side::Town => self.reported_town = self.reported_town.with(seat),
            }
            self.changed_story |= !(self.reported_mafia & self.reported_town).is_empty();
            self.reported_too_much |= self.all_reported().len() as u32 > day;
        }
    }
}
