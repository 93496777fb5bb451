//! The standard deck's screens. They draw what [`crate::model`] decides.

mod action;
mod argument;
mod controls;
mod felt;
mod help;
mod hud;
mod notebook;
mod presenter;
mod review;
mod setup;
mod table;

use game_core::{Game, Match, Seat, Seed};
use leptos::prelude::*;
use midnight_table::{MidnightTable, Phase, Setup, Side, View};
use shell::{Page, Session, Venue};
use shell_model::Achievement;

use self::help::Help;
use self::review::ReviewScreen;
use self::setup::SetupScreen;
use self::table::MatchScreen;
use crate::model::{achievements, guide, notes};
use mafia_table::kit::{Light, Room};

pub struct MidnightPage;

impl Page for MidnightPage {
    type Game = MidnightTable;
    type Looks = ();
    type Notes = notes::Notes;

    const ACHIEVEMENTS: &'static [Achievement<MidnightTable>] = achievements::ALL;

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

    fn review(played: Match<MidnightTable>, (): ()) -> AnyView {
        view! { <ReviewScreen review=midnight_table::Review::new(&played) /> }.into_any()
    }

    fn how_to_play(_: Setup) -> AnyView {
        view! { <Help /> }.into_any()
    }

    /// The daily's role is the same for everyone, so it is left out.
    fn summary(played: &Match<MidnightTable>) -> String {
        let view = played.game().view(Seat::PLAYER);
        let result = if view.winner == Some(view.role.side()) { "Won" } else { "Lost" };
        let fate = if view.is_alive() { ", alive," } else { "" };
        format!("{result}{fate} in round {}", view.history.round())
    }

    fn guided() -> Option<(Setup, Seed)> {
        Some(guide::table())
    }
}

fn light_for(view: &View) -> Light {
    let last_out = view.history.votes().last().and_then(|vote| view.history.fate(vote.out?));
    match view.phase {
        Phase::Reveal | Phase::Discussion | Phase::Voting => Light::Lamp,
        Phase::Night => Light::Moon,
        Phase::Morning => Light::Dawn,
        Phase::Results if last_out.is_some_and(|it| it.role.side() == Side::Mafia) => {
            Light::Unmasking
        }
        Phase::Results => Light::Verdict,
        Phase::Over if view.winner == Some(Side::Town) => Light::TownWon,
        Phase::Over => Light::MafiaWon,
    }
}
