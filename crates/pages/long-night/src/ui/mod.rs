//! The screens of a run. They draw what [`crate::model`] decides.

mod backdrops;
mod cards;
mod collection;
mod entrance;
mod errand;
mod help;
mod interlude;
mod night;
mod page;
mod pieces;
mod presenter;
mod prizes;
mod progress;
mod review;
mod routes;
mod run;
mod screen;
mod setup;
mod sheets;
mod summary;
mod table;
mod verdict;
mod you;

use game_core::{Game, Match, Seat, Seed};
use leptos::prelude::*;
use long_night::numbers::TABLES;
use long_night::{LongNight, Setup, Voices};
use shell::ui::Notice;
use shell::{Dealer, Page, Screens};
use shell_model::{Achievement, Contest};

pub use self::page::LongNightPage;
use self::page::{Session, Venue};
use self::review::RunReview;
use self::screen::RunScreen;
use self::setup::Title;
use crate::model;

impl Screens for LongNightPage {
    const ANNEX: &'static str = "Collection";

    fn annex(venue: Venue) -> AnyView {
        collection::collection(&progress::collection(venue.marks()))
    }

    fn setup(venue: Venue) -> AnyView {
        view! { <Title venue /> }.into_any()
    }

    fn dealer() -> Option<Dealer<Self::Game>> {
        Some(Dealer::of::<Self>())
    }

    fn table(venue: Venue, session: Session) -> AnyView {
        view! { <RunScreen venue session /> }.into_any()
    }
}

impl Page for LongNightPage {
    type Game = LongNight;
    type Looks = ();
    type Notes = Voices;

    const NOUN: &'static str = "run";
    const HAS_BAND: bool = true;
    const DAILY_NOUN: &'static str = "run";
    const ACHIEVEMENTS: &'static [Achievement<LongNight>] = model::ACHIEVEMENTS;
    const CONTEST: Option<Contest<LongNight>> = Some(model::CONTEST);

    fn fresh(setup: Setup) -> Setup {
        progress::level().fresh(setup)
    }

    /// One table isn't a run, and must not be counted as one.
    async fn prepare(setup: Setup, _seed: Seed) -> Setup {
        if setup.single.is_some() {
            Notice::brief("Single tables are dealt only in the story. This is a whole run.").show();
        }
        Setup { single: None, ..setup }
    }

    fn review(played: Match<LongNight>, _looks: ()) -> AnyView {
        view! { <RunReview played /> }.into_any()
    }

    fn how_to_play(setup: Setup) -> AnyView {
        help::help(setup)
    }

    fn how_far(table: u32) -> String {
        format!("table {table} of {TABLES}")
    }

    fn marks(played: &Match<LongNight>) -> Vec<String> {
        model::marks(&played.game().view(Seat::PLAYER))
    }

    fn summary(played: &Match<LongNight>) -> String {
        model::words::result(&played.game().view(Seat::PLAYER))
    }
}
