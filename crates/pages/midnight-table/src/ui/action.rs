//! The action panel.

use leptos::prelude::*;
use shell::ui::{Button, Icon, Radio, fresh};

use crate::model::Act;
use crate::model::draft::{Draft, Way};
use crate::model::prompt::{Finding, Prompt};
use mafia_table::kit::{
    ActionPanel, AnswerButton, Answers, Count, Emblem, Entry, PanelHeading, icons,
};

/// One part of the prompt, so that each is drawn again only when it has changed.
fn part<T: PartialEq + Send + Sync + 'static>(
    prompt: Memo<Prompt>,
    of: fn(&Prompt) -> T,
) -> Memo<T> {
    Memo::new(move |_| prompt.with(of))
}

#[component]
pub(super) fn Action(prompt: Memo<Prompt>, on_act: Callback<Act>) -> impl IntoView {
    let finding = part(prompt, |it| it.finding.clone());
    let whispers = part(prompt, |it| it.whispers.clone());
    let tally = part(prompt, |it| it.tally.clone());
    let draft = part(prompt, |it| it.draft.clone());
    let note = |Finding { emblem, tint, text }| {
        view! { <p class="mt-finding" data-tint=tint.id()><Emblem of=emblem />{text}</p> }
    };
    let whispered = move || {
        let entries = whispers.get();
        (!entries.is_empty()).then(|| {
            let entries = entries.into_iter().map(|entry| view! { <Entry entry /> }).collect_view();
            view! { <div class="mt-whispers" role="group" aria-label="Whispers">{entries}</div> }
        })
    };
    view! {
        <ActionPanel>
            <PanelHeading heading=part(prompt, |it| it.heading.clone()) />
            {move || finding.get().map(note)}
            {whispered}
            {move || tally.get().map(|tally| view! { <Count tally label="Votes" /> })}
            <Voice prompt on_act />
            <Menu ways=part(prompt, |it| it.menu.clone()) on_act />
            <Composer draft on_act />
            <Answers main=part(prompt, |it| it.main.clone()) other=part(prompt, |it| it.other.clone()) on_act />
        </ActionPanel>
    }
}

#[component]
fn Voice(prompt: Memo<Prompt>, on_act: Callback<Act>) -> impl IntoView {
    let voice = part(prompt, |it| it.voice.clone());
    view! {
        <Show when=move || !voice.read().is_empty()>
            <div class="mt-voice" role="group" aria-label="Your voice">
                <For each=move || 0..voice.read().len() key=|&index| index let:index>
                    <AnswerButton answer=Signal::derive(move || voice.read().get(index).cloned()) on_act />
                </For>
            </div>
        </Show>
    }
}

#[component]
fn Menu(ways: Memo<Vec<Way>>, on_act: Callback<Act>) -> impl IntoView {
    let button = move |Way { label, note, act }| {
        view! { <Button class="mt-way" on_press=move || on_act.run(act)><Wording label note /></Button> }
    };
    let list = move |ways: Vec<Way>| {
        (!ways.is_empty()).then(|| {
            let buttons = ways.into_iter().map(button).collect_view();
            view! { <div class="mt-ways" role="group" aria-label="More to say">{buttons}</div> }
        })
    };
    fresh(move || ways.get(), list)
}

/// The ways to put a draft, its sentence, and what saying it would give away.
#[component]
fn Composer(draft: Memo<Option<Draft>>, on_act: Callback<Act>) -> impl IntoView {
    let ways = Memo::new(move |_| draft.get().map(|it| it.options).filter(|it| it.len() > 1));
    let radio = move |(index, Way { label, note, act }): (usize, Way)| {
        let checked =
            Signal::derive(move || draft.read().as_ref().is_some_and(|it| it.chosen == index));
        view! {
            <Radio group="way" class="mt-way mt-radio" checked on_choose=move || on_act.run(act)>
                <Icon art=icons::TICK />
                <Wording label note />
            </Radio>
        }
    };
    let radios = move |ways: Option<Vec<Way>>| {
        let radios = ways?.into_iter().enumerate().map(radio).collect_view();
        Some(
            view! { <div class="mt-ways" role="radiogroup" aria-label="How to put it">{radios}</div> },
        )
    };
    let warning = |text| view! { <p class="mt-warning"><Icon art=icons::EYE />{text}</p> };
    view! {
        {fresh(move || ways.get(), radios)}
        {move || draft.get().map(|it| view! { <p class="mt-sentence"><q>{it.sentence}</q></p> })}
        {move || draft.get().and_then(|it| it.warning).map(warning)}
    }
}

#[component]
fn Wording(label: String, note: String) -> impl IntoView {
    view! { <span><b>{label}</b>" "<small>{note}</small></span> }
}
