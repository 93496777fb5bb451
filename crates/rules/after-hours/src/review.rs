//! A match with every secret shown, day by day.

use club::Viewer;
use game_core::{BySeat, Match, Seat, Seats};

use crate::rules::Truth;
use crate::{AfterHours, Deduction, Event, History, News, Night, Report, Role, Whisper, ai};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub roles: BySeat<Role>,
    pub history: History,
    /// One for each of the history's days.
    pub days: Vec<ReviewedDay>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedDay {
    pub night: Night,
    pub whispers: Vec<Whisper>,
    /// In the order in which they were filed.
    pub reports: Vec<ReviewedReport>,
    /// Each argument, with the public record as it then stood.
    pub arguments: Vec<(Deduction, History)>,
    /// As the first vote opened, how likely the public record made each seat to be Mafia, in per cent.
    pub suspicions: Option<BySeat<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedReport {
    pub teller: Seat,
    pub report: Report,
    pub honesty: Honesty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honesty {
    True,
    /// An honest reading that came out as it did because this seat was forged.
    Forged(Seat),
    /// An honest reading of these seats, which don't read as what they are.
    Misread(Seats),
    /// Made up by the Mafia, though nothing in it was false.
    Invented,
    /// Made up by the Mafia and false. The true result is given, if the report has one.
    Lie(Option<Report>),
}

impl Review {
    pub fn viewer(&self) -> Viewer {
        Viewer::at(Seat::PLAYER, self.history.roster)
    }

    pub fn new(played: &Match<AfterHours>) -> Self {
        let mut days: Vec<ReviewedDay> = Vec::new();
        let mut whispers = Vec::new();
        played.replay_events(&mut |game, event| match (event, days.last_mut()) {
            (Event::Whispered(whisper), _) => whispers.push(whisper),
            (Event::Night(night), _) => {
                let (reports, arguments) = Default::default();
                days.push(ReviewedDay {
                    night,
                    whispers: std::mem::take(&mut whispers),
                    reports,
                    arguments,
                    suspicions: None,
                });
            }
            (Event::News(News::Reported { seat, report }), Some(day)) => {
                let honesty = Honesty::of(game.roles(), &day.night, seat, report);
                day.reports.push(ReviewedReport { teller: seat, report, honesty });
            }
            (Event::News(News::Said(said)), Some(day)) => {
                day.arguments.extend(said.deduction().map(|it| (it, game.history().clone())));
            }
            (Event::News(News::VotingOpened), Some(day)) => {
                let percent =
                    || ai::public_odds(game.history()).map(|_, odds| (odds * 100.0 + 0.5) as u8);
                day.suspicions.get_or_insert_with(percent);
            }
            _ => {}
        });
        Self { roles: *played.game().roles(), history: played.game().history().clone(), days }
    }
}

impl Honesty {
    pub(crate) fn of(roles: &BySeat<Role>, night: &Night, teller: Seat, report: Report) -> Self {
        let facts = Truth::new(roles, night.forged, night.visits);
        if facts.mafia.contains(teller) {
            let truth = facts.correct(teller, report);
            let is_false = match report {
                Report::Witnessed { seats } => (seats & facts.mafia).is_empty(),
                Report::Vouched { seat } => facts.mafia.contains(seat),
                Report::Guarded { .. } | Report::Shot { .. } | Report::Waited | Report::Blocked => {
                    return Self::Lie(None);
                }
                _ => false,
            };
            return match truth == report {
                true if is_false => Self::Lie(None),
                true => Self::Invented,
                false => Self::Lie(Some(truth)),
            };
        }
        let unforged = Truth::new(roles, None, night.visits).correct(teller, report);
        match night.forged {
            Some(seat) if unforged != report => Self::Forged(seat),
            _ if report.read_with(facts.mafia) != report => Self::Misread(
                report.about() & roles.seats_where(|role| role.reads() != role.side()),
            ),
            _ => Self::True,
        }
    }
}
