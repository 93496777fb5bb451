//! The way through the night: four rooms, each of two tables and a host.

use card_table::ui::{glyph, picture};
use leptos::prelude::*;
use long_night::Room;
use long_night::numbers::{TABLES, TABLES_PER_ROOM};

use super::pieces::scenery;

/// `won` tables are behind the player, who is at table `at`.
pub(super) fn night(at: u32, won: usize, has_windows: bool) -> AnyView {
    let pip = move |table: u32| {
        let is_host = table.is_multiple_of(TABLES_PER_ROOM);
        view! {
            <span class="ln-pip" class=("is-won", table as usize <= won) class=("is-here", table == at)>
                {is_host.then(|| glyph("crown"))}
            </span>
        }
    };
    let room = move |room: Room| {
        let tables = (1..=TABLES).filter(|&table| Room::of_table(table) == room);
        view! {
            <span class="ln-room" class=("is-here", Room::of_table(at) == room)>
                {has_windows.then(|| picture(&scenery(room).picture(), "ln-window"))}
                <span class="ln-pips">{tables.map(pip).collect_view()}</span>
                <span>{room.name()}</span>
            </span>
        }
    };
    view! {
        <div class="ln-night" role="img" aria-label=format!("{won} of {TABLES} tables won")>
            {Room::ALL.map(room)}
        </div>
    }
    .into_any()
}
