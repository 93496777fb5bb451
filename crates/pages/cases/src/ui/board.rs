//! A case on screen: its bar, its table, the note, the reports and the buttons.

use cases::words;
use leptos::prelude::*;
use mafia_table::kit::{Stage, Tool, icons, sounds};
use shell::ui::{Icon, Picture, fresh};
use shell::{Session, input};

use super::CasesPage;
use super::actions::{Actions, ProofActions};
use super::ending::Ending;
use super::help::Rules;
use super::opener::Opener;
use super::parts::{StarRow, paragraphs};
use super::reports::Reports;
use super::seats::Seats;
use super::sitting::Sitting;
use crate::model::MAFIA_EMBLEM;

#[component]
pub(super) fn CaseBoard(opener: Opener, session: Session<CasesPage>) -> impl IntoView {
    let sitting = Sitting::new(session);
    let seats = sitting.case.reports.len();
    session.present(async |_| {});
    input::on_key(move |key| sitting.press(key));
    sounds::deal(seats);

    let is_solved = Memo::new(move |_| session.view.read().answer.is_some());
    let has_ended = move || session.is_finished() && sitting.looking.read().step.is_none();
    let actions = move |solved| match solved {
        true => view! { <ProofActions sitting /> }.into_any(),
        false => view! { <Actions sitting /> }.into_any(),
    };
    view! {
        <main class="cs cs-case" data-seats=seats class:wordy=move || sitting.board.read().note.is_long()>
            <Bar opener session />
            <div class="cs-top">
                <Stage><Seats sitting /></Stage>
                <NotePanel sitting />
            </div>
            <div class="cs-side">
                <Reports sitting />
                <Rules case=sitting.case />
            </div>
            {fresh(move || is_solved.get(), actions)}
        </main>
        <Show when=has_ended><Ending opener sitting /></Show>
    }
}

#[component]
fn Bar(opener: Opener, session: Session<CasesPage>) -> impl IntoView {
    let (venue, view) = (opener.venue, session.view.get_untracked());
    let (heading, grade) = (words::heading(view.source), words::grade(view.source.grade()));
    view! {
        <header class="cs-bar plate">
            <p class="cs-pill">
                <Icon art=icons::LENS />
                <b>{heading.clone()}</b>
                {(heading != grade).then(|| view! { <small>{grade}</small> })}
            </p>
            <h1>{words::title(view.source, view.seed)}</h1>
            <StarRow count=Signal::derive(move || session.view.read().stars()) />
            <div class="cs-tools">
                <Tool icon="icons/help" name="How to play" on_press=move || venue.open_help() />
                <Tool icon="icons/settings" name="Settings" on_press=move || venue.open_settings() />
                <Tool icon=icons::MENU name="Menu" on_press=move || venue.to_setup() />
            </div>
        </header>
    }
}

#[component]
fn NotePanel(sitting: Sitting) -> impl IntoView {
    let (board, mafia) = (sitting.board, sitting.case.mafia);
    let note = Memo::new(move |_| board.read().note.clone());
    let body = |texts| view! { <div class="cs-words" tabindex="0">{paragraphs(texts)}</div> };
    view! {
        <section class="cs-note plate" aria-label="Notes" data-topic=move || note.read().topic.id()>
            <p class="cs-marked" class:over=move || { board.read().marked > mafia }>
                <Picture art=MAFIA_EMBLEM class="mt-emblem" />
                {move || format!("{} of {mafia}", board.read().marked)}
                <span>" marked"</span>
            </p>
            <div class="cs-said" aria-live="polite">
                <h2>{move || note.read().heading.clone()}</h2>
                {fresh(move || note.read().paragraphs.clone(), body)}
            </div>
        </section>
    }
}
