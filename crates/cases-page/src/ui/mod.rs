//! The components, and what the page gives the shell.

mod actions;
mod board;
mod ending;
mod help;
mod menu;
mod opener;
mod parts;
mod reports;
mod seats;
mod sitting;

use cases::{Attempt, Date, Setup, Source};
use leptos::prelude::*;
use midnight_page::kit::{Light, Room};
use shell::ui::fresh;
use shell::{Host, Page};
use shell_model::{Achievement, Day};
use table::{Game, Match, Record, Seat, Seed};

use self::board::CaseBoard;
use self::help::{Help, Review};
use self::menu::Menu;
use self::opener::Opener;
use crate::model::{self, Pick};

pub struct CasesPage;

impl Page for CasesPage {
    type Game = Attempt;
    type Looks = ();
    type Notes = ();

    const NOUN: &'static str = "case";
    const DAILY_NOUN: &'static str = "case";
    const ACHIEVEMENTS: &'static [Achievement<Attempt>] = model::ACHIEVEMENTS;

    fn screen(host: Host<Self>) -> AnyView {
        let opener = Opener::new(host);
        let light = Memo::new(move |_| match host.session().map(|it| it.view.read()) {
            Some(view) if view.answer.is_some() => Light::TownWon,
            Some(view) if view.supposed.is_some() => Light::Moon,
            _ => Light::Lamp,
        });
        let seats = Memo::new(move |_| {
            host.session().map_or(0, |session| session.view.read().case.reports.len())
        });
        let screen = move |session| match session {
            Some(session) => view! { <CaseBoard opener session /> }.into_any(),
            None => view! { <Show when=move || !opener.follows_link.get()><Menu opener /></Show> }
                .into_any(),
        };
        view! {
            <Room light seats close_up=Signal::derive(move || host.session().is_none())>
                {fresh(move || host.session(), screen)}
            </Room>
        }
        .into_any()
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
