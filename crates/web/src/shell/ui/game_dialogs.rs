//! The dialogs that the shell opens over a game.

use shell_model::Deal;

use super::{Modal, button, review_dialog, settings_panel, sheet};
use crate::prelude::*;
use crate::shell::host::Dialog;
use crate::shell::{Host, Page, Session};

pub(crate) fn game_dialogs<P: Page>(host: Host<P>) -> AnyView {
    let dialog = Memo::new(move |_| host.dialog.get());
    let superseded = Memo::new(move |_| host.session().is_some_and(Session::is_superseded));
    let open =
        fresh(move || dialog.get().and_then(|dialog| untrack(|| show(host, dialog))).into_any());
    (open, move || superseded.get().then(|| taken_over(host))).into_any()
}

fn show<P: Page>(host: Host<P>, dialog: Dialog) -> Option<AnyView> {
    let close = Callback::new(move |()| host.dialog.set(None));
    Some(match dialog {
        Dialog::Settings => settings_panel(close),
        Dialog::Help => {
            let setup = host.session().map_or_else(|| host.choices.get().setup, Session::setup);
            sheet("How to play", "", close, || {
                let rules = P::how_to_play(setup);
                view! { <div class="sheet__body" tabindex="0">{rules}</div> }
            })
        }
        Dialog::Review => {
            let session = host.session()?;
            review_dialog::<P>(session.played(), session.looks(), close)
        }
        Dialog::StartOver(deal) => start_over(host, deal, close),
    })
}

fn start_over<P: Page>(host: Host<P>, deal: Deal, close: Callback<()>) -> AnyView {
    sheet("Start a new match?", "sheet--narrow", close, move || {
        view! {
            <p>"You have an unfinished match at this table. A new one takes its place."</p>
            <div class="sheet__actions">
                {button("", "play", "Resume match", move || host.resume())}
                {button("shell-button--primary", "deal", "Start anew", move || host.begin(deal))}
            </div>
        }
    })
}

fn taken_over<P: Page>(host: Host<P>) -> AnyView {
    let title = "This match has moved on";
    Modal { label: title, class: "sheet sheet--narrow", dim: true, on_close: None }.show(|| {
        view! {
            <h2>{title}</h2>
            <p>"Another tab has played on at this table."</p>
            {button("shell-button--primary", "play", "Catch up here", move || host.resume())}
        }
    })
}
