//! How one stage of a night leads to the next.

mod scenes;
mod tables;
