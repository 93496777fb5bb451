//! Reports that can't be true, whoever the Mafia are.

use game_core::Seat;

use crate::{Attack, Day, History, Power, Report, Role};

/// Why a report gives its teller away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    GuardedTwice(Seat),
    GuardedTheVictim(Seat),
    /// A Doctor was blocked on the night of a save.
    BlockedAtASave,
    /// A Vigilante's report is not what the table heard at dawn.
    WrongShot,
    /// It has the victim out visiting.
    VictimVisited(Seat),
    /// A Lookout saw nobody at the victim's door.
    MissedTheAttacker(Seat),
    /// It calls Mafia only seats that the Mafia have attacked.
    NamedOnlyVictims,
}

impl Slip {
    /// Each slip, with its teller and day.
    pub fn all(history: &History) -> impl Iterator<Item = (Seat, u32, Self)> {
        history.days.iter().flat_map(move |day| {
            day.filed().filter_map(move |(seat, told)| {
                Some((seat, day.number, Self::find(history, seat, day, told)?))
            })
        })
    }

    pub(crate) fn find(history: &History, teller: Seat, day: &Day, report: Report) -> Option<Self> {
        let (power, victim) = (history.claim(teller).map(Role::power), day.dawn.victim());
        let hit =
            matches!(report, Report::Shot { hit: true, .. }).then(|| report.visit()).flatten();
        match report {
            _ if power == Some(Power::Shoot) && hit != day.dawn.shot => Some(Self::WrongShot),
            Report::Guarded { seat } if Some(seat) == victim => Some(Self::GuardedTheVictim(seat)),
            Report::Guarded { seat } if history.report(teller, day.number - 1) == Some(report) => {
                Some(Self::GuardedTwice(seat))
            }
            Report::Blocked if power == Some(Power::Guard) && day.dawn.attack == Attack::Saved => {
                Some(Self::BlockedAtASave)
            }
            Report::Followed { seat, to: Some(_) } if Some(seat) == victim => {
                Some(Self::VictimVisited(seat))
            }
            Report::Watched { seat, visitors } if Some(seat) == victim && visitors.is_empty() => {
                Some(Self::MissedTheAttacker(seat))
            }
            Report::Watched { visitors, .. } => {
                victim.filter(|&seat| visitors.contains(seat)).map(Self::VictimVisited)
            }
            Report::Witnessed { seats } => {
                (seats - history.victims()).is_empty().then_some(Self::NamedOnlyVictims)
            }
            _ => None,
        }
    }
}
