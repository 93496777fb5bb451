//! The buttons around the hand.

use last_hand::{Hint, Move, narrate};

use super::button::Button;
use super::choice::Choice;
use super::keys::on_key;
use super::pieces::{bold, icon, text};
use super::{Host, Session};
use crate::prelude::*;
use crate::shell::{art, input};

#[derive(Clone, Copy, PartialEq)]
enum Prompt {
    Wait,
    Pick,
    Play(Move),
    Skip,
}

pub(crate) fn controls(host: Host, session: Session, choice: Choice) -> AnyView {
    input::on_key(move |key| on_key(choice, key));
    let is_open = move || choice.is_open();
    let tools = vec![
        Button::new(icon("hint"))
            .named("Hint")
            .when(is_open)
            .on_press(move || choice.ask_for_hint()),
        Button::new(art::icon("icons/help"))
            .named("How to play")
            .on_press(move || host.open_help()),
        Button::new(art::icon("icons/settings"))
            .named("Settings")
            .on_press(move || host.open_settings()),
    ];
    let actions = vec![
        Button::new(("PASS", icon("pass"))).when(is_open).on_press(move || choice.pass()),
        Button::new((icon("menu"), "MENU")).on_press(move || host.to_setup()),
    ];
    let hint = move || choice.hint().map(hint);
    view! {
        <div class="lh-prompt">{prompt(session, choice)}</div>
        <div class="lh-actions">{actions}</div>
        <div class="lh-tools">{tools}</div>
        <div class="lh-hint" aria-live="polite">{hint}</div>
    }
}

fn prompt(session: Session, choice: Choice) -> AnyView {
    let prompt = Memo::new(move |_| match choice.action() {
        Some(action) => Prompt::Play(action),
        None if choice.is_open() => Prompt::Pick,
        None if session.view.read().turn.is_none() => Prompt::Wait,
        None if session.view.read().own().alive => Prompt::Wait,
        None => Prompt::Skip,
    });
    effect(move || {
        if prompt.get() == Prompt::Skip {
            request_animation_frame(|| _ = input::focus(".lh-prompt button"));
        }
    });
    let rules = session.setup().rules;
    (move || match prompt.get() {
        Prompt::Wait => latest_line(session),
        Prompt::Pick => text("lh-advice", "Pick a card, then pick it again to play it."),
        Prompt::Play(action) => {
            let rule = action.card().map(|card| card.text(rules).rule).unwrap_or_default();
            // The card itself has told a screen reader its rule.
            let rule = view! { <small aria-hidden="true">{rule}</small> };
            let content = (format!("Play {}", action.describe()), rule);
            Button::new(content).bright().on_press(move || choice.confirm())
        }
        Prompt::Skip => {
            Button::new("Skip to the end").bright().on_press(move || session.skip_to_end())
        }
    })
    .into_any()
}

/// A phone's log is small, so while the player waits its last line is repeated here, for the eye.
fn latest_line(session: Session) -> AnyView {
    let line = move || {
        let line = session.seen.read().iter().rev().find_map(|seen| narrate(seen).pop());
        line.map(|line| line.to_string()).unwrap_or_default()
    };
    view! { <span class="lh-latest" aria-hidden="true" data-line=line></span> }
}

fn hint(Hint { action, reason }: Hint) -> AnyView {
    text("lh-bubble", (bold(format!("Hint: {}.", action.describe())), format!(" {reason}")))
}
