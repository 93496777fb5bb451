//! The action panel: what is asked of the player, and the buttons that answer.

use leptos::prelude::*;
use shell::ui::{Button, Icon, PRIMARY, Radio, fresh};

use super::log::entry;
use super::pictures::{Emblem, FaceAt};
use super::votes::Count;
use crate::display::{Finding, Heading, LogEntry, Tint, Ways, icons};
use crate::model::{Act, Answer, Prompt, Selection, Variant};

/// One part of `whole`, so that each is drawn again only when it has changed.
pub(super) fn part<W: Send + Sync + 'static, T: PartialEq + Send + Sync + 'static>(
    whole: Memo<W>,
    of: fn(&W) -> T,
) -> Memo<T> {
    Memo::new(move |_| whole.with(of))
}

#[component]
pub(super) fn ActionPanel<V: Variant>(
    prompt: Memo<Prompt<V>>,
    selection: RwSignal<Selection<V>>,
    on_act: Callback<Act<V>>,
) -> impl IntoView {
    let heading = part(prompt, |it| it.heading.clone());
    let news = part(prompt, |it| (it.finding.clone(), it.whispers.clone(), it.tally.clone()));
    let draft = part(prompt, |it| (it.sentence.clone(), it.warning.clone()));
    let lists = part(prompt, |it| (it.menu.clone(), it.ways.clone()));
    let (verbs, has_other) =
        (part(prompt, |it| it.voice.len()), part(prompt, |it| it.other.is_some()));

    // Buttons are relabelled and never replaced, so that they keep the focus.
    let button = move |class, place: usize, of: fn(&Prompt<V>, usize) -> Option<&Answer<V>>| {
        answer_button(class, Memo::new(move |_| of(&prompt.read(), place).cloned()), on_act)
    };
    let voice = move || {
        let buttons =
            (0..verbs.get()).map(|place| button("button", place, |it, at| it.voice.get(at)));
        group("mt-voice", "group", "Your voice", buttons.collect())
    };
    let draw_news = move || {
        let (finding, whispers, tally) = news.get();
        (night_news(finding, whispers), tally.map(|tally| view! { <Count tally label="Votes" /> }))
    };
    let draw_lists = move |(menu, ways): (Vec<(Answer<V>, &str)>, Ways)| {
        let item = |(Answer { label, act, .. }, note): (Answer<V>, &str)| {
            let (press, note) =
                (move || act.into_iter().for_each(|it| on_act.run(it)), note.to_owned());
            view! { <Button class="mt-way" on_press=press>{wording(label, note)}</Button> }
                .into_any()
        };
        let menu = group("mt-ways", "group", "More to say", menu.into_iter().map(item).collect());
        (menu, radios(ways, selection))
    };
    let draw_draft = move || {
        let (sentence, warning) = draft.get();
        view! {
            {sentence.map(|text| view! { <p class="mt-sentence"><q>{text}</q></p> })}
            {warning.map(|text| view! { <p class="mt-warning"><Icon art=icons::ALARM />{text}</p> })}
        }
    };
    view! {
        <section class="mt-action plate" aria-label="Action">
            {move || panel_heading(heading.get())}
            {draw_news}
            {voice}
            {fresh(move || lists.get(), draw_lists)}
            {draw_draft}
            <div class="mt-answers">
                {button(PRIMARY, 0, |it, _| Some(&it.main))}
                {move || has_other.get().then(|| button("button", 0, |it, _| it.other.as_ref()))}
            </div>
        </section>
    }
}

fn panel_heading(Heading { face, eyebrow, title, outcome, detail }: Heading) -> AnyView {
    let outcome = outcome.map(|(text, tint)| {
        view! { " "<span class="mt-tinted" data-tint=tint.map(Tint::id)>{text}</span> }
    });
    view! {
        <div class="mt-prompt">
            {face.map(|seat| view! { <FaceAt seat /> })}
            <div>
                <p class="eyebrow">{eyebrow}</p>
                <h2>{title}{outcome}</h2>
                {(!detail.is_empty()).then(|| view! { <p class="mt-detail">{detail}</p> })}
            </div>
        </div>
    }
    .into_any()
}

fn night_news(finding: Option<Finding>, whispers: Vec<LogEntry>) -> AnyView {
    let finding = finding.map(|Finding { emblem, tint, text }| {
        view! { <p class="mt-finding note" data-tint=tint.id()><Emblem of=emblem />{text}</p> }
    });
    let whispers = whispers.into_iter().map(entry).collect();
    (finding, group("mt-whispers note", "group", "Whispers", whispers)).into_any()
}

/// Nothing, unless there are `items`.
fn group(
    class: &'static str,
    role: &'static str,
    label: &'static str,
    items: Vec<AnyView>,
) -> AnyView {
    let has_any = !items.is_empty();
    has_any.then(|| view! { <div class=class role=role aria-label=label>{items}</div> }).into_any()
}

/// One way alone is no choice, and isn't drawn.
fn radios<V: Variant>(
    Ways { label, rows, is_grid }: Ways,
    selection: RwSignal<Selection<V>>,
) -> AnyView {
    let radio = |(index, (words, note))| {
        let checked = Signal::derive(move || selection.read().option == index);
        view! {
            <Radio group="way" class="mt-way" checked on_choose=move || selection.write().option = index>
                <Icon art=icons::TICK />
                {wording(words, note)}
            </Radio>
        }
        .into_any()
    };
    let rows = if rows.len() > 1 { rows } else { Vec::new() };
    let class = if is_grid { "mt-ways grid" } else { "mt-ways" };
    group(class, "radiogroup", label, rows.into_iter().enumerate().map(radio).collect())
}

fn wording(label: String, note: String) -> impl IntoView {
    view! { <span><b>{label}</b>" "<small>{note}</small></span> }
}

/// `answer` is None only as the button is being taken down.
fn answer_button<V: Variant>(
    class: &'static str,
    answer: Memo<Option<Answer<V>>>,
    on_act: Callback<Act<V>>,
) -> AnyView {
    let act = move || answer.get().and_then(|answer| answer.act);
    let face = move || {
        let Answer { icon, label, is_cued, .. } = answer.get()?;
        Some(
            view! { {icon.map(|art| view! { <Icon art /> })}<span class:cued=is_cued>{label}</span> },
        )
    };
    view! {
        <Button
            class
            disabled=Signal::derive(move || act().is_none())
            pressed=Signal::derive(move || answer.get().and_then(|answer| answer.pressed))
            on_press=move || untrack(act).into_iter().for_each(|act| on_act.run(act))
        >
            {face}
        </Button>
    }
    .into_any()
}
