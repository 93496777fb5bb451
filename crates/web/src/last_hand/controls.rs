//! The buttons around the hand, and the keys that do the same.

use last_hand::{HAND_SIZE, Hint, Move};
use leptos::prelude::*;
use table::Seat;

use super::choice::Choice;
use super::{Host, Session, bold, icon, live, live_text, small, text};
use crate::shell::{art, input};

/// A button with an icon and a label, which stays focusable while it can't be used.
pub(super) struct Button {
    class: &'static str,
    content: AnyView,
    /// The name of a button that shows only an icon.
    name: Option<&'static str>,
    is_usable: Box<dyn Fn() -> bool + Send>,
}

impl Button {
    pub(super) fn new(content: impl IntoAny) -> Self {
        Self {
            class: "lh-button",
            content: content.into_any(),
            name: None,
            is_usable: Box::new(|| true),
        }
    }

    pub(super) fn bright(self) -> Self {
        Self { class: "lh-button is-bright", ..self }
    }

    pub(super) fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(super) fn when(self, is_usable: impl Fn() -> bool + Send + 'static) -> Self {
        Self { is_usable: Box::new(is_usable), ..self }
    }

    pub(super) fn on_press(self, press: impl Fn() + 'static) -> AnyView {
        self.build(Box::new(press))
    }

    fn build(self, press: Box<dyn Fn()>) -> AnyView {
        let Self { class, content, name, is_usable } = self;
        view! {
            <button
                type="button"
                class=class
                aria-label=name
                title=name
                aria-disabled=live_text(move || (!is_usable()).to_string())
                on:click=move |_| press()
            >
                {content}
            </button>
        }
        .into_any()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Prompt {
    Wait,
    Pick,
    Play(Move),
    Skip,
    Over,
}

pub(super) fn controls(host: Host, session: Session, choice: Choice) -> AnyView {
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
    view! {
        <div class="lh-prompt">{prompt(session, choice)}</div>
        <div class="lh-actions">{actions}</div>
        <div class="lh-tools">{tools}</div>
        <div class="lh-hint" aria-live="polite">{live(move || choice.hint().map(hint).into_any())}</div>
    }
    .into_any()
}

fn prompt(session: Session, choice: Choice) -> AnyView {
    let prompt = Memo::new(move |_| match choice.action() {
        Some(action) => Prompt::Play(action),
        None if choice.is_open() => Prompt::Pick,
        None if session.view.read().turn.is_none() => Prompt::Over,
        None if session.view.read().own().alive => Prompt::Wait,
        None => Prompt::Skip,
    });
    Effect::new(move || {
        if prompt.get() == Prompt::Skip {
            request_animation_frame(|| _ = input::focus(".lh-prompt button"));
        }
    });
    let rules = session.setup().rules;
    live(move || match prompt.get() {
        Prompt::Wait | Prompt::Over => ().into_any(),
        Prompt::Pick => text("lh-advice", "Pick a card, then pick it again to play it."),
        Prompt::Play(action) => {
            let rule = action.card().map(|card| card.text(rules).rule).unwrap_or_default();
            let content = (format!("Play {}", action.describe()), small(rule));
            Button::new(content).bright().on_press(move || choice.confirm())
        }
        Prompt::Skip => {
            Button::new("Skip to the end").bright().on_press(move || session.skip_to_end())
        }
    })
}

fn hint(Hint { action, reason }: Hint) -> AnyView {
    text("lh-bubble", (bold(format!("Hint: {}.", action.describe())), format!(" {reason}")))
}

/// The digits after the cards' own pick the rivals.
pub(super) fn target_key(seat: Seat) -> usize {
    HAND_SIZE + seat.index()
}

fn on_key(choice: Choice, key: &str) -> bool {
    match (key, key.parse::<usize>()) {
        (_, Ok(digit @ 1..=HAND_SIZE)) => choice.select(digit - 1),
        (_, Ok(digit @ 1..=9)) => choice.aim(Seat::new(digit - HAND_SIZE)),
        ("ArrowLeft", _) => choice
            .select(choice.slot().map_or(HAND_SIZE - 1, |slot| (slot + HAND_SIZE - 1) % HAND_SIZE)),
        ("ArrowRight", _) => choice.select(choice.slot().map_or(0, |slot| (slot + 1) % HAND_SIZE)),
        ("Escape", _) => choice.clear(),
        ("h" | "H", _) => choice.ask_for_hint(),
        ("p" | "P", _) => choice.pass(),
        // On a button, Enter presses that button.
        ("Enter", _) if !is_on_button() => choice.confirm(),
        _ => return false,
    }
    true
}

fn is_on_button() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() == "BUTTON")
}
