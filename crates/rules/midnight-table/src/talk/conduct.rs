//! The sum of what one seat has said and how it has voted, so that no check rereads the match.

use game_core::{Seat, Seats};

use crate::{Remark, Role, Side, Speech, Statement};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conduct {
    pub(crate) has_spoken: bool,
    /// Whom it has called Mafia, by accusation or report.
    pub(crate) accused: Seats,
    /// Whom it has called Town, by defence or report.
    pub(crate) defended: Seats,
    /// Whom it has called on the table to vote for.
    pub(crate) rallied: Seats,
    /// Whom it claims to have saved.
    pub(crate) saved: Seats,
    pub(crate) voted_for: Seats,
    /// Whom it has declared against, only to vote for another.
    pub(crate) broke_word_on: Seats,
    /// Its latest claim, and the day on which it took that up.
    pub(crate) claim: Option<Role>,
    pub(crate) claim_day: u32,
    /// It has gone back on a claim to a unique role, or on a report.
    pub(crate) changed_story: bool,
    /// It has reported on more seats than there had been nights.
    pub(crate) reported_too_much: bool,
    /// Whom it last declared against, and on which day.
    leaning: Option<Seat>,
    leaning_day: u32,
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

    #[inline]
    pub(crate) fn leaning(&self, day: u32) -> Option<Seat> {
        self.leaning.filter(|_| self.leaning_day == day)
    }

    #[inline]
    pub(crate) fn record_ballot(&mut self, ballot: Seat, day: u32) {
        self.voted_for = self.voted_for.with(ballot);
        if let Some(named) = self.leaning(day).filter(|&named| named != ballot) {
            self.broke_word_on = self.broke_word_on.with(named);
        }
    }

    /// `rival` already claims the unique role that the statement does, so it is called a liar.
    pub(crate) fn record(&mut self, Speech { day, statement, .. }: Speech, rival: Option<Seat>) {
        let rival = rival.filter(|&rival| {
            statement.claimed() != self.claim && statement.defended() != Some(rival)
        });
        let withdraws = |&seat: &Seat| {
            statement.defended() == Some(seat) || statement == Statement::Remark(Remark::Unsure)
        };
        self.leaning =
            statement.accused().or(rival).or(self.leaning(day).filter(|seat| !withdraws(seat)));
        self.leaning_day = day;
        self.has_spoken = true;
        if let Statement::Rally(seat) = statement {
            self.rallied = self.rallied.with(seat);
        }
        if let Statement::Saved(seat) = statement {
            self.saved = self.saved.with(seat);
        }
        self.accused = self.accused | statement.accused().into_iter().collect();
        self.defended = self.defended | statement.defended().into_iter().collect();
        if let Some(role) = statement.claimed().filter(|&role| self.claim != Some(role)) {
            // Hiding as a Townsperson before coming forward is ordinary play.
            self.changed_story |= self.claim.is_some_and(Role::is_unique);
            (self.claim, self.claim_day) = (Some(role), day);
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

/// The weight of the facts cited about one seat on one day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Argument {
    day: u32,
    pub(super) against: u8,
    /// How much of that the player cited.
    pub(super) by_player: u8,
    pub(super) in_favour: u8,
}

impl Argument {
    pub(super) fn on(self, day: u32) -> Self {
        if self.day == day { self } else { Self { day, ..Self::default() } }
    }

    /// From -1.2, for a seat that the facts cited on `day` clear, to 1.2.
    pub(crate) fn balance(self, day: u32, heeds_player: bool) -> f32 {
        let Self { against, by_player, in_favour, .. } = self.on(day);
        let heeded = if heeds_player { against } else { against - by_player };
        (f32::from(heeded) - f32::from(in_favour)) / 10.0
    }
}
