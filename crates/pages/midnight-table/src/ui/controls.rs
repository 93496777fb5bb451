//! What a press of a button, a seat or a key does.

use game_core::Seat;
use leptos::prelude::*;
use midnight_table::{Move, Phase};
use shell::ui::announce;
use shell::{audio, input};

use super::hud::Hud;
use super::presenter::announce_from;
use crate::model::draft::draft;
use crate::model::notes::RoleCard;
use crate::model::prompt::Prompt;
use crate::model::{Act, Selection, Showing, Turn, panels};
use mafia_table::kit::{enter_is_taken, focus_main_button, sounds};

impl Hud {
    pub(super) fn act(self, act: Act) {
        match act {
            Act::Select(selection) => return self.select(selection),
            Act::Proceed | Act::Play(_) if self.turn.get_untracked() == Turn::Busy => {
                input::commit();
                self.queued.set(Some(act));
                self.showing.set(Showing::Nothing);
                self.session.hurry();
            }
            Act::Proceed => self.session.proceed(),
            Act::Play(action) => self.play(action),
            Act::SkipToEnd => {
                self.is_skipping_to_end.set_value(true);
                self.session.skip_to_end();
            }
        }
        // The main button is the one control that outlasts every phase.
        focus_main_button();
    }

    fn play(self, action: Move) {
        match action {
            Move::Whisper(_) => self.whisper(action),
            _ if !self.session.play(action) => {}
            Move::Target(_) | Move::Vote(_) => audio::play(sounds::PLACE),
            Move::Say(_) | Move::Done => self.selection.set(Selection::default()),
        }
        self.showing.set(Showing::Nothing);
    }

    /// The seat stays picked, so that a target once agreed is one press away.
    fn whisper(self, action: Move) {
        let told = self.story.read_untracked().lines.len();
        if self.session.play_at_once(action) {
            input::commit();
            audio::play(sounds::WHISPER);
            announce_from(self, told);
            self.selection.update(|it| (it.topic, it.option) = (None, 0));
        }
    }

    fn select(self, selection: Selection) {
        let before = self.selection.get_untracked();
        self.selection.set(selection);
        if selection.topic != before.topic {
            input::commit();
            self.session.hurry();
        }
        let is_ready = untrack(|| self.ask(draft)).is_some();
        let is_same_draft = (selection.topic, selection.seat) == (before.topic, before.seat);
        let left_menu = before.topic.is_some() && selection.topic != before.topic;
        // The button that was pressed may be about to go.
        if (is_ready && !is_same_draft) || left_menu || selection == Selection::default() {
            focus_main_button();
        }
    }

    pub(super) fn tap(self, seat: Seat) {
        if let Some(selection) = untrack(|| self.ask(|screen| screen.tap(seat))) {
            self.select(selection);
        }
    }

    /// Skips what is left of a count or an unmasking, and says whether one was under way.
    pub(super) fn rush(self) -> bool {
        let is_counting =
            matches!(self.showing.get_untracked(), Showing::Count(_) | Showing::Suspense(_));
        if is_counting {
            self.session.hurry();
        }
        self.is_rushed.set(true);
        is_counting
    }

    pub(super) fn turn_card(self) {
        let was = self.session.notes.read_untracked().card;
        input::commit();
        audio::play(sounds::FLIP);
        self.session.notes.write().card =
            if was == RoleCard::Shown { RoleCard::Hidden } else { RoleCard::Shown };
        if was == RoleCard::Unseen {
            let role = self.session.view.read_untracked().role;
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
}

/// Takes the keys, tells a screen reader what is asked, and makes a queued move when it can be.
pub(super) fn listen(hud: Hud, prompt: Memo<Prompt>) {
    input::on_key(move |key| on_key(hud, &prompt.get(), key));
    Effect::new(move |told: Option<String>| {
        let asked = take_turn(hud, prompt).unwrap_or_default();
        if Some(&asked) != told.as_ref() && !asked.is_empty() {
            announce(&asked);
        }
        asked
    });
}

/// Once the match is waiting, makes the queued move, or else returns what the player is asked.
fn take_turn(hud: Hud, prompt: Memo<Prompt>) -> Option<String> {
    if hud.turn.get() == Turn::Busy {
        return None;
    }
    if let Some(act) = hud.queued.try_update(Option::take).flatten() {
        untrack(|| hud.act(act));
        return None;
    }
    let Prompt { instruction, heading, draft, .. } = prompt.get();
    Some(match draft {
        Some(draft) => {
            format!("You will say: {} {}", draft.sentence, draft.warning.unwrap_or_default())
        }
        None if heading.face.is_some() => heading.title,
        None => instruction,
    })
}

fn on_key(hud: Hud, prompt: &Prompt, key: &str) -> bool {
    match *key.as_bytes() {
        [digit @ b'0'..=b'9'] => {
            // Seat 10 is on the key after 9.
            let seat = Seat::new((usize::from(digit - b'0') + 9) % 10);
            if hud.ask(|screen| {
                screen.view.history.seats().contains(seat) && screen.tap(seat).is_some()
            }) {
                let wants_verb = hud.session.view.read().phase == Phase::Discussion;
                _ = (wants_verb && input::focus(".mt-voice > :first-child")) || focus_main_button();
                hud.tap(seat);
            }
        }
        _ if key == "Escape" => {
            if !hud.rush() && hud.turn.get() != Turn::Busy {
                hud.act(Act::Select(Selection::default()));
            }
        }
        _ if key == "Enter" && !enter_is_taken() => {
            prompt.main.act.into_iter().for_each(|act| hud.act(act));
        }
        _ => return false,
    }
    true
}
