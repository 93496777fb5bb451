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

use after_hours::{AfterHours, Phase, Review, Setup, Side, View};
use game_core::Match;
use leptos::prelude::*;
use mafia_table::kit::{Light, Room};
use mafia_table::notes::Notes;
use shell::{Page, Session, Venue};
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

    fn room(venue: Venue<Self>, screen: Children) -> AnyView {
        let light = Memo::new(move |_| {
            venue.session().map_or(Light::Lamp, |session| light_for(&session.view.read()))
        });
        let close_up = Signal::derive(move || venue.session().is_none());
        let seats = Signal::derive(move || venue.choices.read().setup.players());
        view! { <Room light close_up seats>{screen()}</Room> }.into_any()
    }

    fn setup(venue: Venue<Self>) -> AnyView {
        view! { <SetupScreen venue /> }.into_any()
    }

    fn table(venue: Venue<Self>, session: Session<Self>) -> AnyView {
        view! { <MatchScreen venue session /> }.into_any()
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
