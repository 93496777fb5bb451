//! The components.

mod actions;
mod board;
mod desk;
mod ending;
mod help;
mod menu;
mod opener;
mod page;
mod parts;
mod reports;
mod seats;

pub struct CasesPage;
