//! What the page decides, with no browser.

mod board;
#[cfg(test)]
mod booked_tests;
mod contest;
mod controls;
mod credit;
mod lesson;
mod note;
mod pick;
#[cfg(test)]
mod tests;

pub use board::{Board, Looking, SeatLook, Spotlight, place};
pub use contest::CONTEST;
pub use controls::{Key, Price, hint_label, hint_move, mark_name, marking, next_mark};
pub use credit::{ACHIEVEMENTS, Stars, result, summary};
pub use lesson::Lesson;
pub use note::{Cue, Note, Prompt, Topic};
pub use pick::Pick;

use cases::Claim;

/// The name of a claim's emblem.
pub const fn emblem(claim: Claim) -> &'static str {
    match claim {
        Claim::Detective => "midnight-table/emblems/detective",
        Claim::Reporter => "after-hours/emblems/reporter",
        Claim::Bartender => "after-hours/emblems/bartender",
        Claim::Witness => "after-hours/emblems/witness",
        Claim::ExCon => "after-hours/emblems/ex-con",
        Claim::Shadow => "after-hours/emblems/shadow",
        Claim::Lookout => "after-hours/emblems/lookout",
        Claim::Partner => "after-hours/emblems/partners",
    }
}

pub const MAFIA_EMBLEM: &str = "midnight-table/emblems/mafia";
pub const GODFATHER_EMBLEM: &str = "after-hours/emblems/godfather";
