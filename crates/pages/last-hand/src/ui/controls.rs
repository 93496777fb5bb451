//! The buttons around the hand, and the note beside them.

use card_table::ui::glyph;
use last_hand::narrate;
use leptos::prelude::*;
use shell::ui::{Button, PRIMARY, fresh};
use shell::{input, preferences};
use shell_model::Tip;

use super::choice::Choice;
use super::page::{Session, Venue};
use super::presenter::Showing;
use crate::model::note::{Kind, Note, Prompt, Topics};
use crate::model::tips;

#[component]
pub(super) fn Controls(
    venue: Venue,
    session: Session,
    choice: Choice,
    showing: Showing,
) -> impl IntoView {
    let prompt =
        Memo::new(move |_| Prompt::of(&session.view.read(), choice.is_open(), choice.action.get()));
    let disabled = Signal::derive(move || !choice.is_open());
    let is_hinting = Signal::derive(move || choice.selection.get().hint.is_some());
    view! {
        <div class="lh-talk">
            <NoteBox session choice showing prompt />
            <div class="lh-prompt">{fresh(move || prompt.get(), move |it| main_button(session, choice, it))}</div>
        </div>
        <div class="lh-actions">
            <Button disabled on_press=move || choice.pass()>"PASS"{glyph("pass")}</Button>
            <Button on_press=move || venue.to_setup()>
                {glyph("menu")}
                {if session.is_guided() { "LEAVE" } else { "MENU" }}
            </Button>
        </div>
        <div class="lh-tools">
            <Button name="Hint" disabled pressed=is_hinting on_press=move || choice.toggle_hint()>
                {glyph("hint")}
            </Button>
            <Button icon="icons/help" name="How to play" on_press=move || venue.open_help() />
            <Button icon="icons/settings" name="Settings" on_press=move || venue.open_settings() />
        </div>
    }
}

fn main_button(session: Session, choice: Choice, prompt: Prompt) -> Option<AnyView> {
    let (label, on_press) = match prompt {
        Prompt::Play(action) => {
            let label = format!("Play {}", action.describe(session.view.read().viewer()));
            (label, Callback::new(move |()| choice.confirm()))
        }
        Prompt::Skip => {
            request_animation_frame(|| _ = input::focus(".lh-prompt button"));
            ("Skip to the end".into(), Callback::new(move |()| session.skip_to_end()))
        }
        Prompt::Wait | Prompt::Pick => return None,
    };
    Some(view! { <Button class=PRIMARY on_press>{label}</Button> }.into_any())
}

#[component]
fn NoteBox(
    session: Session,
    choice: Choice,
    showing: Showing,
    prompt: Memo<Prompt>,
) -> impl IntoView {
    let tip = tip_of_the_turn(session, choice);
    let viewer = session.view.read_untracked().viewer();
    let note = Memo::new(move |_| {
        let topics = Topics {
            prompt: prompt.get(),
            hint: choice.selection.get().hint,
            lesson: choice.lesson.get(),
            preview: choice.preview.get(),
            tip: tip.get(),
            speech: showing.speech.get(),
            latest: session.seen.read().iter().rev().find_map(|seen| narrate(seen, viewer).pop()),
        };
        topics.note(viewer)
    });
    let draw = |Note { kind, lead, text }| {
        // A screen reader has the log for what happened, and needs the advice only once.
        let is_for_the_eye = matches!(kind, Kind::Latest | Kind::Advice);
        view! {
            <p
                class="note"
                class:is-help=kind == Kind::Help
                class:is-preview=kind == Kind::Preview
                class:is-speech=kind == Kind::Speech
                class:is-latest=kind == Kind::Latest
                aria-hidden=is_for_the_eye.to_string()
            >
                <span><b>{lead}</b>" "{text}</span>
            </p>
        }
    };
    view! { <div class="lh-note" aria-live="polite">{fresh(move || note.get(), move |note| note.map(draw))}</div> }
}

/// A tip stays for one turn, and counts as given once the player has moved on from it.
fn tip_of_the_turn(session: Session, choice: Choice) -> Memo<Option<Tip>> {
    let tip = Memo::new(move |_| {
        let is_due = choice.is_open() && !session.is_guided();
        let tips = is_due.then(|| tips::that_matter(&session.view.read()))?;
        preferences::with(|preferences| preferences.next_tip(&tips).cloned())
    });
    let give = |_: &_, before: Option<&Option<Tip>>, _| {
        before.into_iter().flatten().for_each(|tip| preferences::mark_tip_given(&tip.id));
    };
    Effect::watch(move || tip.get(), give, false);
    tip
}
