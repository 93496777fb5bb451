//! One event on its way to the screen.

use std::cell::Cell;
use std::pin::pin;
use std::rc::Rc;

use futures::future::select;
use gloo_timers::future::TimeoutFuture;

use super::director::until;
use super::{Session, Speed, Status};
use crate::prelude::*;
use crate::shell::page::{Seen, View};
use crate::shell::{Page, attention, settings};

/// An event to present. Until it lands, the session shows the state before it.
pub(crate) struct Beat<P: Page> {
    pub(crate) event: Seen<P>,
    pub(crate) after: View<P>,
    session: Session<P>,
    landed: Rc<Cell<bool>>,
}

impl<P: Page> Beat<P> {
    pub(super) fn new(session: Session<P>, event: Seen<P>, after: View<P>) -> Self {
        Self { event, after, session, landed: Rc::default() }
    }

    /// Waits for what takes `ms` at the normal pace, and then for the player to be looking.
    pub(crate) async fn wait(&self, ms: u32) {
        let speed = self.session.speed;
        if let ms @ 1.. = untrack(settings::pace).scale(ms) {
            let hurried = until(move || speed.try_get() == Some(Speed::Hurrying));
            select(pin!(hurried), TimeoutFuture::new(ms)).await;
        }
        until(|| !attention::is_away()).await;
    }

    /// Puts the event in the session's view and log. It lands by itself if this is never called.
    pub(crate) fn land(&self) {
        if !self.landed.replace(true) {
            self.session.seen.write().push(self.event.clone());
            self.session.view.set(self.after.clone());
        }
    }

    /// Waits for [`Session::proceed`].
    pub(crate) async fn hold(&self) {
        self.session.wait_for_player(Status::Held).await;
    }
}

impl<P: Page> Clone for Beat<P> {
    fn clone(&self) -> Self {
        let (event, after) = (self.event.clone(), self.after.clone());
        Self { event, after, session: self.session, landed: Rc::clone(&self.landed) }
    }
}
