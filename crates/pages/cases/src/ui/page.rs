//! What the page gives the shell.

use cases::{Attempt, Date, Setup, Source};
use game_core::{Game, Match, Record, Seat, Seed};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mafia_table::kit::{Light, Room};
use shell::{Dealer, Page, Screens, Session, Venue};
use shell_model::{Achievement, Address, Contest, NewMatch, UtcDay};

use super::CasesPage;
use super::board::CaseBoard;
use super::help::{Help, Review};
use super::menu::Menu;
use super::opener;
use crate::model::{self, Pick};

impl Screens for CasesPage {
    fn room(venue: Venue<Self>, screen: Children) -> AnyView {
        // At a booked table the address is the booker's, and its seed names no case.
        if let Some(pick) = opener::linked().filter(|_| !venue.is_booked()) {
            spawn_local(async move { opener::open(venue, pick) });
        }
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

    /// A link's case needs no menu, unless a question has to be asked over it.
    fn setup(venue: Venue<Self>) -> AnyView {
        match opener::linked() {
            Some(pick) if !opener::displaces_work(venue, pick) => ().into_any(),
            _ => view! { <Menu venue /> }.into_any(),
        }
    }

    fn dealer() -> Option<Dealer<Self::Game>> {
        Some(Dealer::of::<Self>())
    }

    fn table(venue: Venue<Self>, session: Session<Self>) -> AnyView {
        view! { <CaseBoard venue session /> }.into_any()
    }
}

impl Page for CasesPage {
    type Game = Attempt;
    type Looks = ();
    type Notes = ();

    const NOUN: &'static str = "case";
    const DAILY_NOUN: &'static str = "case";
    const HAS_BAND: bool = true;
    const BACK_GOES_TO_SETUP: bool = true;
    const ACHIEVEMENTS: &'static [Achievement<Attempt>] = model::ACHIEVEMENTS;
    const CONTEST: Option<Contest<Attempt>> = Some(model::CONTEST);

    async fn prepare(setup: Setup, seed: Seed) -> Setup {
        opener::search(setup, seed).await
    }

    fn review(played: Match<Attempt>, (): ()) -> AnyView {
        view! { <Review attempt=played.game().view(Seat::PLAYER) /> }.into_any()
    }

    fn how_to_play(setup: Setup) -> AnyView {
        view! { <Help source=setup.source billing=use_context().unwrap_or_default() /> }.into_any()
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

    fn table_at(address: &Address) -> Option<NewMatch<Setup>> {
        Pick::named_by(address).map(Pick::table)
    }

    fn daily(day: UtcDay) -> (Setup, Seed) {
        let Pick { source, seed } =
            Pick::new(Source::Daily(Date::at(day.start_unix_ms())), Seed(0));
        (source.into(), seed)
    }
}
