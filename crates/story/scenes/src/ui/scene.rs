//! A scene, one line at a time.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use shell::audio::effects::story as sounds;
use shell::ui::{Button, IconButton, Notice, PRIMARY, announce, fresh};
use shell::{audio, input};
use story::{Chapter, Choice, Move, Stage, Voice};
use web_sys::Element;

use super::backdrop::backdrop;
use super::earnings::earnings;
use super::parts::{picture, text};
use super::stay::{Open, Stay};
use crate::model::{self, Dialogue, art};

pub(super) fn scene(stay: Stay) -> AnyView {
    let view = stay.session.view;
    let line = Memo::new(move |_| view.read().so_far.len());
    let room = Memo::new(move |_| view.read().so_far.last().map(|line| line.backdrop));
    let choices = Memo::new(move |_| match &view.read().stage {
        Stage::Scene(scene) => scene.choices.clone(),
        _ => Vec::new(),
    });
    input::on_key(move |key| match key {
        "Enter" | " " => !is_control(document().active_element()) && go_on(stay),
        "1" | "2" => {
            let choice = choices.get().get(usize::from(key == "2")).copied();
            choice.map(|choice| choose(stay, choice)).is_some()
        }
        _ => false,
    });
    let on_click = move |event: MouseEvent| {
        if !is_control(Some(event_target(&event))) {
            go_on(stay);
        }
    };
    view! {
        <main class="morrow morrow--scene" on:click=on_click>
            {fresh(move || room.get(), |room| room.map(|room| backdrop(art::backdrop(room))))}
            {bar(stay)}
            <div class="scene__stage">
                <div class="plate"></div>
                {fresh(move || line.get(), move |_| latest_line(stay))}
                {fresh(move || choices.get(), move |choices| actions(stay, choices))}
            </div>
        </main>
    }
    .into_any()
}

fn is_control(element: Option<Element>) -> bool {
    element.is_some_and(|element| matches!(element.closest("a, button"), Ok(Some(_))))
}

/// Says whether there was a way on.
fn go_on(stay: Stay) -> bool {
    let Stage::Scene(scene) = stay.view().stage else { return false };
    scene.onward.map(|onward| stay.play(onward)).is_some()
}

fn choose(stay: Stay, choice: Choice) {
    if choice.id == "time" {
        audio::play(sounds::BELL);
    }
    stay.play(choice.action);
}

fn chapter_of(chapter: Chapter) -> String {
    format!("Chapter {} of {}", chapter.number(), Chapter::ALL.len())
}

fn bar(stay: Stay) -> AnyView {
    let chapter = stay.view().chapter;
    let cannot_skip = Signal::derive(
        move || !matches!(&stay.session.view.read().stage, Stage::Scene(scene) if scene.onward.is_some()),
    );
    view! {
        <header class="bar">
            <div class="bar__title">{text("eyebrow", chapter_of(chapter))}<h1>{chapter.title()}</h1></div>
            <Button disabled=cannot_skip on_press=move || stay.play(Move::Skip)>"Skip"</Button>
            <Button icon="midnight-table/icons/speech" name="So far".to_owned() on_press=move || stay.sheet.set(Some(Open::SoFar))>
                <span class="bar__label">"So far"</span>
            </Button>
            <IconButton icon="midnight-table/icons/menu" name="Menu" on_press=move || stay.sheet.set(Some(Open::Menu)) />
        </header>
    }
    .into_any()
}

fn latest_line(stay: Stay) -> Option<Vec<AnyView>> {
    let view = stay.view();
    let dialogue = Dialogue::of(&view)?;
    let chapter = dialogue.line.chapter;
    let mut shown = Vec::new();
    if dialogue.opens_chapter {
        audio::play(sounds::CHIME);
        announce(format!("{}: {}.", chapter_of(chapter), chapter.title()));
        shown.push(title_card(chapter));
    }
    announce(model::spoken(&dialogue.line));
    shown.push(said(dialogue));
    shown.push(earnings(&view, &stay.learn_regards(&view)));
    Some(shown)
}

fn title_card(chapter: Chapter) -> AnyView {
    let number = text("eyebrow", format!("Chapter {}", chapter.number()));
    view! { <div class="title-card" aria-hidden="true">{number}{text("gilt", chapter.title())}</div> }
        .into_any()
}

fn said(Dialogue { line, aside, words, is_entrance, .. }: Dialogue) -> AnyView {
    let class = match line.voice {
        Voice::Cast(..) if is_entrance => "dialogue dialogue--entering",
        Voice::Cast(..) => "dialogue",
        Voice::Paper => "dialogue dialogue--headline",
        Voice::Note | Voice::You => "dialogue dialogue--note",
    };
    let speaker = match line.voice {
        Voice::Cast(who, mood) => Some(view! {
            {picture("dialogue__portrait", &art::portrait(who, mood.id()))}
            <p class="dialogue__who" data-voice=who.id()>
                <b>{story::billing_of(who).0}</b>" "<i class="aside">{aside}</i>
            </p>
        }),
        _ => None,
    };
    let piece = |(words, is_stressed): (String, bool)| match is_stressed {
        true => view! { <b>{words}</b> }.into_any(),
        false => words.into_any(),
    };
    let words: Vec<_> = words.into_iter().map(piece).collect();
    view! { <div class=class>{speaker}<p class="dialogue__words">{words}</p></div> }.into_any()
}

fn actions(stay: Stay, choices: Vec<Choice>) -> AnyView {
    // A choice takes the focus as a group, so that one Enter too many chooses nothing.
    request_animation_frame(|| {
        _ = input::focus(".scene__actions > .button--primary") || input::focus(".scene__actions");
    });
    let label = if choices.is_empty() { "The way on" } else { "Your choice" };
    let buttons = match choices.is_empty() {
        true => vec![onward_button(stay)],
        false => choices.into_iter().map(|choice| choice_button(stay, choice)).collect(),
    };
    view! { <div class="scene__actions" role="group" aria-label=label tabindex="-1">{buttons}</div> }
        .into_any()
}

fn onward_button(stay: Stay) -> AnyView {
    let is_dealing = move || matches!(stay.session.view.read().stage, Stage::Dealing(_));
    let label = move || match (is_dealing(), stay.is_stalled.get()) {
        (false, _) => "Go on",
        (true, false) => "Dealing…",
        (true, true) => "Try again",
    };
    let disabled = Signal::derive(move || is_dealing() && !stay.is_stalled.get());
    let on_press = move || {
        if !go_on(stay) {
            Notice::dismiss_all();
            stay.is_stalled.set(false);
        }
    };
    view! { <Button class=PRIMARY disabled on_press>{label}</Button> }.into_any()
}

fn choice_button(stay: Stay, choice: Choice) -> AnyView {
    let on_press = move || choose(stay, choice);
    let Choice { id, text, detail, .. } = choice;
    match art::role_card(id) {
        Some(card) => view! {
            <Button class="role-card" on_press>
                <span class="role-card__face">{picture("", &card)}<b>{text}</b></span>" "{detail}
            </Button>
        }
        .into_any(),
        None => view! {
            <Button class="button choice" on_press>
                {art::choice(id).map(|art| picture("", &art))}
                <span>{text}" "<small>{detail}</small></span>
            </Button>
        }
        .into_any(),
    }
}
