//! What the kit draws, as plain data. It knows the cast and the two sides, but no deck's rules.

mod art;
mod centre;
mod panels;
mod seat;
mod spot;
mod tally;

pub use art::{RoleLook, Tint, icons, portrait_art};
pub use centre::{Feature, Reveal, Spoken, Thread, ThreadKind};
pub use panels::{Banner, Finding, Heading, LogEntry, Outcome, Secret, Unmasked, Ways};
pub use seat::{Badge, Counter, Feeling, Highlight, Hint, SeatFace, Token};
pub use spot::{Seating, Spot};
pub use tally::{Standing, Tally, TallyRow};
