//! The score as notes, and every sound as samples.

mod following;
mod levels;
mod notation;
mod studio;
mod tunes;
