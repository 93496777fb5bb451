//! The loop that shows events one by one, lets bots move and waits for the player.

use std::pin::pin;

use futures::future::{abortable, select};
use gloo_timers::future::TimeoutFuture;
use leptos::task::spawn_local;
use shell_model::{Next, PlayState, PlayStatus, Speed};

use super::until::until;
use super::{PendingEvent, Session};
use crate::{Page, attention, browser, input};
use leptos::prelude::*;

/// How long the loop may run before it lets the browser draw and take input.
const SLICE_MS: f64 = 8.0;

impl<P: Page> Session<P> {
    /// Runs the match, with `show` presenting each event, for as long as the calling component
    /// lives. An event counts as shown when `show` returns, so a reload presents it again.
    pub fn present(self, show: impl AsyncFnMut(PendingEvent<P>) + 'static) {
        let (run, handle) = abortable(async move {
            select(pin!(until(move || !self.is_live())), pin!(self.run(show))).await;
        });
        on_cleanup(move || handle.abort());
        spawn_local(async { _ = run.await });
    }

    async fn run(self, mut show: impl AsyncFnMut(PendingEvent<P>)) {
        let mut slice_began = browser::now();
        while untrack(|| self.is_live()) {
            let next = self.playback.read_value().next();
            match next {
                Next::Show { event, after, is_last } => {
                    if is_last {
                        self.change_state(PlayState::paced);
                    }
                    let pending = PendingEvent::new(self, event, after);
                    if !untrack(|| self.is_skipping()) {
                        self.store();
                        until(|| !attention::is_away()).await;
                        let skipped = until(move || self.is_skipping());
                        select(pin!(skipped), pin!(show(pending.clone()))).await;
                    }
                    pending.land();
                    self.playback.write_value().mark_shown();
                }
                Next::AskBot(seat) => {
                    browser::measured("bots", || self.playback.write_value().play_bot(seat));
                }
                Next::AskPlayer => {
                    self.store();
                    self.catch_up();
                    self.wait_for_player(PlayStatus::AwaitingMove).await;
                }
                Next::Finish => {
                    self.catch_up();
                    self.finish();
                }
            }
            if browser::now() - slice_began > SLICE_MS {
                TimeoutFuture::new(0).await;
                slice_began = browser::now();
            }
        }
    }

    /// Moves that emit nothing may still have changed the view, as by passing the turn.
    fn catch_up(self) {
        let view = self.playback.read_value().view();
        if self.view.read_untracked() != view {
            self.view.set(view);
        }
    }

    pub(super) fn speed(self) -> Option<Speed> {
        self.state.try_get().map(|state| state.speed)
    }

    fn is_skipping(self) -> bool {
        self.speed() == Some(Speed::Skipping)
    }

    pub(super) async fn wait_for_player(self, status: PlayStatus) {
        if let settling @ 1.. = input::settling_ms() {
            TimeoutFuture::new(settling).await;
        }
        self.set_status(status);
        until(move || self.state.try_get().is_some_and(|it| it.status == PlayStatus::Showing))
            .await;
    }
}
