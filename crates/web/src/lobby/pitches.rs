//! How the lobby presents each game.

pub(super) struct Pitch {
    /// The id of the game's default mode.
    pub(super) game: &'static str,
    pub(super) genre: &'static str,
    pub(super) blurb: &'static str,
    /// Names of art, from back to front.
    pub(super) poster: &'static [&'static str],
}

pub(super) static PITCHES: [Pitch; 2] = [LAST_HAND, MIDNIGHT_TABLE];

const LAST_HAND: Pitch = Pitch {
    game: "last-hand",
    genre: "Survival cards · 2–4 seats",
    blurb: "Five cards, a hundred HP, and rivals who hold a grudge. Be the last one breathing.",
    poster: &[
        "last-hand/rooms/space",
        "last-hand/chair",
        "last-hand/chair",
        "last-hand/chair",
        "last-hand/cast/morrow-idle",
        "last-hand/cast/vega-thinking",
        "last-hand/cast/iris-idle",
        "last-hand/table",
        "last-hand/cast/morrow-idle-arms",
        "last-hand/cast/vega-thinking-arms",
        "last-hand/cast/iris-idle-arms",
        "last-hand/cards/defense",
        "last-hand/cards/chaos",
        "last-hand/cards/attack",
    ],
};

const MIDNIGHT_TABLE: Pitch = Pitch {
    game: "midnight-table",
    genre: "Mafia · 6–10 seats",
    blurb: "Someone at this table is lying. Listen, accuse, bluff, and live until morning.",
    poster: &[
        "midnight-table/portraits/casey",
        "midnight-table/portraits/avery",
        "midnight-table/portraits/drew",
        "midnight-table/portraits/harper",
        "midnight-table/portraits/gray",
        "midnight-table/roles/detective",
        "midnight-table/roles/mafia",
        "midnight-table/roles/back",
    ],
};
