//! Reasons, clashes and slips as clauses that can stand inside anybody's sentence.

use game_core::Seat;

use super::names::{Names, capitalised};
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
    pub fn sentence(self, seat: Seat, evidence: &Evidence, names: Names) -> String {
        capitalised(&format!("{}.", self.clause(seat, evidence, names)))
    }

    pub(super) fn clause(self, seat: Seat, evidence: &Evidence, names: Names) -> String {
        let history = evidence.history();
        let (who, whom) = (names.subject(seat), names.object(seat));
        let day = self.day().and_then(|day| history.day(day));
        let when = night(history, self.day().unwrap_or_default());
        let report = |teller: Seat| day.and_then(|day| day.reports[teller]);
        let clause = match self {
            Self::Report { teller, day } => {
                report(teller).map(|told| cited(history, teller, day, told, names))
            }
            Self::Clash { other, day } => {
                let mut clashes = evidence.clashes().iter();
                let clash =
                    clashes.find(|clash| clash.day == day && clash.other_than(seat) == Some(other));
                clash.map(|clash| clash.clause(history, names))
            }
            Self::Slip { .. } => day.zip(report(seat)).and_then(|(day, told)| {
                Some(Slip::find(history, seat, day, told)?.clause(seat, &when, names))
            }),
            Self::Misled { .. } => report(seat).map(|told| {
                let victim = names.subjects(told.about(), "and");
                format!(
                    "{who} said that {victim} read as Mafia, and then the Mafia went for {}",
                    names.objects(told.about(), "and")
                )
            }),
            Self::Silenced { .. } => day.and_then(|day| day.dawn.victim()).map(|victim| {
                let was = names.person(victim, ["was", "were", "was"]);
                format!(
                    "{} accused {whom}, and {was} attacked that very night",
                    names.subject(victim)
                )
            }),
            Self::Backed { other, .. } => report(seat).and_then(Report::visit).map(|to| {
                format!(
                    "{} saw {whom} visit {} {when}, just as {who} said",
                    names.subject(other),
                    names.object(to)
                )
            }),
            Self::Teams => Some(match evidence.teams_with(seat) {
                (0, _) => format!("no team with {whom} in it fits the reports"),
                (1, 1) => format!("only one team fits the reports, and {} in it", names.is(seat)),
                (with, all) if with == all => {
                    format!("every team that fits the reports has {whom} in it")
                }
                (with, all) => {
                    format!("{all} teams fit the reports, and {} in {with} of them", names.is(seat))
                }
            }),
        };
        clause.expect("the rules admit only reasons that hold")
    }
}

/// Another seat's report, with whose it is and when.
fn cited(history: &History, teller: Seat, day: u32, report: Report, names: Names) -> String {
    let (clause, when) = (report.clause(teller, names), night(history, day));
    let says = match names.person(teller, [true, false, false]) {
        true if matches!(report, Report::Witnessed { .. } | Report::Vouched { .. }) => {
            "I know that".to_owned()
        }
        true => "I found that".to_owned(),
        false => format!("{} that", names.does(teller, "say")),
    };
    let (who, whom) = (names.subject(teller), names.objects(report.about(), "and"));
    match report {
        Report::Witnessed { .. } | Report::Vouched { .. } | Report::Examined { .. } => {
            format!("{says} {clause}")
        }
        Report::Guarded { .. } => format!("{who} guarded {whom} {when}, when the attack failed"),
        Report::Shot { hit: false, .. } => format!(
            "{} shot found that {} read as Town",
            names.possessive(teller),
            names.subjects(report.about(), "and")
        ),
        Report::Watched { .. } | Report::Followed { .. } => {
            format!("{says} {clause} on the night of that attack")
        }
        Report::Checked { .. } | Report::Compared { .. } | Report::Counted { .. } => {
            format!("{says} {clause} {when}")
        }
        Report::Shot { .. } | Report::Waited | Report::Blocked => format!("{clause} {when}"),
    }
}

impl Clash {
    pub fn sentence(self, history: &History, names: Names) -> String {
        capitalised(&format!("{}.", self.clause(history, names)))
    }

    fn clause(self, history: &History, names: Names) -> String {
        let Self { teller, other, day, kind } = self;
        let when = night(history, day);
        let both = names.subjects([teller, other].into_iter().collect(), "and");
        let (who, whom) = (names.subject(teller), names.object(other));
        let is_own = |seat| names.person(seat, [true, false, false]);
        let claims = |seat, deed: &str| match is_own(seat) {
            true => format!("I {deed}"),
            false => format!("{} to have {deed}", names.does(seat, "claim")),
        };
        let went = |visit: Option<Seat>| {
            visit.map_or("stayed home".to_owned(), |to| format!("visited {}", names.object(to)))
        };
        match kind {
            ClashKind::Claim(role) => format!("{both} both claim to be {}", role.with_article()),
            ClashKind::BothBlocked => format!(
                "{both} both claim to have been blocked {when}, and the Fixer blocks only one"
            ),
            ClashKind::Seen { visit, account } => {
                let sight = match visit {
                    None => "stay home".to_owned(),
                    Some(to) if to == teller => {
                        format!("at {} own door", names.person(to, ["my", "your", "their"]))
                    }
                    Some(to) => format!("visit {}", names.object(to)),
                };
                let saw = if is_own(teller) { "I saw".to_owned() } else { claims(teller, "seen") };
                let homebody =
                    history.claim(other).filter(|role| !role.power().visits() && !is_own(other));
                let but = match homebody {
                    Some(Role::Townsperson) => "a Townsperson never leaves home".to_owned(),
                    Some(role) => format!("a real {} never leaves home", role.name()),
                    None => claims(other, &went(account)),
                };
                format!("{saw} {whom} {sight} {when}, yet {but}")
            }
            ClashKind::Unseen(door) => {
                format!(
                    "{} {when}, yet {who} watched that door and never saw {whom}",
                    claims(other, &went(Some(door)))
                )
            }
            ClashKind::Vouched(seat) => {
                format!(
                    "{} vouched for {}, whom {who} found to be Mafia",
                    names.subject(other),
                    names.object(seat)
                )
            }
        }
    }
}

impl Slip {
    pub fn sentence(self, teller: Seat, day: u32, history: &History, names: Names) -> String {
        capitalised(&format!("{}.", self.clause(teller, &night(history, day), names)))
    }

    pub(super) fn clause(self, teller: Seat, when: &str, names: Names) -> String {
        let claims = names.does(teller, "claim");
        match self {
            Self::GuardedTwice(seat) => {
                format!(
                    "{claims} to have guarded {} twice running, which no Doctor can",
                    names.object(seat)
                )
            }
            Self::GuardedTheVictim(seat) => {
                format!(
                    "{claims} to have guarded {} {when}, yet the attack went through",
                    names.object(seat)
                )
            }
            Self::BlockedAtASave => {
                format!("{claims} to have been blocked {when}, when the real Doctor made a save")
            }
            Self::WrongShot => {
                format!(
                    "{} story of the shot {when} is not what the table heard at dawn",
                    names.possessive(teller)
                )
            }
            Self::VictimVisited(seat) => {
                format!(
                    "{claims} that {} went visiting {when}, yet a victim never leaves home",
                    names.subject(seat)
                )
            }
            Self::MissedTheAttacker(seat) => {
                format!(
                    "{claims} that nobody visited {} {when}, yet an attacker did",
                    names.object(seat)
                )
            }
            Self::NamedOnlyVictims => {
                format!(
                    "the Mafia have attacked all three of the seats that {} named",
                    names.subject(teller)
                )
            }
        }
    }
}
