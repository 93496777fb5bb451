//! A match on screen.

mod event_loop;
mod keeper;
mod pending_event;
mod until;

use std::collections::BTreeSet;

use game_core::{Game, Level, Match, Seat, Turn};
use leptos::prelude::*;
use shell_model::{Go, Pace, PlayState, PlayStatus, Playback, Superseded, UtcDay};

pub(crate) use self::keeper::Keeper;
pub use self::pending_event::PendingEvent;
use crate::page::{Move, PageSave, Seen, Setup, View, credit};
use crate::{Page, input, settings, storage};

/// A match as far as the screen has got, and the player's ways to act in it.
///
/// It gives out only what seat 0 may know, until the match is finished.
pub struct Session<P: Page> {
    pub view: RwSignal<View<P>>,
    /// The events shown so far, oldest first.
    pub seen: RwSignal<Vec<Seen<P>>>,
    /// Saved whenever they change.
    pub notes: RwSignal<P::Notes>,
    legal: RwSignal<Vec<Move<P>>>,
    state: RwSignal<PlayState>,
    playback: StoredValue<Playback<P::Game, P::Looks, P::Notes>>,
    keeper: StoredValue<Keeper<P::Game>>,
}

impl<P: Page> Session<P> {
    pub(crate) fn open(keeper: Keeper<P::Game>, save: PageSave<P>) -> Self {
        let notes = RwSignal::new(save.notes.clone());
        let (playback, view, seen) = Playback::open(save);
        let session = Self {
            view: RwSignal::new(view),
            seen: RwSignal::new(seen),
            notes,
            legal: RwSignal::default(),
            state: RwSignal::default(),
            playback: StoredValue::new(playback),
            keeper: StoredValue::new(keeper),
        };
        session.store();
        let annotations = move || (notes.get(), settings::link_pace());
        Effect::watch(annotations, move |latest, _, _| session.annotate(latest.clone()), false);
        storage::on_change_elsewhere(move || session.keep(|keeper, _| keeper.check()));
        session
    }

    fn annotate(self, (notes, pace): (P::Notes, Option<Pace>)) {
        self.playback.update_value(|it| (it.save.notes, it.save.pace) = (notes, pace));
        self.store();
    }

    /// The player's moves: none unless the screen has caught up and they are to act. Reactive.
    pub fn legal(self) -> Vec<Move<P>> {
        self.legal.get()
    }

    /// Whether `action` is among [`Session::legal`]. Reactive.
    pub fn allows(self, action: Move<P>) -> bool {
        self.legal.read().contains(&action)
    }

    /// Whether an event is waiting for [`Session::proceed`]. Reactive.
    pub fn is_held(self) -> bool {
        self.state.get().status == PlayStatus::Held
    }

    /// Whether the match is over and its last event has been shown. Reactive.
    pub fn is_finished(self) -> bool {
        self.state.get().status == PlayStatus::Finished
    }

    pub(crate) fn is_superseded(self) -> bool {
        self.state.get().status == PlayStatus::Superseded
    }

    pub fn setup(self) -> Setup<P> {
        self.playback.read_value().save.played.record().setup.clone()
    }

    pub fn opponents(self) -> Level {
        self.playback.read_value().save.played.record().opponents
    }

    pub fn looks(self) -> P::Looks {
        self.playback.read_value().save.looks.clone()
    }

    /// The date of the daily that this is, if it is one.
    pub fn daily(self) -> Option<UtcDay> {
        self.playback.read_value().save.daily.map(|daily| daily.day)
    }

    /// What it counts for. Reactive.
    pub fn go(self) -> Go {
        let save = &self.playback.read_value().save;
        // A booked table counts for the page that booked it.
        let is_own = matches!(*self.keeper.read_value(), Keeper::Slot(..));
        let is_arranged = is_own && P::is_arranged(&save.played.record().setup);
        match save.daily {
            _ if save.guided || is_arranged => Go::Practice,
            Some(daily) => storage::ledger(|it| it.dailies(P::Game::MODE).go(daily, &save.id)),
            None => Go::Counts,
        }
    }

    /// The [`Page::marks`] that other sittings have left, also once this one has ended. Reactive.
    pub fn marks_before(self) -> BTreeSet<String> {
        storage::ledger(|ledger| ledger.marks_without(P::Game::MODE, &self.id()))
    }

    /// Whether this is the match of [`Page::guided`].
    pub fn is_guided(self) -> bool {
        self.playback.read_value().save.guided
    }

    /// The whole match, secrets and all, once it is over.
    pub fn played(self) -> Option<Match<P::Game>> {
        let played = &self.playback.read_value().save.played;
        played.is_over().then(|| played.clone())
    }

    pub(crate) fn id(self) -> String {
        self.playback.read_value().save.id.clone()
    }

    pub(crate) fn with_save<T>(self, read: impl FnOnce(&PageSave<P>) -> T) -> T {
        read(&self.playback.read_value().save)
    }

    /// Counts a hint, in a game whose hints are no moves.
    pub fn note_hint(self) {
        self.playback.write_value().save.note_hint();
        self.store();
    }

    /// Makes the player's move if it is legal now, and says whether it was.
    pub fn play(self, action: Move<P>) -> bool {
        let allowed = untrack(|| self.allows(action));
        if allowed {
            input::commit();
            self.set_status(PlayStatus::Showing);
            self.playback.write_value().play(action);
            self.store();
        }
        allowed
    }

    /// Makes a move that needs no presenting, such as a mark on a puzzle. Its events land before
    /// this returns, and the next move may follow straight away.
    pub fn play_at_once(self, action: Move<P>) -> bool {
        let allowed = untrack(|| self.allows(action));
        if allowed {
            let landed =
                self.playback.write_value().play_and_show(&[Turn { seat: Seat::PLAYER, action }]);
            self.seen.write().extend(landed);
            self.view.set(self.playback.read_value().view());
            self.legal.set(self.playback.read_value().legal_moves());
            self.store();
            if self.legal.read_untracked().is_empty() {
                self.set_status(PlayStatus::Showing);
            }
        }
        allowed
    }

    /// For a page that makes every seat's moves itself, and never calls [`Session::present`]. The
    /// moves must be legal. Their events land before this returns, and the match is saved, or
    /// counted if it is over. With no moves, it brings a session that was just opened up to date.
    pub fn relay(self, turns: &[Turn<Move<P>>]) {
        if !untrack(|| self.is_live()) {
            return;
        }
        let landed = self.playback.write_value().play_and_show(turns);
        self.seen.write().extend(landed);
        self.view.set(self.playback.read_value().view());
        if self.playback.read_value().save.played.is_over() {
            self.finish();
        } else {
            self.store();
        }
    }

    /// Reads the whole match, secrets and all, for a page that makes every seat's moves itself.
    pub fn with_match<T>(self, read: impl FnOnce(&Match<P::Game>) -> T) -> T {
        read(&self.playback.read_value().save.played)
    }

    /// Goes on from a held event.
    pub fn proceed(self) {
        if untrack(|| self.is_held()) {
            input::commit();
            self.set_status(PlayStatus::Showing);
        }
    }

    /// Cuts waits short until the next hold or the player's next move.
    pub fn hurry(self) {
        self.change_state(PlayState::hurried);
    }

    /// Lands every event at once, for a player who has no more moves. The event on screen is cut
    /// off where it is, and only the match's last one is presented.
    pub fn skip_to_end(self) {
        input::commit();
        self.change_state(PlayState::skipping);
    }

    /// A setup screen reaches this, so it must not reach the rules.
    pub(crate) fn close(self) {
        self.legal.try_update(Vec::clear);
        self.state.try_update(|state| *state = state.with_status(PlayStatus::Closed));
    }

    fn is_live(self) -> bool {
        self.state.try_get().is_some_and(PlayState::is_live)
    }

    fn set_status(self, status: PlayStatus) {
        self.change_state(|state| state.with_status(status));
    }

    fn change_state(self, change: impl FnOnce(PlayState) -> PlayState) {
        let Some(before) = self.state.try_get_untracked() else { return };
        let after = change(before);
        if after == before {
            return;
        }
        if after.status == PlayStatus::AwaitingMove {
            self.legal.set(self.playback.read_value().legal_moves());
        } else if before.status == PlayStatus::AwaitingMove {
            self.legal.set(Vec::new());
        }
        self.state.set(after);
    }

    fn finish(self) {
        self.keep(|keeper, save| keeper.finish(save, credit::<P>));
        storage::notify();
        self.set_status(PlayStatus::Finished);
    }

    fn store(self) {
        self.playback.update_value(|it| it.save.how_far = P::how_far(it.shown_round()));
        self.keep(Keeper::store);
    }

    /// Works with the stored match, and stops if another tab turns out to have taken it over.
    fn keep(self, work: impl FnOnce(&mut Keeper<P::Game>, &PageSave<P>) -> Result<(), Superseded>) {
        if untrack(|| self.is_live()) {
            let outcome = work(&mut self.keeper.write_value(), &self.playback.read_value().save);
            if outcome == Err(Superseded) {
                self.set_status(PlayStatus::Superseded);
            }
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
        self.state == other.state
    }
}
