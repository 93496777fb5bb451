//! The page: its setup and its table, from the parts that both decks share.

use after_hours::{AfterHours, Phase, Review, Setup, Side, View};
use game_core::Match;
use leptos::prelude::*;
use mafia_table::kit::{self, Hud, Light, Marquee, MatchTable};
use mafia_table::model::Notes;
use shell::ui::later;
use shell::{Dealer, Page, Screens, Session, Venue};
use shell_model::{Achievement, Contest};

use super::deck_editor::deck_editor;
use super::fittings::fittings;
use super::help::help;
use super::notebook::notebook;
use super::review::review_screen;
use super::setup::setup_screen;
use crate::model::{achievements, contest};

pub struct AfterHoursPage;

impl Screens for AfterHoursPage {
    const ANNEX: &'static str = "Your own deck";

    fn room(venue: Venue<Self>, screen: Children) -> AnyView {
        kit::room(venue, light_for, |choices| choices.setup.players(), screen)
    }

    fn setup(venue: Venue<Self>) -> AnyView {
        setup_screen(venue)
    }

    fn annex(venue: Venue<Self>) -> AnyView {
        deck_editor(venue)
    }

    fn dealer() -> Option<Dealer<Self::Game>> {
        Some(Dealer::of::<Self>())
    }

    fn table(venue: Venue<Self>, session: Session<Self>) -> AnyView {
        // Dealing and taking down the setup screen are a task's worth already.
        let table = move || {
            let (hud, title) = (Hud::new(venue, session), Marquee::AFTER_HOURS.title);
            view! { <MatchTable venue hud title notebook reader=("All reports", notebook) fittings=fittings() /> }.into_any()
        };
        later(table)
    }
}

impl Page for AfterHoursPage {
    type Game = AfterHours;
    type Looks = ();
    type Notes = Notes;

    const HAS_BAND: bool = true;
    const ACHIEVEMENTS: &'static [Achievement<AfterHours>] = achievements::ALL;
    const CONTEST: Option<Contest<AfterHours>> = Some(contest::CONTEST);

    fn is_arranged(setup: &Setup) -> bool {
        setup.tip || setup.company.is_arranged()
    }

    fn review(played: Match<AfterHours>, (): ()) -> AnyView {
        review_screen(Review::new(&played))
    }

    fn how_to_play(setup: Setup) -> AnyView {
        help(setup, &use_context().unwrap_or_default())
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
