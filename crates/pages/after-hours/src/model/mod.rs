//! What the page decides, as plain functions of a [`Screen`]. None of it needs a browser.

pub mod achievements;
pub mod ending;
pub mod felt;
pub mod notebook;
pub mod panels;
mod picker;
pub mod prompt;
mod screen;
pub mod seats;
mod story;
#[cfg(test)]
mod tests;

use after_hours::{Role, Side};
use mafia_table::display::{RoleLook, Tint};
pub use screen::{Act, Scene, Screen, Selection, Showing, Turn, Verb};
pub use story::Story;

/// A role's card, emblem and colour. Three of them are the standard deck's.
pub fn look(role: Role) -> RoleLook {
    let standard = midnight_table::Role::ALL.into_iter().find(|known| known.id() == role.id());
    let tint = if role.side() == Side::Mafia { Tint::Mafia } else { Tint::Town };
    let (folder, tint) =
        standard.map(RoleLook::from).map_or(("after-hours", tint), |it| (it.folder, it.tint));
    RoleLook {
        folder,
        id: role.id(),
        name: role.name(),
        description: role.description(),
        side: role.side(),
        tint,
    }
}
