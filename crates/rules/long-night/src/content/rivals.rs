//! The four rooms, the five rivals who drift between them, and their hosts.

use club::Character;
use serde::Serialize;

use crate::Card::{self, Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};

pub const RIVAL_CARDS: usize = 5;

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
    character: Character,
    cards: [Card; RIVAL_CARDS],
    gestures: [&'static str; 3],
    habit: Habit,
    habit_name: &'static str,
    /// With `{n}` for the habit's number.
    habit_text: &'static str,
}

static ROWS: [Row; Rival::ALL.len()] = [
    Row {
        character: Character::Casey,
        cards: [Attack, Defense, Chaos, Steal, Attack],
        gestures: ["Tugs cap", "Whistles", "Grins"],
        habit: Habit::Impatient,
        habit_name: "Impatient",
        habit_text: "Gains {n}% each round after the first.",
    },
    Row {
        character: Character::Finch,
        cards: [Chaos, Repair, Attack, Trap, Chaos],
        gestures: ["Canary sings", "Mops brow", "Trembles"],
        habit: Habit::Nervous,
        habit_name: "Nervous",
        habit_text: "A blow of {n} or more costs him his next card.",
    },
    Row {
        character: Character::Blair,
        cards: [Trap, Reflect, Attack, Steal, Steal],
        gestures: ["Looks down", "Smiles", "Winks"],
        habit: Habit::Pickpocket,
        habit_name: "Pickpocket",
        habit_text: "Her STEAL also takes your shield.",
    },
    Row {
        character: Character::Gray,
        cards: [Attack, Defense, Chaos, Defense, Attack],
        gestures: ["Coughs", "Frowns", "Salutes"],
        habit: Habit::Armoured,
        habit_name: "Armoured",
        habit_text: "His ATTACK adds his shield.",
    },
    Row {
        character: Character::Indigo,
        cards: [Trap, Reflect, Chaos, Steal, Attack],
        gestures: ["Gazes", "Hums", "Points"],
        habit: Habit::Ominous,
        habit_name: "Ominous",
        habit_text: "Her face-down card strikes you for {n}% if it expires.",
    },
    Row {
        character: Character::Morrow,
        cards: [Attack, Reflect, Chaos, Defense, Attack],
        gestures: ["Strokes beard", "Sips", "Nods"],
        habit: Habit::Stickler,
        habit_name: "Stickler",
        habit_text: "Break your streak and he first gains {n} shield.",
    },
    Row {
        character: Character::Iris,
        cards: [Chaos, Steal, Attack, Reflect, Chaos],
        gestures: ["Twirls pearls", "Taps", "Laughs"],
        habit: Habit::Crescendo,
        habit_name: "Crescendo",
        habit_text: "Gains {n}% with each card she plays. A blow of {blow} or more resets it.",
    },
    Row {
        character: Character::Drew,
        cards: [Trap, Reflect, Attack, Steal, Attack],
        gestures: ["Riffles", "Smirks", "Snaps"],
        habit: Habit::Patient,
        habit_name: "Patient",
        habit_text: "His face-down cards never expire.",
    },
    Row {
        character: Character::Vega,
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

    pub fn character(self) -> Character {
        self.row().character
    }

    /// The name in JSON and of their art: `casey`.
    pub fn id(self) -> &'static str {
        self.character().id()
    }

    pub fn name(self) -> &'static str {
        self.character().name()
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

    pub(crate) fn habit_template(self) -> &'static str {
        self.row().habit_text
    }
}
