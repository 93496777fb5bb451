//! What carries over from match to match: trophies, marks, dailies and the tips already given.

use std::collections::{BTreeMap, BTreeSet};

use game_core::{Game, Match, Record, read_fields};
use serde::{Deserialize, Serialize};

use crate::tally_shares::TallyShares;
use crate::{Credit, Dailies, DailyResult, Day, Finished, Profile, Store};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u64,
    modes: BTreeMap<String, ModeProgress>,
    /// The kept matches that have had their credit, by id.
    credited: BTreeMap<String, Credited>,
    tips_given: BTreeSet<String>,
    pub tips_off: bool,
    pub(crate) shares: TallyShares,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct ModeProgress {
    trophies: BTreeSet<String>,
    marks: BTreeSet<String>,
    dailies: Dailies,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Credited {
    /// The trophies that the match was the first to earn.
    trophies: Vec<String>,
    summary: String,
}

/// A line of help for the first time that something appears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    /// It is stored, and shared by all modes, so it begins with its game's name: `last-hand/trap`.
    pub id: String,
    pub text: String,
}

impl Tip {
    pub fn new(id: impl Into<String>, text: impl Into<String>) -> Self {
        Self { id: id.into(), text: text.into() }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: 2,
            modes: BTreeMap::new(),
            credited: BTreeMap::new(),
            tips_given: BTreeSet::new(),
            tips_off: false,
            shares: TallyShares::default(),
        }
    }
}

impl Progress {
    pub const NAME: &str = "progress";

    /// The stored progress, or none at all. An entry that can't be read is set aside.
    pub fn load(store: &mut Store) -> Self {
        store.open(Self::NAME, read_fields).unwrap_or_default()
    }

    /// Changes the progress as it is stored now, so that no tab writes back an old copy.
    pub fn update<T>(store: &mut Store, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = Self::load(store);
        let mut after = before.clone();
        let outcome = change(&mut after);
        if after != before {
            store.put_json(Self::NAME, &after);
        }
        outcome
    }

    pub fn has_trophy(&self, mode: &str, id: &str) -> bool {
        self.modes.get(mode).is_some_and(|mode| mode.trophies.contains(id))
    }

    /// The trophies that the match with this id was the first to earn.
    pub fn trophies_of(&self, id: &str) -> &[String] {
        self.credited.get(id).map_or(&[], |credited| &credited.trophies)
    }

    /// How the kept match with this id went.
    pub fn summary_of(&self, id: &str) -> &str {
        self.credited.get(id).map_or("", |credited| &credited.summary)
    }

    pub fn marks(&self, mode: &str) -> BTreeSet<String> {
        self.modes.get(mode).map(|mode| mode.marks.clone()).unwrap_or_default()
    }

    pub fn dailies(&self, mode: &str) -> Dailies {
        self.modes.get(mode).map(|mode| mode.dailies.clone()).unwrap_or_default()
    }

    /// The first of `tips` that is still to be given.
    pub fn next_tip<'a>(&self, tips: &'a [Tip]) -> Option<&'a Tip> {
        tips.iter().find(|tip| !self.tips_off && !self.has_given(tip))
    }

    pub fn has_given(&self, tip: &Tip) -> bool {
        self.tips_given.contains(&tip.id)
    }

    pub fn mark_tip_given(&mut self, id: &str) {
        self.tips_given.insert(id.to_owned());
    }

    /// Whether any of a mode's kept matches is still to have its credit.
    pub fn is_behind(&self, mode: &str, recent: &[Finished]) -> bool {
        recent.iter().any(|it| it.mode == mode && !self.credited.contains_key(&it.id))
    }

    /// Gives each kept match of `G` its credit, once, oldest first. That covers matches from
    /// before there was any credit to give, and those restored from another device.
    pub fn catch_up<G: Game>(store: &mut Store, credit: fn(&Match<G>) -> Credit) {
        let recent = Profile::load(store).history.recent;
        let mut progress = Self::load(store);
        if !progress.is_behind(G::MODE, &recent) {
            return;
        }
        progress.credited.retain(|id, _| recent.iter().any(|finished| finished.id == *id));
        for finished in recent.iter().rev().filter(|finished| finished.mode == G::MODE) {
            if !progress.credited.contains_key(&finished.id) {
                let record = finished.document(store).and_then(|it| Record::<G>::read(&it));
                let played = record.and_then(|record| Match::replay(&record, &mut |_, _| {}));
                let credited = played.ok().filter(Match::is_over).map(|played| {
                    let day = finished.daily.then(|| Day::of_seed(G::MODE, played.record().seed));
                    progress.credit(finished, day.flatten(), credit(&played))
                });
                progress.credited.insert(finished.id.clone(), credited.unwrap_or_default());
            }
        }
        store.put_json(Self::NAME, &progress);
    }

    fn credit(&mut self, finished: &Finished, daily: Option<Day>, credit: Credit) -> Credited {
        if let Some(day) = daily {
            self.add_daily(day, finished);
        }
        let mode = self.mode_mut(&finished.mode);
        if let Some(result) = mode.dailies.of_match(&finished.id) {
            result.summary.clone_from(&credit.summary);
        }
        mode.marks.extend(credit.marks);
        let trophies = credit.trophies.into_iter().map(str::to_owned);
        let trophies = trophies.filter(|id| mode.trophies.insert(id.clone())).collect();
        Credited { trophies, summary: credit.summary }
    }

    /// Notes a match that has just ended, and says whether it counts.
    pub(crate) fn admit(&mut self, finished: &Finished, daily: Option<Day>) -> bool {
        let counts = !self.shares.has_counted(&finished.id)
            && daily.is_none_or(|day| self.add_daily(day, finished));
        if counts {
            self.shares.count(finished);
        }
        counts
    }

    /// False if that date's daily already has a result from another match.
    fn add_daily(&mut self, day: Day, finished: &Finished) -> bool {
        let dailies = &mut self.mode_mut(&finished.mode).dailies;
        let id = finished.id.clone();
        dailies.add(day, DailyResult { id, won: finished.won, summary: String::new() });
        dailies.on(day).is_some_and(|result| result.id == finished.id)
    }

    /// Adds all that `other` has and this lacks, apart from its shares of the tallies.
    pub(crate) fn merge(&mut self, other: Self) {
        for (name, theirs) in other.modes {
            let ours = self.mode_mut(&name);
            ours.trophies.extend(theirs.trophies);
            ours.marks.extend(theirs.marks);
            ours.dailies.merge(theirs.dailies);
        }
        self.tips_given.extend(other.tips_given);
    }

    fn mode_mut(&mut self, mode: &str) -> &mut ModeProgress {
        self.modes.entry(mode.to_owned()).or_default()
    }
}
