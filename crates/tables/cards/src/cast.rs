//! Which pictures show whom.

use club::Character;

/// What the player looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Avatar {
    #[default]
    Human,
    Alien,
}

impl Avatar {
    pub const ALL: [Self; 2] = [Self::Human, Self::Alien];

    pub fn id(self) -> &'static str {
        ["human", "alien"][self as usize]
    }
}

/// A character as the card table draws them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likeness {
    character: Character,
    avatar: Avatar,
    pub wears_hat: bool,
}

impl Likeness {
    pub fn new(character: Character, avatar: Avatar) -> Self {
        Self { character, avatar, wears_hat: false }
    }

    /// The player, in the hat that the story knows them by if `wears_hat`. Only a portrait shows it.
    pub fn player(wears_hat: bool) -> Self {
        Self { wears_hat, ..Character::Stranger.into() }
    }

    /// The name of the picture of a pose, such as `idle` or `hurt-arms`.
    pub fn picture(self, pose: &str) -> String {
        let id = self.character.id();
        match self.character {
            Character::Stranger => format!("last-hand/cast/{id}-{}-{pose}", self.avatar.id()),
            Character::Vega | Character::Morrow | Character::Iris => {
                format!("last-hand/cast/{id}-{pose}")
            }
            // A title screen loads only these.
            Character::Blair | Character::Casey | Character::Drew
                if ["idle", "idle-arms", "blink"].contains(&pose) =>
            {
                format!("regulars/{id}-{pose}")
            }
            _ => format!("regulars-in-play/{id}-{pose}"),
        }
    }
}

impl From<Character> for Likeness {
    fn from(character: Character) -> Self {
        Self::new(character, Avatar::default())
    }
}
