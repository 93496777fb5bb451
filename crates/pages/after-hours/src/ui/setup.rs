//! Setup for After Hours.

use after_hours::{Role, Side};
use game_core::Options;
use leptos::prelude::*;
use mafia_table::kit::{Deck, Emblem, Segments, SetupModal};
use shell::ui::{Button, SetupRadio};
use shell::{PageChoices, Venue};

use super::AfterHoursPage;
use super::deck_editor::DeckEditor;
use crate::model::look;

#[component]
pub(super) fn SetupScreen(venue: Venue<AfterHoursPage>) -> impl IntoView {
    let setup = Memo::new(move |_| venue.choices.read().setup);
    let dealt = Signal::derive(move || {
        let (players, deck) = (setup.get().players(), setup.get().deck());
        let mafia = deck.roles(Side::Mafia).map(|role| (look(role), role.name().to_owned()));
        mafia.chain([(Side::Town.into(), format!("{} Town", players - deck.mafia()))]).collect()
    });
    let option = move |role: Option<Role>| {
        let face = role.map(look).map_or("Random".into_any(), |of| {
            view! { <Emblem of /><span class="visually-hidden">{of.name}</span> }.into_any()
        });
        view! {
            <SetupRadio venue group="role" class="mt-radio" choose=move |it| it.setup.role = role attr:title=role.map(Role::name)>
                {face}
            </SetupRadio>
        }
    };
    let aside = move || {
        setup.get().role.map_or("the cards fall".to_owned(), |role| {
            format!("{}. {}", role.name(), role.description())
        })
    };
    let is_editing = RwSignal::new(false);
    let label = move || {
        if setup.get().own_deck().is_some() { "Your own deck: in use" } else { "Your own deck" }
    };
    view! {
        <SetupModal venue deck=Some(Deck::AfterHours) players=Signal::derive(move || setup.get().players()) resize dealt>
            <Segments legend="Play as" aside attr:class="ah-roles">
                {option(None)}
                {Role::ALL.map(Some).map(option)}
                <Button class="mt-link" on_press=move || is_editing.set(true)>{label}</Button>
            </Segments>
        </SetupModal>
        <Show when=move || is_editing.get()>
            <DeckEditor venue on_close=move || is_editing.set(false) />
        </Show>
    }
}

fn resize(choices: &mut PageChoices<AfterHoursPage>, players: usize) {
    choices
        .setup
        .set("players", &players.to_string())
        .expect("setup offers only sizes that there are");
}
