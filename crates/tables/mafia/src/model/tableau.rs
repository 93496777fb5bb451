//! All that is on screen at one moment, and the trait by which a deck decides it.

use game_core::Seat;
use shell_model::Tip;

use super::beat::Beat;
use super::prompt::Prompt;
use super::screen::{Move, Screen, Seen, Selection, Variant, View};
use crate::display::{
    Banner, Feature, Outcome, RoleLook, SeatFace, Secret, Standing, Tally, Thread,
};

/// What a deck shows, and what it makes of a tap.
pub trait Direction: Variant {
    fn tableau(screen: &Screen<Self>) -> Tableau<Self>;

    /// The selection after a tap on `seat`, if it can be tapped.
    fn tap(screen: &Screen<Self>, seat: Seat) -> Option<Selection<Self>>;

    /// The move that the table makes for the player, where they have no choice.
    fn foregone(_: &Screen<Self>) -> Option<Move<Self>> {
        None
    }

    /// A reload stages again the event that was on screen, so no event may hold twice.
    fn beats(event: &Seen<Self>, before: &View<Self>, after: &View<Self>) -> Vec<Beat>;

    /// None until the match is over.
    fn outcome(screen: &Screen<Self>) -> Option<Outcome>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tableau<V: Variant> {
    pub banner: Banner,
    pub seats: Vec<SeatFace>,
    pub threads: Vec<Thread>,
    pub feature: Feature,
    /// What [`Feature::Ballots`] counts.
    pub ballots: Tally,
    /// None while the card is face down.
    pub role: Option<RoleLook>,
    pub secrets: Vec<Secret>,
    pub prompt: Prompt<V>,
    pub standing: Option<Standing>,
    /// All that apply now, most urgent first.
    pub tips: Vec<Tip>,
    /// At a table with a lesson, the one thing to do or to notice now. It stands in for the tips.
    pub guide: Option<String>,
}
