//! The player's progress, as the page follows it.

use game_core::Match;
use leptos::prelude::*;
use shell_model::{Credit, Progress};

use crate::{Page, storage};

thread_local! {
    static CURRENT: ArcRwSignal<Progress> = ArcRwSignal::new(storage::with(Progress::load));
}

pub(crate) fn install() {
    storage::on_entry_change_elsewhere(Progress::NAME, reload);
}

/// Reactive.
pub fn with<T>(read: impl FnOnce(&Progress) -> T) -> T {
    CURRENT.with(|current| current.with(read))
}

pub fn mark_tip_given(id: &str) {
    update(|progress| progress.mark_tip_given(id));
}

pub(crate) fn update(change: impl FnOnce(&mut Progress)) {
    storage::with(|store| Progress::update(store, change));
    reload();
}

/// Follows a change that was made to the stored progress.
pub fn reload() {
    let stored = storage::with(Progress::load);
    if untrack(|| with(|current| *current != stored)) {
        CURRENT.with(|current| current.set(stored));
    }
}

/// Gives the page's finished matches whatever credit they haven't had.
pub(crate) fn catch_up<P: Page>() {
    storage::with(|store| Progress::catch_up(store, credit::<P>));
    reload();
}

fn credit<P: Page>(played: &Match<P::Game>) -> Credit {
    let earned = P::ACHIEVEMENTS.iter().filter(|achievement| (achievement.is_earned_by)(played));
    Credit {
        trophies: earned.map(|achievement| achievement.trophy.id).collect(),
        marks: P::marks(played),
        summary: P::summary(played),
    }
}
