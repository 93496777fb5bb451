//! What a press of a button, a seat or a key does.

use midnight_table::{Move, Phase};
use table::Seat;

use super::Hud;
use super::prompt::Prompt;
use super::voice::{self, Verb};
use crate::prelude::*;
use crate::shell::{announce, audio, input};
use crate::sounds;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Act {
    Proceed,
    Play(Move),
    /// Begins a statement, or drops the one begun.
    Speak(Verb),
    Clear,
    SkipToEnd,
}

impl Hud {
    pub(super) fn act(self, act: Act) {
        match act {
            Act::Speak(verb) => return voice::begin(self, verb),
            Act::Proceed | Act::Play(_) if !self.is_ready() => {
                input::commit();
                self.queued.set(Some(act));
                self.session.hurry();
            }
            Act::Proceed => self.session.proceed(),
            Act::Play(action) => self.play(action),
            Act::Clear => self.clear(),
            Act::SkipToEnd => self.session.skip_to_end(),
        }
        // The main button is the one control that outlasts every phase.
        focus_main_button();
    }

    fn play(self, action: Move) {
        if self.session.play(action) {
            self.talking.set(false);
            match action {
                Move::Target(_) | Move::Vote(_) => audio::play(sounds::PLACE),
                Move::Say(_) | Move::Done => self.clear(),
            }
        }
    }

    fn clear(self) {
        self.pick.set(None);
        self.verb.set(None);
    }

    /// Whether some legal move is about `seat`. Reactive.
    pub(super) fn may_pick(self, seat: Seat) -> bool {
        self.session.allows(Move::Target(seat))
            || self.session.allows(Move::Vote(seat))
            || voice::may_name(self, seat)
    }

    pub(super) fn choose(self, seat: Seat) {
        if self.may_pick(seat) {
            self.pick.set(Some(seat));
            voice::finish(self);
        }
    }
}

pub(super) fn focus_main_button() -> bool {
    input::focus(".mt-answers > :first-child")
}

/// Takes the keys, tells a screen reader what is asked, and makes a queued move when it can be.
pub(super) fn listen(hud: Hud, prompt: Memo<Prompt>) {
    input::on_key(move |key| on_key(hud, &prompt.get(), key));
    let mut told = String::new();
    effect(move || {
        let asked = take_turn(hud, prompt).unwrap_or_default();
        if asked != told && !asked.is_empty() {
            announce(&asked);
        }
        told = asked;
    });
}

/// Once the match is waiting, makes the queued move, or else returns what the player is asked.
fn take_turn(hud: Hud, prompt: Memo<Prompt>) -> Option<String> {
    if !hud.is_ready() {
        return None;
    }
    if let Some(act) = hud.queued.try_update(Option::take).flatten() {
        untrack(|| hud.act(act));
        return None;
    }
    let Prompt { instruction, face, title, .. } = prompt.get();
    Some(if face.is_some() && hud.pick.get().is_some() { title } else { instruction })
}

fn on_key(hud: Hud, prompt: &Prompt, key: &str) -> bool {
    match *key.as_bytes() {
        [digit @ b'0'..=b'9'] => {
            // Seat 10 is on the key after 9.
            let seat = Seat::new((usize::from(digit - b'0') + 9) % 10);
            if hud.may_pick(seat) {
                input::focus(match hud.phase() {
                    Phase::Discussion => ".mt-voice > :first-child",
                    _ => ".mt-answers > :first-child",
                });
                hud.choose(seat);
            }
        }
        _ if key == "Escape" => hud.act(Act::Clear),
        _ if key == "Enter" && !enter_is_taken() => prompt.main.press(hud),
        _ => return false,
    }
    true
}

/// Enter presses the focused button, but on the seat chosen for a vote or a target it confirms.
fn enter_is_taken() -> bool {
    const OWNERS: &str = "button:not(.mt-seat[aria-pressed=true]), [data-phase=discussion] button";
    document().active_element().is_some_and(|focused| focused.matches(OWNERS) == Ok(true))
}
