//! Pairs of stories that can't both be true, so that one of the two seats is Mafia.

use game_core::{Seat, Seats};

use super::Testimony;
use crate::{Day, History, Report, Role, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The seat whose claim or report of `day` contradicts `other`.
    pub teller: Seat,
    pub other: Seat,
    pub day: u32,
    pub kind: ClashKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClashKind {
    /// Both claim a role that the deck holds once.
    Claim(Role),
    /// The teller saw the other visit a seat, or stay home, and the other tells it differently.
    Seen {
        visit: Option<Seat>,
        account: Option<Seat>,
    },
    /// The other claims a visit to this seat, which the teller watched without seeing it.
    Unseen(Seat),
    BothBlocked,
    /// The teller found this seat to be Mafia, and the other vouched for it.
    Vouched(Seat),
}

impl Clash {
    pub fn other_than(self, seat: Seat) -> Option<Seat> {
        let pair = Seats::only(self.teller).with(self.other);
        pair.without(seat).first().filter(|_| pair.contains(seat))
    }

    /// At most one for each pair of seats and day.
    pub(crate) fn all(history: &History) -> Vec<Self> {
        let mut found = Vec::new();
        for role in history.deck.roles(Side::Town).filter(|&role| history.deck.count(role) == 1) {
            let rivals = history.claimants(|claim| claim == role);
            for teller in rivals {
                let later = rivals.iter().filter(|&other| other > teller);
                found.extend(later.map(|other| Self {
                    teller,
                    other,
                    day: 1,
                    kind: ClashKind::Claim(role),
                }));
            }
        }
        for day in &history.days {
            let testimony = Testimony::new(history, day);
            for (teller, report) in day.filed() {
                for other in history.seats.without(teller) {
                    let is_known = |clash: &Self| {
                        clash.day == day.number && clash.other_than(teller) == Some(other)
                    };
                    let kind = between(history, day, &testimony, report, other)
                        .filter(|_| !found.iter().any(is_known));
                    found.extend(kind.map(|kind| Self { teller, other, day: day.number, kind }));
                }
            }
        }
        found
    }
}

fn between(
    history: &History,
    day: &Day,
    testimony: &Testimony,
    report: Report,
    other: Seat,
) -> Option<ClashKind> {
    let seen = |visit| {
        testimony
            .account(other)
            .filter(|&told| told != visit)
            .map(|account| ClashKind::Seen { visit, account })
    };
    match report {
        // A story about the victim's movements is a slip, not a quarrel.
        _ if day.dawn.victim() == Some(other) && report.visit().is_some() => None,
        Report::Followed { seat, to } if seat == other => seen(to),
        Report::Watched { seat, visitors } if visitors.contains(other) => seen(Some(seat)),
        Report::Watched { seat, .. } => {
            (testimony.account(other) == Some(Some(seat))).then_some(ClashKind::Unseen(seat))
        }
        Report::Blocked => (day.reports[other] == Some(report)).then_some(ClashKind::BothBlocked),
        Report::Examined { seat, side: Side::Mafia } => (history.report(other, 1)
            == Some(Report::Vouched { seat }))
        .then_some(ClashKind::Vouched(seat)),
        _ => None,
    }
}
