//! The four rooms, the five rivals who drift between them, and their hosts.

use serde::Serialize;

use crate::Card::{self, Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};
use crate::numbers::{self, BIG_BLOW, RIVAL_CARDS, TABLES_PER_ROOM};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Room {
    House,
    Cafe,
    Casino,
    Space,
}

impl Room {
    pub const ALL: [Self; 4] = [Self::House, Self::Cafe, Self::Casino, Self::Space];

    /// The room of a night's table, counted from 1.
    pub const fn of_table(table: u32) -> Self {
        Self::ALL[((table - 1) / TABLES_PER_ROOM) as usize]
    }

    pub const fn id(self) -> &'static str {
        ["house", "cafe", "casino", "space"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["House", "Cafe", "Casino", "Space"][self as usize]
    }

    pub const fn host(self) -> Rival {
        [Rival::Morrow, Rival::Iris, Rival::Drew, Rival::Vega][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Casey,
    Finch,
    Blair,
    Gray,
    Indigo,
    Morrow,
    Iris,
    Drew,
    Vega,
}

/// The rule that a rival brings to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Impatient,
    Nervous,
    Pickpocket,
    Armoured,
    Ominous,
    Stickler,
    Crescendo,
    Patient,
    Weightless,
}

struct Row {
    id: &'static str,
    name: &'static str,
    cards: [Card; RIVAL_CARDS],
    gestures: [&'static str; 3],
    habit: Habit,
    habit_name: &'static str,
    /// With `{n}` for the habit's number.
    habit_text: &'static str,
}

static ROWS: [Row; Rival::ALL.len()] = [
    Row {
        id: "casey",
        name: "Casey",
        cards: [Attack, Defense, Chaos, Steal, Attack],
        gestures: ["Tugs cap", "Whistles", "Grins"],
        habit: Habit::Impatient,
        habit_name: "Impatient",
        habit_text: "Gains {n}% each round after the first.",
    },
    Row {
        id: "finch",
        name: "Finch",
        cards: [Chaos, Repair, Attack, Trap, Chaos],
        gestures: ["Canary sings", "Mops brow", "Trembles"],
        habit: Habit::Nervous,
        habit_name: "Nervous",
        habit_text: "A blow of {n} or more costs him his next card.",
    },
    Row {
        id: "blair",
        name: "Blair",
        cards: [Trap, Reflect, Attack, Steal, Steal],
        gestures: ["Looks down", "Smiles", "Winks"],
        habit: Habit::Pickpocket,
        habit_name: "Pickpocket",
        habit_text: "Her STEAL also takes your shield.",
    },
    Row {
        id: "gray",
        name: "Gray",
        cards: [Attack, Defense, Chaos, Defense, Attack],
        gestures: ["Coughs", "Frowns", "Salutes"],
        habit: Habit::Armoured,
        habit_name: "Armoured",
        habit_text: "His ATTACK adds his shield.",
    },
    Row {
        id: "indigo",
        name: "Indigo",
        cards: [Trap, Reflect, Chaos, Steal, Attack],
        gestures: ["Gazes", "Hums", "Points"],
        habit: Habit::Ominous,
        habit_name: "Ominous",
        habit_text: "Her face-down card strikes you for {n}% if it expires.",
    },
    Row {
        id: "morrow",
        name: "Morrow",
        cards: [Attack, Reflect, Chaos, Defense, Attack],
        gestures: ["Strokes beard", "Sips", "Nods"],
        habit: Habit::Stickler,
        habit_name: "Stickler",
        habit_text: "Break your streak and he first gains {n} shield.",
    },
    Row {
        id: "iris",
        name: "Iris",
        cards: [Chaos, Steal, Attack, Reflect, Chaos],
        gestures: ["Twirls pearls", "Taps", "Laughs"],
        habit: Habit::Crescendo,
        habit_name: "Crescendo",
        habit_text: "Gains {n}% with each card she plays. A blow of {blow} or more resets it.",
    },
    Row {
        id: "drew",
        name: "Drew",
        cards: [Trap, Reflect, Attack, Steal, Attack],
        gestures: ["Riffles", "Smirks", "Snaps"],
        habit: Habit::Patient,
        habit_name: "Patient",
        habit_text: "His face-down cards never expire.",
    },
    Row {
        id: "vega",
        name: "Vega",
        cards: [Attack, Trap, Chaos, Reflect, Steal],
        gestures: ["Glows", "Blinks", "Floats"],
        habit: Habit::Weightless,
        habit_name: "Weightless",
        habit_text: "Your cards start at {n}%, but steps count double.",
    },
];

impl Rival {
    pub const ALL: [Self; 9] = [
        Self::Casey,
        Self::Finch,
        Self::Blair,
        Self::Gray,
        Self::Indigo,
        Self::Morrow,
        Self::Iris,
        Self::Drew,
        Self::Vega,
    ];
    /// Those who are not hosts.
    pub const REGULARS: [Self; 5] =
        [Self::Casey, Self::Finch, Self::Blair, Self::Gray, Self::Indigo];

    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The name in JSON and of their art: `casey`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn is_host(self) -> bool {
        !Self::REGULARS.contains(&self)
    }

    /// Their deck, by tell: the card at `index` is announced by gesture `index / 2`.
    pub fn cards(self) -> [Card; RIVAL_CARDS] {
        self.row().cards
    }

    pub fn gestures(self) -> [&'static str; 3] {
        self.row().gestures
    }

    pub fn habit(self) -> Habit {
        self.row().habit
    }

    pub fn habit_name(self) -> &'static str {
        self.row().habit_name
    }

    pub fn habit_text(self) -> String {
        let number = numbers::habit(self.habit()).to_string();
        self.row().habit_text.replace("{n}", &number).replace("{blow}", &BIG_BLOW.to_string())
    }
}
