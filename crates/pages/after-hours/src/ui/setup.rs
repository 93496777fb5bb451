//! Setup for After Hours.

use after_hours::{AfterHours, Role, Setup, Side};
use game_core::Game;
use leptos::prelude::*;
use mafia_table::kit::{Billing, Segments, SetupModal};
use shell::ui::{Button, QUIET, Radio, fresh};
use shell::{Page, PageChoices, Venue, storage};
use shell_model::{Deal, Profile};

use super::deck_editor::DeckEditor;
use crate::model::{OwnDeck, look};

pub(super) fn setup_screen<P: Page<Game = AfterHours>>(venue: Venue<P>) -> AnyView {
    let setup = Memo::new(move |_| venue.choices.read().setup);
    let own = RwSignal::new(recall(venue));
    let keep = move |deck: OwnDeck| {
        remember(&deck);
        venue.choose(|it| it.setup = deck.applied_to(it.setup));
        own.set(deck);
    };
    let dealt = Memo::new(move |_| {
        let (players, deck) = (setup.get().players(), setup.get().deck());
        let mafia = deck.roles(Side::Mafia).map(|role| (look(role), role.name().to_owned()));
        mafia.chain([(Side::Town.into(), format!("{} Town", players - deck.mafia()))]).collect()
    });
    let is_own = move || setup.get().own_deck().is_some();
    let cards = move |label: &'static str, is_in_use: bool| {
        let (checked, choose) =
            (move || is_own() == is_in_use, move || keep(own.get().used(is_in_use)));
        view! { <Radio group="cards" class="" checked=Signal::derive(checked) on_choose=choose>{label}</Radio> }
    };
    let is_editing = RwSignal::new(false);
    let on_use = Callback::new(move |made: Setup| {
        venue.choose(|it| it.setup = made);
        keep(OwnDeck::of(made).unwrap_or_else(|| own.get_untracked().used(false)));
    });
    let editor = move |is_open: bool| {
        let PageChoices::<P> { setup, opponents, .. } = venue.choices.get();
        let setup = if is_own() { setup } else { own.get().used(true).applied_to(setup) };
        is_open.then(|| view! { <DeckEditor setup opponents on_use on_close=move || is_editing.set(false) /> })
    };
    let has_a_choice = Memo::new(move |_| own.read().is_made());
    view! {
        <SetupModal
            venue
            billing=Billing::AFTER_HOURS
            players=Memo::new(move |_| setup.get().players())
            dealt
            roles=Role::ALL.map(look).into()
            role=Memo::new(move |_| setup.get().role.map(look))
            changed=Signal::derive(move || is_own().then_some("Own deck"))
        >
            <Segments legend="Cards" aside="">
                {move || has_a_choice.get().then(|| [cards("Usual", false), cards("Own", true)])}
                <Button class=QUIET on_press=move || is_editing.set(true)>"Your own deck"</Button>
            </Segments>
        </SetupModal>
        {fresh(move || is_editing.get(), editor)}
    }
    .into_any()
}

/// The stored deck, put in play unless a link has named a table or cards of its own.
fn recall<P: Page<Game = AfterHours>>(venue: Venue<P>) -> OwnDeck {
    let profile = storage::with(Profile::load);
    let mut own: OwnDeck = profile.choices(OwnDeck::NAME);
    // A deck may have been stored only among the setup's choices.
    let chosen = OwnDeck::of(profile.choices::<PageChoices<P>>(AfterHours::MODE).setup);
    if let Some(chosen) = chosen.filter(|_| !own.is_made()) {
        remember(&chosen);
        own = chosen;
    }
    let setup = venue.choices.read_untracked().setup;
    let is_linked = untrack(|| venue.is_preset()) && setup.own_deck().is_some();
    if untrack(|| venue.deal()) == Deal::Fresh && !is_linked {
        venue.choices.write().setup = own.applied_to(setup);
    }
    own
}

fn remember(deck: &OwnDeck) {
    storage::with(|store| Profile::update(store, |it| it.remember_choices(OwnDeck::NAME, deck)));
}
