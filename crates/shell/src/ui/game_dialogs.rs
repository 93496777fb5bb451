//! The dialogs that the shell opens over a game.

use leptos::prelude::*;
use shell_model::{Deal, Table};

use super::{Button, Modal, Notice, SettingsPanel, Sheet, fresh, review_dialog};
use crate::host::Dialog;
use crate::page::Setup;
use crate::{Host, Page, Session};

const PRIMARY: &str = "shell-button shell-button--primary";

#[component]
pub(crate) fn GameDialogs<P: Page>(host: Host<P>) -> impl IntoView {
    let dialog = Memo::new(move |_| host.dialog.get());
    view! {
        {fresh(move || dialog.get(), move |dialog| show(host, dialog?))}
        <Show when=move || host.session().is_some_and(Session::is_superseded)>
            <TakenOver host />
        </Show>
    }
}

fn show<P: Page>(host: Host<P>, dialog: Dialog<Setup<P>>) -> Option<AnyView> {
    let on_close = Callback::new(move |()| host.dialog.set(None));
    Some(match dialog {
        Dialog::Settings => view! { <SettingsPanel on_close /> }.into_any(),
        Dialog::Help => view! { <Help host on_close /> }.into_any(),
        Dialog::StartOver(table) => view! { <StartOver host table on_close /> }.into_any(),
        Dialog::Review => {
            let session = host.session()?;
            review_dialog::<P>(session.played()?, session.looks(), on_close)
        }
    })
}

#[component]
fn Help<P: Page>(host: Host<P>, on_close: Callback<()>) -> impl IntoView {
    let setup = host.session().map_or_else(|| host.choices.get().setup, Session::setup);
    let guide = P::guided().map(|_| {
        view! {
            <Button icon="icons/help" on_press=move || host.request(Deal::Guided)>"Play a guided match"</Button>
        }
    });
    view! {
        <Sheet title="How to play" on_close>
            <div class="sheet__body" tabindex="0">{P::how_to_play(setup)}</div>
            {guide}
        </Sheet>
    }
}

#[component]
fn StartOver<P: Page>(
    host: Host<P>,
    table: Table<Setup<P>>,
    on_close: Callback<()>,
) -> impl IntoView {
    let noun = P::NOUN;
    view! {
        <Sheet title=format!("Start a new {noun}?") class="sheet--narrow" on_close>
            <p>{format!("You have an unfinished {noun} at this table. A new one takes its place.")}</p>
            <div class="sheet__actions">
                <Button icon="icons/play" on_press=move || host.resume()>{format!("Resume {noun}")}</Button>
                <Button class=PRIMARY icon="icons/deal" on_press=move || host.begin(table.clone())>"Start anew"</Button>
            </div>
        </Sheet>
    }
}

#[component]
fn TakenOver<P: Page>(host: Host<P>) -> impl IntoView {
    let (noun, ours) = (P::NOUN, untrack(|| host.session()).map(Session::id));
    let title = format!("This {noun} has moved on");
    let news = Memo::new(move |_| match host.unfinished() {
        Some(save) if Some(&save.id) == ours.as_ref() => None,
        Some(_) => Some(format!("Another tab has replaced this {noun} with a new one.")),
        None => Some(format!("This {noun} is over: another tab has ended it.")),
    });
    let catch_up = move || {
        let news = news.get_untracked();
        host.resume();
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
