//! A table that another page has arranged, and whose moves that page keeps.

use std::sync::Arc;

use game_core::{Game, Level, Match, Record, Seat};
use leptos::prelude::*;
use shell_model::{Billing, Place};

use crate::fetch::Fetch;

/// A booked match isn't counted for its mode, and leaves the mode's own sitting alone.
pub struct Booking<G: Game> {
    pub played: Match<G>,
    pub place: Place,
    pub billing: Billing,
    pub on_change: OnChange<G>,
    /// The player has pressed Menu.
    pub on_leave: Callback<()>,
    /// The player has pressed "Go on" at the ending.
    pub on_done: Callback<()>,
}

/// Takes the match whenever it is to be saved, which is before any of its events shows.
pub type OnChange<G> = Arc<dyn Fn(&Record<G>, Place) + Send + Sync>;

/// A mode's table and opponents, for a page that books them.
pub struct Dealer<G: Game> {
    /// The room, the table and their dialogs, for as long as the calling component lives.
    pub seat: fn(Booking<G>) -> AnyView,
    pub bot_move: fn(&Match<G>, Seat, Level) -> G::Move,
}

impl<G: Game> Dealer<G> {
    /// The way to it, which the site has provided.
    pub fn fetcher() -> Fetch<Self> {
        expect_context()
    }
}

impl<G: Game> Clone for Dealer<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Dealer<G> {}
