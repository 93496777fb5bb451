//! The action panel: what is asked of the player, and the buttons that answer.

use leptos::prelude::*;
use shell::input;
use shell::ui::{Button, Icon};

use super::{Answer, Face, Heading, Tint};

#[component]
pub fn ActionPanel(children: Children) -> impl IntoView {
    view! { <section class="mt-action mt-glass" aria-label="Action">{children()}</section> }
}

#[component]
pub fn PanelHeading(#[prop(into)] heading: Signal<Heading>) -> impl IntoView {
    let heading = Memo::new(move |_| heading.get());
    move || {
        let Heading { face, eyebrow, title, outcome, detail } = heading.get();
        let outcome = outcome.map(|(text, tint)| {
            view! { " "<span class="mt-outcome mt-tinted" data-tint=tint.map(Tint::id)>{text}</span> }
        });
        view! {
            <div class="mt-prompt">
                {face.map(|who| view! { <Face who /> })}
                <div>
                    <p class="mt-eyebrow">{eyebrow}</p>
                    <h2>{title}{outcome}</h2>
                    {(!detail.is_empty()).then(|| view! { <p class="mt-detail">{detail}</p> })}
                </div>
            </div>
        }
    }
}

/// The main button and the one beside it. They are relabelled and never replaced, so that they keep
/// the focus.
#[component]
pub fn Answers<A: Clone + PartialEq + Send + Sync + 'static>(
    main: Memo<Answer<A>>,
    other: Memo<Option<Answer<A>>>,
    on_act: Callback<A>,
) -> impl IntoView {
    view! {
        <div class="mt-answers">
            <AnswerButton class="mt-button primary" answer=Signal::derive(move || Some(main.get())) on_act />
            <Show when=move || other.read().is_some()>
                <AnswerButton answer=other.into() on_act />
            </Show>
        </div>
    }
}

#[component]
pub fn AnswerButton<A: Clone + Send + Sync + 'static>(
    /// None only as it is being taken down.
    answer: Signal<Option<Answer<A>>>,
    on_act: Callback<A>,
    #[prop(default = "mt-button")] class: &'static str,
) -> impl IntoView {
    let act = move || answer.get().and_then(|answer| answer.act);
    let press = move || untrack(act).into_iter().for_each(|act| on_act.run(act));
    view! {
        <Button
            class
            disabled=Signal::derive(move || act().is_none())
            pressed=Signal::derive(move || answer.get().and_then(|answer| answer.pressed))
            on_press=press
        >
            {move || answer.get().and_then(|answer| answer.icon).map(|art| view! { <Icon art /> })}
            <span>{move || answer.get().map(|answer| answer.label)}</span>
        </Button>
    }
}

/// Says whether there is one.
pub fn focus_main_button() -> bool {
    input::focus(".mt-answers > :first-child")
}

/// Enter presses the focused button, but on the seat chosen for a vote or a target it confirms.
pub fn enter_is_taken() -> bool {
    const OWNERS: &str =
        "button:not(:is([data-phase=night], [data-phase=voting]) .mt-seat[aria-pressed=true])";
    document().active_element().is_some_and(|focused| focused.matches(OWNERS) == Ok(true))
}
