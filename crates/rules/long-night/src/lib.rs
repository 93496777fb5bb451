//! The Long Night: a run of twelve tables, played with LAST HAND's seven cards.
//!
//! [`LongNight`] is a whole run, and implements [`game_core::Game`] and [`game_core::Bot`]. Only the player
//! moves: what rivals do follows from the rules and the seed. A page draws the [`View`], whose
//! [`Phase`] says what is being chosen and whose [`Table`] answers every question about the cards.
//!
//! One engine plays both editions. `content/` has the rows of cards, charms, rivals, wagers and
//! scenes, `numbers.rs` every other number, `play/` the rules
//! of one table, `run/` what lies between tables, `ai/` the pilots and `words/` all text.

mod action;
mod ai;
mod content;
mod event;
mod kit;
pub mod numbers;
mod play;
mod review;
mod run;
mod setup;
mod single;
#[cfg(test)]
mod tests;
mod words;

pub use action::{BadMove, Move, Pick, Refusal, Slots};
pub use ai::{Hint, Reason, expert_among, hint};
pub use content::{
    Charm, Charms, Deck, Design, Designs, Habit, Keyword, Keywords, NightCard, Rival, Room, Scene,
    Set, Stamp, Unit, Unlock, Upgrade, Wager,
};
pub use event::{Cause, Ending, Event, Fate, Seen};
pub use kit::Kit;
pub use last_hand::{Amount, Card, HAND_SIZE};
pub use play::{
    Bet, BetState, Change, FaceDown, HandCard, NewTell, Outcome, Preview, RivalCard, RivalView,
    Source, Standing, StreakFit, Table, TellChange, Term, Way,
};
pub use review::{Mistake, Review, TableReview, TurnReview};
pub use run::{
    Blow, Chronicle, Encounter, Guest, Item, LongNight, Memory, Phase, Prize, Route, View, Visit,
    Ware,
};
pub use setup::{Edition, Setup, Stake};
pub use single::Single;
pub use words::{Icon, Line, Remark, RemarkKind, Voices, narrate};
