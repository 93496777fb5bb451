//! The way through the night: four rooms, each of two tables and a host.

use last_hand_page::kit::Glyph;
use leptos::prelude::*;
use long_night::Room;
use long_night::numbers::{TABLES, TABLES_PER_ROOM};
use shell::ui::Picture;

use super::pieces::scenery;

/// `won` tables are behind the player, who is at table `at`.
#[component]
pub(super) fn Night(at: u32, won: usize) -> impl IntoView {
    let pip = move |table: u32| {
        let is_host = table.is_multiple_of(TABLES_PER_ROOM);
        view! {
            <span class="ln-pip" class=("is-won", table as usize <= won) class=("is-here", table == at)>
                {is_host.then(|| view! { <Glyph name="crown" /> })}
            </span>
        }
    };
    let room = move |room: Room| {
        let tables = (1..=TABLES).filter(|&table| Room::of_table(table) == room);
        view! {
            <span class="ln-room" class=("is-here", Room::of_table(at) == room)>
                <Picture art=scenery(room).picture() class="ln-window" />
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
}
