//! LAST HAND's screens. They draw what [`crate::model`] decides.

mod board;
mod choice;
mod controls;
mod hand;
mod help;
mod log;
mod presenter;
mod review;
mod screen;
mod seats;
mod setup;
mod victory;

use last_hand::{LastHand, Setup};
use leptos::either::Either;
use leptos::prelude::*;
use shell::Page;
use shell::ui::fresh;
use shell_model::Achievement;
use table::{Match, Seed};

use self::help::Help;
use self::review::MatchReview;
use self::screen::TableScreen;
use self::setup::TitleScreen;
use crate::model::achievements::ACHIEVEMENTS;
use crate::model::guide;
use crate::model::looks::Looks;

pub struct LastHandPage;

type Host = shell::Host<LastHandPage>;
type Session = shell::Session<LastHandPage>;

const PLAIN_BUTTON: &str = "lh-button";
const BRIGHT_BUTTON: &str = "lh-button is-bright";

impl Page for LastHandPage {
    type Game = LastHand;
    type Looks = Looks;
    type Notes = ();

    const ACHIEVEMENTS: &[Achievement<LastHand>] = ACHIEVEMENTS;

    fn screen(host: Host) -> AnyView {
        let screen = move |session| match session {
            Some(session) => Either::Left(view! { <TableScreen host session /> }),
            None => Either::Right(view! { <TitleScreen host /> }),
        };
        fresh(move || host.session(), screen).into_any()
    }

    fn review(played: Match<LastHand>, looks: Looks) -> AnyView {
        view! { <MatchReview played looks /> }.into_any()
    }

    fn how_to_play(setup: Setup) -> AnyView {
        view! { <Help rules=setup.rules /> }.into_any()
    }

    fn guided() -> Option<(Setup, Seed)> {
        Some(guide::table())
    }
}
