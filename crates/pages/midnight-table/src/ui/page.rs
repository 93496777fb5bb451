//! The page: its setup and its table, from the parts that both decks share.

use game_core::Match;
use leptos::prelude::*;
use mafia_table::kit::{self, Hud, Light, Marquee, MatchTable, SetupModal};
use mafia_table::model::Notes;
use midnight_table::{MidnightTable, Phase, Review, Role, Setup, Side, View};
use shell::ui::later;
use shell::{Billing, Dealer, Page, Screens, Session, Venue};
use shell_model::{Achievement, Contest};

use super::argument::argument;
use super::help::help;
use super::notebook::notebook;
use super::review::review_screen;
use crate::model::{achievements, contest};

pub struct MidnightPage;

impl Screens for MidnightPage {
    fn room(venue: Venue<Self>, screen: Children) -> AnyView {
        kit::room(venue, light_for, |choices| choices.setup.players(), screen)
    }

    fn setup(venue: Venue<Self>) -> AnyView {
        let players = Memo::new(move |_| venue.choices.read().setup.players());
        let role = Memo::new(move |_| venue.choices.read().setup.role.map(Into::into));
        let share = move |role: Role| {
            let plural = if role == Role::Townsperson { "s" } else { "" };
            (role.into(), format!("{} {}{plural}", role.count(players.get()), role.name()))
        };
        let dealt = Memo::new(move |_| Role::ALL.map(share).into());
        let roles = Role::ALL.map(Into::into).into();
        view! { <SetupModal venue marquee=Marquee::STANDARD players dealt roles role /> }.into_any()
    }

    fn dealer() -> Option<Dealer<Self::Game>> {
        Some(Dealer::of::<Self>())
    }

    fn table(venue: Venue<Self>, session: Session<Self>) -> AnyView {
        // Dealing and taking down the setup screen are a task's worth already.
        later(move || {
            let (hud, title) = (Hud::new(venue, session), Marquee::STANDARD.title);
            view! { <MatchTable venue hud title notebook reader=("Read in order", argument) /> }
                .into_any()
        })
    }
}

impl Page for MidnightPage {
    type Game = MidnightTable;
    type Looks = ();
    type Notes = Notes;

    const TAUGHT_IN_STORY: bool = true;
    const ACHIEVEMENTS: &'static [Achievement<MidnightTable>] = achievements::ALL;
    const CONTEST: Option<Contest<MidnightTable>> = Some(contest::CONTEST);

    fn is_arranged(setup: &Setup) -> bool {
        setup.company.is_arranged()
    }

    fn review(played: Match<MidnightTable>, (): ()) -> AnyView {
        review_screen(Review::new(&played))
    }

    fn how_to_play(_: Setup) -> AnyView {
        help(use_context::<Billing>().and_then(|billing| billing.lesson))
    }

    /// The daily's role is the same for everyone, so it is left out.
    fn summary(played: &Match<MidnightTable>) -> String {
        contest::showing(played).result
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
