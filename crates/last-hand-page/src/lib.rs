//! LAST HAND's page: a canvas scene under an HTML HUD.
#![cfg(target_arch = "wasm32")]

mod board;
mod button;
mod card;
mod choice;
mod controls;
mod director;
mod hand;
mod help;
mod keys;
mod log;
mod looks;
mod palette;
mod pieces;
mod review;
mod scene;
mod screen;
mod seats;
mod setup;
mod sound;
mod victory;

use last_hand::{LastHand, Setup};
use table::Match;

use self::looks::Looks;
use crate::prelude::*;
use crate::shell::Page;
use ::shell::{legacy as shell, legacy::prelude, markup, numbers};

pub struct LastHandPage;

type Host = shell::Host<LastHandPage>;
type Session = shell::Session<LastHandPage>;
type Beat = shell::Beat<LastHandPage>;

impl Page for LastHandPage {
    type Game = LastHand;
    type Looks = Looks;
    type Notes = ();

    fn screen(host: Host) -> AnyView {
        fresh(move || {
            let session = host.session();
            untrack(|| {
                session.map_or_else(|| setup::setup(host), |session| screen::table(host, session))
            })
        })
    }

    fn review(played: Match<LastHand>, looks: Looks) -> AnyView {
        review::review(&played, looks)
    }

    fn how_to_play(setup: Setup) -> AnyView {
        help::help(setup.rules)
    }
}
