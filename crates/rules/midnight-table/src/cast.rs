//! Who sits where. A character keeps their seat and temperament whatever role they are dealt.

use game_core::Seat;

/// How a character behaves at the table, whatever their role.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Temperament {
    /// How readily they speak up unasked, from 0 to 1.
    pub chatter: f32,
    /// How readily they accuse and bluff, from 0 to 1. The timid defend and urge caution.
    pub nerve: f32,
}

struct Character {
    id: &'static str,
    name: &'static str,
    tagline: &'static str,
    introduction: &'static str,
    temperament: Temperament,
}

const CAST: [Character; Seat::LIMIT] = [
    Character {
        id: "you",
        name: "You",
        tagline: "The stranger in the hat",
        introduction: "Nobody here knows my name. I mean to keep it that way.",
        temperament: Temperament { chatter: 0.5, nerve: 0.5 },
    },
    Character {
        id: "avery",
        name: "Avery",
        tagline: "Hears every whisper",
        introduction: "Sit by me, darling. I never repeat a secret more than twice.",
        temperament: Temperament { chatter: 0.8, nerve: 0.6 },
    },
    Character {
        id: "blair",
        name: "Blair",
        tagline: "Never shows both eyes",
        introduction: "I don’t say much, sugar. When I do, somebody leaves.",
        temperament: Temperament { chatter: 0.4, nerve: 0.7 },
    },
    Character {
        id: "casey",
        name: "Casey",
        tagline: "Sells tomorrow’s news",
        introduction: "I call it first and check it later! That’s the news business!",
        temperament: Temperament { chatter: 0.8, nerve: 0.9 },
    },
    Character {
        id: "drew",
        name: "Drew",
        tagline: "Too smooth by half",
        introduction: "I never bluff, friend. There, that was the first of the evening.",
        temperament: Temperament { chatter: 0.6, nerve: 0.7 },
    },
    Character {
        id: "ellis",
        name: "Ellis",
        tagline: "Keeps the receipts",
        introduction: "I write everything down. Bring me a fact, and we shall get along.",
        temperament: Temperament { chatter: 0.6, nerve: 0.3 },
    },
    Character {
        id: "finch",
        name: "Finch",
        tagline: "The bird saw everything",
        introduction: "I only came in out of the rain. It was the bird who wanted to stay.",
        temperament: Temperament { chatter: 0.5, nerve: 0.1 },
    },
    Character {
        id: "gray",
        name: "Gray",
        tagline: "Has outlived worse",
        introduction: "Three wars and two marriages. This table doesn’t frighten me.",
        temperament: Temperament { chatter: 0.5, nerve: 0.4 },
    },
    Character {
        id: "harper",
        name: "Harper",
        tagline: "Sings, but never talks",
        introduction: "I mostly listen, honey. A lie is always a little sharp.",
        temperament: Temperament { chatter: 0.4, nerve: 0.3 },
    },
    Character {
        id: "indigo",
        name: "Indigo",
        tagline: "Knew you would come",
        introduction: "I have seen how tonight ends. It would be rude to spoil it.",
        temperament: Temperament { chatter: 0.6, nerve: 0.6 },
    },
];

/// The character's name in the names of files, such as `avery`.
pub fn cast_id(seat: Seat) -> &'static str {
    CAST[seat.index()].id
}

/// "You" for the player's seat, then "Avery" to "Indigo".
pub fn name(seat: Seat) -> &'static str {
    CAST[seat.index()].name
}

/// A few words that describe the seat's character.
pub fn tagline(seat: Seat) -> &'static str {
    CAST[seat.index()].tagline
}

/// The line with which the character introduces themself.
pub fn introduction(seat: Seat) -> &'static str {
    CAST[seat.index()].introduction
}

pub fn temperament(seat: Seat) -> Temperament {
    CAST[seat.index()].temperament
}
