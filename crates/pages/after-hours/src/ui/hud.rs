//! The signals that a match's screen is made from, and what a press or a key does to them.

use after_hours::Move;
use game_core::Seat;
use leptos::ev;
use leptos::prelude::*;
use mafia_table::kit::{enter_is_taken, focus_main_button, sounds};
use mafia_table::notes::RoleCard;
use shell::ui::announce;
use shell::{Session, audio, input};

use super::AfterHoursPage;
use crate::model::felt::SeatStory;
use crate::model::prompt::Prompt;
use crate::model::{Act, Screen, Selection, Showing, Story, Turn, panels};

#[derive(Clone, Copy)]
pub(super) struct Hud {
    pub(super) session: Session<AfterHoursPage>,
    pub(super) story: Memo<Story>,
    pub(super) selection: RwSignal<Selection>,
    pub(super) showing: RwSignal<Showing>,
    turn: Memo<Turn>,
    is_small: RwSignal<bool>,
}

impl Hud {
    pub(super) fn new(session: Session<AfterHoursPage>) -> Self {
        let story = Memo::new_owning(move |story: Option<Story>| {
            let mut story = story.unwrap_or_default();
            story.catch_up(&session.seen.read());
            (story, true)
        });
        let turn = Memo::new(move |_| match session.is_held() {
            true => Turn::Held,
            false if session.legal().is_empty() => Turn::Busy,
            false => Turn::Move,
        });
        let (selection, is_small) = (RwSignal::default(), RwSignal::new(has_small_cards()));
        let resizing = window_event_listener(ev::resize, move |_| is_small.set(has_small_cards()));
        on_cleanup(move || resizing.remove());
        Self { session, story, selection, showing: RwSignal::default(), turn, is_small }
    }

    /// Asks the model about the screen as it is now. Reactive.
    pub(super) fn ask<T>(self, question: impl FnOnce(&Screen) -> T) -> T {
        let turn = self.turn.get();
        question(&Screen {
            story: &self.story.read(),
            view: &self.session.view.read(),
            notes: &self.session.notes.read(),
            turn,
            selection: self.selection.get(),
            showing: self.showing.get(),
            is_small: self.is_small.get(),
        })
    }

    /// The model's answer, kept up to date.
    pub(super) fn follow<T: PartialEq + Send + Sync + 'static>(
        self,
        question: fn(&Screen) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| self.ask(question))
    }

    pub(super) fn act(self, act: Act) {
        match act {
            Act::Select(selection) => self.selection.set(selection),
            Act::Play(action) => {
                if self.session.play(action) {
                    self.selection.set(Selection::default());
                    if matches!(action, Move::Night { .. } | Move::Claim(_) | Move::Vote(_)) {
                        audio::play(sounds::PLACE);
                    }
                }
            }
            Act::Proceed => {
                self.selection.set(Selection::default());
                self.session.proceed();
            }
            Act::Hurry => {
                input::commit();
                self.session.hurry();
            }
            Act::TurnCard => self.turn_card(),
        }
        // The main button is the one control that outlasts every phase.
        focus_main_button();
    }

    pub(super) fn tap(self, seat: Seat) {
        let Some(selection) = untrack(|| self.ask(|screen| screen.tap(seat))) else { return };
        self.selection.set(selection);
        if let Some(story) =
            untrack(|| self.ask(|screen| SeatStory::of(screen, screen.inspected()?)))
        {
            announce(story.text());
        }
    }

    pub(super) fn turn_card(self) {
        let was = self.session.notes.read_untracked().card;
        input::commit();
        audio::play(sounds::FLIP);
        self.selection.set(Selection::default());
        self.session.notes.write().card =
            if was == RoleCard::Shown { RoleCard::Hidden } else { RoleCard::Shown };
        if was == RoleCard::Unseen {
            let role = self.session.view.read_untracked().hand.role;
            let secrets = untrack(|| self.ask(panels::secrets));
            let secrets: Vec<_> =
                secrets.iter().map(|it| format!("{}: {}.", it.term, it.text)).collect();
            announce(format!(
                "Your role is {}. {} {}",
                role.name(),
                role.description(),
                secrets.join(" ")
            ));
            focus_main_button();
        }
    }

    /// Takes the keys, and tells a screen reader what is asked.
    pub(super) fn listen(self, prompt: Memo<Prompt>) {
        input::on_key(move |key| self.on_key(key, prompt));
        // A story that was opened while others spoke must not become the player's pick.
        Effect::watch(
            move || self.turn.get(),
            move |&turn, _, _| {
                if turn == Turn::Move && untrack(|| self.ask(|screen| screen.inspected().is_none()))
                {
                    self.selection.set(Selection::default());
                }
            },
            false,
        );
        let asked = Memo::new(move |_| {
            let Prompt { instruction, sentence, warning, .. } = prompt.get();
            let asked = sentence.map_or(instruction, |words| format!("You will say: {words}"));
            (self.turn.get() != Turn::Busy)
                .then(|| format!("{asked} {}", warning.unwrap_or_default()))
        });
        Effect::new(move |_: Option<()>| asked.get().into_iter().for_each(announce));
    }

    fn on_key(self, key: &str, prompt: Memo<Prompt>) -> bool {
        match *key.as_bytes() {
            [digit @ b'0'..=b'9'] => {
                // Seat 10 is on the key after 9.
                self.tap(Seat::new((usize::from(digit - b'0') + 9) % 10));
                let has_verbs = !prompt.read_untracked().verbs.is_empty();
                _ = (has_verbs && input::focus(".mt-voice > :first-child")) || focus_main_button();
            }
            _ if key == "Escape" => self.act(Act::CLEAR),
            _ if key == "Enter" && !enter_is_taken() => {
                prompt.get_untracked().main.act.into_iter().for_each(|act| self.act(act));
            }
            _ => return false,
        }
        true
    }
}

fn has_small_cards() -> bool {
    let size = |measured: Result<leptos::wasm_bindgen::JsValue, _>| {
        measured.ok().and_then(|it| it.as_f64()).unwrap_or_default()
    };
    size(window().inner_width()) < 1100.0 || size(window().inner_height()) < 760.0
}
