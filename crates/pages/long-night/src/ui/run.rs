//! A run on screen: which of its screens is up, and what they all share.

use last_hand_page::kit::{Effects, EffectsCanvas, sound};
use leptos::prelude::*;
use long_night::{Hint, Move, Phase, View, hint};
use shell::ui::{Button, Tips, announce, fresh};
use shell::{audio, browser, input};

use super::pieces::{BUTTON, Backdrop};
use super::presenter::Presenter;
use super::prizes::Prizes;
use super::routes::Routes;
use super::sheets::{Peek, Peeks};
use super::show::{Moment, Moments};
use super::summary::Summary;
use super::table::TableScreen;
use super::{Session, Venue};
use crate::model::{Collection, lessons};

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub venue: Venue,
    pub session: Session,
    pub moments: Moments,
    /// The sheet that is open over the screen.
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

    fn on_key(self, key: &str) -> bool {
        match key {
            "h" | "H" => self.ask_for_hint(),
            "d" | "D" => self.open(Peek::Kit),
            "m" | "M" => self.open(Peek::Menu),
            " " if !self.is_ready.get() => self.session.hurry(),
            _ => return false,
        }
        true
    }
}

#[component]
pub(super) fn RunScreen(venue: Venue, session: Session) -> impl IntoView {
    let is_ready = Memo::new(move |_| session.allows(Move::GiveUp));
    let (moments, effects) = (Moments::default(), Effects::new());
    let (peek, hint) = (RwSignal::default(), RwSignal::default());
    let run = Run { venue, session, moments, peek, hint, is_ready };
    session.present(async move |pending| Presenter { moments, effects }.show(&pending).await);
    input::on_key(move |key| run.on_key(key));

    let collection = StoredValue::new(venue.marks().into_iter().collect::<Collection>());
    let room = Memo::new(move |_| run.view(View::room));
    // The last screen stays up while the run's end plays out.
    let scene = Memo::new(move |before: Option<&(u32, Phase)>| {
        let now = run.view(|view| (view.number, view.phase.clone()));
        let is_ending = matches!(now.1, Phase::Over(_)) && !session.is_finished();
        before.filter(|_| is_ending).cloned().unwrap_or(now)
    });
    let screen = move |(_, phase)| match phase {
        Phase::Routes(routes) => view! { <Routes run routes /> }.into_any(),
        Phase::Playing => view! { <TableScreen run /> }.into_any(),
        Phase::Cards(_) | Phase::Favours { .. } | Phase::Charms(_) => {
            view! { <Prizes run /> }.into_any()
        }
        Phase::Over(ending) => {
            view! { <Summary run ending before=collection.get_value() /> }.into_any()
        }
    };
    view! {
        <main
            class="lh lh-screen ln"
            class=("is-quaking", move || moments.has(&Moment::Quake))
            aria-busy=move || (!is_ready.get() && !session.is_finished()).to_string()
        >
            {fresh(move || room.get(), |room| view! { <Backdrop room /> })}
            {fresh(move || scene.get(), screen)}
            <EffectsCanvas effects />
        </main>
        <Peeks run />
    }
}

/// The hint and the menu, which every screen of a run has.
#[component]
pub(super) fn Tools(run: Run) -> impl IntoView {
    view! {
        <div class="ln-tools">
            <Button
                class=BUTTON
                icon="last-hand/icons/hint"
                name="Hint".to_owned()
                disabled=Signal::derive(move || !run.is_ready.get())
                on_press=move || run.ask_for_hint()
            />
            <Button class=BUTTON icon="last-hand/icons/menu" name="Menu".to_owned() on_press=move || run.open(Peek::Menu) />
        </div>
    }
}

/// At most one new rule a move: the tip counts as read once that move is made.
#[component]
pub(super) fn Lesson(run: Run) -> impl IntoView {
    let tips = Memo::new(move |_| if run.is_ready.get() { run.view(lessons) } else { Vec::new() });
    view! { <Tips tips class="ln-tip" /> }
}

#[component]
pub(super) fn Advice(run: Run) -> impl IntoView {
    move || {
        run.hint.get().map(|Hint { advice, reason, .. }| {
            view! { <span class="ln-advice"><strong>{advice}"."</strong>" "{reason}</span> }
        })
    }
}

/// On a button, Enter presses that button and is no shortcut.
pub(super) fn is_on_button() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() == "BUTTON")
}
