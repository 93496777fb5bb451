//! Midnight Table's page: an HTML HUD over a 3D table.

#[cfg(target_arch = "wasm32")]
pub mod kit;
pub mod model;

#[cfg(target_arch = "wasm32")]
mod cast;
#[cfg(target_arch = "wasm32")]
mod hud;
#[cfg(target_arch = "wasm32")]
mod layout;
#[cfg(target_arch = "wasm32")]
mod modals;
#[cfg(target_arch = "wasm32")]
mod notes;
#[cfg(target_arch = "wasm32")]
mod review;
#[cfg(target_arch = "wasm32")]
mod widgets;

#[cfg(target_arch = "wasm32")]
use leptos::html::Div;
#[cfg(target_arch = "wasm32")]
use midnight_table::{MidnightTable, Phase, Setup, Side, View};
#[cfg(target_arch = "wasm32")]
use table::Match;

#[cfg(target_arch = "wasm32")]
use self::kit::scene::{Scene, SceneProps};
#[cfg(target_arch = "wasm32")]
use self::kit::{Light, sounds};
#[cfg(target_arch = "wasm32")]
use crate::prelude::*;
#[cfg(target_arch = "wasm32")]
use crate::shell::{Host, Page};
#[cfg(target_arch = "wasm32")]
use ::shell::{legacy as shell, legacy::prelude, markup};

#[cfg(target_arch = "wasm32")]
pub struct MidnightPage;

#[cfg(target_arch = "wasm32")]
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
                    {leptos::prelude::IntoAny::into_any(Scene(SceneProps { light: light.into(), stage, close_up: leptos::prelude::Signal::derive(close_up), seats: leptos::prelude::Signal::derive(seats) }))}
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

#[cfg(target_arch = "wasm32")]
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
