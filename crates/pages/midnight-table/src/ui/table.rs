//! The table during a match.

use leptos::prelude::*;
use midnight_table::{Phase, View};
use shell::ui::{Button, Guide, Tips, fresh};
use shell::{Session, Venue, input};

use super::action::Action;
use super::argument::Argument;
use super::felt::Felt;
use super::hud::Hud;
use super::notebook::Notebook;
use super::{MidnightPage, controls, presenter};
use crate::model::{ending, felt, guide, panels, prompt, seats, tips};
use mafia_table::kit::{
    Bar, Ending, Entry, LogEntry, RolePanel, RoomPanel, Seats, Sidebar, Stage, Table, TalkLog,
    Threads, Tool, Tools, focus_main_button, icons,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialog {
    Notebook,
    Argument,
    Ending,
}

#[component]
pub(super) fn MatchScreen(
    venue: Venue<MidnightPage>,
    session: Session<MidnightPage>,
) -> impl IntoView {
    let hud = Hud::new(session);
    let prompt = hud.follow(prompt::prompt);
    session.present(async move |pending| presenter::show(hud, pending).await);
    controls::listen(hud, prompt);
    // To focus is to force a layout, which is left to the frame that would make it anyway.
    request_animation_frame(|| _ = input::focus(".mt-role .primary") || focus_main_button());

    let players = session.setup().players();
    let phase = hud.follow(|screen| screen.view.phase);
    let status = Memo::new(move |_| {
        let instruction = prompt.read().instruction.clone();
        hud.ask(|screen| panels::status(screen, instruction))
    });
    let standing = hud.follow(panels::standing);
    let opened = RwSignal::new(None);
    let dialog =
        Memo::new(move |_| if session.is_finished() { Some(Dialog::Ending) } else { opened.get() });
    let on_close = Callback::new(move |()| opened.set(None));
    let show = move |dialog: Option<Dialog>| {
        Some(match dialog? {
            Dialog::Notebook => view! { <Notebook session on_close /> }.into_any(),
            Dialog::Argument => view! { <Argument hud on_close /> }.into_any(),
            Dialog::Ending => finale(venue, &session.view.get())?,
        })
    };
    let help = if session.is_guided() {
        view! { <Guide venue step=hud.follow(guide::step) class="mt-guide" /> }.into_any()
    } else {
        view! { <Tips tips=hud.follow(tips::tips) class="mt-tip" /> }.into_any()
    };
    view! {
        <Table phase=Signal::derive(move || panels::phase_words(phase.get()).0)>
            <Bar status />
            <Stage on:click=move |_| _ = hud.rush()>
                <Threads players threads=hud.follow(felt::threads) />
                <Felt hud standing />
                <Seats faces=hud.follow(seats::faces) on_press=move |seat| hud.tap(seat) />
            </Stage>
            <Sidebar>
                <RolePanel
                    role=hud.follow(panels::role)
                    is_unseen=hud.follow(|screen| screen.must_look())
                    secrets=hud.follow(panels::secrets)
                    on_turn=move || hud.turn_card()
                />
                <Action prompt on_act=Callback::new(move |act| hud.act(act)) />
                {help}
                <RoomPanel standing />
                <Show when=move || phase.get() == Phase::Reveal>
                    <Company players />
                </Show>
                <TalkLog entries=log(hud)>
                    <Button class="mt-link" on_press=move || opened.set(Some(Dialog::Argument))>
                        "Read in order"
                    </Button>
                </TalkLog>
            </Sidebar>
            <Tools venue>
                <Tool icon=icons::NOTEBOOK name="Notebook" on_press=move || opened.set(Some(Dialog::Notebook)) />
            </Tools>
        </Table>
        {fresh(move || dialog.get(), show)}
    }
}

/// It copies only the entries that are new.
fn log(hud: Hud) -> Memo<Vec<LogEntry>> {
    Memo::new_owning(move |entries: Option<Vec<LogEntry>>| {
        let mut entries = entries.unwrap_or_default();
        entries.extend_from_slice(&hud.story.read().log[entries.len()..]);
        (entries, true)
    })
}

#[component]
fn Company(players: usize) -> impl IntoView {
    let entries = panels::company(players).into_iter().map(|entry| view! { <Entry entry /> });
    view! {
        <section class="mt-company mt-glass" aria-label="Tonight’s company" tabindex="0">
            <h2>"Tonight’s company"</h2>
            {entries.collect_view()}
        </section>
    }
}

fn finale(venue: Venue<MidnightPage>, view: &View) -> Option<AnyView> {
    let winner = view.winner?;
    let (story, fate, seats) =
        (ending::turning_point(view), ending::fate(view), ending::seats(view));
    Some(view! { <Ending venue winner reason=winner.victory() story role=view.role.into() fate seats /> }.into_any())
}
