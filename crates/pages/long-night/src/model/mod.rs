//! What the page decides, with no browser. The rules themselves are all the engine's.

mod achievements;
mod collection;
mod contest;
mod errand;
mod guide;
mod lessons;
mod level;
mod met;
mod offers;
mod outcome;
mod plan;
mod prompt;
mod streak;
pub mod words;

pub use achievements::ACHIEVEMENTS;
pub use collection::{Collection, marks};
pub use contest::{CONTEST, pace_of};
pub use errand::{Art, Errand, Finish};
pub use guide::{Cue, Spot, guide};
pub use lessons::lessons;
pub use level::Level;
pub use met::Met;
pub use offers::{Offer, Step, offer_for, offers};
pub use outcome::{Outcome, Shift};
pub use plan::{Plan, Selection};
pub use prompt::{Note, Prompt, Tone};
pub use streak::{Link, streak_row};
