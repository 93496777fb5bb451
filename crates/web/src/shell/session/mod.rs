//! A match on screen.

mod backstage;
mod beat;
mod director;

use shell_model::{SaveSlot, Superseded};
use table::{Game, Level, Match};

use self::backstage::Backstage;
pub(crate) use self::beat::Beat;
use super::page::{Move, PageSave, Seen, View};
use super::{Page, input, settings, storage};
use crate::prelude::*;

/// A match as far as the screen has got, and the player's ways to act in it.
///
/// It gives out only what seat 0 may know, until the match is finished.
pub(crate) struct Session<P: Page> {
    pub(crate) view: RwSignal<View<P>>,
    /// The events shown so far, oldest first.
    pub(crate) seen: RwSignal<Vec<Seen<P>>>,
    /// Saved whenever they change.
    pub(crate) notes: RwSignal<P::Notes>,
    legal: RwSignal<Vec<Move<P>>>,
    status: RwSignal<Status>,
    speed: RwSignal<Speed>,
    backstage: StoredValue<Backstage<P>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Showing,
    /// An event stays on screen until the player goes on.
    Held,
    AwaitingMove,
    Finished,
    /// Another tab has taken the match over.
    Superseded,
    /// The player has left it.
    Closed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Speed {
    Paced,
    /// Events are shown, but without their waits.
    Hurrying,
    /// Events land unshown.
    Skipping,
}

impl<P: Page> Session<P> {
    pub(super) fn open(slot: SaveSlot, save: PageSave<P>) -> Self {
        let notes = RwSignal::new(save.notes.clone());
        let (backstage, view, seen) = Backstage::open(slot, save);
        let session = Self {
            view: RwSignal::new(view),
            seen: RwSignal::new(seen),
            notes,
            legal: RwSignal::default(),
            status: RwSignal::new(Status::Showing),
            speed: RwSignal::new(Speed::Paced),
            backstage: StoredValue::new(backstage),
        };
        session.change(Backstage::store);
        let annotations = move || (notes.get(), settings::link_pace());
        let annotate = move || session.change(|backstage| backstage.annotate(annotations()));
        on_change(move || drop(annotations()), annotate);
        storage::on_change_elsewhere(move || session.change(|backstage| backstage.check()));
        session
    }

    /// The player's moves: none unless the screen has caught up and they are to act. Reactive.
    pub(crate) fn legal(self) -> Vec<Move<P>> {
        self.legal.get()
    }

    /// Whether `action` is among [`Session::legal`]. Reactive.
    pub(crate) fn allows(self, action: Move<P>) -> bool {
        self.legal.read().contains(&action)
    }

    /// Whether an event is waiting for [`Session::proceed`]. Reactive.
    pub(crate) fn is_held(self) -> bool {
        self.status.get() == Status::Held
    }

    /// Whether the match is over and its last event has been shown. Reactive.
    pub(crate) fn is_finished(self) -> bool {
        self.status.get() == Status::Finished
    }

    pub(super) fn is_superseded(self) -> bool {
        self.status.get() == Status::Superseded
    }

    pub(crate) fn setup(self) -> <P::Game as Game>::Setup {
        self.backstage.read_value().save.played.record().setup.clone()
    }

    pub(crate) fn opponents(self) -> Level {
        self.backstage.read_value().save.played.record().opponents
    }

    pub(crate) fn looks(self) -> P::Looks {
        self.backstage.read_value().save.looks.clone()
    }

    /// The whole match, secrets and all.
    pub(super) fn played(self) -> Match<P::Game> {
        self.backstage.read_value().save.played.clone()
    }

    /// Makes the player's move if it is legal now, and says whether it was.
    pub(crate) fn play(self, action: Move<P>) -> bool {
        let allowed = untrack(|| self.allows(action));
        if allowed {
            input::commit();
            self.set_status(Status::Showing);
            self.change(|backstage| backstage.play(action));
        }
        allowed
    }

    /// Goes on from a held event.
    pub(crate) fn proceed(self) {
        if untrack(|| self.is_held()) {
            input::commit();
            self.set_status(Status::Showing);
        }
    }

    /// Cuts waits short until the next hold or the player's next move.
    pub(crate) fn hurry(self) {
        if self.status.get_untracked() == Status::Showing {
            self.speed.set(Speed::Hurrying);
        }
    }

    /// Lands every event at once, for a player who has no more moves. The event on screen is cut
    /// off where it is, and only the match's last one is presented.
    pub(crate) fn skip_to_end(self) {
        input::commit();
        self.proceed();
        self.speed.set(Speed::Skipping);
    }

    pub(super) fn close(self) {
        self.legal.set(Vec::new());
        self.status.set(Status::Closed);
    }

    fn is_live(self) -> bool {
        let status = self.status.try_get();
        matches!(status, Some(Status::Showing | Status::Held | Status::AwaitingMove))
    }

    /// A match that has ended, in whatever way, keeps its status.
    fn set_status(self, status: Status) {
        if !untrack(|| self.is_live()) {
            return;
        }
        if status == Status::AwaitingMove {
            self.legal.set(self.backstage.read_value().legal_moves());
        } else if !self.legal.read_untracked().is_empty() {
            self.legal.set(Vec::new());
        }
        self.status.set(status);
    }

    fn change(self, step: impl FnOnce(&mut Backstage<P>) -> Result<(), Superseded>) {
        if untrack(|| self.is_live())
            && self.backstage.try_update_value(step) == Some(Err(Superseded))
        {
            self.set_status(Status::Superseded);
        }
    }
}

impl<P: Page> Clone for Session<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Page> Copy for Session<P> {}

impl<P: Page> PartialEq for Session<P> {
    fn eq(&self, other: &Self) -> bool {
        self.status == other.status
    }
}
