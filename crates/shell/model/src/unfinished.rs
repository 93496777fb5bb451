//! A mode's unfinished sittings, as far as they can be known without its rules.
//!
//! A mode has one slot for ordinary play, and one for each daily, so that a daily never has to
//! make way and can't be begun twice.

use game_core::Seed;

use crate::daily::{Daily, Go};
use crate::save::StoredSave;
use crate::store::Store;
use crate::stored_options::StoredOptions;
use crate::utc_day::UtcDay;

#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    /// The name that it is stored under.
    pub slot: String,
    pub id: String,
    pub daily: Option<Daily>,
    /// Empty if it was saved before format 3, until its mode is next loaded.
    pub how_far: String,
    pub setup: StoredOptions,
    pub seed: Option<Seed>,
    pub moves: usize,
}

impl Unfinished {
    /// The most dailies that a mode keeps under way.
    const DAILIES_KEPT: usize = 10;

    /// The name of a mode's slot for the daily of `day`, or for ordinary play.
    pub fn slot(mode: &str, day: Option<UtcDay>) -> String {
        day.map_or_else(|| mode.to_owned(), |day| format!("{mode}/daily/{day}"))
    }

    /// Whether a slot holds anything, which takes no reading to tell.
    pub fn is_in(store: &Store, slot: &str) -> bool {
        store.get(slot).is_some()
    }

    /// What a slot holds. A save that can't be read is set aside.
    pub fn in_slot(store: &mut Store, slot: &str) -> Option<Self> {
        let save = store.open(slot, StoredSave::read)?;
        Some(Self {
            slot: slot.to_owned(),
            daily: save.go_at_daily(),
            setup: StoredOptions(save.record["setup"].clone()),
            seed: save.record["seed"].as_str().and_then(|seed| seed.parse().ok()),
            moves: save.moves().len(),
            id: save.id,
            how_far: save.how_far,
        })
    }

    /// The ordinary one first, then the dailies from the latest date back.
    pub fn all(store: &mut Store, mode: &str) -> Vec<Self> {
        let mut slots = store.names_in(&format!("{mode}/daily/"));
        slots.push(mode.to_owned());
        slots.iter().rev().filter_map(|slot| Self::in_slot(store, slot)).collect()
    }

    /// What "Resume" goes on with. A daily begun before yesterday waits under its date.
    pub fn to_resume(store: &mut Store, mode: &str, today: UtcDay) -> Option<Self> {
        let is_recent = |daily: Daily| daily.begun.0.saturating_add(1) >= today.0;
        Self::all(store, mode)
            .into_iter()
            .find(|it| it.slot == mode || it.daily.is_some_and(is_recent))
    }

    /// What playing the daily of `day` would count for, whether it is resumed or begun.
    pub fn go_at(store: &mut Store, mode: &str, day: UtcDay, today: UtcDay) -> Go {
        let begun = Self::in_slot(store, &Self::slot(mode, Some(day)));
        let daily = begun.as_ref().and_then(|it| it.daily).unwrap_or(Daily { day, begun: today });
        store.ledger().dailies(mode).go(daily, begun.as_ref().map_or("", |it| &it.id))
    }

    /// The slot of the sitting that has to make way for a new one, if any has.
    pub(crate) fn in_the_way(store: &mut Store, mode: &str, day: Option<UtcDay>) -> Option<String> {
        if day.is_none() {
            return Some(mode.to_owned());
        }
        let mut dailies = Self::all(store, mode);
        dailies.retain(|it| it.slot != mode);
        let is_crowded = dailies.len() >= Self::DAILIES_KEPT;
        let oldest = dailies.into_iter().rev().min_by_key(|it| it.daily.map(|daily| daily.begun));
        oldest.filter(|_| is_crowded).map(|it| it.slot)
    }
}
