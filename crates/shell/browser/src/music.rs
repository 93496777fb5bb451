//! When the band plays, and what the pages ask of it.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

pub use band::{Mood, Piece};
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::audio::{self, Mixer};
use crate::fetch::Fetch;
use crate::{attention, settings};

/// What the band is to play now.
pub struct Request {
    pub(crate) mood: Mood,
    pub(crate) holds_breath: bool,
    pub(crate) loudness: f32,
}

type Reading = Arc<dyn Fn() -> Mood + Send + Sync>;

/// A little less than a block of the band's samples lasts.
const TICK_MS: u32 = 30;

thread_local! {
    /// How many components on screen have a band of their own.
    static WELCOMES: ArcRwSignal<u32> = ArcRwSignal::new(0);
    /// The last one counts, so a booked table outranks the page that booked it.
    static MOODS: RefCell<Vec<Reading>> = const { RefCell::new(Vec::new()) };
    static HOLDS_BREATH: Cell<bool> = const { Cell::new(false) };
    static TICKER: Cell<Option<Interval>> = const { Cell::new(None) };
}

/// `bandstand` leads to [`crate::bandstand::perform`], and is fetched when it is first to be heard.
pub fn install(bandstand: Fetch<fn(Request)>) {
    Effect::new(move || {
        if loudness() == 0.0 {
            TICKER.set(None);
            return audio::with_mixer(Mixer::fade_out);
        }
        spawn_local(async move {
            // If it doesn't come, play goes on in silence until the next page or setting asks again.
            if let Ok(perform) = bandstand().await
                && untrack(loudness) > 0.0
            {
                HOLDS_BREATH.set(false);
                let tick = move || perform(untrack(request));
                TICKER.set(TICKER.take().or_else(|| Some(Interval::new(TICK_MS, tick))));
            }
        });
    });
}

/// Has the band follow `mood`, in place of the club's theme, while the calling component lives.
pub fn follow(mood: impl Fn() -> Mood + Send + Sync + 'static) {
    follow_reading(Arc::new(mood));
}

fn follow_reading(reading: Reading) {
    MOODS.with_borrow_mut(|moods| moods.push(Arc::clone(&reading)));
    on_cleanup(move || MOODS.with_borrow_mut(|all| all.retain(|it| !Arc::ptr_eq(it, &reading))));
}

/// Stops the band for a moment, before a card turns.
pub fn hold_breath() {
    HOLDS_BREATH.set(true);
}

/// Counts the page as one with a band of its own, while the calling component lives.
pub(crate) fn welcome() {
    WELCOMES.with(|welcomes| welcomes.update(|count| *count += 1));
    on_cleanup(|| WELCOMES.with(|welcomes| welcomes.update(|count| *count -= 1)));
}

/// Reactive.
fn loudness() -> f32 {
    if !audio::is_awake() || attention::is_hidden() {
        return 0.0;
    }
    settings::current().music_loudness(WELCOMES.with(Get::get) > 0)
}

fn request() -> Request {
    let mood = MOODS.with_borrow(|moods| moods.last().map(|read| read())).unwrap_or_default();
    Request { mood, holds_breath: HOLDS_BREATH.take(), loudness: loudness() }
}
