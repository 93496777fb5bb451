//! The names of the pictures.

use club::{Character, Regard};
use story::{Backdrop, Ending, Floor};

pub const DOOR: &str = "story-door/door";
const DAWN: &str = "story/rooms/dawn";

/// A picture's layers, from the back. The first one's last word says where its lamps are.
pub fn backdrop(backdrop: Backdrop) -> &'static [&'static str] {
    match backdrop {
        Backdrop::DoorRain => &[DOOR],
        Backdrop::Hall => &["story/rooms/hall"],
        Backdrop::Cafe => &["last-hand/rooms/cafe"],
        Backdrop::Casino => &["last-hand/rooms/casino"],
        Backdrop::Lift => &["story/rooms/lift"],
        Backdrop::Space => &["last-hand/rooms/space"],
        Backdrop::Bar => &["story/rooms/bar"],
        Backdrop::DoorDawn => &[DAWN],
        Backdrop::DoorMilk => &[DAWN, "story/rooms/milk"],
    }
}

/// As [`backdrop`], once the player has gone.
pub fn photograph(picture: Backdrop) -> &'static [&'static str] {
    if picture == Backdrop::DoorDawn { &[DAWN, "story/rooms/crate"] } else { backdrop(picture) }
}

pub fn floor(floor: Floor) -> &'static str {
    match floor {
        Floor::House => "last-hand/rooms/house",
        Floor::Cafe => "last-hand/rooms/cafe",
        Floor::Casino => "last-hand/rooms/casino",
        Floor::Space => "last-hand/rooms/space",
    }
}

pub fn portrait(who: Character, mood: &str) -> String {
    let is_host = matches!(who, Character::Morrow | Character::Iris | Character::Vega);
    let folder = if is_host { "story" } else { "midnight-table" };
    match mood {
        "idle" => format!("{folder}/portraits/{}", who.id()),
        _ => format!("{folder}/portraits/{}-{mood}", who.id()),
    }
}

pub fn object(name: &str) -> String {
    format!("story/objects/{name}")
}

pub fn keepsake(who: Character) -> String {
    format!("story/mornings/{}", who.id())
}

pub fn badge(regard: Regard) -> Option<String> {
    match regard {
        Regard::Warm => Some(object("warm")),
        Regard::Even => None,
        Regard::Cold => Some(object("cold")),
    }
}

/// The card that a choice is made by, if it is one of a role.
pub fn role_card(choice: &str) -> Option<String> {
    ["detective", "doctor"].contains(&choice).then(|| format!("midnight-table/roles/{choice}"))
}

/// The small picture beside any other choice.
pub fn choice(choice: &str) -> Option<String> {
    match choice {
        "time" => Some(object("bell")),
        "stay" => Some(object("glass")),
        _ => None,
    }
}

pub fn ending(ending: Ending) -> String {
    object(match ending {
        Ending::Breakfast | Ending::TimePlease => "bell",
        Ending::UnderNewManagement => "glass",
        Ending::LateEdition => "lamp",
    })
}
