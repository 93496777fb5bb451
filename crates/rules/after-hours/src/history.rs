//! The public record: all that the whole table has seen and heard.

use club::{Favour, Roster};
use game_core::{BySeat, Seat, Seats};

use crate::{Attack, Dawn, Deck, Report, Role, Side, Speech, Statement, Vote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Night,
    /// Day 1 only.
    Claims,
    Reports,
    /// At Last Call, the seats say whether they will follow the player.
    Trust,
    Talk,
    Vote,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub deck: Deck,
    pub roster: Roster,
    pub favour: Favour,
    pub seats: Seats,
    pub phase: Phase,
    pub round: u32,
    /// The seats that are still in.
    pub present: Seats,
    pub claims: Option<BySeat<Role>>,
    /// Each day that has dawned.
    pub days: Vec<Day>,
    /// The winning side and every role, once the match is over.
    pub ending: Option<(Side, BySeat<Role>)>,
    /// The seats that were in when play last went on, which shows that both sides were among them.
    pub(crate) played_on: Seats,
}

/// A day, with the night before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    pub number: u32,
    pub at_nightfall: Seats,
    pub dawn: Dawn,
    /// The seats that owe a report, filed or not.
    pub owing: Seats,
    pub reports: BySeat<Option<Report>>,
    pub speeches: Vec<Speech>,
    /// The seats that will follow the player in the coming vote of Last Call.
    pub trusting: Seats,
    pub votes: Vec<Vote>,
    /// Where the latest discussion begins in `speeches`. Last Call may have several.
    pub(crate) talk_start: usize,
}

/// When and how a seat went out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub round: u32,
    pub exit: Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Attacked,
    Shot,
    VotedOut,
}

impl Day {
    pub fn filed(&self) -> impl Iterator<Item = (Seat, Report)> {
        self.reports.entries().filter_map(|(seat, report)| Some((seat, report?)))
    }

    /// The seats whose report is still to come.
    pub fn pending(&self) -> Seats {
        self.owing & self.reports.seats_where(|report| report.is_none())
    }

    pub fn voted_out(&self) -> Seats {
        self.votes.iter().filter_map(|vote| vote.out).collect()
    }
}

impl History {
    /// With fewer seats in, the Mafia don't attack.
    const FEWEST_FOR_ATTACK: usize = 5;
    /// With fewer seats in, no power can be used.
    pub(crate) const FEWEST_FOR_POWERS: usize = 3;

    pub(crate) fn new(players: usize, deck: Deck, roster: Roster) -> Self {
        let seats = Seats::all(players);
        Self {
            deck,
            roster,
            favour: Favour::default(),
            seats,
            phase: Phase::Night,
            round: 0,
            present: seats,
            claims: None,
            days: Vec::new(),
            ending: None,
            played_on: seats,
        }
    }

    /// The day of Last Call at a table for `players`.
    pub fn last_day_for(players: usize) -> u32 {
        if players <= 7 { 3 } else { 4 }
    }

    pub fn last_day(&self) -> u32 {
        Self::last_day_for(self.seats.len())
    }

    pub fn is_last_day(&self) -> bool {
        self.days.len() as u32 == self.last_day()
    }

    /// Whether the Mafia attack in the night that has fallen.
    pub fn attack_is_due(&self) -> bool {
        self.round >= 2 && self.present.len() >= Self::FEWEST_FOR_ATTACK
    }

    pub fn day(&self, number: u32) -> Option<&Day> {
        self.days.get((number as usize).checked_sub(1)?)
    }

    /// None at night.
    pub fn today(&self) -> Option<&Day> {
        self.day(self.round)
    }

    pub fn claim(&self, seat: Seat) -> Option<Role> {
        self.claims.map(|claims| claims[seat])
    }

    pub fn claimants(&self, test: impl Fn(Role) -> bool) -> Seats {
        self.claims.map_or(Seats::NONE, |claims| claims.seats_where(test))
    }

    pub fn report(&self, seat: Seat, day: u32) -> Option<Report> {
        self.day(day)?.reports[seat]
    }

    /// Each report that `seat` has filed, with its day.
    pub fn story(&self, seat: Seat) -> impl DoubleEndedIterator<Item = (u32, Report)> {
        self.days.iter().filter_map(move |day| Some((day.number, day.reports[seat]?)))
    }

    /// The seats that the Mafia have taken, which can only be Town.
    pub fn victims(&self) -> Seats {
        self.days.iter().filter_map(|day| day.dawn.victim()).collect()
    }

    /// The seats that `teller`'s own reports, if true, show to be Town with no further thought.
    pub fn cleared_by(&self, teller: Seat) -> Seats {
        let none_reads_as_town =
            self.deck.roles(Side::Mafia).all(|role| role.reads() == Side::Mafia);
        let clears = |day: &Day, report| match report {
            Report::Vouched { .. } => true,
            Report::Guarded { .. } => day.dawn.attack == Attack::Saved,
            Report::Checked { reads: Side::Town, .. }
            | Report::Counted { mafia: 0, .. }
            | Report::Shot { hit: false, .. } => none_reads_as_town,
            _ => false,
        };
        let days = self.days.iter();
        let clearing = days.filter_map(|day| day.reports[teller].filter(|&told| clears(day, told)));
        clearing.flat_map(Report::about).collect()
    }

    /// The seats that Last Call took with the match going on, which can only be Mafia.
    pub fn caught(&self) -> Seats {
        self.day(self.last_day()).map_or(Seats::NONE, |day| day.voted_out() - self.played_on)
    }

    pub fn fate(&self, seat: Seat) -> Option<Fate> {
        self.days.iter().find_map(|day| {
            let exit = match Some(seat) {
                seat if seat == day.dawn.victim() => Exit::Attacked,
                seat if seat == day.dawn.shot => Exit::Shot,
                _ if day.voted_out().contains(seat) => Exit::VotedOut,
                _ => return None,
            };
            Some(Fate { round: day.number, exit })
        })
    }

    /// The two seats of a runoff that is under way.
    pub fn runoff(&self) -> Option<Seats> {
        let vote = self.today()?.votes.last()?;
        vote.out.is_none().then_some(vote.finalists)
    }

    /// The seats that `voter` may vote for.
    pub fn candidates(&self, voter: Seat) -> Seats {
        self.runoff().unwrap_or(self.present).without(voter)
    }

    /// What has been said toward the coming vote.
    pub fn talk(&self) -> &[Speech] {
        self.today().map_or(&[], |day| &day.speeches[day.talk_start..])
    }

    /// Whether `listener` takes any notice of `said`. A cold seat ignores the player's accusations.
    pub(crate) fn is_heeded(&self, said: Speech, listener: Seat) -> bool {
        !self.favour.ignored_by(listener).contains(said.speaker)
            || said.statement.accused().is_none()
    }

    pub fn trusting(&self) -> Seats {
        self.today().map_or(Seats::NONE, |day| day.trusting)
    }

    /// Whom `seat` has said that it means to vote for.
    pub fn leaning(&self, seat: Seat) -> Option<Seat> {
        let own = self.talk().iter().filter(|speech| speech.speaker == seat);
        own.fold(None, |leaning, speech| match speech.statement {
            Statement::Torn(..) => None,
            statement if leaning.is_some() && statement.defended() == leaning => None,
            statement => statement.suspect().or(leaning),
        })
    }

    /// The two seats between which `seat` has yet to choose.
    pub fn torn(&self, seat: Seat) -> Option<Seats> {
        let own = self.talk().iter().filter(|speech| speech.speaker == seat);
        own.fold(None, |torn, speech| match speech.statement {
            Statement::Torn(first, second) => Some(Seats::only(first).with(second)),
            statement => torn.filter(|_| statement.suspect().is_none()),
        })
    }
}
