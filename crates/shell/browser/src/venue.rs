//! A game's place in the shell: its setup choices, its current match and its dialogs.

use std::collections::BTreeSet;

use game_core::{Game, Match, Seed};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use shell_model::{Address, Day, Deal, Preset, Profile, Save, SaveSlot, Table};

use crate::page::{PageSave, Setup};
use crate::storage::{self, Keep};
use crate::ui::{Notice, hush};
use crate::{Page, PageChoices, Session, browser, input, persistence, progress, router, settings};

pub struct Venue<P: Page> {
    /// What the setup screen shows. Change it with [`Venue::choose`].
    pub choices: RwSignal<PageChoices<P>>,
    /// What the address asked for, until a match is begun.
    link: RwSignal<Option<Preset<Setup<P>, P::Looks>>>,
    pub(crate) dialog: RwSignal<Option<Dialog<Setup<P>>>>,
    session: RwSignal<Option<Session<P>>>,
    /// Notified when the stored match may have changed.
    stored: Trigger,
    owners: StoredValue<Owners>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Dialog<S> {
    Settings,
    Help,
    Review,
    StartOver(Table<S>),
}

struct Owners {
    venue: Owner,
    /// Owns the current session's signals, so that a visit's matches don't add up in memory.
    session: Option<Owner>,
}

impl<P: Page> Venue<P> {
    /// Opens on the setup that the address presets, or else on the match that was on screen.
    pub(crate) fn open(address: &Address) -> Self {
        progress::catch_up::<P>();
        let owners = Owners { venue: Owner::current().unwrap_or_default(), session: None };
        let venue = Self {
            choices: RwSignal::new(Self::remembered_choices()),
            link: RwSignal::default(),
            dialog: RwSignal::default(),
            session: RwSignal::default(),
            stored: Trigger::new(),
            owners: StoredValue::new(owners),
        };
        if address.presets(P::Game::MODE) {
            venue.preset(address);
        } else if !venue.reopen(Keep::Tab) {
            venue.resume();
        }
        storage::on_change_elsewhere(move || venue.stored.notify());
        on_cleanup(Self::forget_tab_match);
        venue
    }

    fn preset(self, address: &Address) {
        let preset = Preset::read(address, self.choices.get_untracked().looks);
        if !preset.complaints.is_empty() {
            let causes: Vec<_> =
                preset.complaints.iter().take(4).map(ToString::to_string).collect();
            let text = format!("In this link, {}. The default is used.", causes.join("; "));
            Notice::warning(text).show();
        }
        settings::set_link_pace(preset.pace);
        self.choices.set(preset.choices.clone());
        self.link.set(Some(preset));
    }

    fn remembered_choices() -> PageChoices<P> {
        storage::with(Profile::load).choices(P::Game::MODE)
    }

    /// Changes the choices, and remembers them. The daily's own setup is never remembered.
    pub fn choose(self, change: impl FnOnce(&mut PageChoices<P>)) {
        self.choices.update(change);
        let mut choices = self.choices.get_untracked();
        if untrack(|| self.deal()) == Deal::Daily {
            choices = PageChoices::<P> { looks: choices.looks, ..Self::remembered_choices() };
        }
        let remember = |profile: &mut Profile| profile.remember_choices(P::Game::MODE, &choices);
        storage::with(|store| Profile::update(store, remember));
    }

    /// The match on screen; none on the setup screen. Reactive.
    pub fn session(self) -> Option<Session<P>> {
        self.session.get()
    }

    /// Every one of [`Page::marks`] that the player's matches have left. Reactive.
    pub fn marks(self) -> BTreeSet<String> {
        progress::with(|progress| progress.marks(P::Game::MODE))
    }

    /// Whether the screen was opened by a link with parameters, and nothing has begun since.
    pub fn is_preset(self) -> bool {
        self.link.read().is_some()
    }

    /// The stored match, if there is one. Reactive.
    pub(crate) fn unfinished(self) -> Option<PageSave<P>> {
        self.stored.track();
        storage::with(SaveSlot::open).1
    }

    /// The setup and seed of the stored match, and how many moves it has. Reactive.
    pub fn unfinished_table(self) -> Option<(Setup<P>, Seed, usize)> {
        let save = self.unfinished()?;
        let record = save.played.record();
        Some((record.setup.clone(), record.seed, record.moves.len()))
    }

    /// Where the seed of [`Venue::start`] comes from. Reactive.
    pub fn deal(self) -> Deal {
        self.link.read().as_ref().map_or(Deal::Fresh, |link| link.deal_for(&self.choices.read()))
    }

    /// Whether the setup screen still shows the table that a link named. Reactive.
    pub(crate) fn shows_linked_table(self) -> bool {
        self.link.read().as_ref().is_some_and(|link| link.is_kept_by(&self.choices.read()))
    }

    /// Starts a match with the current choices, and asks first if that would end another.
    pub fn start(self) {
        self.choose(|_| {});
        self.request(untrack(|| self.deal()));
    }

    /// Deals afresh at a table like the one on screen.
    pub fn play_again(self) {
        if let Some(session) = self.session.get_untracked() {
            let (setup, opponents, looks) = (session.setup(), session.opponents(), session.looks());
            self.choices.set(PageChoices::<P> { setup, opponents, looks });
        }
        self.request(Deal::Fresh);
    }

    /// Starts a match that is dealt in this way, and asks first if that would end another.
    pub fn request(self, deal: Deal) {
        if let Some(table) = self.table_for(deal) {
            self.request_table(table);
        }
    }

    /// Starts a match at exactly this table, and asks first if that would end another. A daily
    /// that is under way goes on.
    pub fn request_table(self, table: Table<Setup<P>>) {
        match untrack(|| self.unfinished()).filter(|_| !table.guided) {
            Some(save) if save.daily.is_some() && save.daily == table.daily => self.resume(),
            Some(_) => self.dialog.set(Some(Dialog::StartOver(table))),
            None => self.begin(table),
        }
    }

    /// Starts a match in place of any unfinished one.
    pub fn begin(self, Table { setup, opponents, seed, daily, guided }: Table<Setup<P>>) {
        let save = Save {
            id: browser::random_seed().to_string(),
            played: Match::deal(setup, opponents, seed, &mut |_, _| {}),
            shown: 0,
            daily,
            guided,
            // Leaving a table clears this, so it reaches only a link's match and its "Play again".
            pace: untrack(settings::link_pace),
            looks: self.choices.get_untracked().looks,
            notes: P::Notes::default(),
        };
        if save.guided {
            self.seat(Keep::Tab, save);
        } else {
            let now = browser::unix_ms();
            storage::with(|store| SaveSlot::settle::<P::Game, P::Looks, P::Notes>(store, now));
            progress::catch_up::<P>();
            self.seat(Keep::Browser, save);
            persistence::secure();
        }
    }

    fn table_for(self, deal: Deal) -> Option<Table<Setup<P>>> {
        let PageChoices::<P> { setup, opponents, .. } = self.choices.get_untracked();
        let today = Day::at(browser::unix_ms());
        let casual = |(setup, seed)| Table::new(setup, seed);
        Some(match deal {
            Deal::Fresh => Table { opponents, ..Table::new(setup, browser::random_seed()) },
            Deal::Shared(seed) => Table { opponents, ..Table::new(setup, seed) },
            Deal::Daily => Table { daily: Some(today), ..casual(P::daily(today)) },
            Deal::Guided => Table { guided: true, ..casual(P::guided()?) },
        })
    }

    /// Goes on with the stored match, or to the setup screen if there is none.
    pub fn resume(self) {
        if !self.reopen(Keep::Browser) {
            self.to_setup();
        }
    }

    fn reopen(self, keep: Keep) -> bool {
        keep.with(SaveSlot::open).1.map(|save| self.seat(keep, save)).is_some()
    }

    fn seat(self, keep: Keep, save: PageSave<P>) {
        self.to_setup();
        // A link's table is still there after the guided match.
        let link = if save.guided { None } else { self.link.try_update(Option::take).flatten() };
        if link.is_some_and(|link| link.deal_for(&self.choices.read_untracked()) == Deal::Daily) {
            self.choices.set(Self::remembered_choices());
        }
        settings::set_link_pace(save.pace);
        router::settle(P::Game::ID, P::Game::MODE);
        let owner = self.owners.read_value().venue.child();
        self.session.set(Some(owner.with(|| Session::open(keep, save))));
        self.owners.write_value().session = Some(owner);
    }

    /// Leaves the table. An unfinished match stays saved.
    pub fn to_setup(self) {
        input::commit();
        self.dialog.set(None);
        hush();
        settings::set_link_pace(None);
        if let Some(session) = self.session.get_untracked() {
            session.close();
            self.session.set(None);
            self.stored.notify();
        }
        Self::forget_tab_match();
        // The table reads the session's signals until it has been taken down.
        let owner = self.owners.write_value().session.take();
        Timeout::new(0, move || drop(owner)).forget();
    }

    fn forget_tab_match() {
        Keep::Tab.with(|store| SaveSlot::clear(store, P::Game::MODE));
    }

    pub fn open_settings(self) {
        self.dialog.set(Some(Dialog::Settings));
    }

    pub fn open_help(self) {
        self.dialog.set(Some(Dialog::Help));
    }

    /// Opens the review of the finished match on screen.
    pub fn open_review(self) {
        self.dialog.set(Some(Dialog::Review));
    }
}

impl<P: Page> Clone for Venue<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Page> Copy for Venue<P> {}
