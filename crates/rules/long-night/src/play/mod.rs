//! One table: its state, and the rules that change it.
//!
//! The player plays one card and draws (twice, if the first is quick), then pays the tab, and then each rival plays the card that
//! their tell announced. The table ends when the player or every rival is at 0 HP.
//!
//! No pile has an order: a card is picked when it is drawn. So the only secrets are each rival's next
//! card and face-down card, and [`Table::masked`] takes those out.

mod bet;
mod blows;
mod cue;
mod effects;
mod opponent;
mod piles;
mod preview;
mod rival_turn;
mod rivals;
mod sight;
mod table;
mod turn;
mod worth;

pub use bet::{Bet, BetState};
pub use cue::StreakFit;
pub use preview::{NewTell, Outcome, Preview, TellChange, Way};
pub use sight::{HandCard, RivalCard, RivalView};
pub use worth::{Change, Source, Term};

pub(crate) use table::{Emit, Luck, YOU, quietly};
pub use table::{FaceDown, Standing, Table};
