//! What is so in one night, and the true report that follows.

use game_core::{BySeat, Seat, Seats};

use crate::report::side_if;
use crate::{Form, Report, Role, Side};

/// What a night's reports are about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Truth {
    pub(crate) mafia: Seats,
    pub(crate) reading_as_mafia: Seats,
    pub(crate) visits: BySeat<Option<Seat>>,
}

impl Truth {
    pub(crate) fn new(
        roles: &BySeat<Role>,
        forged: Option<Seat>,
        visits: BySeat<Option<Seat>>,
    ) -> Self {
        let plainly = roles.seats_where(|role| role.reads() == Side::Mafia);
        Self {
            mafia: roles.seats_where(|role| role.side() == Side::Mafia),
            reading_as_mafia: plainly | forged.into_iter().collect(),
            visits,
        }
    }

    /// `report` with the result that `teller` would truly have got.
    pub(crate) fn correct(&self, teller: Seat, report: Report) -> Report {
        match report {
            Report::Examined { seat, .. } => {
                Report::Examined { seat, side: side_if(self.mafia.contains(seat)) }
            }
            Report::Watched { seat, .. } => {
                let visitors = self.visits.seats_where(|to| to == Some(seat)).without(teller);
                Report::Watched { seat, visitors }
            }
            Report::Followed { seat, .. } => Report::Followed { seat, to: self.visits[seat] },
            other => other.read_with(self.reading_as_mafia),
        }
    }

    /// The true report of using `form`'s power on `about`.
    pub(crate) fn finding(&self, form: Form, about: Seats) -> Option<Report> {
        form.results(about).first().map(|&blank| self.correct(form.teller, blank))
    }
}
