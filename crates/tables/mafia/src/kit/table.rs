//! The table during a match, for any deck.

use leptos::prelude::*;
use midnight_table::Phase;
use shell::music::{self, Mood, Piece};
use shell::ui::{Button, Guide, QUIET, Tips, fresh, later};
use shell::{Page, Venue, input};

use super::action::{ActionPanel, part};
use super::bar::{Bar, Tool};
use super::centre::Centre;
use super::ending::Ending;
use super::hud::{Hud, focus_main_button};
use super::layout::{Stage, scroll_back_on};
use super::log::TalkLog;
use super::presenter;
use super::role::RolePanel;
use super::seats::Seats;
use super::votes::{RoomPanel, Threads};
use crate::display::{Seating, icons};
use crate::model::{Act, Direction, Notes};

#[component]
pub fn MatchTable<P: Page<Game = V::Game, Notes = Notes>, V: Direction>(
    venue: Venue<P>,
    hud: Hud<P, V>,
    /// The deck's name, for the bar.
    title: &'static str,
    /// Draws the deck's notebook, given the way to close it.
    notebook: Sheet<P, V>,
    /// The link in Table talk's header, and what it opens.
    reader: (&'static str, Sheet<P, V>),
    #[prop(optional)] fittings: Option<Fittings<P, V>>,
) -> impl IntoView {
    let session = hud.session;
    let tableau = Memo::new(move |_| hud.ask(V::tableau));
    let viewer = V::viewer(&session.view.read_untracked());
    provide_context(Seating { viewer, players: tableau.read_untracked().seats.len() });
    let has_won = StoredValue::new(None);
    session.present(async move |pending| presenter::show(hud, pending, has_won).await);
    music::follow(move || {
        let is_night = matches!(tableau.read().banner.phase, Phase::Reveal | Phase::Night);
        let piece = if is_night { Piece::Night } else { Piece::Day };
        Mood { has_won: has_won.get_value(), ..Mood::of(piece) }
    });
    hud.listen(tableau);
    let phase = part(tableau, |it| it.banner.id());
    scroll_back_on(phase);

    let (role, opened) = (part(tableau, |it| it.role), RwSignal::new(None::<Sheet<P, V>>));
    let on_turn = Callback::new(move |()| hud.act(Act::TurnCard));
    let (class, fit) = fittings.map(|it| (it.class, it.draw)).unzip();
    let (on_stage, beside) = fit.map(|draw| draw(hud)).unzip();
    let has_lesson = tableau.read_untracked().guide.is_some();
    let sidebar = move || {
        // To focus is to force a layout, which is left to the frame that would make it anyway.
        request_animation_frame(|| {
            _ = input::focus(".mt-role .button--primary") || focus_main_button();
        });
        let guide = has_lesson.then(|| {
            let step = part(tableau, |it| it.guide.clone().unwrap_or_default());
            view! { <Guide venue step class="mt-guide" /> }
        });
        let tips = (!has_lesson)
            .then(|| view! { <Tips tips=part(tableau, |it| it.tips.clone()) class="mt-tip" /> });
        view! {
            <RolePanel
                role
                is_unseen=Memo::new(move |_| hud.ask(|screen| screen.must_look()))
                secrets=part(tableau, |it| it.secrets.clone())
                on_turn
            />
            {guide}
            <ActionPanel
                prompt=part(tableau, |it| it.prompt.clone())
                selection=hud.selection
                on_act=Callback::new(move |act| hud.act(act))
            />
            {tips}
            <TalkLog
                length=Memo::new(move |_| hud.transcript.read().log.len())
                entry=Callback::new(move |index: usize| hud.transcript.read_untracked().log[index].clone())
            >
                <Button class=QUIET on_press=move || opened.set(Some(reader.1))>{reader.0}</Button>
            </TalkLog>
            <RoomPanel standing=part(tableau, |it| it.standing.clone()) />
        }
        .into_any()
    };
    let is_finished = Memo::new(move |_| session.is_finished());
    let dialog = move |(is_finished, sheet): (bool, Option<Sheet<P, V>>)| match is_finished {
        true => hud.ask(V::outcome).map(|outcome| view! { <Ending venue outcome /> }.into_any()),
        false => sheet.map(|draw| draw(hud, Callback::new(move |()| opened.set(None)))),
    };
    view! {
        <main class=format!("mt-table {}", class.unwrap_or_default()) data-phase=phase tabindex="-1">
            <Bar
                title
                billing=venue.billing()
                banner=part(tableau, |it| it.banner.clone())
                instruction=part(tableau, |it| it.prompt.instruction.clone())
            />
            <Stage on:click=move |_| hud.rush()>
                <Threads threads=part(tableau, |it| it.threads.clone()) />
                <Centre
                    feature=part(tableau, |it| it.feature.clone())
                    ballots=part(tableau, |it| it.ballots.clone())
                    role
                    on_turn
                    class:rushed=hud.is_rushed
                />
                <Seats faces=part(tableau, |it| it.seats.clone()) on_press=move |seat| hud.tap(seat) />
                {on_stage}
            </Stage>
            <div class="mt-side">{beside}{later(sidebar)}</div>
            <div class="mt-tools">
                <Tool icon=icons::NOTEBOOK name="Notebook" on_press=move || opened.set(Some(notebook)) />
                <Tool icon="icons/help" name="How to play" on_press=move || venue.open_help() />
                <Tool icon="icons/settings" name="Settings" on_press=move || venue.open_settings() />
                <Tool icon=icons::MENU name="Menu" on_press=move || venue.to_setup() />
            </div>
        </main>
        {fresh(move || (is_finished.get(), opened.get()), dialog)}
    }
}

/// What a deck adds to the table.
pub struct Fittings<P: Page, V: Direction> {
    /// Its styles hang from this, since they stay loaded at the other deck's table.
    pub class: &'static str,
    /// Draws what lies on the stage, and what heads the sidebar.
    pub draw: fn(Hud<P, V>) -> (AnyView, AnyView),
}

type Sheet<P, V> = fn(Hud<P, V>, Callback<()>) -> AnyView;
