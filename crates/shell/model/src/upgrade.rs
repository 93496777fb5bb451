//! Turning the profile and the progress of formats 1 and 2 into preferences and ledger lines.
//!
//! Those formats stored totals, which outlive the matches that they count. Each browser had a
//! name, and remembered how much of its totals came from each other one. So each browser's share
//! becomes its starting balance, and however many backups bring it, it is counted once.

use std::collections::{BTreeMap, BTreeSet};

use game_core::{LoadError, Seed, read_fields, read_json};
use serde::Deserialize;
use serde_json::Value;

use crate::ledger::sitting::{Balance, End, More, Sitting};
use crate::ledger::totals::ALL;
use crate::preferences::Preferences;
use crate::records;
use crate::store::{SetAside, Store, parse_versioned};
use crate::stored_options::StoredOptions;
use crate::utc_day::UtcDay;

pub(crate) const PROFILE: &str = "profile";
pub(crate) const PROGRESS: &str = "progress";
const WARNING_OF_DELETION: &str = "storage";
/// They were tallied by opponents all the same.
const MODES_WITHOUT_OPPONENTS: [&str; 2] = ["long-night", "cases"];

#[derive(Default, Deserialize)]
struct Profile {
    #[serde(default)]
    choices: BTreeMap<String, StoredOptions>,
    history: Played,
    #[serde(default)]
    settings: StoredOptions,
}

#[derive(Default, Deserialize)]
struct Played {
    /// Newest first.
    recent: Vec<Listed>,
    tallies: Vec<Counter>,
}

#[derive(Deserialize)]
struct Listed {
    #[serde(default)]
    daily: bool,
    ended_unix_ms: u64,
    game: String,
    id: String,
    #[serde(default)]
    looks: StoredOptions,
    opponents: String,
    players: u32,
    role: Option<String>,
    rounds: u32,
    won: bool,
}

#[derive(Deserialize)]
struct Counter {
    game: String,
    group: String,
    matches: u32,
    wins: u32,
    streak: u32,
    best_streak: u32,
}

#[derive(Default, Deserialize)]
struct Progress {
    modes: BTreeMap<String, Earned>,
    credited: BTreeMap<String, Credited>,
    tips_given: Vec<String>,
    tips_off: bool,
    shares: Shares,
}

#[derive(Deserialize)]
struct Earned {
    trophies: Vec<String>,
    marks: Vec<String>,
    /// By the day's number.
    dailies: BTreeMap<u32, DailyResult>,
}

#[derive(Deserialize)]
struct DailyResult {
    id: String,
    won: bool,
    summary: String,
}

#[derive(Deserialize)]
struct Credited {
    trophies: Vec<String>,
    summary: String,
}

#[derive(Default, Deserialize)]
struct Shares {
    /// Chosen at the first backup.
    device: Option<String>,
    /// By the name of a browser, or the id of a match that was backed up unfinished.
    from_others: BTreeMap<String, Played>,
}

/// Whether [`upgrade`] has anything to do.
pub fn needs_upgrade(store: &Store) -> bool {
    let may_come_back = |item: &SetAside| {
        [PROFILE, PROGRESS, Preferences::NAME].contains(&item.name.as_str())
            && parse_versioned(&item.text).is_ok()
    };
    [PROFILE, PROGRESS].iter().any(|name| store.get(name).is_some())
        || store.set_aside().iter().any(may_come_back)
}

/// Names what is wrong with the profile or the progress in an older backup.
pub(crate) fn check(name: &str, json: &Value) -> Result<(), LoadError> {
    match name {
        PROFILE => read_fields::<Profile>(json).map(drop),
        PROGRESS => read_fields::<Progress>(json).map(drop),
        _ => Err(LoadError::Field("name")),
    }
}

/// The old entries go only once all that they held is stored anew. Doing it twice adds nothing.
pub fn upgrade(store: &mut Store) {
    bring_back(store);
    let profile: Profile = store.open(PROFILE, read_fields).unwrap_or_default();
    let progress: Progress = store.open(PROGRESS, read_fields).unwrap_or_default();

    let mut lines = balances(&profile.history, &progress);
    lines.extend(profile.history.recent.iter().rev().map(|it| listed(it, &progress, store)));
    lines.extend(unlisted_dailies(&profile.history, &progress));
    store.join(&lines.iter().map(String::as_str).collect::<Vec<_>>());

    for Listed { id, looks, .. } in &profile.history.recent {
        let name = records::name(id);
        if let Some(record) = store.get(&name).and_then(|text| read_json(&text).ok()) {
            store.put(&name, Some(records::to_keep(record, looks, 0)));
        }
    }

    let mut old = Preferences::default();
    (old.settings, old.choices, old.tips_off) =
        (profile.settings, profile.choices, progress.tips_off);
    old.tips_given.extend(progress.tips_given);
    let was_warned = old.tips_given.remove(WARNING_OF_DELETION);
    Preferences::update(store, |preferences| {
        preferences.adopt(&old);
        preferences.warned_of_deletion |= was_warned;
    });

    if store.is_all_stored() {
        store.remove(PROFILE);
        store.remove(PROGRESS);
    }
}

/// Takes back what an older release set aside as newer.
fn bring_back(store: &mut Store) {
    for item in store.set_aside() {
        let Ok(json) = parse_versioned(&item.text) else { continue };
        if item.name == Preferences::NAME
            && let Ok(theirs) = read_fields(&json)
        {
            Preferences::update(store, |preferences| preferences.adopt(&theirs));
        } else if check(&item.name, &json).is_ok() && store.get(&item.name).is_none() {
            store.put(&item.name, Some(item.text.clone()));
        } else {
            continue;
        }
        if store.is_all_stored() {
            store.discard(&item);
        }
    }
}

/// A line for each mode of each browser. This one's also has the streaks, trophies and marks.
fn balances(played: &Played, Progress { modes, shares, .. }: &Progress) -> Vec<String> {
    // A browser without a name was never backed up, so any that no other has will do.
    let oldest = played.recent.last().map_or("", |listed| &listed.id);
    let own_name = shares.device.clone().unwrap_or_else(|| format!("before-{oldest}"));
    let others = || shares.from_others.values().flat_map(|share| &share.tallies);
    let mut names = BTreeSet::new();
    names.extend(played.tallies.iter().chain(others()).map(|it| &*it.game));
    names.extend(modes.keys().map(String::as_str));

    let mut lines = Vec::new();
    for mode in names {
        let mut own = More::default();
        for total in counters(played, mode) {
            let mut balance = Balance { streak: Some(total.streak), ..total.balance() };
            for theirs in others().filter(|it| it.game == mode && it.group == total.group) {
                balance.matches = balance.matches.saturating_sub(theirs.matches);
                balance.wins = balance.wins.saturating_sub(theirs.wins);
            }
            own.balance.push(balance);
        }
        if let Some(earned) = modes.get(mode) {
            (own.trophies, own.marks) = (earned.trophies.clone(), earned.marks.clone());
        }
        let newest = played.recent.iter().find(|listed| listed.game == mode);
        let mut sources = vec![(&own_name, newest.map_or(0, |it| it.ended_unix_ms), own)];
        for (name, share) in &shares.from_others {
            let balance = counters(share, mode).map(Counter::balance).collect();
            sources.push((name, 0, More { balance, ..More::default() }));
        }
        for (id, unix_ms, more) in sources.into_iter().filter(|it| it.2 != More::default()) {
            let sitting =
                Sitting { mode, id, unix_ms, end: End::Balance, more, ..Sitting::default() };
            lines.push(sitting.to_string());
        }
    }
    lines
}

fn counters<'a>(played: &'a Played, mode: &'a str) -> impl Iterator<Item = &'a Counter> {
    let applies = move |group| group == ALL || !MODES_WITHOUT_OPPONENTS.contains(&mode);
    played.tallies.iter().filter(move |it| it.game == mode && applies(&it.group))
}

impl Counter {
    fn balance(&self) -> Balance {
        let Self { matches, wins, best_streak, .. } = *self;
        Balance { group: self.group.clone(), matches, wins, streak: None, best_streak }
    }
}

fn listed(listed: &Listed, progress: &Progress, store: &Store) -> String {
    let Listed { game: mode, id, .. } = listed;
    let credited = progress.credited.get(id);
    let mut dailies = progress.modes.get(mode).into_iter().flat_map(|earned| &earned.dailies);
    let day = dailies.find(|(_, result)| result.id == *id).map(|(&day, _)| UtcDay(day));
    let undated = || UtcDay::of_seed(mode, seed_of(store, id).filter(|_| listed.daily)?);
    let has_opponents = !MODES_WITHOUT_OPPONENTS.contains(&mode.as_str());
    let sitting = Sitting {
        mode,
        id,
        unix_ms: listed.ended_unix_ms,
        end: End::of_result(listed.won),
        opponents: if has_opponents { &listed.opponents } else { "" },
        role: listed.role.as_deref().unwrap_or_default(),
        seats: listed.players,
        round: listed.rounds,
        summary: credited.map_or("", |it| &it.summary),
        more: More {
            day: day.or_else(undated),
            trophies: credited.map(|it| it.trophies.clone()).unwrap_or_default(),
            carried: true,
            uncredited: credited.is_none(),
            ..More::default()
        },
    };
    sitting.to_string()
}

/// Format 1 kept no date with a daily, so that has to be found from its seed.
fn seed_of(store: &Store, id: &str) -> Option<Seed> {
    read_json(&store.get(&records::name(id))?).ok()?["seed"].as_str()?.parse().ok()
}

fn unlisted_dailies(played: &Played, progress: &Progress) -> Vec<String> {
    let mut lines = Vec::new();
    for (mode, earned) in &progress.modes {
        for (&day, DailyResult { id, won, summary }) in &earned.dailies {
            if played.recent.iter().all(|listed| listed.id != *id) {
                let (day, end) = (UtcDay(day), End::of_result(*won));
                let more = More { day: Some(day), carried: true, ..More::default() };
                let unix_ms = day.start_unix_ms();
                let sitting =
                    Sitting { mode, id, unix_ms, end, summary, more, ..Sitting::default() };
                lines.push(sitting.to_string());
            }
        }
    }
    lines
}
