//! Setup for After Hours.

use after_hours::{AfterHours, Role, Side};
use leptos::prelude::*;
use mafia_table::kit::{Marquee, SetupModal};
use shell::ui::Button;
use shell::{Page, Venue};

use crate::model::look;

pub(super) fn setup_screen<P: Page<Game = AfterHours>>(venue: Venue<P>) -> AnyView {
    let setup = Memo::new(move |_| venue.choices.read().setup);
    let dealt = Memo::new(move |_| {
        let deck = setup.get().deck();
        let roles = deck.roles(Side::Mafia).chain(deck.roles(Side::Town));
        roles.map(|role| (look(role), role.name().to_owned())).collect()
    });
    view! {
        <SetupModal
            venue
            marquee=Marquee::AFTER_HOURS
            players=Memo::new(move |_| setup.get().players())
            dealt
            roles=Role::ALL.map(look).into()
            role=Memo::new(move |_| setup.get().role.map(look))
            changed=Signal::derive(move || setup.get().own_deck().map(|_| "Own deck"))
        >
            <Button on_press=move || venue.open_annex()>"Your own deck"</Button>
        </SetupModal>
    }
    .into_any()
}
