//! The contract between a game's rules and everything that plays it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;

use crate::{Options, Seat, Seats, Seed};

/// A game's whole state, secrets included, and its rules.
///
/// Secrets leave through [`Game::view`] and [`Game::witness`] alone. Methods that change the state
/// call `emit` with each event and the state just after it.
pub trait Game: Clone + PartialEq + Debug + Send + Sync + 'static {
    /// The name in addresses, commands and records, such as `last-hand`.
    const ID: &'static str;
    const TITLE: &'static str;
    /// The name of its save and its tallies. Games that share an [`Game::ID`] are told apart by
    /// it: all but one list it in their setup as the option `deck`.
    const MODE: &'static str = Self::ID;

    /// What is chosen before the deal. Every value is playable.
    type Setup: Options + Debug;
    /// One decision. Its text, such as `chaos 2`, is how records store it.
    type Move: Copy + PartialEq + Debug + Display + FromStr<Err: Display> + Send + Sync;
    /// Why a move is not allowed.
    type Refusal: Error + PartialEq;
    /// Something that happened, with nothing hidden.
    type Event: Clone + Debug + Serialize;
    /// An event as one seat may know it.
    type Seen: Clone + PartialEq + Debug + Send + Sync;
    /// All that one seat may know of the state.
    type View: Clone + PartialEq + Debug + Send + Sync;

    /// Begins a match. Its first event is one that every seat witnesses.
    fn deal(setup: &Self::Setup, seed: Seed, emit: &mut impl FnMut(&Self, Self::Event)) -> Self;

    /// Every seat at the table, living or not.
    fn seats(&self) -> Seats;

    /// The seats whose move is awaited; none once the match is over. When there are several, their
    /// moves stay sealed until all are in, and the order in which they arrive changes nothing.
    fn to_act(&self) -> Seats;

    /// Exactly the moves that [`Game::play`] accepts from `seat` now.
    fn legal_moves(&self, seat: Seat) -> Vec<Self::Move>;

    /// Makes a move, or refuses it and changes nothing.
    fn play(
        &mut self,
        seat: Seat,
        action: Self::Move,
        emit: &mut impl FnMut(&Self, Self::Event),
    ) -> Result<(), Self::Refusal>;

    fn view(&self, seat: Seat) -> Self::View;

    /// What `seat` learns of the event that led to this state, if anything.
    fn witness(&self, seat: Seat, event: &Self::Event) -> Option<Self::Seen>;

    /// The round, counted from 1.
    fn round(&self) -> u32;

    /// The seats that have won; none until the match is over.
    fn winners(&self) -> Seats;

    /// What statistics group `seat` by, such as its role. May be secret until the match is over.
    fn labels(&self, seat: Seat) -> impl Iterator<Item = Label>;

    /// False for staying silent or asleep, which statistics don't count as a move.
    fn is_action(_action: Self::Move) -> bool {
        true
    }
}

/// A group that a seat belongs to, in lower case: the `role` named `doctor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label {
    pub kind: &'static str,
    pub name: &'static str,
}
