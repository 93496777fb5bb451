//! Midnight Table's page: an HTML HUD over a 3D table.
#![cfg(target_arch = "wasm32")]

mod cast;
mod hud;
mod layout;
mod modals;
mod notes;
mod review;
mod scene;
mod sounds;
mod widgets;

use leptos::html::Div;
use midnight_table::{MidnightTable, Phase, Setup, Side, View};
use table::Match;

use self::scene::{Light, table_scene};
use crate::prelude::*;
use crate::shell::{Host, Page};
use ::shell::{legacy as shell, legacy::prelude, markup, numbers};

pub struct MidnightPage;

impl Page for MidnightPage {
    type Game = MidnightTable;
    type Looks = ();
    type Notes = notes::Notes;

    fn screen(host: Host<Self>) -> AnyView {
        let stage = NodeRef::<Div>::new();
        let light = Memo::new(move |_| {
            host.session().map_or(Light::Lamp, |session| light_for(&session.view.read()))
        });
        let close_up = move || host.session().is_none();
        let seats = move || host.choices.read().setup.players();
        let screen = fresh(move || match host.session() {
            Some(session) => untrack(|| hud::hud(host, session, stage)),
            None => untrack(|| modals::setup(host, stage)),
        });
        view! {
            <div class="mt">
                <div class="mt-room">
                    {table_scene(light, stage, close_up, seats)}
                    {screen}
                </div>
            </div>
        }
    }

    fn review(played: Match<MidnightTable>, (): ()) -> AnyView {
        review::review(&played)
    }

    fn how_to_play(_: Setup) -> AnyView {
        modals::help()
    }
}

fn light_for(view: &View) -> Light {
    match view.phase {
        Phase::Reveal | Phase::Discussion | Phase::Voting => Light::Lamp,
        Phase::Night => Light::Moon,
        Phase::Morning => Light::Dawn,
        Phase::Results => Light::Verdict,
        Phase::Over if view.winner == Some(Side::Town) => Light::TownWon,
        Phase::Over => Light::MafiaWon,
    }
}
