//! LAST HAND's screens. They draw what [`crate::model`] decides.

mod board;
mod choice;
mod controls;
mod help;
mod log;
mod page;
mod presenter;
mod print;
mod review;
mod screen;
mod seats;
mod setup;
mod victory;

use game_core::{Match, Seed};
use last_hand::{LastHand, Setup};
use leptos::prelude::*;
use shell::{Page, Screens};
use shell_model::{Achievement, Contest};

pub use self::page::LastHandPage;
use self::page::{Session, Venue};
use self::review::MatchReview;
use self::screen::TableScreen;
use self::setup::TitleScreen;
use crate::model::achievements::ACHIEVEMENTS;
use crate::model::looks::Looks;
use crate::model::{contest, guide};

impl Screens for LastHandPage {
    fn setup(venue: Venue) -> AnyView {
        view! { <TitleScreen venue /> }.into_any()
    }

    fn table(venue: Venue, session: Session) -> AnyView {
        view! { <TableScreen venue session /> }.into_any()
    }
}

impl Page for LastHandPage {
    type Game = LastHand;
    type Looks = Looks;
    type Notes = ();

    const ACHIEVEMENTS: &[Achievement<LastHand>] = ACHIEVEMENTS;
    const CONTEST: Option<Contest<LastHand>> = Some(contest::CONTEST);

    fn review(played: Match<LastHand>, looks: Looks) -> AnyView {
        view! { <MatchReview played looks /> }.into_any()
    }

    fn how_to_play(setup: Setup) -> AnyView {
        help::help(setup.rules)
    }

    fn guided() -> Option<(Setup, Seed)> {
        Some(guide::table())
    }
}
