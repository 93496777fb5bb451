//! What all the screens of a run share.

use card_table::keys::Command;
use card_table::{Stage, sound};
use game_core::Seat;
use leptos::prelude::*;
use long_night::{Charm, Hint, Move, NightCard, Remark, View, hint};
use shell::ui::{Button, Tips, announce};
use shell::{audio, browser};

use super::page::{Session, Venue};
use crate::model::{Met, lessons};

const ROUND: &str = "button button--round";

/// A sheet that can be opened over the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Peek {
    Menu,
    GiveUp,
    Kit,
    Piles,
    Log,
    Rival(Seat),
    /// How the card in this slot comes by its number.
    Sum(usize),
}

/// What is on screen besides the session's view.
#[derive(Clone, Copy, Default)]
pub(super) struct Showing {
    /// What was last said. It stays until the player's next move.
    pub remark: RwSignal<Option<Remark>>,
    pub highlight: RwSignal<Option<Highlight>>,
}

/// What stands out for as long as one event is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Highlight {
    Thinking(Seat),
    Charm(Charm),
    Streak,
    Burning(NightCard),
    /// These three take the whole screen.
    Host,
    Sets,
    Card(NightCard),
}

impl Showing {
    pub(super) fn highlight(self, highlight: impl Into<Option<Highlight>>) {
        let highlight = highlight.into();
        if self.highlight.get_untracked() != highlight {
            self.highlight.set(highlight);
        }
    }

    /// Reactive.
    pub(super) fn has(self, highlight: Highlight) -> bool {
        self.highlight.get() == Some(highlight)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub venue: Venue,
    pub session: Session,
    pub stage: Stage,
    pub met: Met,
    /// The friend whose challenge the run answers, and how they did.
    pub challenger: StoredValue<Option<(String, shell_model::Showing)>>,
    pub showing: Showing,
    pub peek: RwSignal<Option<Peek>>,
    /// Until the next move.
    pub hint: RwSignal<Option<Hint>>,
    /// Whether the screen has caught up and waits for a move.
    pub is_ready: Memo<bool>,
}

impl Run {
    /// Reactive.
    pub(super) fn view<T>(self, read: impl FnOnce(&View) -> T) -> T {
        self.session.view.with(read)
    }

    pub(super) fn play(self, action: Move) -> bool {
        let played = self.session.play(action);
        if played {
            self.hint.set(None);
        }
        played
    }

    pub(super) fn open(self, peek: Peek) {
        self.peek.set(Some(peek));
    }

    fn ask_for_hint(self) {
        if !self.is_ready.get_untracked() {
            return;
        }
        let hint = browser::measured("hint", || self.session.view.with_untracked(hint));
        if let Some(hint) = &hint {
            self.session.play_at_once(Move::Hint);
            audio::play(sound::HINT);
            announce(format!("{}. {}", hint.advice, hint.reason));
        }
        self.hint.set(hint);
    }

    /// Calls `adopt` with the move of each hint that is given.
    pub(super) fn on_hint(self, adopt: impl Fn(Move) + 'static) {
        let hinted = move || self.hint.read().as_ref().map(|hint| hint.action);
        Effect::watch(hinted, move |action, _, _| action.iter().copied().for_each(&adopt), false);
    }

    /// The commands that every screen takes.
    pub(super) fn obey(self, command: Command) -> bool {
        match command {
            Command::Hint => self.ask_for_hint(),
            Command::Deck => self.open(Peek::Kit),
            Command::Menu => self.open(Peek::Menu),
            Command::Hurry if !self.is_ready.get() => self.session.hurry(),
            _ => return false,
        }
        true
    }
}

/// The hint and the menu, which every screen of a run has.
#[component]
pub(super) fn Tools(run: Run) -> impl IntoView {
    view! {
        <div class="ln-tools">
            <Button
                class=ROUND
                icon="last-hand/icons/hint"
                name="Hint"
                disabled=Signal::derive(move || !run.is_ready.get())
                on_press=move || run.ask_for_hint()
            />
            <Button class=ROUND icon="last-hand/icons/menu" name="Menu" on_press=move || run.open(Peek::Menu) />
        </div>
    }
}

/// At most one new rule a move: the tip counts as read once that move is made.
#[component]
pub(super) fn Lesson(run: Run) -> impl IntoView {
    let tips = Memo::new(move |_| if run.is_ready.get() { run.view(lessons) } else { Vec::new() });
    view! { <Tips tips class="ln-tip" /> }
}

pub(super) fn advice(Hint { advice, reason, .. }: Hint) -> AnyView {
    view! { <span class="ln-advice"><strong>{advice}"."</strong>" "{reason}</span> }.into_any()
}
