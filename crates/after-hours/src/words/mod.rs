//! English for what happens.

mod names;
mod report;

pub use names::Names;
