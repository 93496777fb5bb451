//! A game's place in the shell: its setup choices, its current match and its dialogs.

use gloo_timers::callback::Timeout;
use shell_model::{Address, Deal, Preset, Profile, Save, SaveSlot, daily_seed};
use table::{Game, Match};

use super::page::PageSave;
use super::{Notice, Page, PageChoices, Session, browser, hush, input, router, settings, storage};
use crate::prelude::*;

pub(crate) struct Host<P: Page> {
    /// What the setup screen shows. Changes are remembered.
    pub(crate) choices: RwSignal<PageChoices<P>>,
    linked_deal: RwSignal<Deal>,
    pub(super) dialog: RwSignal<Option<Dialog>>,
    session: RwSignal<Option<Session<P>>>,
    /// Notified when the stored match may have changed.
    stored: Trigger,
    owners: StoredValue<Owners>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialog {
    Settings,
    Help,
    Review,
    StartOver(Deal),
}

struct Owners {
    host: Owner,
    /// Owns the current session's signals, so that a visit's matches don't add up in memory.
    session: Option<Owner>,
}

impl<P: Page> Host<P> {
    /// Opens on the setup that the address presets, or else on the unfinished match.
    pub(super) fn open(address: &Address) -> Self {
        let choices: PageChoices<P> = storage::with(Profile::load).choices(P::Game::ID);
        let owners = Owners { host: Owner::current().unwrap_or_default(), session: None };
        let host = Self {
            choices: RwSignal::new(choices),
            linked_deal: RwSignal::default(),
            dialog: RwSignal::default(),
            session: RwSignal::default(),
            stored: Trigger::new(),
            owners: StoredValue::new(owners),
        };
        if address.parameters.is_empty() {
            host.resume();
        } else {
            host.preset(address);
        }
        on_change(move || host.choices.track(), move || host.remember_choices());
        storage::on_change_elsewhere(move || host.stored.notify());
        host
    }

    fn preset(self, address: &Address) {
        let preset = Preset::read(address, self.choices.get_untracked().looks);
        self.choices.set(preset.choices);
        self.linked_deal.set(preset.deal);
        settings::set_link_pace(preset.pace);
        if !preset.complaints.is_empty() {
            let causes: Vec<_> =
                preset.complaints.iter().take(4).map(ToString::to_string).collect();
            let text = format!("In this link, {}. The default is used.", causes.join("; "));
            Notice::warning(text).show();
        }
    }

    fn remember_choices(self) {
        let choices = self.choices.get_untracked();
        let remember = |profile: &mut Profile| profile.remember_choices(P::Game::ID, &choices);
        storage::with(|vault| Profile::update(vault, remember));
    }

    /// The match on screen; none on the setup screen. Reactive.
    pub(crate) fn session(self) -> Option<Session<P>> {
        self.session.get()
    }

    /// The stored match, if there is one. Reactive.
    pub(super) fn unfinished(self) -> Option<PageSave<P>> {
        self.stored.track();
        storage::with(SaveSlot::open).1
    }

    /// Where the next match's seed comes from. The daily table has the default setup. Reactive.
    pub(super) fn deal(self) -> Deal {
        match self.linked_deal.get() {
            Deal::Daily if self.choices.read().setup != Default::default() => Deal::Fresh,
            deal => deal,
        }
    }

    /// Starts a match with the current choices, and asks first if that would end another.
    pub(crate) fn start(self) {
        self.request(untrack(|| self.deal()));
    }

    /// Deals afresh at a table like the one on screen.
    pub(crate) fn play_again(self) {
        if let Some(session) = self.session.get_untracked() {
            let (setup, opponents, looks) = (session.setup(), session.opponents(), session.looks());
            self.choices.set(PageChoices::<P> { setup, opponents, looks });
        }
        self.request(Deal::Fresh);
    }

    pub(super) fn request(self, deal: Deal) {
        if untrack(|| self.unfinished()).is_some() {
            self.dialog.set(Some(Dialog::StartOver(deal)));
        } else {
            self.begin(deal);
        }
    }

    /// Starts a match in place of any unfinished one.
    pub(super) fn begin(self, deal: Deal) {
        let PageChoices::<P> { setup, opponents, looks } = self.choices.get_untracked();
        let (setup, seed) = match deal {
            Deal::Fresh => (setup, browser::random_seed()),
            Deal::Shared(seed) => (setup, seed),
            Deal::Daily => (Default::default(), daily_seed(P::Game::ID, browser::unix_ms())),
        };
        let save = Save {
            id: browser::random_seed().to_string(),
            daily: deal == Deal::Daily,
            played: Match::deal(setup, opponents, seed, &mut |_, _| {}),
            shown: 0,
            pace: untrack(settings::link_pace),
            looks,
            notes: P::Notes::default(),
        };
        let slot = storage::with(|vault| {
            SaveSlot::take_over::<P::Game, P::Looks, P::Notes>(vault, browser::unix_ms())
        });
        self.remember_choices();
        self.seat(slot, save);
    }

    /// Goes on with the stored match, or to the setup screen if there is none.
    pub(super) fn resume(self) {
        match storage::with(SaveSlot::open::<P::Game, P::Looks, P::Notes>) {
            (slot, Some(save)) => {
                settings::set_link_pace(untrack(settings::link_pace).or(save.pace));
                self.seat(slot, save);
            }
            (_, None) => self.to_setup(),
        }
    }

    fn seat(self, slot: SaveSlot, save: PageSave<P>) {
        self.to_setup();
        self.linked_deal.set(Deal::Fresh);
        router::replace(&format!("#/{}", P::Game::ID));
        let owner = self.owners.read_value().host.child();
        self.session.set(Some(owner.with(|| Session::open(slot, save))));
        self.owners.write_value().session = Some(owner);
    }

    /// Leaves the table. An unfinished match stays saved.
    pub(crate) fn to_setup(self) {
        input::commit();
        self.dialog.set(None);
        hush();
        if let Some(session) = self.session.get_untracked() {
            session.close();
            self.session.set(None);
            self.stored.notify();
        }
        // The table reads the session's signals until it has been taken down.
        let owner = self.owners.write_value().session.take();
        Timeout::new(0, move || drop(owner)).forget();
    }

    pub(crate) fn open_settings(self) {
        self.dialog.set(Some(Dialog::Settings));
    }

    pub(crate) fn open_help(self) {
        self.dialog.set(Some(Dialog::Help));
    }
}

impl<P: Page> Clone for Host<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Page> Copy for Host<P> {}
