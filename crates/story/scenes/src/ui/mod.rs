//! The components.

mod backdrop;
mod booked;
mod dealing;
mod door;
mod earnings;
mod ending;
mod front_page;
mod house;
mod page;
mod parts;
mod press;
mod scene;
mod sheets;
mod stay;

pub struct StoryPage;
