//! The dialogs that the shell opens over a game.

use std::convert::identity;

use game_core::Game;
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell_model::{Deal, NewMatch, Unfinished};

use crate::page::Setup;
use crate::sheet_code::SheetCode;
use crate::ui::{Button, Modal, Notice, PRIMARY, SettingsPanel, Sheet, fresh, story_link};
use crate::venue::{Dialog, Errand};
use crate::{Page, Screens, Session, Venue, storage};

#[component]
pub(crate) fn GameDialogs<P: Screens>(venue: Venue<P>) -> impl IntoView {
    // It is on its way long before it is asked for.
    let code = SheetCode::<P>::fetcher()();
    spawn_local(async { _ = code.await });
    let dialog = Memo::new(move |_| venue.dialog.get());
    view! {
        {fresh(move || dialog.get(), move |dialog| show(venue, dialog?))}
        <Show when=move || venue.session().is_some_and(Session::is_superseded)>
            <TakenOver venue />
        </Show>
    }
}

fn show<P: Screens>(venue: Venue<P>, dialog: Dialog<Setup<P>>) -> Option<AnyView> {
    let on_close = Callback::new(move |()| venue.dialog.set(None));
    Some(match dialog {
        Dialog::Settings => view! { <SettingsPanel on_close /> }.into_any(),
        Dialog::Help => view! { <Help venue on_close /> }.into_any(),
        Dialog::Annex => reading(
            P::ANNEX,
            SheetCode::show(identity, move |code| (code.annex)(venue)),
            None,
            on_close,
        ),
        Dialog::StartOver(table) => view! { <StartOver venue table on_close /> }.into_any(),
        Dialog::Overlay(overlay) => overlay.draw(on_close),
        Dialog::Review => {
            let session = venue.session()?;
            let frame = move |line| reading("Review", line, None, on_close);
            SheetCode::show(frame, move |code| (code.review)(session, on_close).into_any())
        }
    })
}

#[component]
fn Help<P: Page>(venue: Venue<P>, on_close: Callback<()>) -> impl IntoView {
    let setup = venue.session().map_or_else(|| venue.choices.get().setup, Session::setup);
    let guide = P::guided().filter(|_| !venue.is_booked()).map(|_| {
        view! {
            <Button icon="icons/help" on_press=move || venue.request(Deal::Guided)>"Play a guided match"</Button>
        }
        .into_any()
    });
    let story = (P::TAUGHT_IN_STORY && !venue.is_booked()).then(|| story_link("button", ""));
    let rules = SheetCode::<P>::show(identity, move |code| (code.how_to_play)(setup));
    reading("How to play", rules, guide.or(story), on_close)
}

fn reading(title: &str, body: AnyView, foot: Option<AnyView>, on_close: Callback<()>) -> AnyView {
    view! { <Sheet title=title.to_owned() on_close><div class="sheet__body" tabindex="0">{body}</div>{foot}</Sheet> }.into_any()
}

#[component]
fn StartOver<P: Page>(
    venue: Venue<P>,
    table: NewMatch<Setup<P>>,
    on_close: Callback<()>,
) -> impl IntoView {
    let noun = P::NOUN;
    view! {
        <Sheet title=format!("Start a new {noun}?") class="sheet--narrow" on_close>
            <p>{format!("You have an unfinished {noun}. A new one takes its place.")}</p>
            <div class="sheet__actions">
                <Button icon="icons/play" on_press=move || venue.resume()>{format!("Resume {noun}")}</Button>
                <Button class=PRIMARY icon="icons/deal" on_press=move || venue.begin(table.clone())>"Start anew"</Button>
            </div>
        </Sheet>
    }
}

#[component]
fn TakenOver<P: Page>(venue: Venue<P>) -> impl IntoView {
    let session = untrack(|| venue.session());
    let (noun, ours) = (P::NOUN, session.map(Session::id));
    let slot = Unfinished::slot(P::Game::MODE, session.and_then(Session::daily));
    let slot = StoredValue::new(slot);
    let title = format!("This {noun} has moved on");
    let news = Memo::new(move |_| {
        match storage::watch(|it| Unfinished::in_slot(it, &slot.read_value())) {
            Some(save) if Some(&save.id) == ours.as_ref() => None,
            Some(_) => Some(format!("Another tab has replaced this {noun} with a new one.")),
            None => Some(format!("This {noun} is over: another tab has ended it.")),
        }
    });
    let catch_up = move || {
        let news = news.get_untracked();
        venue.run(Errand::Reopen(slot.get_value()));
        news.into_iter().for_each(|news| Notice::brief(news).show());
    };
    view! {
        <Modal label=title.clone() class="sheet sheet--narrow" dim=true>
            <h2>{title}</h2>
            <p>{move || news.get().unwrap_or_else(|| "Another tab has played on at this table.".into())}</p>
            <Button class=PRIMARY icon="icons/play" on_press=catch_up>"Catch up here"</Button>
        </Modal>
    }
}
