//! A game's place in the shell: its setup choices, its current match and its dialogs.

mod dealing;

use std::cell::Cell;
use std::collections::BTreeSet;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use game_core::{BadOption, Game, Options};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell_model::{Address, Billing, Bookmark, NewMatch, Preset, Save, StoredOptions, Unfinished};

use crate::booking::Booking;
use crate::fetch::{Fetch, NotLoaded};
use crate::page::Setup;
use crate::session::Keeper;
use crate::storage::{self, Keep};
use crate::today::today;
use crate::ui::{Notice, Overlay, hush};
use crate::{Page, PageChoices, Session, input, preferences, router, settings};

thread_local! {
    /// Whether the next venue opens on its setup screen, even if it has a match to go on with.
    static IS_SWITCHING: Cell<bool> = const { Cell::new(false) };
}

pub struct Venue<P: Page> {
    /// What the setup screen shows. Change it with [`Venue::choose`].
    pub choices: RwSignal<PageChoices<P>>,
    /// What the address asked for, until a match is begun.
    link: RwSignal<Option<Preset<Setup<P>, P::Looks>>>,
    pub(crate) dialog: RwSignal<Option<Dialog<Setup<P>>>>,
    session: RwSignal<Option<Session<P>>>,
    /// Whether an errand or a challenge is waiting for its code.
    pub(crate) is_waiting: RwSignal<bool>,
    run_errand: Fetch<RunErrand<P>>,
    state: StoredValue<State>,
    pub(crate) booker: Option<Booker>,
}

/// The page that booked this table.
#[derive(Clone, Copy)]
pub(crate) struct Booker {
    billing: StoredValue<Billing>,
    on_leave: Callback<()>,
    pub(crate) on_done: Callback<()>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Dialog<S> {
    Settings,
    Help,
    Annex,
    Review,
    StartOver(NewMatch<S>),
    /// One that came with the sheets' code.
    Overlay(Overlay),
}

/// A way to the table. It takes the rules, which a setup screen doesn't wait for.
pub(crate) enum Errand<S> {
    /// Back to what the tab last had on screen, in this slot or its own, or else as `Resume`.
    Return(String),
    Resume,
    Reopen(String),
    Begin(NewMatch<S>),
}

/// A challenge that has been opened. The next sitting answers it, if that is at its table.
pub(crate) struct Offer {
    /// As [`Page::address`] gives it.
    pub(crate) table: String,
    pub(crate) link: String,
}

/// Tells an errand from later ones, which take its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ticket(u32);

pub(crate) type RunErrand<P> =
    fn(Venue<P>, Errand<Setup<P>>, Ticket) -> LocalBoxFuture<'static, ()>;

struct State {
    owner: Owner,
    /// Owns the current session's signals, so that a visit's matches don't add up in memory.
    session_owner: Option<Owner>,
    ticket: Ticket,
    has_shown_setup: bool,
    offer: Option<Offer>,
}

impl<P: Page> Venue<P> {
    fn new(run_errand: Fetch<RunErrand<P>>) -> Self {
        let owner = Owner::current().unwrap_or_default();
        let state = State {
            owner,
            session_owner: None,
            ticket: Ticket(0),
            has_shown_setup: false,
            offer: None,
        };
        Self {
            choices: RwSignal::new(preferences::choices(P::Game::MODE)),
            link: RwSignal::default(),
            dialog: RwSignal::default(),
            session: RwSignal::default(),
            is_waiting: RwSignal::default(),
            run_errand,
            state: StoredValue::new(state),
            booker: None,
        }
    }

    /// A venue with one match and no setup screen, and so with no errands to run.
    pub(crate) fn booked(booking: Booking<P::Game>) -> (Self, Session<P>) {
        let Booking { played, place, billing, on_change, on_leave, on_done } = booking;
        let booker = Some(Booker { billing: StoredValue::new(billing), on_leave, on_done });
        let venue = Self { booker, ..Self::new(|| Box::pin(async { Err(NotLoaded) })) };
        venue.choices.write().setup = played.record().setup.clone();
        let save = Save {
            shown: place.shown,
            notes: place.notes.read(),
            pace: untrack(settings::link_pace),
            ..Save::new(String::new(), played, venue.choices.get_untracked().looks)
        };
        let session = Session::open(Keeper::Booker(on_change), save);
        venue.session.set(Some(session));
        (venue, session)
    }

    /// What a booked table says of itself. None at the mode's own.
    pub fn billing(self) -> Option<Billing> {
        self.booker.map(|booker| booker.billing.get_value())
    }

    pub fn is_booked(self) -> bool {
        self.booker.is_some()
    }

    /// Opens on the setup that the address presets, or else on the match that was on screen.
    pub(crate) fn open(address: &Address, run_errand: Fetch<RunErrand<P>>) -> Self {
        let venue = Self::new(run_errand);
        let last_slot = arrive(P::Game::MODE);
        if address.challenge.is_some() || address.presets(P::Game::MODE) {
            venue.preset(address);
        } else if let Some(slot) = last_slot {
            venue.run(Errand::Return(slot));
        }
        on_cleanup(|| leave_table(P::Game::MODE));
        venue
    }

    /// Runs an errand at once if it can be, and else as soon as the table's code is here.
    pub(crate) fn run(self, errand: Errand<Setup<P>>) {
        let ticket = self.state.write_value().next_ticket();
        let mut code = (self.run_errand)();
        let ready = (&mut code).now_or_never();
        if !matches!(ready, Some(Ok(_))) {
            self.is_waiting.set(true);
        }
        start(Box::pin(async move {
            let run_errand = if let Some(ready) = ready { ready } else { code.await };
            if let Some(run_errand) = run_errand.ok().filter(|_| self.still_wants(ticket)) {
                run_errand(self, errand, ticket).await;
            }
        }));
    }

    /// Puts off the setup screen, for work that is no errand.
    pub(crate) fn wait(self) -> Ticket {
        self.is_waiting.set(true);
        self.state.write_value().next_ticket()
    }

    pub(crate) fn still_wants(self, ticket: Ticket) -> bool {
        self.state.try_with_value(|state| state.ticket) == Some(ticket)
    }

    pub(crate) fn offer(self, offer: Offer) {
        self.state.write_value().offer = Some(offer);
    }

    pub(crate) fn take_offer(self) -> Option<Offer> {
        self.state.write_value().offer.take()
    }

    pub(crate) fn note_setup_shown(self) {
        self.state.write_value().has_shown_setup |= !untrack(|| self.is_preset());
    }

    fn preset(self, address: &Address) {
        let preset = Preset::read(address, self.choices.get_untracked().looks);
        complain(&preset.complaints);
        settings::set_link_pace(preset.pace);
        self.choices.set(preset.choices.clone());
        self.link.set(Some(preset));
    }

    /// Changes the choices, and remembers the change. What a link chose is never remembered.
    pub fn choose(self, change: impl FnOnce(&mut PageChoices<P>)) {
        let before = self.stored_choices();
        self.choices.update(change);
        remember_change(P::Game::MODE, &before, &self.stored_choices());
    }

    fn stored_choices(self) -> StoredOptions {
        StoredOptions::of(&*self.choices.read_untracked())
    }

    /// Opens the setup screen of another `mode` at this address. The table's size and the
    /// opponents go along, and its other choices stay as the player left them.
    pub fn switch_mode(self, mode: &str) {
        let mut shared = self.choices.read_untracked().list();
        shared.retain(|(name, _)| ["players", "ai"].contains(name));
        remember_change(mode, &StoredOptions::default(), &StoredOptions::listing(shared));
        IS_SWITCHING.set(true);
        router::switch_to(&Address::of_mode(P::Game::ID, mode));
    }

    /// The match on screen; none on the setup screen. Reactive.
    pub fn session(self) -> Option<Session<P>> {
        self.session.get()
    }

    /// Every one of [`Page::marks`] that the player's matches have left. Reactive.
    pub fn marks(self) -> BTreeSet<String> {
        storage::ledger(|ledger| ledger.marks(P::Game::MODE))
    }

    /// As [`Venue::marks`], without those that only the match on screen has left. Reactive.
    pub fn marks_before(self) -> BTreeSet<String> {
        self.session().map_or_else(|| self.marks(), Session::marks_before)
    }

    /// Puts the session that `open` makes on screen, in place of all else.
    pub(crate) fn seat(self, is_guided: bool, open: impl FnOnce() -> Session<P>) {
        self.to_setup();
        // A link's table is still there after the guided match.
        if !is_guided && self.link.try_update(Option::take).flatten().is_some() {
            self.choices.set(preferences::choices(P::Game::MODE));
        }
        router::settle(P::Game::ID);
        let owner = self.state.read_value().owner.child();
        if P::BACK_GOES_TO_SETUP && self.state.read_value().has_shown_setup {
            router::set_on_back(Some(owner.with(|| Callback::new(move |()| self.to_setup()))));
        }
        self.session.set(Some(owner.with(open)));
        self.state.write_value().session_owner = Some(owner);
    }

    /// Leaves the table, for the setup screen or the page that booked it. The match stays saved.
    pub fn to_setup(self) {
        input::commit();
        self.dialog.set(None);
        hush();
        if let Some(booker) = self.booker {
            return booker.on_leave.run(());
        }
        settings::set_link_pace(None);
        if self.is_waiting.get_untracked() {
            self.is_waiting.set(false);
        }
        if let Some(session) = self.session.get_untracked() {
            session.close();
            self.session.set(None);
        }
        storage::notify();
        leave_table(P::Game::MODE);
        self.state.write_value().next_ticket();
        // The table reads the session's signals until it has been taken down.
        let owner = self.state.write_value().session_owner.take();
        Timeout::new(0, move || drop(owner)).forget();
    }

    pub(crate) fn show(self, overlay: Overlay) {
        self.dialog.set(Some(Dialog::Overlay(overlay)));
    }

    pub fn open_settings(self) {
        self.dialog.set(Some(Dialog::Settings));
    }

    pub fn open_help(self) {
        self.dialog.set(Some(Dialog::Help));
    }

    /// Opens [`crate::Screens::annex`].
    pub fn open_annex(self) {
        self.dialog.set(Some(Dialog::Annex));
    }

    pub fn close_annex(self) {
        self.dialog.set(None);
    }

    /// Opens the review of the finished match on screen.
    pub fn open_review(self) {
        self.dialog.set(Some(Dialog::Review));
    }
}

impl State {
    fn next_ticket(&mut self) -> Ticket {
        self.ticket.0 += 1;
        self.ticket
    }
}

/// Notes that the tab is at `mode`. If there is a match to return to, gives the slot to try first.
fn arrive(mode: &str) -> Option<String> {
    let slot = Keep::Tab.with(|tab| Bookmark::slot(tab, mode)).unwrap_or_else(|| mode.to_owned());
    Keep::Tab.with(|tab| Bookmark::set(tab, &slot));
    let today = untrack(today);
    let has_match = Keep::Tab.with(|tab| Unfinished::is_in(tab, mode))
        || storage::with(|store| Unfinished::is_in(store, &slot))
        || storage::with(|store| Unfinished::to_resume(store, mode, today)).is_some();
    (!IS_SWITCHING.take() && has_match).then_some(slot)
}

fn leave_table(mode: &str) {
    router::set_on_back(None);
    Keep::Tab.with(|tab| tab.remove(mode));
}

/// Unlike `spawn_local`, it runs as far as it can before it returns.
fn start(mut task: LocalBoxFuture<'static, ()>) {
    if (&mut task).now_or_never().is_none() {
        spawn_local(task);
    }
}

fn complain(complaints: &[BadOption]) {
    if !complaints.is_empty() {
        let causes: Vec<_> = complaints.iter().take(4).map(ToString::to_string).collect();
        Notice::warning(format!("In this link, {}. The default is used.", causes.join("; ")))
            .show();
    }
}

fn remember_change(mode: &str, before: &StoredOptions, after: &StoredOptions) {
    preferences::update(&mut |it| it.remember_change(mode, before, after));
}

impl<P: Page> Clone for Venue<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Page> Copy for Venue<P> {}
