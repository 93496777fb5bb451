//! What the page gives the shell.

use cases::{Attempt, Date, Setup, Source};
use game_core::{Game, Match, Record, Seat, Seed};
use leptos::prelude::*;
use mafia_table::kit::{Light, Room};
use shell::{Page, Session, Venue};
use shell_model::{Achievement, Day};

use super::CasesPage;
use super::board::CaseBoard;
use super::help::{Help, Review};
use super::menu::Menu;
use super::opener::Opener;
use crate::model::{self, Pick};

impl Page for CasesPage {
    type Game = Attempt;
    type Looks = ();
    type Notes = ();

    const NOUN: &'static str = "case";
    const DAILY_NOUN: &'static str = "case";
    const ACHIEVEMENTS: &'static [Achievement<Attempt>] = model::ACHIEVEMENTS;

    fn room(venue: Venue<Self>, screen: Children) -> AnyView {
        provide_context(Opener::new(venue));
        let light = Memo::new(move |_| match venue.session().map(|it| it.view.read()) {
            Some(view) if view.answer.is_some() => Light::TownWon,
            Some(view) if view.supposed.is_some() => Light::Moon,
            _ => Light::Lamp,
        });
        let seats = Memo::new(move |_| {
            venue.session().map_or(0, |session| session.view.read().case.reports.len())
        });
        let close_up = Signal::derive(move || venue.session().is_none());
        view! { <Room light close_up seats>{screen()}</Room> }.into_any()
    }

    fn setup(_venue: Venue<Self>) -> AnyView {
        let opener: Opener = expect_context();
        view! { <Show when=move || !opener.follows_link.get()><Menu opener /></Show> }.into_any()
    }

    fn table(_venue: Venue<Self>, session: Session<Self>) -> AnyView {
        view! { <CaseBoard opener=expect_context() session /> }.into_any()
    }

    fn review(played: Match<Attempt>, (): ()) -> AnyView {
        view! { <Review attempt=played.game().view(Seat::PLAYER) /> }.into_any()
    }

    fn how_to_play(_: Setup) -> AnyView {
        view! { <Help /> }.into_any()
    }

    fn how_far(_round: u32) -> String {
        "unsolved".to_owned()
    }

    fn marks(played: &Match<Attempt>) -> Vec<String> {
        model::result(played).into_iter().collect()
    }

    fn summary(played: &Match<Attempt>) -> String {
        model::summary(played)
    }

    fn address(record: &Record<Attempt>) -> String {
        Pick::new(record.setup.source, record.seed).address()
    }

    fn daily(day: Day) -> (Setup, Seed) {
        let Pick { source, seed } =
            Pick::new(Source::Daily(Date::at(day.start_unix_ms())), Seed(0));
        (source.into(), seed)
    }
}
