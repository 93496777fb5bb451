//! All that the screen is made from: the player's view, and what they are in the middle of.

use after_hours::{Move, News, Phase, Seen, View, Vote};
use game_core::{Seat, Seats};
use mafia_table::notes::{Notes, RoleCard};

use super::Story;

pub struct Screen<'a> {
    pub view: &'a View,
    pub story: &'a Story,
    pub notes: &'a Notes,
    pub turn: Turn,
    pub selection: Selection,
    pub showing: Showing,
    /// The seat cards have room for only 13 letters.
    pub is_small: bool,
}

/// What the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Nothing: events are being shown.
    Busy,
    /// For the player to go on.
    Held,
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Deal,
    Night,
    Morning,
    Reports,
    LastCall,
    Talk,
    Vote,
    Result(Vote),
    Over,
}

/// What the player has picked and not yet confirmed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub first: Seats,
    /// For a move with two parts, such as a door and its visitors.
    pub second: Seats,
    pub verb: Option<Verb>,
    /// The place of the chosen option in the prompt's list.
    pub option: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Accuse,
    Defend,
    Ask,
    Answer,
}

/// A step in the presenting of an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    #[default]
    Nothing,
    /// A vote that has not landed, with the ballots of these seats turned over.
    Count(Vote, Seats),
    /// At the end, one of the Mafia, before and after their card turns.
    Unmasking(Seat, bool),
}

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Select(Selection),
    Play(Move),
    Proceed,
    Hurry,
    TurnCard,
}

impl Act {
    pub const CLEAR: Self =
        Self::Select(Selection { first: Seats::NONE, second: Seats::NONE, verb: None, option: 0 });
}

impl Screen<'_> {
    pub fn scene(&self) -> Scene {
        match (self.story.last_event, self.view.history.phase) {
            (None | Some(Seen::Dealt { .. }), _) => Scene::Deal,
            (Some(Seen::Dawn { .. }), Phase::Reports) if self.turn == Turn::Move => Scene::Reports,
            (Some(Seen::Dawn { .. }), _) => Scene::Morning,
            (Some(Seen::News(News::Voted(vote))), _) => Scene::Result(vote),
            (_, Phase::Night) => Scene::Night,
            (_, Phase::Claims | Phase::Reports) => Scene::Reports,
            (_, Phase::Trust) => Scene::LastCall,
            (_, Phase::Talk) => Scene::Talk,
            (_, Phase::Vote) => Scene::Vote,
            (_, Phase::Over) => Scene::Over,
        }
    }

    pub fn shows_secrets(&self) -> bool {
        self.notes.card == RoleCard::Shown
    }

    /// Whether the move that is awaited would show the player's role, which is face down.
    pub fn must_turn_card(&self) -> bool {
        let is_private = matches!(self.scene(), Scene::Night | Scene::Morning | Scene::Reports);
        self.turn == Turn::Move && is_private && !self.shows_secrets()
    }

    /// The seat whose story is open.
    pub fn inspected(&self) -> Option<Seat> {
        let is_a_target =
            self.picker().is_some() && !matches!(self.scene(), Scene::Talk | Scene::Vote);
        self.selection.first.first().filter(|_| !is_a_target && self.view.history.claims.is_some())
    }
}
