//! Adding up tallies from several devices without counting a match twice.
//!
//! Tallies outlive the matches that they count, so ids can't tell what has been added. Instead
//! each device has a name, and remembers how much of its totals came from each other device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{History, Tally};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TallyShares {
    /// Chosen at the first backup.
    device: Option<String>,
    from_others: BTreeMap<String, History>,
}

impl TallyShares {
    pub(crate) fn name_device(&mut self, name: &str) {
        self.device.get_or_insert_with(|| name.to_owned());
    }

    /// Each device's share of `totals`.
    fn all(&self, totals: &History) -> BTreeMap<String, History> {
        let mut own = History { recent: Vec::new(), tallies: totals.tallies.clone() };
        for theirs in self.from_others.values().flat_map(|share| &share.tallies) {
            let tally = own.tally_mut(&theirs.mode, &theirs.group);
            tally.matches = tally.matches.saturating_sub(theirs.matches);
            tally.wins = tally.wins.saturating_sub(theirs.wins);
        }
        let own = self.device.clone().map(|device| (device, own));
        self.from_others.clone().into_iter().chain(own).collect()
    }

    /// Adds to `totals` what each device has played beyond its share of them.
    pub(crate) fn merge(&mut self, totals: &mut History, theirs: &Self, their_totals: &History) {
        let mut known = self.all(totals);
        for Tally { mode, group, streak, best_streak, .. } in &their_totals.tallies {
            let total = totals.tally_mut(mode, group);
            total.best_streak = total.best_streak.max(*best_streak);
            // A run of wins here goes on; one from elsewhere comes only to a device that has none.
            if total.matches == 0 {
                total.streak = *streak;
            }
        }
        for (device, share) in theirs.all(their_totals) {
            for Tally { mode, group, matches, wins, .. } in share.tallies {
                let counted = known.entry(device.clone()).or_default().tally_mut(&mode, &group);
                let total = totals.tally_mut(&mode, &group);
                total.matches =
                    total.matches.saturating_add(matches.saturating_sub(counted.matches));
                total.wins = total.wins.saturating_add(wins.saturating_sub(counted.wins));
                (counted.matches, counted.wins) =
                    (counted.matches.max(matches), counted.wins.max(wins));
            }
        }
        known.retain(|device, _| Some(device) != self.device.as_ref());
        self.from_others = known;
    }
}
