//! How the roles are shown.

use after_hours::{Role, Side};
use mafia_table::display::{RoleLook, Tint};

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
