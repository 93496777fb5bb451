//! Setup for After Hours.

use after_hours::{AfterHours, Role, Side};
use leptos::prelude::*;
use mafia_table::kit::{Billing, SetupModal};
use shell::ui::{Button, fresh};
use shell::{Page, PageChoices, Venue};

use super::deck_editor::DeckEditor;
use crate::model::look;

pub(super) fn setup_screen<P: Page<Game = AfterHours>>(venue: Venue<P>) -> AnyView {
    let setup = Memo::new(move |_| venue.choices.read().setup);
    let dealt = Memo::new(move |_| {
        let deck = setup.get().deck();
        let roles = deck.roles(Side::Mafia).chain(deck.roles(Side::Town));
        roles.map(|role| (look(role), role.name().to_owned())).collect()
    });
    let is_editing = RwSignal::new(false);
    let on_use = Callback::new(move |made| venue.choose(|it| it.setup = made));
    let editor = move |is_open: bool| {
        let PageChoices::<P> { setup, opponents, .. } = venue.choices.get();
        is_open.then(|| view! { <DeckEditor setup opponents on_use on_close=move || is_editing.set(false) /> })
    };
    view! {
        <SetupModal
            venue
            billing=Billing::AFTER_HOURS
            players=Memo::new(move |_| setup.get().players())
            dealt
            roles=Role::ALL.map(look).into()
            role=Memo::new(move |_| setup.get().role.map(look))
            changed=Signal::derive(move || setup.get().own_deck().map(|_| "Own deck"))
        >
            <Button on_press=move || is_editing.set(true)>"Your own deck"</Button>
        </SetupModal>
        {fresh(move || is_editing.get(), editor)}
    }
    .into_any()
}
