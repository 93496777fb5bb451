//! The Long Night: a run of twelve tables, played with LAST HAND's seven cards.
//!
//! [`LongNight`] is a whole run, and implements [`game_core::Game`] and [`game_core::Bot`]. Only the player
//! moves: what rivals do follows from the rules and the seed. A page draws the [`View`], whose
//! [`Phase`] says what is being chosen and whose [`Table`] answers every question about the cards.
//!
//! `numbers.rs` has every number, `content/` the rows of cards, charms and rivals, `play/` the rules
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
#[cfg(test)]
mod tests;
mod words;

pub use action::{BadMove, Move, Refusal, Slots};
pub use ai::{Hint, Reason, expert_among, hint};
pub use content::{Charm, Charms, Habit, NightCard, Rival, Room, Upgrade};
pub use event::{Cause, Ending, Event, Fate, Seen};
pub use kit::Kit;
pub use last_hand::{Amount, Card, HAND_SIZE};
pub use play::{
    Change, FaceDown, HandCard, Outcome, Preview, RivalCard, RivalView, Source, Standing,
    StreakFit, Table, TellChange, Term, Way,
};
pub use review::{Mistake, Review, TableReview, TurnReview};
pub use run::{Blow, Chronicle, Guest, LongNight, Memory, Phase, Prize, Route, View, Visit};
pub use setup::{Deck, Setup, Stake};
pub use words::{Icon, Line, Remark, RemarkKind, Voices, narrate};
