//! A case on screen: its bar, its table, the note, the reports and the buttons.

use cases::words;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mafia_table::kit::{Stage, Tool, icons, sounds};
use shell::music::{self, Mood, Piece};
use shell::ui::{Picture, fresh};
use shell::{Session, Venue, input};
use shell_model::Go;

use super::CasesPage;
use super::actions::{Actions, ProofActions};
use super::desk::Desk;
use super::ending::Ending;
use super::help::Rules;
use super::parts::{StarRow, paragraphs};
use super::reports::Reports;
use super::seats::Suspects;
use crate::model::MAFIA_EMBLEM;

#[component]
pub(super) fn CaseBoard(venue: Venue<CasesPage>, session: Session<CasesPage>) -> impl IntoView {
    let desk = Desk::new(session, &venue.billing().unwrap_or_default());
    let seats = desk.case.reports.len();
    let has_lesson = desk.source.lesson().is_some();
    let is_taught =
        desk.case.unheard.is_empty() && venue.billing().is_some_and(|it| it.lesson.is_some());
    session.present(async |_| {});
    input::on_key(move |key| desk.press(key));
    sounds::deal(seats);
    music::follow(move || Mood {
        has_won: session.view.read().answer.is_some().then_some(true),
        ..Mood::of(Piece::Night)
    });

    // Each large part is built in a task of its own, so that opening a case never stalls the page.
    let built = RwSignal::new(0);
    spawn_local(async move {
        for part in 1..=2 {
            TimeoutFuture::new(0).await;
            built.try_set(part);
        }
    });
    let is_over = Memo::new(move |_| session.view.read().is_over());
    let has_ended = move || session.is_finished() && desk.looking.read().step.is_none();
    let actions = move |is_over| match is_over {
        true => view! { <ProofActions desk /> }.into_any(),
        false => view! { <Actions venue desk /> }.into_any(),
    };
    view! {
        <main class="cs cs-case" data-seats=seats data-lesson=has_lesson data-taught=is_taught class:wordy=move || desk.board.read().note.is_long()>
            <Bar venue session />
            <div class="cs-top">
                <Stage><Show when=move || { built.get() >= 1 }><Suspects desk /></Show></Stage>
                <NotePanel desk />
            </div>
            <Show when=move || built.get() == 2>
                <div class="cs-side">
                    <Reports desk />
                    <Rules case=desk.case source=desk.source />
                </div>
                {fresh(move || is_over.get(), actions)}
            </Show>
        </main>
        <Show when=has_ended><Ending venue desk /></Show>
    }
}

#[component]
fn Bar(venue: Venue<CasesPage>, session: Session<CasesPage>) -> impl IntoView {
    let view = session.view.get_untracked();
    let (heading, grade) = (words::heading(view.source), words::grade(view.source.grade()));
    let is_practice = untrack(|| session.go()) == Go::Practice;
    let (heading, grade, title) = match venue.billing() {
        Some(billing) => (billing.goal, None, billing.title),
        None => {
            let grade = (heading != grade && !is_practice).then(|| format!(" · {grade}"));
            (heading, grade, words::title(view.source, view.seed))
        }
    };
    let has_stars = view.case.unheard.is_empty();
    view! {
        <header class="cs-bar plate" data-booked=venue.is_booked()>
            <p class="eyebrow">{heading}<span>{grade}</span>{is_practice.then_some(" · practice")}</p>
            <h1>{title}</h1>
            {move || has_stars.then(|| view! { <StarRow count=session.view.read().stars() /> })}
            <div class="cs-tools">
                <Tool icon="icons/help" name="How to play" on_press=move || venue.open_help() />
                <Tool icon="icons/settings" name="Settings" on_press=move || venue.open_settings() />
                <Tool icon=icons::MENU name="Menu" on_press=move || venue.to_setup() />
            </div>
        </header>
    }
}

#[component]
fn NotePanel(desk: Desk) -> impl IntoView {
    let (board, mafia) = (desk.board, desk.case.mafia);
    let note = Memo::new(move |_| board.read().note.clone());
    let body = |texts| view! { <div class="cs-words" tabindex="0">{paragraphs(texts)}</div> };
    view! {
        <section
            class="cs-note plate"
            aria-label="Notes"
            data-topic=move || note.read().topic.look().0
            style=move || format!("--hue:var(--{})", note.read().topic.look().1)
        >
            <p class="cs-marked" class:over=move || { board.read().marked > mafia }>
                <Picture art=MAFIA_EMBLEM class="mt-emblem" />
                {move || format!("{} of {mafia}", board.read().marked)}
                <span>" marked"</span>
            </p>
            <div class="cs-said" aria-live="polite">
                <h2>{move || note.read().heading.clone()}</h2>
                {fresh(move || note.read().paragraphs.clone(), body)}
                <p class="cs-prompt">{move || note.read().prompt.as_ref().map(|it| it.text.clone())}</p>
            </div>
        </section>
    }
}
