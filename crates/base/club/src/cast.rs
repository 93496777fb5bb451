//! Everyone who comes to the club.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Character {
    /// Whom the player plays.
    Stranger,
    Avery,
    Blair,
    Casey,
    Drew,
    Ellis,
    Finch,
    Gray,
    Harper,
    Indigo,
    Vega,
    Morrow,
    Iris,
    Jules,
    Rook,
    Pip,
    Kepler,
}

/// How a character behaves at the table, whatever their role.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Temperament {
    /// How readily they speak up unasked, from 0 to 1.
    pub chatter: f32,
    /// How readily they accuse and bluff, from 0 to 1. The timid defend and urge caution.
    pub nerve: f32,
}

impl Character {
    /// The name in the names of files: `avery`, or `you` for the stranger.
    pub const fn id(self) -> &'static str {
        ROWS[self as usize].id
    }

    /// "Avery", or "the stranger".
    pub const fn name(self) -> &'static str {
        ROWS[self as usize].name
    }

    /// A few words that describe them.
    pub const fn tagline(self) -> &'static str {
        ROWS[self as usize].tagline
    }

    /// The line with which they introduce themself.
    pub const fn introduction(self) -> &'static str {
        ROWS[self as usize].introduction
    }

    pub const fn temperament(self) -> Temperament {
        ROWS[self as usize].temperament
    }
}

struct Row {
    id: &'static str,
    name: &'static str,
    tagline: &'static str,
    introduction: &'static str,
    temperament: Temperament,
}

static ROWS: [Row; Character::Kepler as usize + 1] = [
    Row {
        id: "you",
        name: "the stranger",
        tagline: "The stranger in the hat",
        introduction: "Nobody here knows my name. I mean to keep it that way.",
        temperament: Temperament { chatter: 0.5, nerve: 0.5 },
    },
    Row {
        id: "avery",
        name: "Avery",
        tagline: "Hears every whisper",
        introduction: "Sit by me, darling. I never repeat a secret more than twice.",
        temperament: Temperament { chatter: 0.8, nerve: 0.6 },
    },
    Row {
        id: "blair",
        name: "Blair",
        tagline: "Never shows both eyes",
        introduction: "I don’t say much, sugar. When I do, somebody leaves.",
        temperament: Temperament { chatter: 0.4, nerve: 0.7 },
    },
    Row {
        id: "casey",
        name: "Casey",
        tagline: "Sells tomorrow’s news",
        introduction: "I call it first and check it later! That’s the news business!",
        temperament: Temperament { chatter: 0.8, nerve: 0.9 },
    },
    Row {
        id: "drew",
        name: "Drew",
        tagline: "Too smooth by half",
        introduction: "I never bluff, friend. There, that was the first of the evening.",
        temperament: Temperament { chatter: 0.6, nerve: 0.7 },
    },
    Row {
        id: "ellis",
        name: "Ellis",
        tagline: "Keeps the receipts",
        introduction: "I write everything down. Bring me a fact, and we shall get along.",
        temperament: Temperament { chatter: 0.6, nerve: 0.3 },
    },
    Row {
        id: "finch",
        name: "Finch",
        tagline: "The bird saw everything",
        introduction: "I only came in out of the rain. It was the bird who wanted to stay.",
        temperament: Temperament { chatter: 0.5, nerve: 0.1 },
    },
    Row {
        id: "gray",
        name: "Gray",
        tagline: "Has outlived worse",
        introduction: "Three wars and two marriages. This table doesn’t frighten me.",
        temperament: Temperament { chatter: 0.5, nerve: 0.4 },
    },
    Row {
        id: "harper",
        name: "Harper",
        tagline: "Sings, but never talks",
        introduction: "I mostly listen, honey. A lie is always a little sharp.",
        temperament: Temperament { chatter: 0.4, nerve: 0.3 },
    },
    Row {
        id: "indigo",
        name: "Indigo",
        tagline: "Knew you would come",
        introduction: "I have seen how tonight ends. It would be rude to spoil it.",
        temperament: Temperament { chatter: 0.6, nerve: 0.6 },
    },
    Row {
        id: "vega",
        name: "Vega",
        tagline: "The star who never sets",
        introduction: "Sit anywhere you like. I have all night.",
        temperament: Temperament { chatter: 0.5, nerve: 0.9 },
    },
    Row {
        id: "morrow",
        name: "Morrow",
        tagline: "Keeps the house",
        introduction: "Come in, and wipe your feet. We never close.",
        temperament: Temperament { chatter: 0.7, nerve: 0.4 },
    },
    Row {
        id: "iris",
        name: "Iris",
        tagline: "Misses nothing",
        introduction: "Do go on. I have seen your hand already.",
        temperament: Temperament { chatter: 0.4, nerve: 0.6 },
    },
    Row {
        id: "jules",
        name: "Jules",
        tagline: "Serves, and helps himself",
        introduction: "Allow me to take your coat. And is this your wallet? Allow me.",
        temperament: Temperament { chatter: 0.6, nerve: 0.5 },
    },
    Row {
        id: "rook",
        name: "Rook",
        tagline: "Minds the door",
        introduction: "You’re not on the list. Nobody is. It’s a short list.",
        temperament: Temperament { chatter: 0.2, nerve: 0.8 },
    },
    Row {
        id: "pip",
        name: "Pip",
        tagline: "First week in orbit",
        introduction: "Cadet Pip, reporting! I’ve read the manual twice. Which way is up?",
        temperament: Temperament { chatter: 0.8, nerve: 0.3 },
    },
    Row {
        id: "kepler",
        name: "Kepler",
        tagline: "Runs like clockwork",
        introduction: "Good evening. I have been wound, and I am sorry about the result.",
        temperament: Temperament { chatter: 0.4, nerve: 0.6 },
    },
];
