//! What a Mafia player should know before filing a report.

use game_core::{Seat, Seats};

use super::{Clash, Slip, fitting_teams};
use crate::{History, News, Report};

/// The gravest thing that is wrong with a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It can't be true.
    Slip(Slip),
    /// It goes against the teller's own report of that day, unless a seat was forged.
    Reversal {
        day: u32,
    },
    /// With it, every team that fits includes the teller.
    Exposed,
    Clash(Clash),
}

impl Warning {
    /// What the table could hold against `teller` for filing `report` now.
    pub fn find(history: &History, teller: Seat, report: Report) -> Option<Self> {
        let today = history.today()?;
        if let Some(slip) = Slip::find(history, teller, today, report) {
            return Some(Self::Slip(slip));
        }
        let mut after = history.clone();
        after.record(&News::Reported { seat: teller, report });
        let is_exposed = |history| fitting_teams(history).iter().all(|team| team.contains(teller));
        let known = Clash::all(history);
        let mut clashes = Clash::all(&after).into_iter().filter(|clash| !known.contains(clash));
        let reversal =
            history.story(teller).rev().find(|&(_, earlier)| contradict(earlier, report));
        reversal
            .map(|(day, _)| Self::Reversal { day })
            .or_else(|| (is_exposed(&after) && !is_exposed(history)).then_some(Self::Exposed))
            .or_else(|| clashes.find(|clash| clash.other_than(teller).is_some()).map(Self::Clash))
    }
}

/// Whether no one way for the seats to read makes both true.
fn contradict(one: Report, other: Report) -> bool {
    let holds = |reading: Seats| one.read_with(reading) == one && other.read_with(reading) == other;
    !crate::form::subsets(one.about() | other.about()).into_iter().any(holds)
}
