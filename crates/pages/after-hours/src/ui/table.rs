//! The table during a match.

use after_hours::LineKind;
use leptos::prelude::*;
use mafia_table::kit::{
    Bar, Ending, RolePanel, RoomPanel, Seats, Sidebar, Stage, Table, TalkLog, Threads, Tool, Tools,
    focus_main_button, icons,
};
use mafia_table::notes::RoleCard;
use shell::ui::{Button, Tips, fresh};
use shell::{Session, Venue, input};

use super::action::Action;
use super::felt::Felt;
use super::hud::Hud;
use super::notebook::Notebook;
use super::{AfterHoursPage, presenter};
use crate::model::{Scene, ending, felt, look, panels, prompt, seats};

#[component]
pub(super) fn MatchScreen(
    venue: Venue<AfterHoursPage>,
    session: Session<AfterHoursPage>,
) -> impl IntoView {
    let hud = Hud::new(session);
    let prompt = hud.follow(prompt::prompt);
    session.present(async move |pending| presenter::show(hud, pending).await);
    hud.listen(prompt);
    request_animation_frame(|| _ = input::focus(".mt-role .primary") || focus_main_button());

    let scene = hud.follow(|screen| screen.scene());
    let status = Memo::new(move |_| {
        let instruction = prompt.read().instruction.clone();
        hud.ask(|screen| panels::status(screen, instruction))
    });
    let standing = hud.follow(panels::standing);
    let is_finished = Memo::new(move |_| session.is_finished());
    let (is_notebook_open, supposed) = (RwSignal::new(false), RwSignal::default());
    let open_notebook = move || is_notebook_open.set(true);
    let on_stage = move |_| {
        if scene.get_untracked() == Scene::Over {
            session.hurry();
        }
    };
    view! {
        <Table phase=Signal::derive(move || panels::scene_words(scene.get()).0) class:ah-table=true>
            <Bar status />
            <Stage on:click=on_stage>
                <Threads players=session.setup().players() threads=hud.follow(felt::threads) />
                <Felt hud prompt standing />
                <Seats faces=hud.follow(seats::faces) on_press=move |seat| hud.tap(seat) />
            </Stage>
            <Sidebar>
                <RolePanel
                    role=hud.follow(panels::role)
                    is_unseen=hud.follow(|screen| screen.notes.card == RoleCard::Unseen)
                    secrets=hud.follow(panels::secrets)
                    on_turn=move || hud.turn_card()
                />
                <Action hud prompt />
                <Tips tips=hud.follow(panels::tips) class="mt-tip" />
                <RoomPanel standing />
                <TalkLog entries=Memo::new(move |_| hud.story.read().log.clone())>
                    <Button class="mt-link" on_press=open_notebook>"All reports"</Button>
                </TalkLog>
            </Sidebar>
            <Tools venue>
                <Tool icon=icons::NOTEBOOK name="Notebook" on_press=open_notebook />
            </Tools>
        </Table>
        <Show when=move || is_notebook_open.get()>
            <Notebook view=session.view.get_untracked() supposed on_close=move || is_notebook_open.set(false) />
        </Show>
        {fresh(move || is_finished.get(), move |is_finished| is_finished.then(|| finale(venue, hud)))}
    }
}

fn finale(venue: Venue<AfterHoursPage>, hud: Hud) -> Option<AnyView> {
    let view = hud.session.view.get();
    let (winner, _) = view.history.ending?;
    let reason = hud.story.read().latest_of(&[LineKind::Win])?.detail.clone();
    let (story, fate, seats) = (ending::story(&view), ending::fate(&view), ending::seats(&view));
    Some(
        view! { <Ending venue winner reason story role=look(view.hand.role) fate seats /> }
            .into_any(),
    )
}
