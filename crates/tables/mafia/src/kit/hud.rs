//! The signals that a match's screen is made from, and what a press or a key does to them.

use game_core::{Game, Seat};
use leptos::prelude::*;
use shell::ui::announce;
use shell::{Billing, Page, Session, Venue, audio, input};

use super::sounds;
use crate::display::Feature;
use crate::model::{
    Act, Direction, Gesture, Key, Notes, RoleCard, Screen, Selection, Showing, Tableau, Transcript,
    Wait,
};

pub struct Hud<P: Page, V: Direction> {
    pub session: Session<P>,
    billing: StoredValue<Option<Billing>>,
    pub(super) transcript: Memo<Transcript<V>>,
    legal: Memo<Vec<<V::Game as Game>::Move>>,
    wait: Memo<Wait>,
    pub(super) selection: RwSignal<Selection<V>>,
    pub(super) showing: RwSignal<Showing>,
    /// What to do as soon as the talk has been cut short.
    pub(super) queued: RwSignal<Option<Act<V>>>,
    /// The player has skipped the animations of the event on screen.
    pub(super) is_rushed: RwSignal<bool>,
    pub(super) is_skipping_to_end: StoredValue<bool>,
}

impl<P: Page, V: Direction> Clone for Hud<P, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Page, V: Direction> Copy for Hud<P, V> {}

impl<P: Page<Game = V::Game, Notes = Notes>, V: Direction> Hud<P, V> {
    pub fn new(venue: Venue<P>, session: Session<P>) -> Self {
        let viewer = V::viewer(&session.view.read_untracked());
        let transcript = Memo::new_owning(move |transcript: Option<Transcript<V>>| {
            let mut transcript = transcript.unwrap_or_default();
            transcript.catch_up(&session.seen.read(), viewer);
            (transcript, true)
        });
        let legal = Memo::new(move |_| session.legal());
        let wait = Memo::new(move |_| match (session.is_held(), legal.read().is_empty()) {
            (true, _) => Wait::Held,
            (false, true) => Wait::Busy,
            (false, false) => Wait::Move,
        });
        Self {
            session,
            billing: StoredValue::new(venue.billing()),
            transcript,
            legal,
            wait,
            selection: RwSignal::new(Selection::NONE),
            showing: RwSignal::default(),
            queued: RwSignal::default(),
            is_rushed: RwSignal::default(),
            is_skipping_to_end: StoredValue::new(false),
        }
    }

    /// Asks the model about the screen as it is now. Reactive.
    pub fn ask<T>(self, question: impl FnOnce(&Screen<V>) -> T) -> T {
        let wait = self.wait.get();
        question(&Screen {
            transcript: &self.transcript.read(),
            legal: &self.legal.read(),
            view: &self.session.view.read(),
            notes: &self.session.notes.read(),
            billing: self.billing.read_value().as_ref(),
            wait,
            showing: self.showing.get(),
            selection: self.selection.get(),
        })
    }

    fn tableau(self) -> Tableau<V> {
        untrack(|| self.ask(V::tableau))
    }

    pub(super) fn act(self, act: Act<V>) {
        match act {
            Act::Select(selection) => return self.select(selection),
            Act::TurnCard => return self.turn_card(),
            // The focus stays put, so that a second press can't reach the main button.
            Act::Hurry => {
                input::commit();
                self.is_rushed.set(true);
                return self.session.hurry();
            }
            Act::Proceed | Act::Play(_) if self.wait.get_untracked() == Wait::Busy => {
                input::commit();
                self.queued.set(Some(act));
                self.showing.set(Showing::Nothing);
                self.session.hurry();
            }
            Act::Proceed => {
                self.selection.set(Selection::NONE);
                self.session.proceed();
            }
            Act::Play(action) => self.play(action),
            Act::SkipToEnd => {
                self.is_skipping_to_end.set_value(true);
                self.session.skip_to_end();
            }
        }
        // The main button is the one control that outlasts every phase.
        focus_main_button();
    }

    fn play(self, action: <V::Game as Game>::Move) {
        let told = self.transcript.read_untracked().lines.len();
        match V::gesture(action) {
            Gesture::Whispered if self.session.play_at_once(action) => {
                input::commit();
                audio::play(sounds::WHISPER);
                self.announce_from(told);
                self.selection.update(|it| (it.topic, it.option) = (None, 0));
            }
            Gesture::FaceDown if self.session.play(action) => audio::play(sounds::PLACE),
            Gesture::Aloud if self.session.play(action) => self.selection.set(Selection::NONE),
            _ => {}
        }
        self.showing.set(Showing::Nothing);
    }

    fn select(self, selection: Selection<V>) {
        let before = self.selection.get_untracked();
        self.selection.set(selection);
        let changes_topic = selection.topic != before.topic;
        if changes_topic {
            input::commit();
            self.session.hurry();
        }
        let Tableau { prompt, feature, .. } = self.tableau();
        let is_new = changes_topic || selection.first != before.first;
        if let (true, Feature::Own(words)) = (is_new, feature) {
            announce(words);
        }
        let is_new_draft = is_new && prompt.sentence.is_some();
        // The button that was pressed may be about to go.
        if is_new_draft || (changes_topic && before.topic.is_some()) || selection == Selection::NONE
        {
            focus_main_button();
        }
    }

    /// Takes a press on one of the page's own controls, which keeps the focus until there is
    /// something to say.
    pub fn pick(self, selection: Selection<V>) {
        self.selection.set(selection);
        self.session.hurry();
        if self.tableau().prompt.sentence.is_some() {
            focus_main_button();
        }
    }

    pub fn tap(self, seat: Seat) {
        if let Some(selection) = untrack(|| self.ask(|screen| V::tap(screen, seat))) {
            self.select(selection);
        }
    }

    /// Skips what is left of a count or an unmasking.
    pub(super) fn rush(self) {
        if matches!(self.showing.get_untracked(), Showing::Count(_) | Showing::Unmasking { .. }) {
            self.session.hurry();
        }
        self.is_rushed.set(true);
    }

    fn turn_card(self) {
        let was = self.session.notes.read_untracked().card;
        let needed_it = self.tableau().prompt.main.act == Some(Act::TurnCard);
        input::commit();
        audio::play(sounds::FLIP);
        self.session.notes.write().card =
            if was == RoleCard::Shown { RoleCard::Hidden } else { RoleCard::Shown };
        let Tableau { role, secrets, prompt, .. } = self.tableau();
        // The seats picked for a move that needs the card would tell what the card is.
        if needed_it || prompt.main.act == Some(Act::TurnCard) {
            self.selection.set(Selection::NONE);
        }
        if let (RoleCard::Unseen, Some(role)) = (was, role) {
            let secrets = secrets.iter().map(|it| format!(" {}: {}.", it.term, it.text));
            let secrets: String = secrets.collect();
            announce(format!("Your role is {}. {}{secrets}", role.name, role.description));
            focus_main_button();
        }
    }

    /// Tells a screen reader the lines after the first `told`, and returns their length.
    pub(super) fn announce_from(self, told: usize) -> usize {
        let heard = |screen: &Screen<V>| -> Vec<String> {
            let lines = screen.transcript.lines[told..].iter();
            let heard = lines.filter(|line| screen.shows_secrets() || !V::is_private(&line.kind));
            let name = |seat| format!("{}: ", screen.name(seat));
            heard.map(|it| format!("{}{it}", it.speaker.map(name).unwrap_or_default())).collect()
        };
        let lines = untrack(|| self.ask(heard));
        lines.iter().inspect(|line| announce(*line)).map(String::len).sum()
    }

    /// Takes the keys, tells a screen reader what is asked, and makes queued and foregone moves.
    pub(super) fn listen(self, tableau: Memo<Tableau<V>>) {
        input::on_key(move |name| Key::named(name).is_some_and(|key| self.press(key)));
        Effect::watch(move || self.wait.get(), move |&wait, _, _| self.take_turn(wait), false);
        let foregone = move || self.ask(V::foregone);
        Effect::watch(foregone, move |it, _, _| it.iter().for_each(|&it| self.play(it)), true);
        let is_asked = move || {
            self.wait.get() != Wait::Busy && self.queued.read().is_none() && foregone().is_none()
        };
        let asked = Memo::new(move |_| is_asked().then(|| tableau.read().prompt.aloud()));
        Effect::new(move |_: Option<()>| asked.get().into_iter().for_each(announce));
    }

    fn take_turn(self, wait: Wait) {
        if wait == Wait::Busy {
            return;
        }
        if let Some(act) = self.queued.try_update(Option::take).flatten() {
            return self.act(act);
        }
        // A seat that was tapped to read about it must not become the player's pick.
        let Selection { first, topic, .. } = self.selection.get_untracked();
        let is_stray = !first.is_empty() && topic.is_none();
        if is_stray && !matches!(self.tableau().feature, Feature::Own(_)) {
            self.selection.set(Selection::NONE);
        }
    }

    fn press(self, key: Key) -> bool {
        if key == Key::Confirm && enter_is_taken() {
            return false;
        }
        let Some(act) = self.ask(|screen| key.act(screen)) else { return true };
        if matches!(key, Key::Seat(_)) && !input::focus("[data-phase=discussion] .mt-voice > *") {
            focus_main_button();
        }
        self.act(act);
        true
    }
}

/// Says whether there is one.
pub(super) fn focus_main_button() -> bool {
    input::focus(".mt-answers > :first-child")
}

/// Enter presses the focused button, but on the seat chosen for a vote or a target it confirms.
fn enter_is_taken() -> bool {
    const OWNERS: &str =
        "button:not(:is([data-phase=night], [data-phase=voting]) .mt-seat[aria-pressed=true])";
    document().active_element().is_some_and(|focused| focused.matches(OWNERS) == Ok(true))
}
