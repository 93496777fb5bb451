//! The screens. They draw what [`crate::model`] decides.

mod action;
mod deck_editor;
mod felt;
mod help;
mod hud;
mod notebook;
mod presenter;
mod review;
mod setup;
mod table;

use ::table::Match;
use after_hours::{AfterHours, Phase, Review, Setup, Side, View};
use leptos::prelude::*;
use midnight_page::kit::{Light, Room};
use midnight_page::model::notes::Notes;
use shell::ui::fresh;
use shell::{Host, Page};
use shell_model::Achievement;

use self::help::Help;
use self::review::ReviewScreen;
use self::setup::SetupScreen;
use self::table::MatchScreen;
use crate::model::achievements;

pub struct AfterHoursPage;

impl Page for AfterHoursPage {
    type Game = AfterHours;
    type Looks = ();
    type Notes = Notes;

    const ACHIEVEMENTS: &'static [Achievement<AfterHours>] = achievements::ALL;

    fn screen(host: Host<Self>) -> AnyView {
        let light = Memo::new(move |_| {
            host.session().map_or(Light::Lamp, |session| light_for(&session.view.read()))
        });
        let close_up = Signal::derive(move || host.session().is_none());
        let seats = Signal::derive(move || host.choices.read().setup.players());
        let screen = move |session| match session {
            Some(session) => view! { <MatchScreen host session /> }.into_any(),
            None => view! { <SetupScreen host /> }.into_any(),
        };
        view! { <Room light close_up seats>{fresh(move || host.session(), screen)}</Room> }
            .into_any()
    }

    fn review(played: Match<AfterHours>, (): ()) -> AnyView {
        view! { <ReviewScreen review=Review::new(&played) /> }.into_any()
    }

    fn how_to_play(setup: Setup) -> AnyView {
        view! { <Help setup /> }.into_any()
    }
}

fn light_for(view: &View) -> Light {
    let history = &view.history;
    match history.phase {
        Phase::Night if history.round == 0 => Light::Lamp,
        Phase::Night => Light::Moon,
        Phase::Claims | Phase::Reports => Light::Dawn,
        Phase::Trust => Light::Verdict,
        Phase::Talk | Phase::Vote => Light::Lamp,
        Phase::Over if matches!(history.ending, Some((Side::Town, _))) => Light::TownWon,
        Phase::Over => Light::MafiaWon,
    }
}
