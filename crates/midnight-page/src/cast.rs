//! The pictures that stand for seats and roles.

use midnight_table::{Role, Side, name};
use table::Seat;

use crate::prelude::*;
use crate::shell::art;

/// A style that gives an element the seat's picture as `--portrait`.
pub(crate) fn portrait(seat: Seat) -> String {
    let url = art::url(&format!("midnight-table/portraits/{}", name(seat).to_ascii_lowercase()));
    format!("--portrait:url({url});")
}

/// The seat's portrait, cropped round.
pub(crate) fn face(seat: Seat) -> AnyView {
    view! { <span class="mt-face" style=portrait(seat)></span> }
}

pub(crate) fn emblem(role: Role) -> AnyView {
    art::image(&format!("midnight-table/emblems/{}", role.id()), "mt-emblem")
}

pub(crate) fn side_emblem(side: Side) -> AnyView {
    emblem(if side == Side::Mafia { Role::Mafia } else { Role::Townsperson })
}

/// The role's card, or with no role the back that all cards share.
pub(crate) fn card(role: Option<Role>) -> AnyView {
    art::image(&format!("midnight-table/roles/{}", role.map_or("back", Role::id)), "mt-card")
}

pub(crate) fn icon(name: &str) -> AnyView {
    art::icon(&format!("midnight-table/icons/{name}"))
}

/// "You", or the seat's number, which is also the key that picks it.
pub(crate) fn badge(seat: Seat) -> AnyView {
    if seat == Seat::PLAYER {
        return "You".into_any();
    }
    view! { <span class="in-full">"Seat "</span> {(seat.index() + 1).to_string()} }
}
