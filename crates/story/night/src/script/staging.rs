//! Who says a line, with what face, and where.

use club::Character;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// Narration.
    Note,
    /// A headline.
    Paper,
    /// A choice that the player made.
    You,
    Cast(Character, Mood),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Idle,
    Talking,
    Accusing,
    Worried,
    Unmasked,
    Thinking,
    Hurt,
    Out,
}

impl Mood {
    /// Those in which `who` has been drawn.
    pub fn of(who: Character) -> &'static [Self] {
        match who {
            Character::Morrow | Character::Iris | Character::Vega => {
                &[Self::Idle, Self::Thinking, Self::Hurt, Self::Out]
            }
            _ => &[Self::Idle, Self::Talking, Self::Accusing, Self::Worried, Self::Unmasked],
        }
    }

    pub const fn id(self) -> &'static str {
        ["idle", "talking", "accusing", "worried", "unmasked", "thinking", "hurt", "out"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backdrop {
    #[default]
    DoorRain,
    Hall,
    Cafe,
    Casino,
    Lift,
    Space,
    Bar,
    DoorDawn,
    /// The door at dawn, with a pint on the step.
    DoorMilk,
}

impl Backdrop {
    pub const ALL: [Self; 9] = [
        Self::DoorRain,
        Self::Hall,
        Self::Cafe,
        Self::Casino,
        Self::Lift,
        Self::Space,
        Self::Bar,
        Self::DoorDawn,
        Self::DoorMilk,
    ];

    pub const fn id(self) -> &'static str {
        ["door-rain", "hall", "cafe", "casino", "lift", "space", "bar", "door-dawn", "door-milk"]
            [self as usize]
    }
}
