//! Setup for the standard deck.

use leptos::prelude::*;
use midnight_table::{Role, Setup};
use shell::ui::SetupRadio;
use shell::{PageChoices, Venue};

use super::MidnightPage;
use mafia_table::kit::{Deck, Emblem, Segments, SetupModal};

#[component]
pub(super) fn SetupScreen(venue: Venue<MidnightPage>) -> impl IntoView {
    let players = Signal::derive(move || venue.choices.read().setup.players());
    let dealt = Signal::derive(move || {
        let share = |role: Role| {
            let plural = if role == Role::Townsperson { "s" } else { "" };
            (role.into(), format!("{} {}{plural}", role.count(players.get()), role.name()))
        };
        Role::ALL.map(share).into()
    });
    let option = move |role: Option<Role>| {
        let face = role.map_or("Random".into_any(), |of| {
            view! { <Emblem of /><span class="visually-hidden">{of.name()}</span> }.into_any()
        });
        view! { <SetupRadio venue group="role" class="mt-radio" choose=move |it| it.setup.role = role>{face}</SetupRadio> }
    };
    let aside =
        move || venue.choices.read().setup.role.map_or("the cards fall", Role::with_article);
    view! {
        <SetupModal venue deck=Some(Deck::Standard) players resize dealt>
            <Segments legend="Play as" aside>{option(None)}{Role::ALL.map(Some).map(option)}</Segments>
        </SetupModal>
    }
}

fn resize(choices: &mut PageChoices<MidnightPage>, players: usize) {
    if let Some(mut setup) = Setup::new(players) {
        setup.role = choices.setup.role;
        choices.setup = setup;
    }
}
