//! One event on its way to the screen.

use std::cell::Cell;
use std::pin::pin;
use std::rc::Rc;

use futures::future::select;
use gloo_timers::future::TimeoutFuture;

use super::Session;
use super::until::until;
use crate::page::{Seen, View};
use crate::{Page, attention, settings};
use leptos::prelude::*;
use shell_model::{PlayStatus, Speed};

/// An event to present. Until it lands, the session shows the state before it.
pub struct PendingEvent<P: Page> {
    pub event: Seen<P>,
    pub after: View<P>,
    session: Session<P>,
    landed: Rc<Cell<bool>>,
}

impl<P: Page> PendingEvent<P> {
    pub(super) fn new(session: Session<P>, event: Seen<P>, after: View<P>) -> Self {
        Self { event, after, session, landed: Rc::default() }
    }

    /// Waits for what takes `ms` at the normal pace, and then for the player to be looking.
    pub async fn wait(&self, ms: u32) {
        let session = self.session;
        if let ms @ 1.. = untrack(settings::pace).scale(ms) {
            let hurried = until(move || session.speed() == Some(Speed::Hurrying));
            select(pin!(hurried), TimeoutFuture::new(ms)).await;
        }
        until(|| !attention::is_away()).await;
    }

    /// Puts the event in the session's view and log. It lands by itself if this is never called.
    pub fn land(&self) {
        if !self.landed.replace(true) {
            self.session.seen.write().push(self.event.clone());
            self.session.view.set(self.after.clone());
        }
    }

    /// Waits for [`Session::proceed`].
    pub async fn hold(&self) {
        self.session.wait_for_player(PlayStatus::Held).await;
    }
}

impl<P: Page> Clone for PendingEvent<P> {
    fn clone(&self) -> Self {
        let (event, after) = (self.event.clone(), self.after.clone());
        Self { event, after, session: self.session, landed: Rc::clone(&self.landed) }
    }
}
