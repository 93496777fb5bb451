//! Reasons, clashes and slips as clauses that can stand inside anybody's sentence.

use club::{Viewer, sentence};
use game_core::{Seat, Seats};

use super::script::clause;
use crate::{Clash, ClashKind, Evidence, History, Reason, Report, Role, Slip};

/// "last night" or "on night 2"
pub(super) fn night(history: &History, day: u32) -> String {
    if history.today().is_some_and(|today| today.number == day) {
        "last night".to_owned()
    } else {
        format!("on night {day}")
    }
}

impl Reason {
    /// As a sentence about `seat`: "Casey says that Drew read as Mafia last night."
    pub fn sentence(self, seat: Seat, evidence: &Evidence, viewer: Viewer) -> String {
        sentence(&self.clause(seat, evidence, viewer))
    }

    pub(super) fn clause(self, seat: Seat, evidence: &Evidence, viewer: Viewer) -> String {
        self.clause_if_so(seat, evidence, viewer).expect("the rules admit only reasons that hold")
    }

    fn clause_if_so(self, seat: Seat, evidence: &Evidence, viewer: Viewer) -> Option<String> {
        let (history, blanks) = (evidence.history(), viewer.about(seat));
        Some(match self {
            Self::Report { teller, day } => {
                cited(history.report(teller, day)?, teller, night(history, day), viewer)
            }
            Self::Clash { other, day } => {
                let is_it =
                    |clash: &&Clash| clash.day == day && clash.other_than(seat) == Some(other);
                evidence.clashes().iter().find(is_it)?.clause(history, viewer)
            }
            Self::Slip { day } => {
                let slip =
                    Slip::find(history, seat, history.day(day)?, history.report(seat, day)?)?;
                slip.clause(seat, night(history, day), viewer)
            }
            Self::Misled { day } => {
                clause(&history.report(seat, day)?.blanks(seat, viewer), "misled")
            }
            Self::Silenced { day } => {
                clause(&blanks.other(history.day(day)?.dawn.victim()?), "silenced")
            }
            Self::Backed { other, day } => {
                let whom = viewer.object(history.report(seat, day)?.visit()?);
                let blanks = blanks.other(other).with("whom", whom);
                clause(&blanks.with("when", night(history, day)), "backed")
            }
            Self::Teams => {
                let (some, all) = evidence.teams_with(seat);
                let topic = match (some, all) {
                    (0, _) => "in-no-team",
                    (1, 1) => "in-the-team",
                    _ if some == all => "in-every-team",
                    _ => "in-some-teams",
                };
                clause(&blanks.number("some", some).number("all", all), topic)
            }
        })
    }
}

/// Another seat's report, with whose it is and when.
fn cited(report: Report, teller: Seat, when: String, viewer: Viewer) -> String {
    let topic = match report {
        Report::Witnessed { .. } | Report::Vouched { .. } => "cited-known",
        Report::Examined { .. } => "cited-card",
        Report::Guarded { .. } => "cited-save",
        Report::Shot { hit: false, .. } => "cited-miss",
        Report::Watched { .. } | Report::Followed { .. } => "cited-visit",
        Report::Checked { .. } | Report::Compared { .. } | Report::Counted { .. } => {
            "cited-reading"
        }
        Report::Shot { .. } | Report::Waited | Report::Blocked => "cited-deed",
    };
    let blanks = report.blanks(teller, viewer).with("report", report.clause(teller, viewer));
    clause(&blanks.with("when", when), topic)
}

impl Clash {
    pub fn sentence(self, history: &History, viewer: Viewer) -> String {
        sentence(&self.clause(history, viewer))
    }

    fn clause(self, history: &History, viewer: Viewer) -> String {
        let Self { teller, other, day, kind } = self;
        let blanks = (viewer.about(teller).other(other).with("when", night(history, day)))
            .with("both", viewer.subjects(Seats::only(teller).with(other), "and"));
        let account_of = |visit: Option<Seat>| {
            let topic = if visit.is_some() { "account-of-visit" } else { "account-of-home" };
            clause(&viewer.about(other).other(visit), topic)
        };
        match kind {
            ClashKind::Claim(role) => {
                clause(&blanks.with("role", role.with_article()), "same-claim")
            }
            ClashKind::BothBlocked => clause(&blanks, "both-blocked"),
            ClashKind::Seen { visit, account } => {
                let sight = match visit {
                    None => "seen-home",
                    Some(to) if to == teller => "seen-at-own-door",
                    Some(_) => "seen-visiting",
                };
                let stays = |role: &Role| !role.power().visits() && viewer.speaker != Some(other);
                let account = match history.claim(other).filter(stays) {
                    Some(Role::Townsperson) => clause(&blanks, "townsperson-stays"),
                    Some(role) => clause(&blanks.clone().with("role", role.name()), "role-stays"),
                    None => account_of(account),
                };
                let sight = clause(&viewer.about(teller).other(visit), sight);
                clause(&blanks.with("sight", sight).with("account", account), "seen")
            }
            ClashKind::Unseen(door) => {
                clause(&blanks.with("account", account_of(Some(door))), "unseen")
            }
            ClashKind::Vouched(seat) => {
                clause(&blanks.with("whom", viewer.object(seat)), "vouched-for-mafia")
            }
        }
    }
}

impl Slip {
    pub fn sentence(self, teller: Seat, day: u32, history: &History, viewer: Viewer) -> String {
        sentence(&self.clause(teller, night(history, day), viewer))
    }

    fn clause(self, teller: Seat, when: String, viewer: Viewer) -> String {
        let (topic, other) = match self {
            Self::GuardedTwice(seat) => ("guarded-twice", seat),
            Self::GuardedTheVictim(seat) => ("guarded-the-victim", seat),
            Self::BlockedAtASave => ("blocked-at-a-save", teller),
            Self::WrongShot => ("wrong-shot", teller),
            Self::VictimVisited(seat) => ("victim-visited", seat),
            Self::MissedTheAttacker(seat) => ("missed-the-attacker", seat),
            Self::NamedOnlyVictims => ("named-only-victims", teller),
        };
        clause(&viewer.about(teller).other(other).with("when", when), topic)
    }
}
