//! Adding up tallies from several devices without counting a match twice.
//!
//! Tallies outlive the matches that they count, so ids can't tell what has been added. Instead
//! each device has a name, and remembers how much of its totals came from each other device.
//! A match that was backed up unfinished may end on several devices, so it is a share of its own.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Finished, History, Tally};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TallyShares {
    /// Chosen at the first backup.
    device: Option<String>,
    /// By the name of a device, or the id of a match that travelled.
    from_others: BTreeMap<String, History>,
    /// The ids of matches that were in a backup before they ended.
    travelling: BTreeSet<String>,
}

impl TallyShares {
    pub(crate) fn name_device(&mut self, name: &str) {
        self.device.get_or_insert_with(|| name.to_owned());
    }

    pub(crate) fn let_travel(&mut self, id: String) {
        self.travelling.insert(id);
    }

    /// Whether the match with this id travelled, and has ended here or elsewhere.
    pub(crate) fn has_counted(&self, id: &str) -> bool {
        self.from_others.contains_key(id)
    }

    /// Keeps a match that travelled out of this device's own share.
    pub(crate) fn count(&mut self, finished: &Finished) {
        if self.travelling.remove(&finished.id) {
            self.from_others.entry(finished.id.clone()).or_default().count(finished);
        }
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
        // Totals that have been lost, as with a damaged profile, no longer hold those shares.
        let is_held = |share: &Tally| {
            let of_mode = totals.tallies_of(&share.mode);
            of_mode.iter().any(|total| total.group == share.group && total.matches >= share.matches)
        };
        self.from_others.retain(|_, share| share.tallies.iter().all(is_held));
        self.travelling.extend(theirs.travelling.iter().cloned());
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
        self.travelling.retain(|id| !known.contains_key(id));
        self.from_others = known;
    }
}
